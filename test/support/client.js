/** One person at a site: the API with their token, and pages with their cookies. Redirects are not followed. */
export class Client {
  cookies = new Map();

  constructor(url, { account, token, password } = {}) {
    Object.assign(this, { url, account, username: account?.username, token, password });
  }

  /** `body` is JSON or FormData. Gives {status, headers, body}, the body parsed if it is JSON. */
  async api(method, path, body, headers = {}) {
    const response = await fetch(`${this.url}/api/v1${path}`, {
      method,
      headers: { ...(this.token && { Authorization: `Bearer ${this.token}` }), ...headers },
      body: body instanceof FormData ? body : JSON.stringify(body),
    });
    const isJson = response.headers.get("Content-Type")?.includes("json");
    return {
      status: response.status,
      headers: response.headers,
      body: await (isJson ? response.json() : response.text()),
    };
  }

  /** Gives {status, headers, location, text, bytes}. */
  async get(path, headers = {}, init = {}) {
    const cookie = [...this.cookies.values()].join("; ");
    const response = await fetch(this.url + path, {
      redirect: "manual",
      headers: { cookie, ...headers },
      ...init,
    });
    for (const line of response.headers.getSetCookie())
      this.cookies.set(line.split("=")[0], line.split(";")[0]);
    const bytes = Buffer.from(await response.arrayBuffer());
    const location = response.headers.get("Location");
    return { status: response.status, headers: response.headers, location, text: bytes.toString(), bytes };
  }

  /** This session's token for forms. */
  async csrf() {
    const tokenIn = async (page) => (await this.get(page)).text.match(/name="_csrf" value="(\w+)"/)?.[1];
    return (await tokenIn("/sign-in")) ?? (await tokenIn("/account"));
  }

  /** Posts a form with this session's token; as multipart if there are `files` ({name: content}). */
  async post(path, fields = {}, files = undefined) {
    const all = { _csrf: fields._csrf ?? (await this.csrf()), ...fields };
    return this.get(
      path,
      {},
      { method: "POST", body: files ? formData(all, files) : new URLSearchParams(all) },
    );
  }

  async signIn() {
    const { status } = await this.post("/sign-in", { username: this.username, password: this.password });
    if (status !== 303) throw new Error(`Signing in gave ${status}`);
    return this;
  }
}

export function formData(fields, files) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  for (const [name, content] of Object.entries(files)) form.append("files", new Blob([content]), name);
  return form;
}
