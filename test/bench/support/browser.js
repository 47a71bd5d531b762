// The requests that a browser makes, by the rules of src/client/live.ts, without the cost of a browser.
import { once } from "node:events";
import { Agent, request } from "node:http";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";

const REST_WAIT_MS = 1500;
const REST_GAP_MS = 5000;
const SPREAD_PER_PAGE_MS = 15;

const textOf = ({ headers, body }) => String(headers["content-encoding"] ? gunzipSync(body) : body);
const attribute = (html, name) =>
  Array.from(html.matchAll(new RegExp(` ${name}="([^"]*)"`, "g")), ([, value]) =>
    value.replaceAll("&#x3D;", "=").replaceAll("&amp;", "&"),
  );

function coalesced(work) {
  let [running, wanted] = [false, false];
  return async () => {
    wanted = true;
    if (running) return;
    for (running = true; wanted; ) {
      wanted = false;
      await work();
    }
    running = false;
  };
}

/** Adds `{kind, status, ms}` to `log` for each request; one that got no answer has status 0. */
export class Browser {
  #agent = new Agent({ keepAlive: true, timeout: 60_000 });
  #closed = false;

  constructor(url, log, cookie = "") {
    Object.assign(this, { url, log, cookie });
  }

  async #open(path, headers, body) {
    const sent = request(this.url + path, {
      agent: this.#agent,
      method: body ? "POST" : "GET",
      headers: { Cookie: this.cookie, "Accept-Encoding": "gzip", ...headers },
    });
    return (await once(sent.on("error", () => {}).end(body), "response"))[0];
  }

  async load(kind, path, { headers, body, dueAt = performance.now() } = {}) {
    let reply = { status: 0, headers: {}, body: "" };
    if (this.#closed) return reply;
    try {
      const response = await this.#open(path, headers, body);
      reply = { status: response.statusCode, headers: response.headers, body: await buffer(response) };
    } catch {}
    if (!this.#closed) this.log.push({ kind, status: reply.status, ms: performance.now() - dueAt });
    return reply;
  }

  /** Opens a page and keeps it live. */
  async visit(path) {
    const html = textOf(await this.load("page", path));
    const topics = new Set(attribute(html, "data-live"));
    if (topics.size === 0) return;
    const [shared] = attribute(html, "data-live-from");
    const query = new URLSearchParams({ topics: [...topics].join(), since: attribute(html, "data-since") });
    const events = await this.#open(`/events?${query}`);
    const headers = { "Assay-Live": shared ? "rest" : "1" };
    const readShared = coalesced(() => this.load("board", shared, { headers }));
    const readRest = coalesced(async () => {
      const reply = await this.load(shared ? "rest" : "live", path, { headers });
      if (!shared && !textOf(reply).includes(" data-live=")) events.destroy();
    });
    let [restIsDue, restReadAt] = [false, -Infinity];
    events.on("error", () => {});
    events.on("data", (chunk) => {
      if (!chunk.includes("data:")) return;
      if (!shared) return void readRest();
      void readShared();
      if (restIsDue) return;
      restIsDue = true;
      const spreadMs = String(chunk).match(/data: (\d+)/)?.[1] * SPREAD_PER_PAGE_MS || REST_WAIT_MS;
      const wait = Math.max(REST_WAIT_MS, restReadAt + REST_GAP_MS - performance.now());
      const read = () => {
        [restIsDue, restReadAt] = [false, performance.now()];
        void readRest();
      };
      setTimeout(read, wait + Math.random() * spreadMs).unref();
    });
  }

  close() {
    this.#closed = true;
    this.#agent.destroy();
  }
}
