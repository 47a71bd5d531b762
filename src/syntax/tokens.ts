// Calls and loops are found among a source's tokens, so that they are seen even where the grammar is at a loss.
import type { Parser, SyntaxNode, Tree } from "@lezer/common";
import { Refusal } from "../rules/refusal.js";

export interface Token {
  /** A keyword is a name too. */
  readonly kind: "name" | "string" | "sign";
  /** A string's is without its quotes. */
  readonly text: string;
  readonly at: number;
  /** The innermost one that holds it. */
  readonly node: SyntaxNode;
}

/** Several times what the longest source that may be sent takes, if it is ordinary code. */
const MOST_STEPS = 2_000_000;
const STRING =
  /^(\w*(?<!Format|Template|Concatenated)String|(String|Char|Character)Literal|Char|TextBlock|RegExp)$/;
/** Text with code in it. */
const TEMPLATE = /^(FormatString|FormatSpec|TemplateString)$/;
const TYPE_ARGUMENTS = /^(TemplateArgumentList|TypeArguments|TypeArgList|TypeParamList|TypeParameters)$/;
const CODE = String.raw`([\p{L}_$][\p{L}\p{N}\p{M}_$]*)|\d[\w.]*|\.\.\.|->|::|\?\.|[-+*/%&|^<>=!]=+|\S`;
const PIECES = new RegExp(CODE, "gu");
/** The grammar leaves a macro's body whole. */
const MACRO_PIECES = new RegExp(
  String.raw`"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])+'|/\*[^]*?\*/|//.*|${CODE}`,
  "gu",
);

export function parsed(parser: Parser, source: string): Tree {
  const parse = parser.startParse(source);
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const tree = parse.advance();
    if (tree) return tree;
  }
  throw new Refusal("too_large", "sourceRule.tangled");
}

/** Comments and type arguments are left out. */
export function tokensOf(tree: Tree, source: string): Token[] {
  const tokens: Token[] = [];
  const open: SyntaxNode[] = [];
  let read = 0;
  const readTo = (end: number): void => {
    const node = open.at(-1);
    if (node && end > read && !TEMPLATE.test(node.name)) {
      const [text, pieces] = [source.slice(read, end), node.name === "PreprocArg" ? MACRO_PIECES : PIECES];
      for (let match = pieces.exec(text); match; match = pieces.exec(text)) {
        const [piece, name] = match;
        tokens.push({
          kind: name ? "name" : "sign",
          text: piece.normalize("NFKC"),
          at: read + match.index,
          node,
        });
      }
    }
    read = Math.max(read, end);
  };

  tree.iterate({
    enter({ name, from, to, node }): boolean {
      readTo(from);
      const isString = STRING.test(name);
      if (isString || (TEMPLATE.test(name) && !node.firstChild))
        tokens.push({ kind: "string", text: source.slice(from + 1, to - 1), at: from, node });
      // A comparison can be taken for type arguments, and with it the calls in it.
      const isType =
        name === "TypeAnnotation" || (TYPE_ARGUMENTS.test(name) && !source.slice(from, to).includes("("));
      if (isString || isType || name.endsWith("Comment")) {
        read = to;
        return false;
      }
      open.push(node);
      return true;
    },
    leave({ to }): void {
      readTo(to);
      open.pop();
    },
  });
  return tokens;
}

/** One file's tokens, with the questions that are asked of them. */
export class Code {
  /** The place of each bracket's partner. */
  readonly #partners = new Map<number, number>();

  constructor(
    readonly file: string,
    readonly source: string,
    readonly tree: Tree,
    readonly tokens: readonly Token[],
  ) {
    const open: number[] = [];
    for (const index of tokens.keys()) {
      if (this.is(index, "(", "[", "{")) open.push(index);
      const opening = this.is(index, ")", "]", "}") ? open.pop() : undefined;
      if (opening !== undefined) this.#partners.set(opening, index).set(index, opening);
    }
  }

  is(index: number, ...texts: readonly string[]): boolean {
    const token = this.tokens[index];
    return token !== undefined && token.kind !== "string" && texts.includes(token.text);
  }

  nameAt(index: number): string | undefined {
    return this.#textOf(index, "name");
  }

  stringAt(index: number): string | undefined {
    return this.#textOf(index, "string");
  }

  partnerOf(index: number): number {
    return this.#partners.get(index) ?? index;
  }

  /** The place of the first token that starts at or after a position in the source. */
  indexAt(position: number): number {
    let [low, high] = [0, this.tokens.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.tokens[middle]?.at ?? 0) < position) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** The places of what stands directly inside the bracket at `opening`. */
  inside(opening: number): number[] {
    const places: number[] = [];
    for (let at = opening + 1; at < this.partnerOf(opening); at = Math.max(at, this.partnerOf(at)) + 1)
      places.push(at);
    return places;
  }

  /** How many arguments or parameters the bracket at `opening` holds. */
  countIn(opening: number): number {
    const places = this.inside(opening);
    const isEmpty = places.length === 0 || (places.length === 1 && this.is(opening + 1, "void"));
    return isEmpty ? 0 : places.filter((at) => this.is(at, ",")).length + 1;
  }

  /** Whether an expression ends with this token. */
  endsAt(index: number): boolean {
    const [token, next] = [this.tokens[index], this.tokens[index + 1]];
    if (!token || !next || this.is(index + 1, ";", ",", ")", "]", "}")) return true;
    return this.source.slice(token.at, next.at).includes("\n") && (next.kind !== "sign" || next.text === "#");
  }

  lineOf(index: number): number {
    return this.source.slice(0, this.tokens[index]?.at).split("\n").length;
  }

  #textOf(index: number, kind: Token["kind"]): string | undefined {
    const token = this.tokens[index];
    return token?.kind === kind ? token.text : undefined;
  }
}
