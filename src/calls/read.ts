// Calls and outcomes are read as Python's literals, with JSON's words too. Nothing is ever evaluated.
import { MIB } from "../rules/limits.js";
import { keyOfValue } from "./equal.js";
import { readString } from "./read-string.js";
import { badCall, Scanner } from "./scanner.js";
import {
  type Call,
  DEEPEST,
  type Entry,
  LONGEST_NUMBER,
  type Named,
  NONE,
  type Outcome,
  type Value,
} from "./values.js";

export const LONGEST_CALL_MIB = 4;

const IDENTIFIER = String.raw`[\p{L}_$][\p{L}\p{N}\p{M}_$]*`;
const NAME = new RegExp(IDENTIFIER, "uy");
const CALL_START = new RegExp(String.raw`(${IDENTIFIER})[^\S\n]*\(`, "uy");
const KEYWORD = new RegExp(String.raw`(${IDENTIFIER})\s*=(?!=)`, "uy");
const NUMBER =
  /([-+]?) *(?:(0[xX][\da-fA-F_]+|0[oO][0-7_]+|0[bB][01_]+|\d[\d_]*(?![\d_.eE]))|((?:\d[\d_]*\.?[\d_]*|\.\d[\d_]*)(?:[eE][-+]?\d+)?))(?![\w.])/y;
