import { LRUCache } from "lru-cache";
import { type MessageValues, message } from "../../rules/message.js";
import { Refusal } from "../../rules/refusal.js";
import { evaluate, isTrue, keyIn, type State } from "./evaluate.js";
import { Budget, Excess, excerpt, Fault } from "./fault.js";
import { longestMatch } from "./match.js";
import { entryName, Memory } from "./memory.js";
import { asInteger, asString, integerOf, order, ratioOf, shown, type Value } from "./numbers.js";
import { type Regex, readRegex } from "./read-regex.js";
import {
  type Command,
  type CommandOf,
  type Script,
  type Test,
  type Variable,
  variablesIn,
} from "./syntax.js";

const INTEGER = /(?:0|-?[1-9]\d*)(?!\d)/y;
const FIXED = /-?(0|[1-9]\d*)(?!\d)(?:\.(\d+)(?!\d)|(?!\.))/y;
const EXPONENT = /[eE][+-]?(?:0|[1-9]\d*)(?!\d)/y;
const FOUND = /[ \t]*[^ \t\n]*/y;
const MOST_QUOTED = 6;

class Run implements State {
  readonly text: string;
  readonly budget: Budget;
  readonly memory: Memory;
  at = 0;
  command?: Command;
  readonly #regexes = new LRUCache<string, Regex>({ max: 64 });

  constructor(
    script: Script,
    private readonly input: Uint8Array,
  ) {
    this.text = Buffer.from(input.buffer, input.byteOffset, input.length).toString("latin1");
    this.budget = new Budget(input.length);
    this.memory = new Memory(script.compared, this.budget);
  }

  all(commands: readonly Command[]): void {
    for (const command of commands) this.#one(command);
  }

