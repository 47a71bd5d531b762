import { decodeHTML } from "entities";
import katex from "katex";
import { formulaElement } from "./clean.js";

/** HUSTOJ's filter breaks words such as "base" and "script" with it. */
const WORD_BREAKER = /(?<=[a-z]{2})<x>(?=[a-z])/gi;
/** An editor that took `a<b` for a tag has also closed it, and given each later word an empty value. */
const INVENTED_END = /<\/[a-z][^\s<>]{0,80}<[^\s>]{1,80}>/gi;
const STRIPPED_FORMULA =
  /<span class="katex-mathml">(?!\s*<math)(.{1,600}?)(?:<\/span>|<(?:="")? span="">)(?=<span class="katex-html")/gs;

function symbolsOf(text: string): string {
  return text.replace(/[\s\p{Cf}]/gu, "").replaceAll("⋯", "…");
}

function typesetSymbols(tex: string): string {
  const mathml = katex.renderToString(tex, { output: "mathml", throwOnError: false, strict: "ignore" });
  return symbolsOf(decodeHTML(mathml.replace(/<annotation.*|<[^>]*>/gs, "")));
}

/** With its MathML tags gone, a formula's text is its symbols and then its TeX, which is never the shorter. */
function texAfterSymbols(text: string): string | undefined {
  for (let cut = Math.floor(text.length / 2); cut > 0; cut--) {
    if (typesetSymbols(text.slice(cut)) === symbolsOf(text.slice(0, cut))) return text.slice(cut);
  }
  return undefined;
}

/** Repairs what web editors do to a statement pasted from another judge's page. */
export function undoEditorDamage(html: string): string {
  return html
    .replace(WORD_BREAKER, "")
    .replace(STRIPPED_FORMULA, (whole, text: string) => {
      const tex = texAfterSymbols(decodeHTML(text.replaceAll('=""', "")));
      return tex === undefined ? whole : formulaElement(tex, false);
    })
    .replace(INVENTED_END, "");
}
