// The index holds what `wordsOf` gives, so a change here needs a migration that refills `unindexed_problems`.
import { createRequire } from "node:module";
import type { Converter } from "opencc-js/t2cn";

/** These scripts do not part words with spaces, so each character is a word, and a query is a run of them. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}`;
/** Digits stand apart from letters, so that 1001 finds P1001. */
const WORD = new RegExp(String.raw`[${UNSPACED}]|\p{N}+|(?:(?![${UNSPACED}])[\p{L}\p{M}])+`, "gu");
const HAN = /^\p{sc=Han}$/u;

const folded = new Map<string, string>();
let simplify: ((text: string) => string) | undefined;

function loadConverter(): (text: string) => string {
  const opencc: { Converter: typeof Converter } = createRequire(import.meta.url)("opencc-js/t2cn");
  return opencc.Converter({ from: "tw", to: "cn" });
}

/** One character at a time, since a query must fold as it would within any sentence. */
function fold(word: string): string {
  const known = folded.get(word);
  if (known || !HAN.test(word)) return known ?? word;
  simplify ??= loadConverter();
  // Twice, as a simplified character may be another's traditional one: 麼 gives 么, which gives 幺.
  const simple = simplify(simplify(word));
  folded.set(word, simple);
  return simple;
}

/** A text's words, parted by spaces, in lower case and simplified Chinese. */
export function wordsOf(text: string): string {
  return (text.normalize("NFKC").toLowerCase().match(WORD) ?? []).map(fold).join(" ");
}

/** Without what no reader sees: where links lead, LaTeX's commands and the marks for samples. */
export function proseOf(markdown: string): string {
  return markdown.replace(/\]\([^()\s]*\)|\\[a-z]+|\{\{\w+\}\}/gi, " ");
}
