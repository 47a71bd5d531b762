import katex from "katex";
import { type Message, message } from "../../rules/message.js";
import { escapeText } from "../markdown.js";

/** Until the page is whole, these private characters stand around each formula. */
export const MARKED = /(\ue000[^\ue000\ue001]*\ue001)/;
const DISPLAY = "\ue002";
const IN_TEXT =
  /\${6}(.+?)\${6}|\$\$(?!\$)(.+?)\$\$|\\\[(.+?)\\\]|\${3}(.+?)\${3}|\\\((.+?)\\\)|\$((?:\\.|[^$\\])+)\$(?!\d)/gs;
const LONGEST_QUOTED = 80;

export function marked(tex: string, display: boolean): string {
  const line = tex
    .replace(/(?<!\\)%.*\n/g, " ")
    .replace(/(?<!\\)(%|#(?!\w))/g, "\\$1")
    .replace(/\s+/g, " ")
    .replace(/(?<!\\)\$((?:\\.|[^$\\])*)\$/g, "\\($1\\)")
    .trim()
    .replace(/(?<!\\)\\$/, "");
  return line === "" ? "" : `\ue000${display ? DISPLAY : ""}${line}\ue001`;
}

/** Text as Markdown, with the formulas that MathJax would find in it. */
export function textWithFormulas(text: string): string {
  let [result, done] = ["", 0];
  for (const found of text.matchAll(IN_TEXT)) {
    const place = found.findLastIndex((part) => part !== undefined);
    const tex = found[place] ?? "";
    // "5$ or 6 $" is money.
    if (place === 6 && /^\s/.test(tex) !== /\s$/.test(tex) && !/[\\^_]/.test(tex)) continue;
    result += escapeText(text.slice(done, found.index)) + marked(tex, place <= 3);
    done = found.index + found[0].length;
  }
  return result + escapeText(text.slice(done));
}

/** A subscript or superscript as TeX. */
export function raised(mark: "^" | "_", text: string): string {
  const safe = text.replace(/[\\^~]/g, " ").replace(/[#$%&_{}]/g, "\\$&");
  return marked(`${mark}{${/\p{L}{2}|\P{ASCII}/u.test(safe) ? `\\text{${safe}}` : safe}}`, false);
}

/** For places that hold only one line. */
export function inlined(markdown: string): string {
  return markdown.replace(/\s*\ue000\ue002([^\ue001]*\ue001)\s*/g, " \ue000$1 ");
}

export function withBlocks(markdown: string): string {
  return markdown.replace(/[ \t]*(\ue000\ue002[^\ue001]*\ue001)[ \t]*/g, "\n\n$1\n\n");
}

function canTypeset(tex: string, displayMode: boolean): boolean {
  try {
    return katex.renderToString(tex, { displayMode, strict: "ignore" }) !== "";
  } catch {
    return false;
  }
}

/** Whether a command such as `\le` stands by itself in a formula. */
export function isMathSymbol(name: string): boolean {
  return /^[a-z]+$/i.test(name) && canTypeset(`\\${name}`, false);
}

/** Writes the marked formulas out, and notes those that cannot be typeset. */
export function finishFormulas(markdown: string, notes: Message[]): string {
  return (
    markdown
      // A script takes the number or letter before it as its base.
      .replace(/(\d+|(?<![a-z\\])[a-z])\ue000(?=[_^])/gi, "\ue000$1")
      .replace(/\ue001\ue000(?!\ue002)/g, " ")
      // Markdown takes a dollar sign before a digit for money.
      .replace(/\ue001(\d+)/g, " $1\ue001")
      .replace(/\ue000(\ue002)?([^\ue001]*)\ue001/g, (_all, display: string | undefined, tex: string) => {
        if (!canTypeset(tex, Boolean(display))) {
          notes.push(message("statement.badFormula", { formula: tex.slice(0, LONGEST_QUOTED) }));
        }
        return display ? `$$${tex}$$` : `$${tex}$`;
      })
  );
}
