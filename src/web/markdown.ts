import { footnote } from "@mdit/plugin-footnote";
import { katex } from "@mdit/plugin-katex";
import type { LRUCache } from "lru-cache";
import MarkdownIt, { type Token } from "markdown-it";
import cjkFriendly from "markdown-it-cjk-friendly";
import { highlight } from "../languages/highlight.js";
import { spacedNames } from "../statements/mentions.js";

const ABSOLUTE = /^([a-z][a-z\d+.-]*:|[/#])/i;
const ELSEWHERE = /^([a-z][a-z\d+.-]*:|\/\/)/i;
const CLOSING_SIGNS = /^[，。、；：！？）」]+/;
/** A longer formula may need more than a phone's line. */
const LONGEST_UNBROKEN = 24;

const markdown = new MarkdownIt({ highlight })
  .use(cjkFriendly)
  .use(footnote)
  .use(spacedNames)
  .use(katex, {
    delimiters: "all",
    allowInlineWithSpace: true,
    throwOnError: false,
    logger: () => "ignore",
  });
const { escapeHtml } = markdown.utils;

/** A paragraph of images alone is a picture, and one in italics may be its caption. */
function roleOf(children: readonly Token[]): string | undefined {
  const filled = children.filter(({ type, content }) => type !== "text" || content.trim() !== "");
  if (filled.length > 0 && filled.every(({ type }) => type === "image")) return "picture";
  const end = filled.findIndex(({ type }) => type === "em_close");
  return filled[0]?.type === "em_open" && end === filled.length - 1 ? "caption" : undefined;
}

markdown.core.ruler.push("package-files", ({ tokens, env }) => {
  for (const [index, { children }] of tokens.entries()) {
    const [parent, role] = [tokens[index - 1], roleOf(children ?? [])];
    if (role && parent?.type === "paragraph_open") parent.attrSet("class", role);
    const closer = tokens[index + 1];
    // An empty cell heads nothing.
    if (parent?.type === "th_open" && closer && children?.length === 0) parent.tag = closer.tag = "td";
    for (const token of children ?? []) {
      const attribute = token.type === "image" ? "src" : "href";
      const address = token.attrGet(attribute);
      if (address && !ABSOLUTE.test(address)) token.attrSet(attribute, `${env.filesUrl}/${address}`);
    }
  }
});

const renderImage = markdown.renderer.rules.image;
// The page loads nothing from another host.
markdown.renderer.rules.image = (tokens, index, ...rest): string => {
  const source = tokens[index]?.attrGet("src") ?? "";
  if (!ELSEWHERE.test(source)) return renderImage?.(tokens, index, ...rest) ?? "";
  const words = tokens[index]?.content ?? "";
  return source.startsWith("data:")
    ? escapeHtml(words)
    : `<a href="${escapeHtml(source)}">${escapeHtml(words || source)}</a>`;
};

const renderFormula = markdown.renderer.rules.math_inline;
// A browser may break the line after a formula, even before a sign that no line of Chinese starts with.
markdown.renderer.rules.math_inline = (tokens, index, ...rest): string => {
  const html = renderFormula?.(tokens, index, ...rest) ?? "";
  const [formula, next] = [tokens[index], tokens[index + 1]];
  const sign = next?.type === "text" && next.content.match(CLOSING_SIGNS)?.[0];
  if (!sign || !formula || formula.content.length > LONGEST_UNBROKEN) return html;
  next.content = next.content.slice(sign.length);
  return `<span class="nowrap">${html}${sign}</span>`;
};

/** Safe HTML: any HTML in the text stays text. Relative images and links lead under `filesUrl`. */
export function renderMarkdown(text: string, filesUrl: string, kept?: LRUCache<string, string>): string {
  const key = `${filesUrl}\n${text}`;
  // What can scroll sideways must be reachable by keyboard.
  const html =
    kept?.get(key) ??
    markdown.render(text, { filesUrl }).replace(/<(pre|table|p class='katex-block')>/g, '<$1 tabindex="0">');
  kept?.set(key, html);
  return html;
}
