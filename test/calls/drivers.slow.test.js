import { describe, it } from "vitest";
import { readCall } from "../../src/calls/read.js";
import { writeOutcome } from "../../src/calls/write.js";
import { findCrashSite } from "../../src/judge/crash-site.js";
import { callingCompiler } from "../../src/judge/functions/compiler.js";
import { driverOf } from "../../src/judge/functions/drivers.js";
import { answerCalls } from "../../src/judge/functions/reference.js";
import { LIMITS, needs, openRunner, sourcesOf } from "../languages/support.js";
import { assay } from "../support/cli.js";
import { folderWith } from "../support/folders.js";
import { describeWithLanguages } from "../support/programs.js";
import { SOURCES } from "./driver-sources.js";

const runner = await openRunner();
const PATIENT = { ...LIMITS, timeLimitMs: 5000 };
const ints = { list: "int" };

const ANSWERS = [
  ["median([4, 1, 2, 1])", "1.5"],
  ["twice(-4000000000000000001)", "-8000000000000000002"],
  [String.raw`shout('é "中"\n')`, String.raw`'é "中"\n!'`],
  ["evens([1, -2, 4])", "[-2, 4]"],
  ["evens([])", "[]"],
  ["flip([[1, 2], [], [3]])", "[[2, 1], [], [3]]"],
  ["has(['a', ''], word='')", "True"],
  ["reverse([1, 2, 3])", "None; xs = [3, 2, 1]"],
  ["count(1)", "1"],
  ["count(2)", "2"],
];

const FUNCTIONS = [
  { name: "median", parameters: [{ name: "xs", type: ints }], result: "float" },
  { name: "twice", parameters: [{ name: "n", type: "long", huge: true }], result: "long", huge: true },
  { name: "shout", parameters: [{ name: "text", type: "string" }], result: "string" },
  { name: "evens", parameters: [{ name: "xs", type: ints }], result: ints },
  { name: "flip", parameters: [{ name: "grid", type: { list: ints } }], result: { list: ints } },
  {
    name: "has",
    parameters: [
      { name: "words", type: { list: "string" } },
      { name: "word", type: "string" },
    ],
    result: "bool",
  },
  { name: "reverse", parameters: [{ name: "xs", type: ints }], result: "none", changes: true },
  { name: "count", parameters: [{ name: "step", type: "int" }], result: "int" },
];

/** By the call's text. */
async function outcomesOf(language, source, calls, functions = FUNCTIONS) {
  const given = typeof source === "string" ? Buffer.from(source) : source;
  const { program, log } = await callingCompiler(runner, { functions }).compile(language, given);
  if (!program) throw new Error(log);
  const runs = await program.runMany(calls, PATIENT).finally(() => program.discard());
  return runs.map(({ verdict, cause, output, log }) => ({
    verdict,
    hint: cause?.key.split(".").at(-1),
    got: String(output.head).trim(),
    log,
  }));
}

describe.concurrent.for(Object.entries(SOURCES))(
  "functions in %s",
  { timeout: 120_000 },
  ([language, sources]) => {
    const isScript = language.endsWith("script");

    it("are called however they are written, and declare the problem's types", async ({ expect, skip }) => {
      await needs(runner, language, skip);
      const solver = { language, main: "solution", files: { solution: Buffer.from(sources.right) } };
      const calls = ANSWERS.map(([call]) => readCall(call));
      const { functions, outcomes } = await answerCalls(solver, calls, runner, PATIENT);
      expect(outcomes.map((outcome) => writeOutcome(outcome))).toEqual(ANSWERS.map(([, answer]) => answer));
      expect(functions).toMatchObject(FUNCTIONS);
    });

    it("lose only the calls that they get wrong, and are told why", async ({ expect, skip }) => {
      await needs(runner, language, skip);
      const throws = language !== "c";
      const functions = FUNCTIONS.map((one) =>
        throws && one.name === "count" ? { ...one, raises: ["ValueError"] } : one,
      );
      const calls = ["median([2])", "evens([1])", "shout('a')", "has([], 'a')", "flip([])", "count(-1)"];
      const [printed, crashed, misnamed, short, exited, raised, narrow] = await outcomesOf(
        language,
        sources.faulty,
        [...calls, "twice(4000000000000000001)"],
        functions,
      );
      expect(printed.hint).toBe("printed");
      expect(crashed.verdict).toBe("RE");
      if (isScript || language === "java") expect(crashed.log).toMatch(/at .*solution\.\w+:3\b/);
      expect(crashed.log).not.toMatch(/assay/i);
      expect(misnamed).toMatchObject({ verdict: "RE", hint: "misnamed" });
      expect(short).toMatchObject({ verdict: "RE", hint: language === "c" ? "declaration" : "parameters" });
      expect(exited).toMatchObject({ verdict: "RE", hint: "exit", got: "", log: "l0" });
      expect(raised).toMatchObject({ verdict: undefined, got: throws ? "raises ValueError" : "-1" });
      expect(narrow).toMatchObject(
        isScript ? { got: "8000000000000000000" } : { verdict: "RE", hint: "types" },
      );
    });

    it("have a starter that can be called", async ({ expect, skip }) => {
      await needs(runner, language, skip);
      const starter = driverOf(language).starter(FUNCTIONS, language);
      const runs = await outcomesOf(language, starter, ["flip([[1]])", "shout('a')", "has(['a'], 'a')"]);
      expect(runs.map(({ verdict, got }) => verdict ?? got)).toEqual(
        language === "javascript" ? ["None", "None", "None"] : ["[]", "''", "False"],
      );
    });

    it("get compile errors about their own lines alone", async ({ expect, skip }) => {
      await needs(runner, language, skip);
      const compiler = callingCompiler(runner, { functions: FUNCTIONS });
      const { program, log } = await compiler.compile(language, Buffer.from(sources.broken));
      expect(program).toBeUndefined();
      expect(log).toMatch(/(main|solution)\.\w+:2\b/);
      expect(log).not.toMatch(/assay/i);
    });
  },
);

