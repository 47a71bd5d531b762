import { katex } from "@mdit/plugin-katex";
import MarkdownIt from "markdown-it";
import cjkFriendly from "markdown-it-cjk-friendly";
import type { Assets } from "../assets.js";
import { relinkMarkdown } from "../markdown.js";
import { cleanHtml, formulaElement, isTag, literalHtml } from "./clean.js";
import { undoEditorDamage } from "./editor-damage.js";
import { toMarkdown } from "./to-markdown.js";

const parser = new MarkdownIt({ html: true })
  .use(cjkFriendly)
  .use(katex, { delimiters: "all", allowInlineWithSpace: true });
parser.validateLink = (): boolean => true;
parser.normalizeLink = (url): string => url;
const { rules } = parser.renderer;
rules.math_inline = (tokens, at): string => formulaElement(tokens[at]?.content ?? "", false);
rules.math_block = (tokens, at): string => formulaElement(tokens[at]?.content ?? "", true);
rules.text = (tokens, at): string => literalHtml(tokens[at]?.content ?? "");

export function fromHtml(html: string, assets: Assets): string {
  return toMarkdown(cleanHtml(undoEditorDamage(html)), assets);
}

function holdsMarkup(html: string): boolean {
  const tags = [...html.matchAll(/<\/?([a-z][\w:-]*)([^<>]*?)\/?>/gi)];
  return html.includes("<!--") || tags.some(([, name, attributes]) => isTag(name, attributes));
}

/** Markdown that may hold HTML. Only the blocks that do are rewritten. */
export function fromMixed(source: string, assets: Assets): string {
  const text = undoEditorDamage(source);
  const env = {};
  const tokens = parser.parse(text, env);
  const lines = text.split("\n");
  const starts = tokens.flatMap(({ level, map }, at) => (level === 0 && map ? [{ at, map }] : []));
  const blocks = starts.map(({ at, map }, index) => {
    const own = tokens.slice(at, starts[index + 1]?.at);
    const all = own.flatMap((token) => token.children ?? token);
    const html = all.filter(({ type, content }) => type.startsWith("html_") && holdsMarkup(content));
    return { own, from: map[0], to: map[1], html: html.map(({ content }) => content).join("") };
  });
  // From the end, so that line numbers hold. A table or list that blank lines divide is one piece.
  for (let last = blocks.length - 1; last >= 0; last--) {
    if (!blocks[last]?.html) continue;
    let first = last;
    for (let open = closes(blocks[last]?.html); open > 0 && first > 0; )
      open += closes(blocks[--first]?.html);
    const piece = blocks.slice(first, last + 1);
    const [from = 0, to = 0] = [piece[0]?.from, piece.at(-1)?.to];
    const html = parser.renderer.render(
      piece.flatMap(({ own }) => own),
      parser.options,
      env,
    );
    lines.splice(from, to - from, ...[fromHtml(html, assets), ...(lines[to] === "" ? [] : [""])]);
    last = first;
  }
  return relinkMarkdown(lines.join("\n"), assets);
}

/** How many more containers a text closes than it opens. */
function closes(html = ""): number {
  return [...html.matchAll(/<(\/?)(?:table|ul|ol|blockquote)\b/gi)].reduce(
    (sum, [, end]) => sum + (end ? 1 : -1),
    0,
  );
}
