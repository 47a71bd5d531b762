import { expect, test } from "vitest";
import { familiarityOf } from "../../src/patterns/familiar.js";
import { readPattern } from "../../src/patterns/text/read.js";

test("an irregular word is unfamiliar only if every test's word nearly repeats itself", () => {
  const judged = (tests) => {
    const inputs = tests.map((word) => Buffer.from(word));
    const isFamiliar = familiarityOf(readPattern('s: word of "a-z" length 1..99'), inputs);
    return ["aab", "abc"].map((word) => isFamiliar(Buffer.from(word)));
  };
  expect(judged(["catcatcat", "dogdigdog"])).toEqual([true, false]);
  expect(judged(["catcatcat", "elephants"])).toEqual([true, true]);
});

test("a line is unfamiliar if it joins kinds of characters that the tests keep apart", () => {
  const tests = ["ab + cd = ef", "x + y + z = w", "a + b = c", "left + right = sum"].map((line) =>
    Buffer.from(line),
  );
  const isFamiliar = familiarityOf(readPattern('s: text of " +=a-z" length 1..99'), tests);
  const lines = ["q + rs = t", "q+r = t", "q + r ="];
  expect(lines.map((line) => isFamiliar(Buffer.from(line)))).toEqual([true, false, false]);
});