const UNBOUNDED =
  /([-+]?)(?:float\(\s*["']([-+]?)(inf(?:inity)?|nan)["']\s*\)|(?:math\.)?(inf(?:inity)?|nan)(?!\w))/iy;
const EMPTY_SET = /set\(\s*\)/y;
const OTHER = /<([^<>\n]*)>/y;
const OPERATOR = /^[-+*/%^&|.<>]|^(for|if)\b/;
const WORDS = new Map<string, Value>([
  ["None", NONE],
  ["null", NONE],
  ["True", { kind: "bool", value: true }],
  ["true", { kind: "bool", value: true }],
  ["False", { kind: "bool", value: false }],
  ["false", { kind: "bool", value: false }],
]);

function isHashable(value: Value): boolean {
  return value.kind === "tuple" ? value.items.every(isHashable) : !("items" in value || "entries" in value);
}

export class Reader extends Scanner {
  /** A result may hold what no argument can. */
  constructor(
    text: string,
    private readonly ofResult = false,
  ) {
    super(text);
  }

  call(): Call {
    const start = this.at;
    const [, name] = this.match(CALL_START) ?? [];
    if (!name) {
      const found = this.ahead();
      this.match(NAME);
      throw this.unexpected("notACall", { found });
    }
    const args: Value[] = [];
    const keywords: Named[] = [];
    this.#list(")", () => {
      const [, keyword] = this.match(KEYWORD) ?? [];
      if (keywords.some(([given]) => given === keyword)) throw badCall("twice", { name: keyword ?? "" });
      if (keyword) keywords.push([keyword, this.value()]);
      else if (keywords.length > 0 && this.peek()) throw this.unexpected("afterKeyword");
      else args.push(this.value());
    });
    if (this.at - start > LONGEST_CALL_MIB * MIB) throw badCall("tooLong", { mib: LONGEST_CALL_MIB });
    return keywords.length > 0 ? { name, args, keywords } : { name, args };
  }

  value(depth = 0): Value {
    if (depth > DEEPEST) throw badCall("tooDeep", { most: DEEPEST });
    if (this.take("[")) return { kind: "list", items: this.#items("]", depth) };
    if (this.take("(")) return this.#tuple(depth);
    if (this.take("{")) return this.#braces(depth);
    const number = this.#number();
    if (number) return number;
    const string = readString(this);
    if (string !== undefined) return { kind: "string", value: string };
    if (this.match(EMPTY_SET)) return { kind: "set", items: [] };
    const [, text] = (this.ofResult && this.match(OTHER)) || [];
    if (text !== undefined) return { kind: "other", text };
    const start = this.at;
    const word = WORDS.get(this.match(NAME)?.[0] ?? "");
    if (word) return word;
    this.at = start;
    throw this.unexpected(this.peek() ? "notALiteral" : "unfinished");
  }

  outcome(): Outcome {
    const [, exception] = this.match(/raises\s+(\S+)/y) ?? [];
    if (exception) return { kind: "raises", exception };
    const value = this.value();
    const changed: Named[] = [];
    while (this.take(";")) {
      const [, name] = this.match(KEYWORD) ?? [];
      if (!name) throw this.unexpected("leftOver");
      changed.push([name, this.value()]);
    }
    return changed.length > 0 ? { kind: "returns", value, changed } : { kind: "returns", value };
  }

  /** Gives what has been read, if nothing follows it. */
  ended<Read>(read: Read): Read {
    if (this.peek()) throw this.unexpected("leftOver");
    return read;
  }

  #number(): Value | undefined {
    const [, sign, whole, decimal] = this.match(NUMBER) ?? [];
    if (whole && whole.length > LONGEST_NUMBER) throw badCall("longNumber", { most: LONGEST_NUMBER });
    if (whole) {
      const size = BigInt(whole.replaceAll("_", "").replace(/^0[xob]$/i, "0"));
      return { kind: "int", value: sign === "-" ? -size : size };
    }
    if (decimal) return { kind: "float", value: Number(sign + decimal.replaceAll("_", "")) };
    const [, outer, inner, quoted, word = quoted] = this.match(UNBOUNDED) ?? [];
    if (!word) return undefined;
    const isNegative = (outer === "-") !== (inner === "-");
    return { kind: "float", value: /nan/i.test(word) ? Number.NaN : isNegative ? -Infinity : Infinity };
  }

  /** Reads items up to the closing sign, and says whether a comma came last. */
  #list(close: string, item: () => void): boolean {
    while (!this.take(close)) {
      item();
      if (this.take(close)) return false;
      if (this.take(",")) continue;
      if (OPERATOR.test(this.ahead())) throw this.unexpected("computed");
      throw this.unexpected(this.peek() ? "separator" : "unclosed", { close });
    }
    return true;
  }

  #items(close: string, depth: number): Value[] {
    const items: Value[] = [];
    this.#list(close, () => items.push(this.value(depth + 1)));
    return items;
  }

  #tuple(depth: number): Value {
    const items: Value[] = [];
    const hasComma = this.#list(")", () => items.push(this.value(depth + 1)));
    return items[0] && items.length === 1 && !hasComma ? items[0] : { kind: "tuple", items };
  }

  /** As in Python, a repeated key keeps its first place and its last value. */
  #braces(depth: number): Value {
    const entries = new Map<string, Entry>();
    let isDict: boolean | undefined;
    this.#list("}", () => {
      const key = this.value(depth + 1);
      if (!this.ofResult && !isHashable(key)) throw badCall("unhashable");
      const hasValue = this.take(":");
      isDict ??= hasValue;
      if (isDict !== hasValue) throw badCall("halfDict");
      entries.set(keyOfValue(key), [key, hasValue ? this.value(depth + 1) : NONE]);
    });
    const all = [...entries.values()];
    return isDict === false
      ? { kind: "set", items: all.map(([key]) => key) }
      : { kind: "dict", entries: all };
  }
}

export function readCall(text: string): Call {
  if (text.length > LONGEST_CALL_MIB * MIB) throw badCall("tooLong", { mib: LONGEST_CALL_MIB });
  const reader = new Reader(text);
  if (!reader.peek()) throw badCall("empty");
  const call = reader.call();
  reader.take(";");
  return reader.ended(call);
}

export function readValue(text: string): Value {
  const reader = new Reader(text);
  return reader.ended(reader.value());
}

/** `1.5`, `raises ValueError`, or with the arguments that were changed, `None; xs = [1, 2]`. */
export function readOutcome(text: string): Outcome {
  const reader = new Reader(text, true);
  return reader.ended(reader.outcome());
}
