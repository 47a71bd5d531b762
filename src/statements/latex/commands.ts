import type { Node } from "@unified-latex/unified-latex-types";
import { escapeUTF8 } from "entities";
import { message } from "../../rules/message.js";
import type { Assets } from "../assets.js";
import { formulaElement, literalHtml } from "../html/clean.js";
import type { PageText } from "../page.js";
import type { Macros } from "./macros.js";
import { parseLatex, type Tokens } from "./tokens.js";

export const PARAGRAPH = "<br><br>";
const MOST_INPUTS = 50;

/** What a page has counted so far. */
export interface PageCounters {
  readonly footnotes: string[];
  /** The number of the caption that each label follows. */
  readonly labels: Map<string, number>;
  captions: number;
  inputs: number;
}

export interface Context {
  readonly page: PageText;
  readonly assets: Assets;
  readonly macros: Macros;
  readonly tally: PageCounters;
  html(nodes: readonly Node[]): string;
}

type Command = (tokens: Tokens, context: Context) => string;

/** Goes into the Markdown as it is. */
export const asMarkdown = (text: string): string => `<span data-markdown="${escapeUTF8(text)}">m</span>`;
const listing = (code: string, language = ""): string =>
  `<pre><code class="language-${escapeUTF8(language.toLowerCase())}">${escapeUTF8(code)}</code></pre>`;
const image = (name: string): string => `<p><img src="${escapeUTF8(name.replace(/[{}"]/g, ""))}"></p>`;

/** A command that adds nothing to the text. */
function silent(work: (tokens: Tokens, context: Context) => unknown): Command {
  return (tokens, context) => {
    work(tokens, context);
    return "";
  };
}

function included(tokens: Tokens, { page, assets, tally }: Context): string {
  tokens.optional();
  const name = tokens.word().replace(/^\.\//, "");
  const text = page.inputs.get(name) ?? page.inputs.get(`${name}.tex`);
  if (text === undefined) assets.notes.push(message("statement.inputMissing", { name }));
  return ++tally.inputs > MOST_INPUTS ? "" : (text ?? "");
}

/** Keeps the last of a command's arguments. */
function lastOf(count: number): Command {
  return (tokens, { html }) => {
    for (let left = count; left > 1; left--) tokens.argument();
    return html(tokens.argument());
  };
}

const lineBreak: Command = (tokens) => {
  tokens.take("*");
  if (tokens.peek()?.type === "string") tokens.optional();
  tokens.skipSpace();
  return "<br>";
};

const caption: Command = (tokens, { html, tally }) => {
  tokens.optional();
  return `<figcaption><!--caption ${++tally.captions}-->${html(tokens.argument())}</figcaption>`;
};

const GROUPED: Readonly<Record<string, Command>> = {
  "\\ newline linebreak": lineBreak,
  "par smallskip medskip bigskip": () => PARAGRAPH,
  "newcommand renewcommand providecommand": silent((tokens, { macros }) => macros.define(tokens)),
  "newenvironment renewenvironment": silent((tokens, { macros }) => macros.defineEnvironment(tokens)),
  def: silent((tokens, { macros }) => macros.definePlain(tokens)),
  DeclareMathOperator: silent((tokens, { macros }) => macros.defineOperator(tokens)),
  "input include": silent((tokens, context) => tokens.putBack(parseLatex(included(tokens, context)))),
  "verbatiminput lstinputlisting": (tokens, context) => listing(included(tokens, context)),
  // The parser leaves these alone when they have no partner.
  "begin end": silent((tokens) => tokens.argument()),
  item: () => PARAGRAPH,
  hspace: (tokens) => tokens.argument() && " ",
  cmidrule: silent((tokens) => [tokens.optional("(", ")"), tokens.argument()]),
  "multicolumn multirow": lastOf(3),
  ensuremath: (tokens, { macros }) => formulaElement(macros.formula(tokens.argument()), false),
  enquote: (tokens, { html }) => `“${html(tokens.argument())}”`,
  symbol: (tokens) => literalHtml(String.fromCharCode(Number(tokens.word()) || 32)),
  epigraph: (tokens, { html }) =>
    `<blockquote><p>${html(tokens.argument())}</p><p>${html(tokens.argument())}</p></blockquote>`,
  nextsample: () => `<p>${asMarkdown("{{nextsample}}")}</p>`,
  remainingsamples: () => `<p>${asMarkdown("{{remainingsamples}}")}</p>`,
  includegraphics: (tokens) => {
    tokens.optional();
    return image(tokens.word());
  },
  illustration: (tokens, { html }) => {
    tokens.optional();
    tokens.argument();
    return `${image(tokens.word())}<figcaption>${html(tokens.argument())}</figcaption>`;
  },
  caption,
  captionof: (tokens, context) => tokens.argument() && caption(tokens, context),
  label: silent((tokens, { tally }) => tally.labels.set(tokens.word(), tally.captions)),
  "ref eqref autoref cref Cref": (tokens) => `<!--ref ${Buffer.from(tokens.word()).toString("hex")}-->`,
  footnote: (tokens, { html, tally }) => asMarkdown(`[^${tally.footnotes.push(html(tokens.argument()))}]`),
  hiddencode: (tokens) => `<code>${literalHtml(tokens.hidden())}</code>`,
  hiddenurl: (tokens) => {
    const address = tokens.hidden();
    return `<a href="${escapeUTF8(address)}">${literalHtml(address)}</a>`;
  },
  hiddenhref: (tokens, { html }) => `<a href="${escapeUTF8(tokens.hidden())}">${html(tokens.argument())}</a>`,
  hiddenblock: (tokens, { assets }) => {
    const [kind, body] = [tokens.word(), tokens.hidden()];
    if (kind === "tikzpicture") assets.notes.push(message("statement.drawingLeftOut"));
    if (kind === "tikzpicture" || kind === "comment") return "";
    if (kind.startsWith("verbatim")) return listing(body);
    const [head = "", options = "", minted] = /^(\[[^\]]*\])?(?:\{(\w[\w+#]*)\})?/.exec(body) ?? [];
    return listing(body.slice(head.length), minted ?? /language=\{?([\w+#]+)/.exec(options)?.[1]);
  },
};

/** The commands that need more than a line of the vocabulary. */
export const COMMANDS: ReadonlyMap<string, Command> = new Map(
  Object.entries(GROUPED).flatMap(([names, command]) =>
    names.split(" ").map((name) => [name, command] as const),
  ),
);
