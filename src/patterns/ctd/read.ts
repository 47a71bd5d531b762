import { Refusal } from "../../rules/refusal.js";
import { Fault } from "./fault.js";
import { readRegex } from "./read-regex.js";
import { TermReader } from "./read-terms.js";
import type { Action, Command, Script, Term, Variable } from "./syntax.js";
import { Tokens } from "./tokens.js";

const MOST_KIB = 128;
const WITH_ARGUMENTS = /^(INT|FLOATP?|STRING|REGEX|ASSERT|SET|UNSET|REPI?|WHILEI?|IF)$/;

class ScriptReader {
  readonly #terms: TermReader;
  /** The line of a block that the script never closes. */
  unclosed?: number;

  constructor(private readonly tokens: Tokens) {
    this.#terms = new TermReader(tokens);
  }

  script(): Script {
    const commands = this.#block();
    if (this.tokens.next) throw new Fault("stray", { found: this.tokens.next });
    const end: Command = { kind: "EOF", line: this.tokens.line, source: "EOF" };
    return { commands: [...commands, end], compared: this.#terms.compared };
  }

  #block(): Command[] {
    const commands: Command[] = [];
    while (!["", "END", "ELSE"].includes(this.tokens.next)) commands.push(this.#withBody(this.#head()));
    return commands;
  }

  #withBody(head: Command): Command {
    if (!("body" in head)) return head;
    const { tokens } = this;
    const body = this.#terms.nested(() => this.#block());
    const otherwise = head.kind === "IF" && tokens.skip("ELSE") && this.#terms.nested(() => this.#block());
    if (tokens.skip("END")) return { ...head, body, ...(otherwise && { otherwise }) };
    if (tokens.next) throw new Fault("stray", { found: tokens.next });
    this.unclosed = head.line;
    throw new Fault("unclosed", { found: head.source });
  }

  #head(): Command {
    const { line, start, next: word } = this.tokens;
    const isBare = word === "SPACE" || word === "NEWLINE" || word === "EOF";
    if (!isBare && !WITH_ARGUMENTS.test(word)) throw this.tokens.unexpected("command");
    this.tokens.take();
    this.#terms.startCommand();
    const action: Action = isBare ? { kind: word } : this.#terms.bracketed(() => this.#arguments(word));
    return { ...action, line, source: this.tokens.since(start) };
  }

  #pair(): [Term, Term] {
    const first = this.#terms.term();
    this.tokens.expect(",");
    return [first, this.#terms.term()];
  }

  #into(): Variable | undefined {
    return this.tokens.skip(",") ? this.#terms.variable() : undefined;
  }

  #separator(): Command | undefined {
    if (!this.tokens.skip(",")) return undefined;
    const separator = this.#terms.nested(() => this.#head());
    if ("body" in separator) throw new Fault("separator");
    return separator;
  }

  #arguments(word: string): Action {
    const { tokens } = this;
    const terms = this.#terms;
    if (word === "INT" || word.startsWith("FLOAT")) return this.#number(word);
    if (word === "STRING") return { kind: word, text: terms.term() };
    if (word === "ASSERT") return { kind: word, test: terms.test() };
    if (word === "IF") return { kind: word, test: terms.test(), body: [], otherwise: [] };
    if (word === "UNSET") return { kind: word, names: terms.list(() => terms.name()) };
    if (word === "REGEX") {
      const text = terms.term();
      if (text.kind === "constant" && typeof text.value === "string") readRegex(text.value);
      return { kind: word, text, into: this.#into() };
    }
    if (word === "SET") {
      const assignments = terms.list((): [Variable, Term] => {
        const variable = terms.variable();
        tokens.expect("=");
        return [variable, terms.term()];
      });
      return { kind: word, assignments };
    }
    const counter = word.endsWith("I") ? terms.variable() : undefined;
    if (counter) tokens.expect(",");
    return word.startsWith("REP")
      ? { kind: "REP", counter, count: terms.term(), separator: this.#separator(), body: [] }
      : { kind: "WHILE", counter, test: terms.test(), separator: this.#separator(), body: [] };
  }

  #number(word: string): Action {
    const { tokens } = this;
    const [min, max] = this.#pair();
    if (word === "INT") return { kind: word, min, max, into: this.#into() };
    if (word === "FLOATP") tokens.expect(",");
    const places = word === "FLOATP" ? this.#pair() : undefined;
    const into = this.#into();
    if (!tokens.skip(",")) return { kind: "FLOAT", min, max, places, into };
    if (tokens.next !== "FIXED" && tokens.next !== "SCIENTIFIC") throw tokens.unexpected("notation");
    return { kind: "FLOAT", min, max, places, into, notation: tokens.take() };
  }
}

/** Refuses a bad script with its line and cause. It runs nothing, and takes time in step with its length. */
export function readCtd(bytes: Uint8Array, file: string): Script {
  if (bytes.length > MOST_KIB * 1024) throw new Refusal("invalid", "ctd.tooLong", { file, kib: MOST_KIB });
  const text = Buffer.from(bytes).toString("latin1");
  const tokens = new Tokens(text.replace(/^\xef\xbb\xbf/, "").replace(/\r\n?/g, "\n"));
  const reader = new ScriptReader(tokens);
  try {
    tokens.take();
    if (!tokens.next) throw tokens.unexpected("command");
    return reader.script();
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const line = reader.unclosed ?? tokens.line;
    throw new Refusal("invalid", "ctd.badScript", { file, line, cause: error.reason });
  }
}
