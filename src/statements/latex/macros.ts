import type { Node } from "@unified-latex/unified-latex-types";
import { printRaw } from "@unified-latex/unified-latex-util-print-raw";
import { isMark, nameOf, parseLatex, Tokens } from "./tokens.js";

interface Macro {
  readonly arity: number;
  /** The first argument's default, which makes it optional. */
  readonly fallback?: Node[];
  readonly body: Node[];
}

/** Stops a macro that calls itself. */
const MOST_EXPANDED_NODES = 200_000;
/** Commands that are common in formulas but that KaTeX lacks, or has only at the top of a display. */
const FOR_KATEX: readonly [RegExp, string][] = [
  [/\\(label|vspace\*?)\s*\{[^{}]*\}|\\(nonumber|notag|ensuremath|xspace|protect|hfill)(?![a-z])/g, ""],
  [/\\(mbox|textsc|textsl)(?![a-z])/gi, "\\text"],
  [/\\t(?![a-z])/gi, "\\texttt"],
  [/\\(mathds|mathbbm)(?![a-z])/gi, "\\mathbb"],
  [/\\begin\{eqnarray\*?\}/g, "\\begin{array}{rcl}"],
  [/\\end\{eqnarray\*?\}/g, "\\end{array}"],
  [/\\(begin|end)\{(?:align|flalign|split)\*?\}/g, "\\$1{aligned}"],
  [/\\(begin|end)\{alignat\*?\}/g, "\\$1{alignedat}"],
  [/\\(begin|end)\{(?:gather|multline)\*?\}/g, "\\$1{gathered}"],
  [/\\(begin|end)\{(?:equation\*?|displaymath|math)\}/g, ""],
];

/** The commands that an author defined. */
export class Macros {
  readonly #known = new Map<string, Macro>();
  #expanded = 0;

  /** Reads what follows `\newcommand`. */
  define(tokens: Tokens, key = tokens.word().slice(1)): void {
    const arity = Math.min(Number(printRaw(tokens.optional() ?? [])) || 0, 9);
    this.#known.set(key, { arity, fallback: tokens.optional(), body: tokens.argument() });
  }

  defineEnvironment(tokens: Tokens): void {
    const name = tokens.word();
    this.define(tokens, `begin ${name}`);
    this.#known.set(`end ${name}`, { arity: 0, body: tokens.argument() });
  }

  definePlain(tokens: Tokens): void {
    const name = tokens.word().slice(1);
    let arity = 0;
    while (tokens.peek() && tokens.peek()?.type !== "group") if (isMark(tokens.next(), "#")) arity++;
    this.#known.set(name, { arity: Math.min(arity, 9), body: tokens.argument() });
  }

  defineOperator(tokens: Tokens): void {
    const name = tokens.word().slice(1);
    this.#known.set(name, { arity: 0, body: parseLatex(`\\operatorname{${tokens.word()}}`) });
  }

  /** Puts the body of a defined command or environment in place of it and its arguments. */
  expand(node: Node, tokens: Tokens): boolean {
    if (node.type === "environment" && this.#known.has(`begin ${nameOf(node)}`)) {
      const edge = (side: string): Node => ({ type: "macro", content: `${side} ${nameOf(node)}` });
      tokens.putBack([{ type: "group", content: [edge("begin"), ...node.content, edge("end")] }]);
      return true;
    }
    const macro = node.type === "macro" && this.#known.get(node.content);
    if (!macro) return false;
    const values = Array.from({ length: macro.arity }, (_value, index) =>
      index === 0 && macro.fallback ? (tokens.optional() ?? macro.fallback) : tokens.argument(),
    );
    tokens.putBack(this.#substitute(macro.body, values));
    return true;
  }

  /** A formula as TeX that needs none of the definitions. */
  formula(nodes: readonly Node[]): string {
    const tex = printRaw(this.#expandAll(nodes));
    return FOR_KATEX.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), tex);
  }

  #expandAll(nodes: readonly Node[]): Node[] {
    const tokens = new Tokens(nodes);
    const result: Node[] = [];
    for (let node = tokens.next(); node; node = tokens.next()) {
      if (this.expand(node, tokens)) continue;
      const before = result.at(-1);
      const wouldJoin =
        before?.type === "macro" && /^[a-z]/i.test(before.content) && /^[a-z]/i.test(printRaw(node));
      if (wouldJoin || node.type === "comment") result.push({ type: "whitespace" });
      if (node.type !== "comment") result.push(within(node, (inner) => this.#expandAll(inner)));
    }
    return result;
  }

  #substitute(body: readonly Node[], values: readonly Node[][]): Node[] {
    const tokens = new Tokens(body);
    const result: Node[] = [];
    for (let node = tokens.next(); node; node = tokens.next()) {
      const isParameter = isMark(node, "#") && /^[1-9]/.test(printRaw(tokens.peek() ?? []));
      if (isParameter) result.push(...(values[Number(tokens.word()) - 1] ?? []));
      else result.push(within(node, (inner) => this.#substitute(inner, values)));
    }
    this.#expanded += result.length + 1;
    if (this.#expanded > MOST_EXPANDED_NODES) throw new RangeError("A macro expands without end");
    return result;
  }
}

function within(node: Node, change: (inner: readonly Node[]) => Node[]): Node {
  return "content" in node && Array.isArray(node.content)
    ? ({ ...node, content: change(node.content) } as Node)
    : node;
}
