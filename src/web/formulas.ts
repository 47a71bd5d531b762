import { decodeHTML, escapeUTF8 } from "entities";
import katex from "katex";

/** As in a statement, `$…$` or `\(…\)`. A closing `$` before a digit is a price's. */
const FORMULA = /\$\$([^$]+)\$\$|\$([^$]+)\$(?!\d)|\\\((.+?)\\\)/g;
const SOURCE = /<annotation.*<\/annotation>/s;

/** MathML, which needs no stylesheet. Nothing if the formula is malformed. */
function mathml(tex: string): string | undefined {
  try {
    return katex.renderToString(tex, { output: "mathml", strict: "ignore" }).replace(SOURCE, "");
  } catch {
    return undefined;
  }
}

function flattened(tex: string): string | undefined {
  const flat = tex
    .replace(/([_^])\{([^{}]*\W[^{}]*)\}/g, "$1{($2)}")
    .replace(/\\[dt]?frac\s*(\{[^{}]*\}|\w)\s*(\{[^{}]*\}|\w)/g, "($1)/($2)")
    .replace(/\\sqrt\s*(\{[^{}]*\}|\w)/g, "\\surd($1)")
    .replace(/(?<!\\)_/g, "\\_")
    .replaceAll("^", "\\text{\\textasciicircum}");
  const html = mathml(flat)?.replace(/<mo>([=<>≤≥≠]|&[lg]t;)<\/mo>/g, " $1 ");
  return html && decodeHTML(html.replace(/<[^>]*>/g, ""));
}

function replaceFormulas(
  text: string,
  formula: (tex: string) => string | undefined,
  plain: (text: string) => string,
): string {
  let [result, from] = ["", 0];
  for (const { 0: whole, 1: display, 2: dollars, 3: brackets, index } of text.matchAll(FORMULA)) {
    result +=
      plain(text.slice(from, index)) + (formula(display ?? dollars ?? brackets ?? "") ?? plain(whole));
    from = index + whole.length;
  }
  return result + plain(text.slice(from));
}

/** Safe HTML for a short text such as a group's label: its formulas are set, and the rest stays text. */
export function withFormulas(text: string): string {
  return replaceFormulas(text, mathml, escapeUTF8);
}

/** For a place that takes no markup, such as an option of a list: `$n \le 10^5$` gives “n ≤ 10^5”. */
export function spellFormulas(text: string): string {
  return replaceFormulas(text, flattened, String);
}
