import { z } from "zod";
import { Refusal } from "../rules/refusal.js";
import { printable } from "./printable.js";

const TIMEOUT_MS = 30_000;
const errorReply = z.object({ error: z.object({ code: z.string(), message: z.string() }) });

/** A server, and the token that may be sent to it. */
export interface Remote {
  readonly server: string;
  readonly token?: string;
}

/** The address of any of a site's pages will do. */
export function serverAt(address: string): string {
  const url = URL.parse(address);
  if (url?.protocol === "http:" || url?.protocol === "https:") return url.origin;
  throw new Refusal("bad_request", "terminal.remote.badAddress", { address });
}

export function checkedToken(text: string): string {
  if (!/^[!-~]+$/.test(text.trim())) throw new Refusal("bad_request", "terminal.remote.notAToken");
  return text.trim();
}

async function send(
  { server, token }: Remote,
  method: string,
  path: string,
  body?: object,
): Promise<Response> {
  try {
    return await fetch(`${server}/api/v1${path}`, {
      method,
      headers: {
        "Accept-Language": Intl.DateTimeFormat().resolvedOptions().locale,
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(body && { "Content-Type": "application/json" }),
      },
      body: body && JSON.stringify(body),
      // Following one would hand a password or a program to an address that the user never named.
      redirect: "manual",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
  } catch (error) {
    const { message, code } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
    const detail = printable(message || String(code)).trim();
    throw new Refusal("unavailable", "terminal.remote.unreachable", { server, detail });
  }
}

/** Calls the API. Anything but a reply of the expected shape is a Refusal that names the cause. */
export async function call<Reply extends z.ZodType>(
  remote: Remote,
  [method, path, body]: [method: string, path: string, body?: object],
  reply: Reply,
): Promise<z.output<Reply>> {
  const { server } = remote;
  const response = await send(remote, method, path, body);
  const json: unknown = await response.json().catch(() => undefined);
  const expected = reply.safeParse(json);
  if (response.ok && expected.success) return expected.data;

  const { status } = response;
  const target = response.headers.get("Location");
  if (target)
    throw new Refusal("unavailable", "terminal.remote.moved", { server, target: printable(target) });
  const { error } = errorReply.safeParse(json).data ?? {};
  if (!error) throw new Refusal("unavailable", "terminal.remote.notAssay", { server, status });
  if (error.code === "unauthenticated")
    throw new Refusal("unauthenticated", "terminal.remote.badToken", { server });
  throw new Refusal("invalid", "terminal.remote.refused", { server, reason: printable(error.message) });
}
