import type { Environment, Node } from "@unified-latex/unified-latex-types";
import { type Heading, headingIn } from "../headings.js";
import { formulaElement, literalHtml } from "../html/clean.js";
import { isMathSymbol } from "../html/formulas.js";
import { COMMANDS, type Context, PARAGRAPH } from "./commands.js";
import { list, tabular } from "./environments.js";
import { nameOf, Tokens } from "./tokens.js";
import {
  ACCENTS,
  BOXES,
  DECLARATIONS,
  HEADINGS,
  IGNORED,
  LIGATURES,
  SYMBOLS,
  WRAPPERS,
} from "./vocabulary.js";

const LIGATURE = /---|--|``|''|<<|>>|`|'/g;

/** Reads LaTeX as plain HTML. */
export class LatexReader {
  /** Commands and environments of which only the text was kept. */
  readonly unknown = new Set<string>();
  #inCode = false;

  constructor(private readonly context: Omit<Context, "html">) {}

  readonly html = (nodes: readonly Node[]): string => {
    const tokens = new Tokens(nodes);
    let result = "";
    for (let node = tokens.next(); node; node = tokens.next()) {
      if (!this.context.macros.expand(node, tokens)) result += this.#node(node, tokens);
    }
    return result;
  };

  #node(node: Node, tokens: Tokens): string {
    const { macros } = this.context;
    switch (node.type) {
      case "string":
        return this.#text(node.content, tokens);
      case "whitespace":
        return " ";
      case "comment":
        return node.leadingWhitespace ? " " : "";
      case "parbreak":
        return PARAGRAPH;
      case "group":
        return this.html(node.content);
      case "inlinemath":
        return formulaElement(macros.formula(node.content), false);
      case "displaymath":
        return formulaElement(macros.formula(node.content), true);
      case "mathenv":
        return formulaElement(macros.formula([node]), nameOf(node) !== "math");
      case "environment":
        return this.#environment(nameOf(node).replace(/\*$/, ""), node);
      case "macro":
        return this.#command(node.content, tokens);
      case "verb":
      case "verbatim":
        return `<code>${literalHtml(node.content)}</code>`;
      default:
        return "";
    }
  }

  #text(start: string, tokens: Tokens): string {
    let text = start;
    for (let next = tokens.peek(); next?.type === "string"; next = tokens.peek()) {
      text += next.content;
      tokens.next();
    }
    if (this.#inCode) return literalHtml(text.replaceAll("~", " "));
    return literalHtml(
      text.replace(LIGATURE, (marks) => LIGATURES.get(marks) ?? marks).replaceAll("~", "\u00a0"),
    );
  }

  #tagged(tag: string, nodes: readonly Node[]): string {
    const outside = this.#inCode;
    this.#inCode ||= tag === "code";
    const inner = this.html(nodes);
    this.#inCode = outside;
    return `<${tag}>${inner}</${tag}>`;
  }

  #heading(name: string): string {
    const heading = HEADINGS.get(name) as Heading | undefined;
    return heading ? `<h2>${headingIn(this.context.page.language, heading)}</h2>` : "";
  }

  #command(name: string, tokens: Tokens): string {
    const isWord = /^[a-z]/i.test(name);
    if (isWord) tokens.take("*");
    const [symbol, accent] = [SYMBOLS.get(name), name === "=" ? "\u0304" : ACCENTS.get(name)];
    const [wrapper, declared, ignored] = [WRAPPERS.get(name), DECLARATIONS.get(name), IGNORED.get(name)];
    const command = COMMANDS.get(name);
    if (command) return command(tokens, { ...this.context, html: this.html });
    if (symbol !== undefined) {
      // TeX drops the space after a command's name. Authors mean that only after a letter such as \aa.
      if (isWord && /^\p{L}$/u.test(symbol)) tokens.skipSpace();
      return literalHtml(symbol);
    }
    if (accent) {
      const letter = this.html(tokens.argument()).replace("ı", "i");
      return letter === "" ? literalHtml(name) : (letter + accent).normalize();
    }
    if (wrapper) {
      while (tokens.optional());
      return this.#tagged(wrapper, tokens.argument());
    }
    if (declared) {
      tokens.skipSpace();
      return this.#tagged(declared, tokens.rest());
    }
    if (ignored) {
      for (let left = Number(ignored); left > 0; left--) {
        tokens.optional();
        tokens.argument();
      }
      return "";
    }
    if (HEADINGS.has(name)) return this.#heading(name);
    if (isMathSymbol(name)) return formulaElement(`\\${name}`, false);
    if (!isWord) return literalHtml(name);
    this.unknown.add(`\\${name}`);
    if (tokens.peek()?.type === "string") tokens.optional();
    return "";
  }

  #environment(name: string, node: Environment): string {
    const tokens = new Tokens(node.content);
    if (/^(eqnarray|alignat|flalign|cases|array|.?matrix)$/.test(name)) {
      return formulaElement(this.context.macros.formula([node]), true);
    }
    if (/^example/.test(name)) return "";
    if (HEADINGS.has(name)) return `${this.#heading(name)}<div>${this.html(node.content)}</div>`;
    tokens.optional();
    if (/^(itemize|description|compactitem|shortitems)$/.test(name)) return list("ul", tokens, this.html);
    if (/^(enumerate|compactenum|shortnums)$/.test(name)) return list("ol", tokens, this.html);
    if (/^(quote|quotation|verse)$/.test(name)) return this.#tagged("blockquote", tokens.rest());
    if (/^(tabular[xy]?|longtable)$/.test(name)) {
      if (/[xy]$/.test(name) || nameOf(node).endsWith("*")) tokens.argument();
      tokens.argument();
      return tabular(tokens, this.html);
    }
    if (!BOXES.has(name)) this.unknown.add(`{${name}}`);
    const count = Number(BOXES.get(name) ?? 0) + Number(/^(wrap|CJK)/.test(name));
    for (let left = count; left > 0; left--) tokens.argument();
    return this.#tagged("div", tokens.rest());
  }
}
