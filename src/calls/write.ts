// Values as Python's `repr` writes them, which is also how calls and outcomes are stored.
import type { Call, Outcome, Value } from "./values.js";

const ESCAPES: Readonly<Record<string, string>> = { "\n": "\\n", "\r": "\\r", "\t": "\\t", "\\": "\\\\" };

export function writeFloat(value: number): string {
  if (Number.isNaN(value)) return "nan";
  if (!Number.isFinite(value)) return value > 0 ? "inf" : "-inf";
  if (value === 0) return Object.is(value, -0) ? "-0.0" : "0.0";
  const size = Math.abs(value);
  if (size >= 1e16 || size < 1e-4) return value.toExponential().replace(/(?<=e[-+])\d$/, "0$&");
  return Number.isInteger(value) ? `${value}.0` : String(value);
}

function escaped(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  const [letter, digits] = code <= 0xff ? ["x", 2] : code <= 0xffff ? ["u", 4] : ["U", 8];
  return ESCAPES[character] ?? `\\${letter}${code.toString(16).padStart(digits, "0")}`;
}

function writeString(value: string): string {
  const quote = value.includes("'") && !value.includes('"') ? '"' : "'";
  const body = value.replace(/(?! )[\\\p{C}\p{Z}]/gu, escaped).replaceAll(quote, `\\${quote}`);
  return quote + body + quote;
}

function writeItems(items: readonly Value[]): string {
  return items.map((item) => writeValue(item)).join(", ");
}

export function writeValue(value: Value): string {
  switch (value.kind) {
    case "none":
      return "None";
    case "bool":
      return value.value ? "True" : "False";
    case "int":
      return String(value.value);
    case "float":
      return writeFloat(value.value);
    case "string":
      return writeString(value.value);
    case "list":
      return `[${writeItems(value.items)}]`;
    case "tuple":
      return `(${writeItems(value.items)}${value.items.length === 1 ? "," : ""})`;
    case "set":
      return value.items.length > 0 ? `{${writeItems(value.items)}}` : "set()";
    case "dict":
      return `{${value.entries.map(([key, item]) => `${writeValue(key)}: ${writeValue(item)}`).join(", ")}}`;
    case "other":
      return `<${value.text.replace(/[<>\p{C}]/gu, "")}>`;
  }
}

/** `write` may be another language's way with values. */
export function writeCall({ name, args, keywords = [] }: Call, write = writeValue): string {
  const named = keywords.map(([keyword, value]) => `${keyword}=${write(value)}`);
  return `${name}(${[...args.map((value) => write(value)), ...named].join(", ")})`;
}

export function writeOutcome(outcome: Outcome, write = writeValue): string {
  if (outcome.kind === "raises") return `raises ${outcome.exception}`;
  const changed = outcome.changed?.map(([name, value]) => `${name} = ${write(value)}`) ?? [];
  return [write(outcome.value), ...changed].join("; ");
}
