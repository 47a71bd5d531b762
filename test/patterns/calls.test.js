import { describe, expect, test } from "vitest";
import { readCall } from "../../src/calls/read.js";
import { readAnyPattern } from "../../src/patterns/any.js";
import { callFamiliarityOf, callInputsOf, keyOfCall } from "../../src/patterns/calls/inputs.js";
import { learnCallPattern } from "../../src/patterns/calls/learn.js";
import { printCallPattern } from "../../src/patterns/calls/print.js";
import { readCallPattern } from "../../src/patterns/calls/read.js";
import { speakerOf } from "../../src/resources/catalogue.js";

const say = speakerOf("en");
const SIGNATURES = [{ name: "f", parameters: [{ name: "a" }, { name: "b" }] }];
const bytes = (text) => Buffer.from(text);
const inputsFor = (text, samples) => callInputsOf(readCallPattern(text), samples);

/** The first call is the sample. */
function learn(calls, statement) {
  const read = calls.split("; ").map((call, at) => ({ call: readCall(call), sample: at === 0 }));
  return learnCallPattern(read, SIGNATURES, statement);
}

function complaintOf(work) {
  try {
    work();
  } catch (error) {
    return say(error.reason);
  }
}

const LEARNED = {
  "a list": ["f([3, 1, 2]); f([5]); f([4, 4, 9, 17])", "a: list of 1..20, length 1..8"],
  "signs and an empty list": ["f([]); f([-3, 0]); f([7, 7, -41])", "a: list of -50..7, length 0..8"],
  "a sorted list and a member": [
    "f([1, 4, 4, 9], 4); f([2, 30, 70], 70); f([5, 8], 5)",
    "a: list of 1..70, length 1..8, sorted; b: 1..70; b in a",
  ],
  "distinct values and an index": [
    "f([30, 10, 20], 0); f([50, 90, 70, 60], 3); f([80, 40], 1)",
    "a: list of 1..90, length 1..8, distinct; b: 0..3; b < len(a)",
  ],
  "equal lengths": [
    "f([1, 1], [3, 2]); f([5], [6]); f([2, 1, 2], [4, 4, 1])",
    "a: list of 1..5, length 1..8; b: list of 1..6, length 1..8; len(a) = len(b)",
  ],
  "one at most another": ["f(1, 5); f(4, 4); f(20, 90)", "a: 1..20; b: 1..90; a <= b"],
  "a bound on a list": [
    "f([3, 0, 3], 4); f([9, 1], 10); f([], 7)",
    "a: list of 0..9, length 0..8; b: 1..10; max(a) < b",
  ],
  "a grid": [
    "f([[1, 0], [1, 0], [0, 0]]); f([[1, 1, 0]]); f([[0], [1]])",
    "a: list of (list of 0..1, length 1..8), length 1..8, rectangular",
  ],
  "a square grid of strings": [
    "f(['#.', '#.']); f(['.']); f(['..#', '###', '.#.'])",
    'a: list of (text of "#.", length 1..8), length 1..8, square',
  ],
  "a small alphabet": ["f('(())'); f(''); f(')(()')", 'a: text of "()", length 0..8'],
  sentences: ["f('the cat'); f('Hi there'); f('x')", 'a: text of " A-Za-z", length 1..8, single spaces'],
  "line breaks and quotes": [
    String.raw`f('\n"'); f('\\n\\n'); f('\t')`,
    String.raw`a: text of "\t\u000a\"\\n", length 1..8`,
  ],
  "floats, bools and None": [
    "f(0.25, True); f(12.5, None); f(3, True)",
    "a: 0.1..15 with 2 decimals or 1..3; b: False or True or None",
  ],
  "tuples and sets": [
    "f((1, 'ab'), {1, 2}); f((7, 'xyz'), set()); f((3, 'q'), {9})",
    'a: tuple[1..7, (text of "a-z", length 1..8)]; b: set of 1..9, length 0..8',
  ],
  "a graph in a dict": [
    "f({(1, 2): 10, (2, 3): 15}); f({(1, 2): 6, (3, 1): 1, (2, 4): 2}); f({(4, 1): 5})",
    "a: dict of tuple[1..4, 1..4] to 1..15, length 1..8, no loops",
  ],
  "numbers and signs by turns": [
    "f([1, '+', 1]); f([7]); f([4, '*', 9, '+', 3])",
    'a: list of (1..9 or "*" or "+"), length 1..8, alternating',
  ],
  permutations: [
    "f([2, 0, 1]); f([0, 1, 3, 2]); f([1, 2, 0]); f([4, 3, 0, 1, 2])",
    "a: list of 0..4, length 1..8, permutation",
  ],
  palindromes: ["f([1, 3, 1]); f([9, 9, 9]); f([4, 7, 7, 4])", "a: list of 1..9, length 1..8, palindrome"],
  "a length that is no rule": [
    "f([1, 1, 2]); f([4, 1, 1]); f([2, 3, 2]); f([2, 2, 2])",
    "a: list of 1..4, length 1..8",
  ],
  "one text in every call": [
    "f('0110100110010110011', 1); f('0110100110010110011', 50); f('0110100110010110011', 70)",
    'a: text of "01", length 1..20; b: 1..70',
  ],
  "codes of one length": ["f('0110'); f('1101'); f('0001')", 'a: text of "01", length 4'],
  "huge numbers": ["f(0); f(5); f(1000000000000000000000)", "a: 0..10^21"],
};

