import Turndown from "turndown";
import type { Assets } from "../assets.js";
import { escapeText, fenced, longestTicks, mention } from "../markdown.js";
import { finishFormulas, inlined, MARKED, marked, raised, textWithFormulas, withBlocks } from "./formulas.js";
import { type Element, tableMarkdown } from "./tables.js";

type Replacement = (content: string, node: Element) => string;

const LONGEST_HEADING = 100;

const block = (text: string): string => `\n\n${text}\n\n`;
const oneLine = (text: string): string => inlined(text).replace(/\s+/g, " ").trim();

function isWithin({ parentNode }: Element, names: RegExp): boolean {
  return parentNode !== null && (names.test(parentNode.nodeName) || isWithin(parentNode, names));
}

/** Emphasis cannot cross a line or a block, nor end in punctuation that a letter follows. */
function emphasis(mark: string, same: RegExp): Replacement {
  return (content, node): string => {
    if (isWithin(node, same) || isWithin(node, /^(CODE|PRE|H\d)$/)) return content;
    if (node.querySelector("pre, table, li, h2, h3, img")) return content;
    const next = /^(DT|(FIG)?CAPTION)$/.test(node.nodeName) ? null : node.nextSibling;
    const joined = /^(#text|SPAN)$/.test(next?.nodeName ?? "") && /^[a-z\d]/i.test(next?.textContent ?? "");
    const line = joined ? /^(\s*)(.*?)((?:\\?[:.,;!?])*\s*)$/ : /^(\s*)(.*?)(\s*)$/;
    const wrap = (_all: string, before: string, words: string, after: string): string =>
      words === "" || words.includes("\ue002")
        ? before + words + after
        : `${before}${mark}${words}${mark}${after}`;
    const text = content.split("\n").map((each) => each.replace(line, wrap));
    // Word ends a run and starts another like it in the middle of a phrase.
    const continues = (other: Element | null): string => (other?.nodeName === node.nodeName ? "\ue003" : "");
    return continues(node.previousSibling) + text.join("\n");
  };
}

/** Formulas inside code stay formulas. */
function inlineCode(content: string, node: Element): string {
  if (isWithin(node, /^(CODE|PRE)$/)) return content;
  if (node.querySelector("br")) return block(fenced(textOfCode(content)));
  return inlined(content)
    .split(MARKED)
    .map((piece) => {
      if (MARKED.test(piece) || piece.trim() === "") return piece;
      const code = piece.trim().replace(/\s*\n\s*/g, " ");
      const ticks = "`".repeat(longestTicks(code) + 1);
      return piece.replace(piece.trim(), () =>
        ticks.length > 1 ? `${ticks} ${code} ${ticks}` : `\`${code}\``,
      );
    })
    .join("");
}

function textOfCode(content: string): string {
  return content.replace(/[\ue000-\ue003]/g, "").replaceAll("\u00a0", " ");
}

/** Text pasted from Word often has whole sentences in heading tags. */
function heading(content: string, { nodeName }: Element): string {
  const words = oneLine(content);
  const isSentence = words.length > LONGEST_HEADING || words.endsWith("。");
  return block(isSentence ? content : `${"#".repeat(Number(nodeName[1]))} ${words}`);
}

function lineBreak(_content: string, node: Element): string {
  if (isWithin(node, /^(CODE|PRE)$/)) return "\n";
  return [node.previousSibling, node.nextSibling].some((other) => other?.nodeName === "BR") ? "\n\n" : "  \n";
}

const formula = (tex: string, display: boolean): string => withBlocks(marked(tex, display));

function rulesFor(assets: Assets): Record<string, Replacement> {
  const cells = new Map<Element, string>();
  const script =
    (mark: "^" | "_"): Replacement =>
    (content, node): string =>
      MARKED.test(content) || node.querySelector("a")
        ? content
        : raised(mark, node.textContent?.trim() ?? "");
  return {
    "b strong": emphasis("**", /^(B|STRONG|DT|TH)$/),
    "i em": emphasis("*", /^(I|EM|FIGCAPTION|CAPTION)$/),
    s: emphasis("~~", /^S$/),
    dt: (content, node): string => block(emphasis("**", /^$/)(oneLine(content), node)),
    "figcaption caption": (content, node): string => block(emphasis("*", /^$/)(oneLine(content), node)),
    "h2 h3 h4 h5 h6": heading,
    code: inlineCode,
    br: lineBreak,
    sub: script("_"),
    sup: script("^"),
    "p div": (content, node): string => (isWithin(node, /^PRE$/) ? `${content}\n` : block(content.trim())),
    pre: (_content, node): string => {
      const language = /language-([\w+#]+)/.exec(
        node.querySelector("code")?.getAttribute("class") ?? "",
      )?.[1];
      return block(fenced(textOfCode(node.textContent ?? ""), language));
    },
    span: (content, node): string => {
      const [tex, markdown] = [node.getAttribute("data-tex"), node.getAttribute("data-markdown")];
      return tex === null ? (markdown ?? content) : formula(tex, node.getAttribute("data-display") !== null);
    },
    math: (content, node): string => {
      const tex = node.querySelector("annotation")?.textContent;
      return tex ? formula(tex, node.getAttribute("display") === "block") : content;
    },
    img: (_content, node): string => {
      const source = node.getAttribute("src");
      const words = escapeText(oneLine(node.getAttribute("alt") ?? "")).replaceAll("]", "\\]");
      if (!source) return words;
      const target = assets.image(source);
      return isWithin(node, /^A$/) && !target.shown ? words : mention(target, words);
    },
    a: (content, node): string => {
      const words = oneLine(content).replace(/(?<!\\)\](?!\()/g, "\\]");
      const target = assets.link(node.getAttribute("href") ?? "");
      return target.url && words ? mention(target, words) : content;
    },
    "td th": (content, node): string => {
      cells.set(node, content);
      return block(content);
    },
    table: (content, node): string => {
      const table = tableMarkdown(node, cells);
      const caption = node.querySelector("caption")?.textContent?.trim();
      return block(table === undefined ? content : (caption ? block(textWithFormulas(caption)) : "") + table);
    },
  };
}

function withoutSpareLines(markdown: string): string {
  return markdown.replace(/(`{3,}).*?\1|[ ]*\n(?: *\n)+/gs, (found, fence) => (fence ? found : "\n\n"));
}

/** Takes HTML that `cleanHtml` gave, or that this program wrote. */
export function toMarkdown(html: string, assets: Assets): string {
  const turndown = new Turndown({ bulletListMarker: "-", hr: "---" });
  turndown.escape = (text): string => withBlocks(textWithFormulas(text));
  for (const [names, replacement] of Object.entries(rulesFor(assets))) {
    turndown.addRule(names, {
      filter: (node): boolean => names.split(" ").includes((node as Element).nodeName.toLowerCase()),
      replacement: (content, node): string => replacement(content, node as Element),
    });
  }
  const lines = html
    .replace(/[\ue000-\ue003]/g, "")
    .replace(/<pre>.*?<\/pre>/gs, (code) => code.replace(/<br \/>\n?|<\/(?:div|p)>/g, "\n"));
  const markdown = turndown.turndown(lines).replace(/(\*\*?|~~)\ue003\1|\ue003/g, "");
  return finishFormulas(withoutSpareLines(markdown), assets.notes);
}