  #one(command: Command): void {
    this.command = command;
    this.budget.spend(1);
    switch (command.kind) {
      case "SPACE":
        this.#literal(" ", "space");
        break;
      case "NEWLINE":
        this.#literal("\n", "lineEnd");
        break;
      case "STRING":
        this.#literal(asString(evaluate(command.text, this)), "text");
        break;
      case "EOF":
        if (this.at < this.text.length) throw this.#unexpected("inputEnd");
        break;
      case "INT":
        this.#integer(command);
        break;
      case "FLOAT":
        this.#float(command);
        break;
      case "REGEX":
        this.#regex(command);
        break;
      case "ASSERT":
        this.#assert(command.test);
        break;
      case "SET":
        for (const [variable, term] of command.assignments) this.#set(variable, evaluate(term, this));
        break;
      case "UNSET":
        for (const name of command.names) this.memory.unset(name);
        break;
      case "IF":
        this.all(isTrue(command.test, this) ? command.body : command.otherwise);
        break;
      default:
        this.#loop(command);
    }
  }

  #set(variable: Variable | undefined, value: Value): void {
    if (variable) this.memory.set(variable.name, keyIn(variable, this), value, Math.max(this.at - 1, 0));
  }

  #loop(loop: CommandOf<"REP" | "WHILE">): void {
    this.#set(loop.counter, 0);
    const count = loop.kind === "REP" ? asInteger(evaluate(loop.count, this)) : 0;
    if (count < 0) throw new Fault("count", { found: shown(count) });
    for (let round = 0; loop.kind === "REP" ? round < count : isTrue(loop.test, this); ) {
      this.budget.spend(1);
      if (round > 0 && loop.separator) this.#one(loop.separator);
      this.all(loop.body);
      this.command = loop;
      this.#set(loop.counter, ++round);
    }
  }

  #peek(pattern: RegExp, at = this.at): RegExpExecArray | null {
    pattern.lastIndex = at;
    return pattern.exec(this.text);
  }

  #unexpected(kind: string, values?: MessageValues): Fault {
    const wanted = message(`ctd.wanted.${kind}`, values);
    if (this.at >= this.text.length) return new Fault("inputEnds", { wanted });
    const found = excerpt(this.#peek(FOUND)![0]);
    if (found) return new Fault("unexpected", { found, wanted });
    return kind === "inputEnd" ? new Fault("emptyLine") : new Fault("lineEnds", { wanted });
  }

  #literal(text: string, kind: string): void {
    if (!this.text.startsWith(text, this.at)) throw this.#unexpected(kind, { text: excerpt(text) });
    this.at += text.length;
  }

  #accept({ into }: CommandOf<"INT" | "FLOAT">, token: string, value: Value, min: Value, max: Value): void {
    if (order(value, min, this.budget) < 0 || order(value, max, this.budget) > 0) {
      const values = { found: excerpt(token), min: shown(min), max: shown(max) };
      if (!into) throw new Fault("range", values);
      throw new Fault("namedRange", { ...values, name: entryName(into.name, keyIn(into, this)) });
    }
    this.at += token.length;
    this.#set(into, value);
  }

  #integer(command: CommandOf<"INT">): void {
    const token = this.#peek(INTEGER)?.[0];
    if (!token) throw this.#unexpected("integer");
    const [min, max] = [asInteger(evaluate(command.min, this)), asInteger(evaluate(command.max, this))];
    this.#accept(command, token, integerOf(token), min, max);
  }

  #float(command: CommandOf<"FLOAT">): void {
    const { notation, places } = command;
    const [fixed, whole = "", decimals = ""] = this.#peek(FIXED) ?? [];
    if (!fixed) throw this.#unexpected("number");
    const end = this.at + fixed.length;
    const isScientific = notation ? notation === "SCIENTIFIC" : /e/i.test(this.text[end] ?? "");
    const exponent = isScientific ? this.#peek(EXPONENT, end)?.[0] : "";
    const isNormal = /^[1-9]$/.test(whole) && decimals !== "";
    if (exponent === undefined || (places && isScientific && !isNormal)) throw this.#unexpected("scientific");
    const token = fixed + exponent;
    if (places) {
      const [min = 0, max = 0] = places.map((term) => Number(asInteger(evaluate(term, this))));
      if (min < 0) throw new Fault("count", { found: min });
      if (decimals.length < min || decimals.length > max)
        throw new Fault("places", { found: excerpt(token), places: min === max ? min : `${min}–${max}` });
    }
    const [min, max] = [evaluate(command.min, this), evaluate(command.max, this)];
    this.#accept(command, token, ratioOf(token, this.budget), min, max);
  }

  #regex({ text, into }: CommandOf<"REGEX">): void {
    const source = asString(evaluate(text, this));
    let regex = this.#regexes.get(source);
    if (!regex) {
      this.budget.spend(100 * source.length);
      regex = readRegex(source);
      this.#regexes.set(source, regex);
    }
    const start = this.at;
    const end = longestMatch(regex, this.input, start, this.budget);
    if (end === undefined) throw this.#unexpected("match", { text: excerpt(source) });
    this.at = end;
    this.#set(into, this.text.slice(start, end));
  }

  #assert(test: Test): void {
    if (test.kind === "and") {
      this.#assert(test.left);
      this.#assert(test.right);
    } else if (!isTrue(test, this)) {
      const repetition = test.kind === "UNIQUE" ? this.memory.repetition(test.names) : undefined;
      const values = [...new Set(variablesIn(test).flatMap((one) => this.#quote(one)))].slice(0, MOST_QUOTED);
      // What was read last is to blame, and its line may have ended since.
      this.at = repetition?.place ?? Math.max(this.at - 1, 0);
      throw (
        repetition?.fault ??
        new Fault(values.length > 0 ? "untrueFor" : "untrue", { values: values.join(", ") })
      );
    }
  }

  /** Nothing for a variable that the condition never came to, and that has no value. */
  #quote(variable: Variable): string[] {
    try {
      return [`${entryName(variable.name, keyIn(variable, this))} = ${shown(evaluate(variable, this))}`];
    } catch (error) {
      if (error instanceof Fault) return [];
      throw error;
    }
  }
}

/** Refuses an illegal input as `invalid`, and a script that had to be stopped as `unavailable`. */
export function validateByCtd(script: Script, input: Uint8Array, file: string): void {
  const run = new Run(script, input);
  try {
    run.all(script.commands);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const { line: scriptLine, source: command } = run.command!;
    const values = { file, scriptLine, command, cause: error.reason };
    if (error instanceof Excess) throw new Refusal("unavailable", "ctd.stopped", values);
    const line = input.subarray(0, run.at).reduce((count, byte) => count + Number(byte === 10), 1);
    throw new Refusal("invalid", "ctd.refused", { ...values, line });
  }
}
