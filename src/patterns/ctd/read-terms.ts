import { narrow } from "../numbers.js";
import { Budget, Fault } from "./fault.js";
import { type Arithmetic, integerOf, ratioOf, type Value } from "./numbers.js";
import type { Relation, Term, Test, Variable } from "./syntax.js";
import { type Tokens, unquoted } from "./tokens.js";

const MOST_DEPTH = 100;
const MOST_OPERATORS = 1000;
const RELATIONS = ["<", ">", "<=", ">=", "==", "!="];
const TERMS = ["variable", "constant", "length", "arithmetic"];

/** A bracket may open either, so they are told apart only after reading. */
type Node = Term | Test;

const isTerm = (node: Node): node is Term => TERMS.includes(node.kind);

/** Reads formulas and conditions, with the precedence that the original program gives them. */
export class TermReader {
  readonly compared = new Set<string>();
  readonly #budget = new Budget(0);
  #depth = 0;
  #operators = 0;

  constructor(private readonly tokens: Tokens) {}

  term(): Term {
    return this.#asTerm(this.nested(() => this.#sum()));
  }

  test(): Test {
    return this.#asTest(this.nested(() => this.#logic()));
  }

  /** Begins the count of a command's operators, each of which makes its tree deeper. */
  startCommand(): void {
    this.#operators = 0;
  }

  nested<Result>(read: () => Result): Result {
    if (++this.#depth > MOST_DEPTH) throw new Fault("tooDeep", { most: MOST_DEPTH });
    const result = read();
    this.#depth--;
    return result;
  }

  list<One>(read: () => One): One[] {
    const all = [read()];
    while (this.tokens.skip(",")) all.push(read());
    return all;
  }

  bracketed<Result>(read: () => Result, [open, close] = "()"): Result {
    this.tokens.expect(open!);
    const result = read();
    this.tokens.expect(close!);
    return result;
  }

  name(): string {
    if (!/^[a-z]/.test(this.tokens.next)) throw this.tokens.unexpected("name");
    return this.tokens.take();
  }

  variable(): Variable {
    const name = this.name();
    const indices = this.tokens.next === "[" ? this.bracketed(() => this.list(() => this.term()), "[]") : [];
    return { kind: "variable", name, indices };
  }

  #asTerm(node: Node): Term {
    if (isTerm(node)) return node;
    throw new Fault("testAsValue");
  }

  #asTest(node: Node): Test {
    if (isTerm(node)) throw this.tokens.unexpected("comparison");
    return node;
  }

  #operator(among: readonly string[]): string | undefined {
    if (!among.includes(this.tokens.next)) return undefined;
    if (++this.#operators > MOST_OPERATORS) throw new Fault("longFormula", { most: MOST_OPERATORS });
    return this.tokens.take();
  }

  /** `&&` and `||` bind equally, and `!` negates all that follows it. */
  #logic(): Node {
    let left = this.#comparison();
    while (["&&", "||"].includes(this.tokens.next)) {
      const first = this.#asTest(left);
      const kind = this.#operator(["&&", "||"]) === "&&" ? "and" : "or";
      left = { kind, left: first, right: this.#asTest(this.#comparison()) };
    }
    return left;
  }

  #comparison(): Node {
    if (this.tokens.skip("!")) return { kind: "not", of: this.test() };
    const left = this.#sum();
    const op = this.#operator(RELATIONS) as Relation | undefined;
    return op ? { kind: "compare", op, left: this.#asTerm(left), right: this.term() } : left;
  }

  #chain(operators: readonly Arithmetic[], operand: () => Node): Node {
    let left = operand();
    for (let op = this.#operator(operators); op; op = this.#operator(operators))
      left = {
        kind: "arithmetic",
        op: op as Arithmetic,
        left: this.#asTerm(left),
        right: this.#asTerm(operand()),
      };
    return left;
  }

  #sum(): Node {
    return this.#chain(["+", "-"], () => this.#chain(["*", "/", "%"], () => this.#power()));
  }

  #power(): Node {
    return this.#chain(["^"], () => this.#atom());
  }

  #atom(): Node {
    const { tokens } = this;
    if (tokens.next === "(") return this.bracketed(() => this.nested(() => this.#logic()));
    if (tokens.skip("-")) {
      const right = this.#asTerm(this.nested(() => this.#power()));
      return { kind: "arithmetic", op: "-", left: { kind: "constant", value: 0 }, right };
    }
    if (/^[a-z]/.test(tokens.next)) return this.variable();
    if (/^["\d]/.test(tokens.next)) {
      const value = this.#constant(tokens.next);
      tokens.take();
      return { kind: "constant", value };
    }
    if (tokens.skip("ISEOF")) return { kind: "ISEOF" };
    if (tokens.skip("STRLEN")) return { kind: "length", of: this.bracketed(() => this.term()) };
    if (tokens.skip("MATCH")) return { kind: "MATCH", of: this.bracketed(() => this.term()) };
    if (tokens.skip("UNIQUE")) {
      const names = this.bracketed(() => this.list(() => this.name()));
      for (const name of names) this.compared.add(name);
      return { kind: "UNIQUE", names };
    }
    if (!tokens.skip("INARRAY")) throw tokens.unexpected("value");
    return this.bracketed(() => {
      const of = this.term();
      tokens.expect(",");
      return { kind: "INARRAY", of, name: this.variable().name };
    });
  }

  #constant(token: string): Value {
    if (token.startsWith('"')) return unquoted(token);
    if (/^0[0-7]+$/.test(token)) return narrow(BigInt(`0o${token}`));
    return /^\d+$/.test(token) ? integerOf(token) : ratioOf(token, this.#budget);
  }
}
