import { katex } from "@mdit/plugin-katex";
import { LRUCache } from "lru-cache";
import MarkdownIt from "markdown-it";
import cjkFriendly from "markdown-it-cjk-friendly";
import { highlight } from "./highlight.js";

const markdown = new MarkdownIt({ highlight }).use(cjkFriendly).use(katex, {
  delimiters: "all",
  allowInlineWithSpace: true,
  throwOnError: false,
  logger: () => "ignore",
});

markdown.core.ruler.push("package-files", ({ tokens, env }) => {
  for (const image of tokens
    .flatMap((token) => token.children ?? [])
    .filter(({ type }) => type === "image")) {
    const source = image.attrGet("src") ?? "";
    if (!/^([a-z]+:|\/)/i.test(source)) image.attrSet("src", `${env.filesUrl}/${source}`);
  }
});

const rendered = new LRUCache<string, string>({
  maxSize: 8_000_000,
  sizeCalculation: (html, key): number => html.length + key.length,
});

/** Safe HTML: any HTML in the text stays text. Relative images are looked for under `filesUrl`. */
export function renderMarkdown(text: string, filesUrl: string): string {
  const key = `${filesUrl}\n${text}`;
  // What can scroll sideways must be reachable by keyboard.
  const html =
    rendered.get(key) ??
    markdown.render(text, { filesUrl }).replace(/<(pre|table|p class='katex-block')>/g, '<$1 tabindex="0">');
  rendered.set(key, html);
  return html;
}
