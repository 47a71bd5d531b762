import { exceptionIn, type Family } from "../../calls/families.js";
import { type Message, message } from "../../rules/message.js";
import type { Signature } from "../../rules/problems/signature.js";

export function exceptionObstacle(family: Family, functions: readonly Signature[]): Message | undefined {
  for (const { name, raises = [] } of functions)
    if (new Set(raises.map((exception) => exceptionIn(family, exception))).size < raises.length)
      return message("functionDriver.obstacle.sameException", { name, exceptions: raises.join(", ") });
  return undefined;
}

/** For a starter: a comment for each exception, in no human language. */
export function throwingComments(family: Family, { raises = [] }: Signature): string[] {
  const start = family === "cpp" ? "// throw" : "// throw new";
  return raises.map((exception) => `${start} ${exceptionIn(family, exception)}("...");`);
}
