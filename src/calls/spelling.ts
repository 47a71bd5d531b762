// Values as a student's own language writes them. This is only for showing: what is stored is Python's way.
import { exceptionIn, type Family, familyOf } from "./families.js";
import type { Call, Outcome, Value } from "./values.js";
import { writeCall, writeFloat, writeOutcome, writeValue } from "./write.js";

interface Spelling {
  readonly none: string;
  readonly brackets: string;
  readonly float: (value: number) => string;
}

function floats(infinity: string, nan: string): Spelling["float"] {
  return (value) => writeFloat(value).replace("inf", infinity).replace("nan", nan);
}

const IN_BRACES = { brackets: "{}", float: floats("INFINITY", "NAN") };
const SPELLINGS: Partial<Record<Family, Spelling>> = {
  javascript: { none: "undefined", brackets: "[]", float: String },
  java: { none: "null", brackets: "[]", float: floats("Infinity", "NaN") },
  cpp: { none: "void", ...IN_BRACES },
  c: { none: "NULL", ...IN_BRACES },
};
/** It can be read back, so a call that is shown can be typed into Run. */
const AS_JSON: Spelling = { none: "null", brackets: "[]", float: writeFloat };

function quoted(text: string): string {
  const code = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(text).replace(/(?! )[\p{C}\p{Z}]/gu, (odd) => (odd.length === 1 ? code(odd) : odd));
}

function spelt(value: Value, spelling: Spelling): string {
  const inner = (item: Value): string => spelt(item, spelling);
  switch (value.kind) {
    case "none":
      return spelling.none;
    case "bool":
      return String(value.value);
    case "float":
      return spelling.float(value.value);
    case "string":
      return quoted(value.value);
    case "list":
      return spelling.brackets[0] + value.items.map(inner).join(", ") + spelling.brackets[1];
    case "dict":
      return `{${value.entries.map((entry) => entry.map(inner).join(": ")).join(", ")}}`;
    default:
      return writeValue(value);
  }
}

function spellingOf(language = ""): Spelling | undefined {
  const family = familyOf(language);
  return family && SPELLINGS[family];
}

export function spellValue(value: Value, language?: string): string {
  const spelling = spellingOf(language);
  return spelling ? spelt(value, spelling) : writeValue(value);
}

/** Its lists keep their square brackets in every language. */
export function spellCall(call: Call, language?: string): string {
  return writeCall(call, spellingOf(language) ? (value): string => spelt(value, AS_JSON) : writeValue);
}

/** With the name that the language has for its exception. */
export function outcomeFor(outcome: Outcome, language = ""): Outcome {
  if (outcome.kind !== "raises") return outcome;
  return { ...outcome, exception: exceptionIn(familyOf(language), outcome.exception) };
}

export function spellOutcome(outcome: Outcome, language?: string): string {
  return writeOutcome(outcomeFor(outcome, language), (value) => spellValue(value, language));
}
