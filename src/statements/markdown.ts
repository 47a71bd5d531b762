import type { Assets, Target } from "./assets.js";
import { MENTION, mentionsIn, sourceOf } from "./mentions.js";

export function escapeText(text: string): string {
  return text
    .replace(/[\\`*[$~]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|&(?=#?\w+;)|<(?=[a-z/!?])/giu, "\\$&")
    .replace(/^(\s*)([>#=|]|[-+](?=[-\s]|$))/gm, "$1\\$2")
    .replace(/^(\s*\d+)([.)])(?=\s|$)/gm, "$1\\$2");
}

/** `words` are Markdown already. */
export function mention({ url, shown }: Target, words: string, title = ""): string {
  if (!url) return words;
  const destination = url.replace(/[\s<>()\\|]/g, (mark) => `%${Buffer.from(mark).toString("hex")}`);
  return shown ? `![${words}](${destination}${title})` : `[${words || escapeText(url)}](${destination})`;
}

export function longestTicks(code: string): number {
  return (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
}

export function fenced(code: string, language = ""): string {
  const fence = "`".repeat(Math.max(3, longestTicks(code) + 1));
  return `${fence}${language}\n${code.replace(/^\n+/, "").trimEnd()}\n${fence}`;
}

/** Keeps every line, and sets a paragraph that is aligned with spaces in a fixed width. */
export function plainText(text: string): string {
  const paragraphs = text.split(/\n\s*\n/).filter((paragraph) => paragraph.trim() !== "");
  return paragraphs
    .map((paragraph) =>
      /\S( {3}|\t)|\n( {2}|\t)/.test(paragraph.trim())
        ? fenced(paragraph)
        : escapeText(paragraph.trim()).replaceAll("\n", "  \n"),
    )
    .join("\n\n");
}

/** Markdown as its author wrote it, but for the names of its files. */
export function relinkMarkdown(text: string, assets: Assets): string {
  const targets = new Map<string, Target>();
  for (const { source, isImage } of mentionsIn(text)) {
    // An input is a figure, which the module draws.
    if (isImage && !source.endsWith(".in")) targets.set(`!${source}`, assets.image(source));
    // A link to another page of this site stays.
    if (!isImage && !/^[/#]/.test(source)) targets.set(source, assets.link(source));
  }
  return text.replace(MENTION, (whole, bang, words, written, title, label, defined): string => {
    const source = sourceOf(written ?? defined);
    const target = label ? (targets.get(`!${source}`) ?? targets.get(source)) : targets.get(bang + source);
    if (label) return target?.url ? label + target.url : whole;
    return !target || (target.url === source && !bang === !target.shown)
      ? whole
      : mention(target, words, title);
  });
}
