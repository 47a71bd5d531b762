import type { Node } from "@unified-latex/unified-latex-types";
import { parseMinimal } from "@unified-latex/unified-latex-util-parse";
import { printRaw } from "@unified-latex/unified-latex-util-print-raw";

const VERBATIM = new RegExp(
  [
    /\\begin\{(?<block>[vV]erbatim\*?|lstlisting|minted|comment|tikzpicture)\}(?<body>.*?)\\end\{\k<block>\}/,
    /\\(?:verb\*?|lstinline(?:\[[^\]\n]*\])?)(?![a-zA-Z])(?:\{(?<braced>[^}\n]*)\}|(?<mark>\S)(?<code>[^\n]*?)\k<mark>)/,
    /\\(?<link>url|href)\{(?<address>[^{}\n]*)\}/,
    /\\iffalse\b.*?\\fi\b|\\[^a-zA-Z]|%[^\n]*/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gs",
);

/** Text that TeX does not read as TeX is hidden from the parser, as the hexadecimal argument of a command. */
function hideVerbatim(source: string): string {
  const hidden = (text = ""): string => `{${Buffer.from(text).toString("hex")}}`;
  return source.replace(VERBATIM, (whole: string, ...rest: unknown[]) => {
    const { block, body, braced, code, link, address } = rest.at(-1) as Record<string, string | undefined>;
    if (block) return `\\hiddenblock{${block}}${hidden(body)}`;
    if (link) return `\\hidden${link}${hidden(address?.replace(/\\([%#&_~])/g, "$1"))}`;
    if ((braced ?? code) !== undefined) return `\\hiddencode${hidden(braced ?? code)}`;
    return whole.startsWith("\\iffalse") ? "" : whole;
  });
}

export function parseLatex(source: string): Node[] {
  const text = hideVerbatim(source).replace(/\${6}(.+?)\${6}|\${3}(.+?)\${3}/gs, (_all, display, inline) =>
    display ? `\\[${display}\\]` : `\\(${inline}\\)`,
  );
  return parseMinimal(text).content;
}

export function nameOf(node: { env: unknown }): string {
  return printRaw(node.env as Node | string);
}

export function isMark(node: Node | undefined, mark: string): boolean {
  return node?.type === "string" && node.content === mark;
}

/** What is left to read. Commands take their arguments from it, and macros put their bodies back. */
export class Tokens {
  /** The next is last. */
  readonly #left: Node[] = [];

  constructor(nodes: readonly Node[]) {
    this.putBack(nodes);
  }

  putBack(nodes: readonly Node[]): void {
    for (const node of nodes.toReversed()) this.#left.push(node);
  }

  peek(): Node | undefined {
    return this.#left.at(-1);
  }

  next(): Node | undefined {
    return this.#left.pop();
  }

  rest(): Node[] {
    return this.#left.splice(0).reverse();
  }

  skipSpace(): void {
    while (this.peek()?.type === "whitespace" || this.peek()?.type === "comment") this.next();
  }

  take(mark: string): boolean {
    return isMark(this.peek(), mark) && this.next() !== undefined;
  }

  /** A group, or else one character or command. */
  argument(): Node[] {
    this.skipSpace();
    const node = this.next();
    if (node?.type === "group") return node.content;
    if (node?.type !== "string") return node ? [node] : [];
    const [first = "", ...others] = node.content;
    if (others.length > 0) this.putBack([{ type: "string", content: others.join("") }]);
    return [{ type: "string", content: first }];
  }

  optional(open = "[", close = "]"): Node[] | undefined {
    const start = this.#left.findLastIndex(({ type }) => type !== "whitespace");
    if (!isMark(this.#left[start], open)) return undefined;
    const end = this.#left.findLastIndex((node) => isMark(node, close));
    if (end < 0) return undefined;
    return this.#left
      .splice(end)
      .slice(1, start - end)
      .reverse();
  }

  /** An argument that is a name. */
  word(): string {
    return printRaw(this.argument()).trim();
  }

  /** An argument that `hideVerbatim` wrote. */
  hidden(): string {
    return Buffer.from(this.word(), "hex").toString();
  }
}
