// Undoes the edits that change how a program looks and not what it does.
import { LITERAL, type SourceToken, TYPE, word } from "./tokens.js";

const NEEDLESS = new Set(
  "{ } ( ) ; : :: , \\ std const let mut static inline pass signed unsigned".split(" "),
);
const SYNONYMS = new Map([
  ...[">", "<=", ">="].map((text) => [text, "<"] as const),
  ...Object.entries({ for: "while", "===": "==", "!==": "!=", and: "&&", or: "||", not: "!", endl: LITERAL }),
]);
const OPERATORS = new Set("+ - * / % & | ^".split(" "));
const STEPS = new Map(Object.entries({ "++": "+=", "--": "-=" }));

/** `for (start; test; step) body` as `start; while (test) body step`. Any other loop stays as it is. */
export function asWhileLoop(loop: SourceToken[]): SourceToken[] {
  const [keyword, opening] = loop;
  if (!keyword || opening?.text !== "(") return loop;
  const semicolons: number[] = [];
  let depth = 0;
  const closing = loop.findIndex(({ text }, index) => {
    if (text === ";" && depth === 1) semicolons.push(index + 1);
    if (text === "(") depth++;
    return text === ")" && --depth === 0;
  });
  const [test, step] = semicolons;
  if (closing < 0 || semicolons.length !== 2) return loop;
  const body = loop.slice(closing + 1);
  return [
    ...loop.slice(2, test),
    keyword,
    ...loop.slice(test, step),
    ...body,
    ...loop.slice(step, closing + 1),
  ];
}

/** `++i`, `i++` and `i = i + 1` as `i += 1`. Gives what stands for the tokens from `index`, and for how many. */
function updateAt(tokens: readonly SourceToken[], index: number): [SourceToken[], number] | undefined {
  const [first, second, third, fourth] = tokens.slice(index, index + 4);
  if (!first || !second) return undefined;
  const step = STEPS.get(first.text);
  if (step) {
    const update = [word(step, first.at), word(LITERAL, first.at)];
    return second.kind === "name" ? [[second, ...update], 2] : [update, 1];
  }
  if (second.text === "=" && first.text === third?.text && fourth && OPERATORS.has(fourth.text))
    return [[first, word(`${fourth.text}=`, second.at)], 4];
  return undefined;
}

export function normalised(tokens: readonly SourceToken[]): SourceToken[] {
  const kept: SourceToken[] = [];
  for (let index = 0; index < tokens.length; ) {
    const [replacements, replaced] = updateAt(tokens, index) ?? [tokens.slice(index, index + 1), 1];
    index += replaced;
    for (const token of replacements) {
      const synonym = SYNONYMS.get(token.text);
      const text = synonym ?? token.text;
      // A table of numbers, or a type of several words, is one thing.
      const repeats = (text === LITERAL || text === TYPE) && kept.at(-1)?.text === text;
      if (!NEEDLESS.has(text) && !repeats) kept.push(synonym ? word(synonym, token.at) : token);
    }
  }
  return kept;
}
