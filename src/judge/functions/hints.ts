// These are shown for secret calls too, so they hold nothing that a program chose while it ran.
import { headOf } from "../../calls/arguments.js";
import type { Named, Value } from "../../calls/values.js";
import { type Message, message } from "../../rules/message.js";
import type { Signature } from "../../rules/problems/signature.js";

/**
 * Why a call could not be made. The function is `missing`, or takes other `parameters`. The code raised an
 * exception while `loading`, read `input` while loading or `inputInside` the function, or asked to `exit`.
 * The result was `tooLarge`.
 */
const SLIPS = ["missing", "parameters", "loading", "input", "inputInside", "exit", "tooLarge"];

export const CHANGED_ARGUMENT = "call.hint.changed";

/** `defined` are the functions that the source's text shows, less those that the problem asks for. */
export function slipHint(slip: string, signature: Signature, defined: readonly string[] = []): Message {
  const { name, parameters } = signature;
  const plain = (word: string): string => word.toLowerCase().replaceAll("_", "");
  const found = defined.find((other) => plain(other) === plain(name)) ?? (defined.length === 1 && defined[0]);
  if (slip === "missing" && found) return message("call.hint.misnamed", { name, found });
  const values = { name, head: headOf(signature), count: parameters.length };
  return SLIPS.includes(slip) ? message(`call.hint.${slip}`, values) : message("call.hint.exit", values);
}

/** What may be amiss with a call that returned. */
export function returnHint(
  { name, result, changes, mayChange }: Signature,
  { value, changed, printed }: { value: Value; changed: readonly Named[]; printed: boolean },
): Message | undefined {
  const [argument] = changed[0] ?? [];
  if (value.kind === "none" && result !== "none") {
    if (printed) return message("call.hint.printed", { name });
    return argument && !changes
      ? message("call.hint.changedInstead", { name, argument })
      : message("call.hint.noReturn", { name });
  }
  return argument && !changes && !mayChange ? message(CHANGED_ARGUMENT, { name, argument }) : undefined;
}
