// What is said to a driver, and what it says back. driver.ts describes the format.
import { type Call, DEEPEST, type Entry, LONGEST_NUMBER, NONE, type Value } from "../../calls/values.js";

const LETTERS = { list: "l", tuple: "t", set: "e" } as const;
const UNBOUNDED: Readonly<Record<string, number>> = { inf: Infinity, "-inf": -Infinity, nan: Number.NaN };

export interface Reply {
  readonly ms: number;
  readonly kind: string;
  readonly values: readonly Value[];
}

function hex(text: string): string {
  return `s${Buffer.from(text).toString("hex")}`;
}

function floatText(value: number): string {
  if (Object.is(value, -0)) return "-0.0";
  return Object.keys(UNBOUNDED).find((word) => Object.is(UNBOUNDED[word], value)) ?? String(value);
}

function tokensOf(value: Value): string {
  switch (value.kind) {
    case "bool":
      return value.value ? "b1" : "b0";
    case "int":
      return `i${value.value}`;
    case "float":
      return `d${floatText(value.value)}`;
    case "string":
      return hex(value.value);
    case "dict":
      return [`m${value.entries.length}`, ...value.entries.flat().map(tokensOf)].join(" ");
    case "none":
    case "other":
      return "n";
    default:
      return [LETTERS[value.kind] + value.items.length, ...value.items.map(tokensOf)].join(" ");
  }
}

export function requestFor(mark: string, calls: readonly Call[]): string {
  const lines = calls.map(({ name, args, keywords = [] }) => {
    const named = keywords.map(([keyword, value]) => `${hex(keyword)} ${tokensOf(value)}`);
    return [name, args.length, keywords.length, ...args.map(tokensOf), ...named].join(" ");
  });
  return `${[mark, ...lines].join("\n")}\n`;
}

/** Throws a SyntaxError unless they are whole values. */
function valuesIn(tokens: readonly string[]): Value[] {
  let at = 0;
  function several<Item>(count: string, item: () => Item): Item[] {
    if (!/^\d+$/.test(count) || Number(count) > tokens.length - at) throw new SyntaxError("A false count");
    return Array.from({ length: Number(count) }, item);
  }
  function next(depth: number): Value {
    const token = depth > DEEPEST ? "" : (tokens[at++] ?? "");
    const rest = token.slice(1);
    const inner = (): Value => next(depth + 1);
    switch (token[0]) {
      case "n":
        return NONE;
      case "b":
        return { kind: "bool", value: rest === "1" };
      case "i":
        return rest.length > LONGEST_NUMBER
          ? { kind: "other", text: `int of ${rest.length} digits` }
          : { kind: "int", value: BigInt(rest) };
      case "d":
        return {
          kind: "float",
          value: Object.hasOwn(UNBOUNDED, rest) ? Number(UNBOUNDED[rest]) : Number(rest),
        };
      case "s":
        return { kind: "string", value: Buffer.from(rest, "hex").toString() };
      case "o":
        return { kind: "other", text: Buffer.from(rest, "hex").toString() };
      case "l":
        return { kind: "list", items: several(rest, inner) };
      case "t":
        return { kind: "tuple", items: several(rest, inner) };
      case "e":
        return { kind: "set", items: several(rest, inner) };
      case "m":
        return { kind: "dict", entries: several(rest, (): Entry => [inner(), inner()]) };
      default:
        throw new SyntaxError("No value");
    }
  }
  const values: Value[] = [];
  while (at < tokens.length) values.push(next(0));
  return values;
}

/** The replies up to the first that is not whole, and whatever else was written among them. */
export function repliesIn(output: string, mark: string): { replies: Reply[]; stray: string } {
  const [first = "", ...parts] = output.split(`\n${mark} `);
  const replies: Reply[] = [];
  let stray = first;
  for (const part of parts) {
    const end = part.indexOf("\n");
    if (end < 0) break;
    const [micros, kind = "", ...tokens] = part.slice(0, end).trim().split(" ");
    try {
      replies.push({ ms: Math.max(0, Number(micros) / 1000 || 0), kind, values: valuesIn(tokens) });
    } catch (error) {
      if (error instanceof SyntaxError) break;
      throw error;
    }
    stray += part.slice(end + 1);
  }
  return { replies, stray };
}
