import type { Document } from "../../rules/problems/problem.js";

export const SAMPLE_MARK = /\{\{(nextsample|remainingsamples)\}\}/g;
/** problemtools turns the marks into LaTeX commands that it does not define. Its HTML drops this line. */
const DEFINITIONS = "\\providecommand{\\nextsample}{}\\providecommand{\\remainingsamples}{}\n\n";

function reworded<Some extends Document>(document: Some, change: (text: string) => string): Some {
  const texts = Object.entries(document.markdown).map(([tag, text]) => [tag, change(text)]);
  return { ...document, markdown: Object.fromEntries(texts) };
}

export function withMarksDefined(statement: Document): Document {
  return reworded(statement, (text) => (text.search(SAMPLE_MARK) >= 0 ? DEFINITIONS + text : text));
}

export function withoutDefinitions<Some extends Document>(statement: Some): Some {
  return reworded(statement, (text) => text.replace(DEFINITIONS, ""));
}
