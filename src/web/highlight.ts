import highlighter from "highlight.js/lib/core";
import c from "highlight.js/lib/languages/c";
import cpp from "highlight.js/lib/languages/cpp";
import java from "highlight.js/lib/languages/java";
import javascript from "highlight.js/lib/languages/javascript";
import plaintext from "highlight.js/lib/languages/plaintext";
import python from "highlight.js/lib/languages/python";
import rust from "highlight.js/lib/languages/rust";
import typescript from "highlight.js/lib/languages/typescript";

const GRAMMARS = { c, cpp, java, javascript, plaintext, python, rust, typescript };
for (const [name, grammar] of Object.entries(GRAMMARS)) highlighter.registerLanguage(name, grammar);

/** Colouring is slow on some odd texts, and blocks the event loop. */
const LONGEST_COLOURED = 32 * 1024;

/** Code as HTML, coloured if the language or file extension is known. */
export function highlight(code: string, language: string): string {
  return highlighter.highlight(code, {
    language: code.length <= LONGEST_COLOURED && highlighter.getLanguage(language) ? language : "plaintext",
  }).value;
}
