// A problem's pattern describes either its input or, if students write a function, the calls.
import { callInputsOf } from "./calls/inputs.js";
import type { CallPattern } from "./calls/model.js";
import { isCallPattern, readCallPattern } from "./calls/read.js";
import { inputsOf, type PatternInputs } from "./inputs.js";
import type { Pattern } from "./model.js";
import { readPattern } from "./text/read.js";

export type AnyPattern = Pattern | CallPattern;

/** Where the problem is not at hand, the text tells which it is. */
export function readAnyPattern(text: string, ofCalls = isCallPattern(text)): AnyPattern {
  return ofCalls ? readCallPattern(text) : readPattern(text);
}

export function inputsOfAny(pattern: AnyPattern, samples?: readonly string[]): PatternInputs {
  return "forms" in pattern ? callInputsOf(pattern, samples) : inputsOf(pattern, samples);
}