it("calls a C function in any file, takes an int for a truth value, and finds a crash's line", async ({
  expect,
  skip,
}) => {
  await needs(runner, "c", skip);
  const functions = [
    { name: "isdigit", parameters: [{ name: "sign", type: "string" }], result: "bool" },
    { name: "last", parameters: [{ name: "grid", type: { list: ints } }], result: "int" },
  ];
  const last = "int last(int **grid, int rows, int columns) {\n  return grid[rows - 1][columns];\n}";
  const files = sourcesOf({
    "main.c": "int main() {}",
    "a.c": "static int isdigit(char c) { return 7; }",
    "z.c": last,
  });
  const [digit, ragged] = await outcomesOf("c", files, ["isdigit('x')", "last([[1], []])"], functions);
  expect([digit.got, ragged.hint]).toEqual(["True", "types"]);
  const program = { language: "c", source: Buffer.from(last) };
  const site = await findCrashSite(callingCompiler(runner, { functions }), program, "last([[1]])", PATIENT);
  expect(site).toMatchObject({ line: 2, cause: { key: "language.site.heapBounds" } });
});

describeWithLanguages(["python3", "cpp", "c"])("a problem in Python that takes all languages", () => {
  const cwd = folderWith({
    "tail/problem.yaml": "name: Tail\nlanguages: all",
    "tail/assay.yaml": "kind: function\nsolver: solution.py",
    "tail/solution.py": "def tail(xs):\n    if not xs: raise ValueError()\n    return xs[1:]\n",
    "tail/calls/sample.txt": "tail([3])\ntail([])",
    "tail/calls/secret.txt": "tail([5, 8, 1, 9])\ntail([7, 2, 6, 4, 3])\ntail([4, 9])\ntail([1, 6, 2])",
    "short.cpp": `#include <bits/stdc++.h>
      std::vector<int> tail(const std::vector<int> &xs) {
        if (xs.empty()) throw std::invalid_argument("empty");
        return xs.size() > 1 ? std::vector<int>{xs[1]} : std::vector<int>{};
      }`,
  });

  it("tells its author why C is left out", async ({ expect }) => {
    const { stdout, stderr } = await assay(["verify", "./tail"], { cwd });
    expect(stdout + stderr).toContain("Students cannot use C. tail raises an exception");
  });

  it("shows a student of C++ the smallest failing call in C++", { timeout: 120_000 }, async ({ expect }) => {
    const { stdout } = await assay(["judge", "./tail", "short.cpp", "--json", "--explain"], { cwd });
    const { score, tests, counterexample } = JSON.parse(stdout);
    expect(score).toBe(25);
    expect(tests[1]).toMatchObject({ verdict: "AC", call: { expected: { raises: "invalid_argument" } } });
    expect(counterexample.summary).toMatch(/tail\(\[\d, \d, \d\]\)`? returned \{\d\}, expected \{\d, \d\}/);
    expect(counterexample.expected).toMatch(/^\{\d, \d\}/);
  });
});

it("takes no stack overflow in JavaScript for the RangeError that a problem expects", async ({
  expect,
  skip,
}) => {
  await needs(runner, "javascript", skip);
  const functions = [
    { name: "down", parameters: [{ name: "n", type: "int" }], result: "int", raises: ["ValueError"] },
  ];
  const [run] = await outcomesOf(
    "javascript",
    "const down = (n) => 1 + down(n - 1);",
    ["down(-1)"],
    functions,
  );
  expect(run).toMatchObject({ verdict: "RE", hint: "stackOverflow" });
});
