import { type Message, type MessageValues, message } from "./message.js";

export type RefusalCode =
  | "bad_request"
  | "unauthenticated"
  | "forbidden"
  | "not_found"
  | "conflict"
  | "too_large"
  | "invalid"
  | "too_soon"
  | "unavailable";

/** A request that Assay declines, with a reason fit to show. Any other error is Assay's own fault. */
export class Refusal extends Error {
  readonly reason: Message;

  constructor(
    readonly code: RefusalCode,
    key: string,
    values?: MessageValues,
  ) {
    super(values ? `${key} ${JSON.stringify(values)}` : key);
    this.name = "Refusal";
    this.reason = message(key, values);
  }
}

/** Refuses if there is a reason to. */
export function refuseFor(code: RefusalCode, reason: Message | undefined): void {
  if (reason) throw new Refusal(code, reason.key, reason.values);
}

/** Refuses for now; `seconds` is also a value of the message. */
export class TooSoon extends Refusal {
  constructor(
    key: string,
    readonly seconds: number,
  ) {
    super("too_soon", key, { seconds });
  }
}

/** Each problem's module holds its own copy of the class, so `instanceof` would miss its refusals. */
export function isRefusal(error: unknown): error is Refusal {
  return error instanceof Error && error.name === "Refusal";
}
