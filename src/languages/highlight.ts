import { createRequire } from "node:module";
import { extname } from "node:path";
import highlighter from "highlight.js/lib/core";
import c from "highlight.js/lib/languages/c";
import cpp from "highlight.js/lib/languages/cpp";
import java from "highlight.js/lib/languages/java";
import javascript from "highlight.js/lib/languages/javascript";
import plaintext from "highlight.js/lib/languages/plaintext";
import python from "highlight.js/lib/languages/python";
import rust from "highlight.js/lib/languages/rust";
import typescript from "highlight.js/lib/languages/typescript";
import { linesOf, MOST_LINES_SHOWN } from "../rules/lines.js";
import type { ListedCode } from "../rules/submissions/code-files.js";

const GRAMMARS = { c, cpp, java, javascript, plaintext, python, rust, typescript };
for (const [name, grammar] of Object.entries(GRAMMARS)) highlighter.registerLanguage(name, grammar);
highlighter.registerAliases(["cpp14", "cpp17"], { languageName: "cpp" });
highlighter.registerAliases(["python3", "pypy3"], { languageName: "python" });

/** Grammars that are loaded when they are first needed, with the names that code goes by. */
const RARER_GRAMMARS = {
  csharp: ["csharp", "cs", "c#"],
  delphi: ["delphi", "pascal", "pas", "pp"],
  go: ["go", "golang"],
  kotlin: ["kotlin", "kt"],
};

/** The rarer ones are asked first, as a name such as `pp` may be another grammar's alias too. */
function grammarOf(language: string): string | undefined {
  const [rare] =
    Object.entries(RARER_GRAMMARS).find(([, names]) => names.includes(language.toLowerCase())) ?? [];
  if (!rare) return highlighter.getLanguage(language) && language;
  if (!highlighter.getLanguage(rare))
    highlighter.registerLanguage(rare, createRequire(import.meta.url)(`highlight.js/lib/languages/${rare}`));
  return rare;
}

/** Colouring is slow on some odd texts, and blocks the event loop. */
const LONGEST_COLOURED = 32 * 1024;

function isColoured(code: string, language: string): boolean {
  return code.length <= LONGEST_COLOURED && grammarOf(language) !== undefined;
}

/** Code as HTML, coloured if the language or file extension is known. */
export function highlight(code: string, language: string): string {
  const grammar = isColoured(code, language) ? grammarOf(language) : undefined;
  return highlighter.highlight(code, { language: grammar ?? "plaintext" }).value;
}

export interface CodeLine {
  /** From 1. */
  readonly number: number;
  /** Complete in itself: every element that it opens, it closes. */
  readonly html: string;
}

/** Each piece of text repeats the spans around it, so a source that nests thousands must not get them all. */
const DEEPEST_COLOURED = 3;

/** The rows of the `code-line` partial. A comment or string keeps its colour over all of its lines. */
export function highlightLines(code: string, language: string): CodeLine[] {
  const lines = linesOf(code);
  const html = lines.map(() => "");
  const open: string[] = [];
  let index = 0;
  for (const [piece] of highlight(lines.join("\n"), language).matchAll(/<[^>]*>|\n|[^<\n]+/g)) {
    if (piece === "\n") index += 1;
    else if (piece === "</span>") open.pop();
    else if (piece.startsWith("<")) open.push(piece);
    else {
      const spans = open.slice(-DEEPEST_COLOURED);
      html[index] += spans.join("") + piece + "</span>".repeat(spans.length);
    }
  }
  return html.map((line, at) => ({ number: at + 1, html: line }));
}

export interface ColouredFile extends Pick<ListedCode, "name" | "above"> {
  /** `listedAs` is a line's number in the listing of all the files. */
  readonly lines: readonly (CodeLine & { readonly listedAs: number })[];
}

/** As many lines as a page shows. `extension` is that of the program's language, for a file that has no name. */
export function highlightFiles(
  files: readonly ListedCode[],
  extension: string,
  most = MOST_LINES_SHOWN,
): ColouredFile[] {
  let room = LONGEST_COLOURED;
  return files.map(({ name, text, above }) => {
    room -= text.length;
    const own = extname(name).slice(1);
    const language = !name || /^(in[cl]|[it]pp|h)$/.test(own) ? extension.slice(1) : own;
    const lines = highlightLines(text, room < 0 ? "plaintext" : language).slice(0, Math.max(0, most - above));
    return { name, above, lines: lines.map((line) => ({ ...line, listedAs: above + line.number })) };
  });
}

/** Each line as HTML, without its strings and comments. None, where those cannot be told from code. */
export function bareLines(code: string, language: string): string[] {
  if (!isColoured(code, language)) return [];
  return highlightLines(code, language).map(({ html }) =>
    html.replace(/<span class="hljs-(?:string|comment)">.*?<\/span>/g, ""),
  );
}

const ENTITIES: Readonly<Record<string, string>> = { amp: "&", lt: "<", gt: ">", quot: '"', "#x27": "'" };

/** Where comments cannot be told from code, they stay. */
export function withoutComments(code: string, language: string): string {
  const lines = highlightLines(code, language).flatMap(({ html }) => {
    // A comment parts two tokens as a space does.
    const bare = html.replace(/(?:<span[^>]*>)*<span class="hljs-comment">(?:<span[^>]*>)*[^<]*/g, " ");
    const text = bare.replace(/<[^>]*>/g, "").replace(/&([#\w]+);/g, (all, name) => ENTITIES[name] ?? all);
    return bare === html ? text : text.trimEnd() || [];
  });
  return `${lines.join("\n").replace(/^\n+/, "")}\n`;
}
