import type { Signature } from "../rules/problems/signature.js";
import { signatureFor } from "./arguments.js";
import { readCall } from "./read.js";
import { writeCall } from "./write.js";

/** A call as it is stored. Refuses one that cannot be read, or that fits none of the functions. */
export function tidyCall(text: string, functions: readonly Signature[]): string {
  const call = readCall(text);
  signatureFor(call, functions);
  return `${writeCall(call)}\n`;
}