describe.each(Object.entries(LEARNED))("%s", (_, [calls, lines]) => {
  test("is learned from a few calls, and its text reads back", () => {
    const text = learn(calls);
    expect(text.trimEnd().split("\n  ").slice(1).join("; ")).toBe(lines);
    expect(printCallPattern(readAnyPattern(text))).toBe(text);
  });

  test("gives only legal calls, and many different ones", () => {
    const inputs = inputsFor(learn(calls), calls.split("; ").slice(0, 1));
    const made = inputs.generators.flatMap(({ name: generator }) =>
      [inputs.size.min, 2, 3, 5, inputs.size.max].map((size, seed) =>
        inputs.generate({ generator, size, seed }),
      ),
    );
    const varied = made.flatMap((input, seed) => [
      inputs.mutate(bytes(input), seed),
      ...inputs.smaller(bytes(input), 0, 6).examples.map((example) => example.input),
    ]);
    for (const input of [...made, ...varied]) expect(inputs.tidy(bytes(input))).toBe(input);
    expect(new Set(made).size).toBeGreaterThan(8);
  });
});

test("each function, and each way to call it, has a pattern of its own", () => {
  const text = learn("f(1); f(2, key=5); _g()");
  expect(text).toBe(
    "function f(a)\n  a: 1\n\nfunction f(a, key=)\n  a: 1..2\n  key: 1..5\n\nfunction _g()\n",
  );
  const inputs = inputsFor(text);
  expect(inputs.generate({ generator: "worst-2", size: 5, seed: 1 })).toMatch(/^f\([12], key=5\)\n$/);
  expect(complaintOf(() => inputs.tidy(bytes("f(1, 2)")))).toBe(
    "The pattern allows only these calls: f(a), f(a, key=), _g().",
  );
});

test("a word is listed only if it is no secret", () => {
  const calls = "f('km'); f('mile'); f('km'); f('mile')";
  expect(learn(calls)).not.toContain("mile");
  expect(learn(calls, "The unit is km or mile.")).toContain('a: "km" or "mile"');
});

test("the largest call has the size asked for, and the same recipe gives the same call", () => {
  const text =
    "function f(a, b)\n a: list of 1..10^9, length 1..5000, distinct, sorted\n b: 0..4999\n b < len(a)";
  const inputs = inputsFor(text);
  expect(inputs.size).toEqual({ meaning: "len(a)", min: 1, max: 5000 });
  const recipe = { generator: "worst", size: 5000, seed: 1 };
  expect(inputs.sizeOf(bytes(inputs.generate(recipe)))).toBe(5000);
  expect(inputsFor(text).generate(recipe)).toBe(inputs.generate(recipe));
  expect(inputsFor("function fib(n)\n n: 0..35").generate({ ...recipe, size: 20 })).toBe("fib(20)\n");
});

