import type { Cell, Field, FieldType, Literal } from "../../model.js";
import { alphabetOf, readAlphabet } from "../../text/alphabet.js";

/** The bounds of a draft, which only `parseShape` reads. */
export const ANY = { min: 1, max: Number.MAX_SAFE_INTEGER } as const;

const INTEGER = /^(0|-?[1-9]\d*)$/;
const DECIMAL = /^-?(0|[1-9]\d*)(\.\d+)?$/;
const SEPARATED = /^-?\d+(?:([,;])-?\d+)*$/;
/** A minus belongs to a number unless it follows a digit or letter. */
const PART = /(?:(?<![\dA-Za-z])-)?\d+|[A-Za-z]+|(?:(?!(?<![\dA-Za-z])-\d)[^\dA-Za-z])+/g;
/** For tokens such as C4 and C#4, whose parts are alike only if letters and signs count as one. */
const COARSE_PART = /\d+|\D+/g;
const LONGEST_INTEGER = 200;
const LETTERS = readAlphabet("A-Za-z");
const MOST_PARTS = 9;
const LONGEST_JOINED = 60;

export function field(name: string, type: FieldType): Field {
  return { kind: "field", name, type };
}

/** Digits that are a row of symbols, not a number. */
function areSymbols(tokens: readonly string[]): boolean {
  const long = tokens.filter((token) => token.length >= 4 && !/^10*$/.test(token));
  if (long.some((token) => token.length > LONGEST_INTEGER && INTEGER.test(token))) return true;
  const digits = long.slice(0, 200).join("");
  return digits.length >= 20 && tokens.every((token) => /^[0-2]+$/.test(token));
}

function numberType(tokens: readonly string[], mostPadded: number): FieldType | undefined {
  if (tokens.every((token) => INTEGER.test(token))) return { kind: "integer", ...ANY };
  const digits = tokens[0]!.length;
  const isPadded = tokens.every((token) => token.length === digits && /^\d+$/.test(token));
  return isPadded && digits <= mostPadded ? { kind: "integer", ...ANY, digits } : undefined;
}

function partOf(name: string, texts: readonly string[]): Field | Literal | undefined {
  if (texts.every((text) => /\d/.test(text))) {
    const type = numberType(texts, 10);
    return type && field(name, type);
  }
  if (texts.every((text) => /^[A-Za-z]/.test(text)))
    return field(name, { kind: "word", ...ANY, alphabet: alphabetOf(LETTERS + texts.join("")) });
  if (texts.some((text) => /[\dA-Za-z]/.test(text))) return undefined;
  if (new Set(texts).size === 1) return { kind: "literal", text: texts[0]! };
  const max = texts.reduce((longest, text) => Math.max(longest, text.length), 0);
  return max > 2
    ? undefined
    : field(name, { kind: "word", min: 1, max, alphabet: alphabetOf(texts.join("")) });
}

/** Tokens such as 15/12 or A3, which all have the same parts. */
function joined(name: string, tokens: readonly string[], part: RegExp): Cell | undefined {
  if (tokens.length < 2 || tokens.some((token) => token.length > LONGEST_JOINED)) return undefined;
  const split = tokens.map((token) => token.match(part) ?? []);
  const { length } = split[0]!;
  if (length < 2 || length > MOST_PARTS || split.some((texts) => texts.length !== length)) return undefined;
  const parts = split[0]!.map((_, at) =>
    partOf(
      `${name}_${at}`,
      split.map((texts) => texts[at]!),
    ),
  );
  const hasNumber = parts.some((part) => part?.kind === "field" && part.type.kind === "integer");
  const isWhole = parts.every((part) => part !== undefined);
  return isWhole && (hasNumber || tokens.length >= 10) ? { kind: "joined", parts } : undefined;
}

/** The draft of a cell that reads all these tokens. */
export function cellOf(name: string, tokens: readonly string[], isAlone = false): Cell {
  if (tokens.length === 0) return field(name, { kind: "integer", ...ANY });
  const word = field(name, { kind: "word", ...ANY });
  if (areSymbols(tokens)) return word;
  const number = numberType(tokens, 2);
  if (number) return field(name, number);
  if (tokens.every((token) => DECIMAL.test(token)))
    return field(name, { kind: "decimal", ...ANY, places: [0, 0] });
  const parts = joined(name, tokens, PART) ?? joined(name, tokens, COARSE_PART);
  if (parts) return parts;
  const separator =
    isAlone && tokens.every((token) => SEPARATED.test(token)) && /[,;]/.exec(tokens.join(""))?.[0];
  const entry = separator && numberType(tokens.join(separator).split(separator), 0);
  return separator && entry ? { kind: "list", count: ANY, cells: [field(name, entry)], separator } : word;
}
