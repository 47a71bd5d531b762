// These are shown for secret calls too, so they hold nothing that a program chose while it ran.
import { headOf } from "../../calls/arguments.js";
import type { Named, Value } from "../../calls/values.js";
import { type Message, message } from "../../rules/message.js";
import type { Signature } from "../../rules/problems/signature.js";
import type { Driver } from "./driver.js";

/**
 * Why a call could not be made. The function is `missing`, or takes other `parameters`. The code raised an
 * exception while `loading`, read `input` while loading or `inputInside` the function, or asked to `exit`.
 * The result was `tooLarge`. It has `noReturn` statement, and may have `printed` instead.
 */
const SLIPS = [
  "missing",
  "parameters",
  "loading",
  "input",
  "inputInside",
  "exit",
  "tooLarge",
  "printed",
  "noReturn",
];
/** An argument does not fit its `types`, a C `declaration` follows no convention, or a class has no `instance`. */
const TYPED_SLIPS = ["types", "declaration", "instance"];

export const CHANGED_ARGUMENT = "call.hint.changed";

/** `defined` are the functions that the source's text shows, less those that the problem asks for. */
export function slipHint(
  slip: string,
  signature: Signature,
  defined: readonly string[] = [],
  head?: string,
): Message {
  const { name, parameters } = signature;
  const plain = (word: string): string => word.toLowerCase().replaceAll("_", "");
  const found = defined.find((other) => plain(other) === plain(name)) ?? (defined.length === 1 && defined[0]);
  if (slip === "missing" && found) return message("call.hint.misnamed", { name, found });
  const values = { name, head: head ?? headOf(signature), count: parameters.length };
  if (TYPED_SLIPS.includes(slip) || (head && slip === "missing"))
    return message(`functionDriver.hint.${slip}`, values);
  return SLIPS.includes(slip) ? message(`call.hint.${slip}`, values) : message("call.hint.exit", values);
}

/** For code that compiles by itself, but not with the calls of its functions. */
export function uncallableHint(driver: Driver, functions: readonly Signature[], language: string): Message {
  const heads = functions.map((signature) => driver.head?.(signature, language) ?? headOf(signature));
  return message("functionDriver.hint.uncallable", { heads: heads.join("; ") });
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