test.each([
  [
    "a: list of 1..99, length 1..9",
    "f([83, 7, 41, 19, 66, 2])",
    (a) => a.length % 2 === 0 && a[0] !== a[1],
    "f([2, 1])",
  ],
  [
    "a: list of 0..99, length 1..9, sorted; b: 0..99; b in a",
    "f([3, 50, 50, 70], 50)",
    (a, b) => a.indexOf(b) !== a.lastIndexOf(b),
    "f([0, 0], 0)",
  ],
  [
    "a: list of -9..9, length 1..9; b: 0..8; b < len(a)",
    "f([5, 6, 7, -8, 9], 3)",
    (a, b) => a[b] < 0,
    "f([-1], 0)",
  ],
  [
    "a: list of 0..9, length 1..9; b: list of 0..9, length 1..9; len(a) = len(b)",
    "f([1, 2, 8], [5, 6, 3])",
    (a, b) => a.some((x, at) => x > b[at]),
    "f([1], [0])",
  ],
  [
    "a: list of (list of 0..9, length 1..9), length 1..9, rectangular",
    "f([[1, 2, 3], [4, 5, 7]])",
    (a) => a.flat().includes(7),
    "f([[7]])",
  ],
  ['a: text of "a-zA-Z ", length 0..20', "f('hello big World')", (a) => /[A-Z]/.test(a), "f('A')"],
  ["a: 0..10^9", "f(987654321)", (a) => a > 1000, "f(1001)"],
])("shrinks within %s", (lines, start, fails, smallest) => {
  const inputs = inputsFor(
    `function f(${lines.includes("b:") ? "a, b" : "a"})\n ${lines.replaceAll(";", "\n")}`,
  );
  const isFailing = ({ input }) =>
    fails(...JSON.parse(`[${input.trim().slice(2, -1).replaceAll("'", '"')}]`));
  let best;
  for (
    let next = { input: start };
    next;
    next = inputs.smaller(bytes(best), 0, 1000).examples.find(isFailing)
  )
    best = next.input;
  expect(best.trim()).toBe(smallest);
});

test("a list of one is doubted unless a test has one", () => {
  const pattern = readCallPattern("function f(a)\n a: list of 1..9, length 1..9");
  const isFamiliar = callFamiliarityOf(pattern, [bytes("f([1, 2, 3, 4])")]);
  expect(["f([1])", "f([1, 2])"].map((call) => isFamiliar(bytes(call)))).toEqual([false, true]);
  expect(callFamiliarityOf(pattern, [bytes("f([5])")])(bytes("f([1])"))).toBe(true);
});

test("a call is the same in any order of its sets and keywords, but not of its lists", () => {
  const key = (text) => keyOfCall(readCall(text));
  expect(key("f({1, 2}, x=1, y='a')")).toBe(key('f({2,1},y="a",x=1)'));
  expect(key("f([1, 2])")).not.toBe(key("f([2, 1])"));
});

test.each([
  ["n: 1..100", "Line 1 of the pattern: a function problem's pattern begins with"],
  ["function f(a)", "nothing says what “a” may be"],
  ["function f(a)\n b: 1..2", "Line 2 of the pattern: the line “function” above has no parameter “b”"],
  ["function f(a)\n a: list of list of 1..2, length 1, length 1", "needs round brackets"],
  ["function f(a)\n a: list of 1..2, length 1..10^9", "a whole number from 0 to 1"],
  ["function f(a)\n a: list of 1..2, length 1, shuffled", "“shuffled” stands where a rule"],
  ["function f(a)\n a: list of 1..2, length 1\n a < 3", "“a” is not a number"],
  ["function f(a)\n a: 1..2\n len(a) < 3", "len cannot take this"],
  [`function f(a)\n a: ${"(".repeat(5000)}`, "deep"],
])("refuses the bad pattern %#", (text, complaint) => {
  expect(complaintOf(() => readCallPattern(text))).toContain(complaint);
});

test("says what is wrong with a call, and when no call can fit", () => {
  const inputs = inputsFor("function f(a, b)\n a: 5..9\n b: 1..5\n a < b");
  expect(complaintOf(() => inputs.tidy(bytes("f(4, 5)")))).toBe(
    "The argument a does not fit its pattern: 5..9.",
  );
  expect(complaintOf(() => inputs.tidy(bytes("f(5, 5)")))).toBe("The call breaks the condition a < b.");
  expect(complaintOf(() => inputs.generate({ generator: "random", size: 5, seed: 1 }))).toContain(
    "No call of f(a, b)",
  );
});

test("an input whose value is named function is no call", () => {
  expect(readAnyPattern("function x: 1..(2+3)")).toHaveProperty("items");
});
