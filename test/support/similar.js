import { readFileSync } from "node:fs";

/** Solutions of `min-coins` by name. A disguised copy's name is its original's, a comma, and what was done to it. */
export function solutionsIn(language) {
  const text = readFileSync(new URL(`../fixtures/similar/${language}.txt`, import.meta.url), "utf8");
  return Object.fromEntries(
    [...text.matchAll(/^=== (.*)\n((?:(?!===).*\n)*)/gm)].map(([, name, source]) => [name, source]),
  );
}

export const originalOf = (name) => name.split(",")[0];

/** A Python program of random statements, which shares next to nothing with that of another seed. */
export function madeUpProgram(seed, lines = 12) {
  let state = seed + 1;
  const pick = (choices) => {
    state = (state * 48_271) % 2_147_483_647;
    return choices[state % choices.length];
  };
  const name = () => pick(["a", "b", "c", "d"]);
  const term = () => pick([name(), `${name()}[${name()}]`, "1", `-${name()}`, `${name()}.size`]);
  const operator = () => pick(["+", "-", "*", "%", "^", "|", "&", "<<"]);
  const line = () => `${name()} = ${term()} ${operator()} ${term()} ${operator()} ${term()}\n`;
  return Array.from({ length: lines }, line).join("");
}
