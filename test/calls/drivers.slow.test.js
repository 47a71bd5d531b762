import { describe, it } from "vitest";
import { readCall } from "../../src/calls/read.js";
import { writeOutcome } from "../../src/calls/write.js";
import { findCrashSite } from "../../src/judge/crash-site.js";
import { callingCompiler } from "../../src/judge/functions/compiler.js";
import { driverOf } from "../../src/judge/functions/drivers.js";
import { answerCalls } from "../../src/judge/functions/reference.js";
import { LIMITS, needs, openRunner, sourcesOf } from "../languages/support.js";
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
