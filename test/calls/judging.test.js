import { expect, test } from "vitest";
import { Blobs } from "../../src/blobs/blobs.js";
import { readCall } from "../../src/calls/read.js";
import { writeOutcome } from "../../src/calls/write.js";
import { answerCalls } from "../../src/judge/functions/reference.js";
import { compilerFor } from "../../src/judge/included.js";
import { judge } from "../../src/judge/judge.js";
import { Jury } from "../../src/judge/jury.js";
import { foresee } from "../../src/judge/search/foresight.js";
import { madeStarter } from "../../src/judge/starters.js";
import { judgingFacts } from "../../src/rules/problems/judging-facts.js";
import { openRunner } from "../languages/support.js";
import { folderWith } from "../support/folders.js";
import { describeWithLanguages } from "../support/programs.js";

const runner = await openRunner();
const blobs = new Blobs(folderWith({}));
const LIMITS = { timeLimitMs: 50, memoryLimitMiB: 64, outputLimitMiB: 8 };

/** The first `samples` calls are samples. */
async function problemOf(solution, calls, { samples = 1, ...terms } = {}) {
  const solver = { language: "python3", main: "a.py", files: { "a.py": Buffer.from(solution) } };
  const { functions, outcomes } = await answerCalls(solver, calls.map(readCall), runner, {
    ...LIMITS,
    ...terms,
  });
  const answers = outcomes.map((outcome) => writeOutcome(outcome));
  const tests = calls.map(async (call, index) => ({
    name: String(index),
    group: index < samples ? "sample" : "secret",
    visibility: index < samples ? "sample" : "secret",
    input: await blobs.put(`${call}\n`),
    answer: await blobs.put(`${answers[index]}\n`),
    inputBytes: call.length,
  }));
  const groups = ["sample", "secret"].map((name) => ({ name, score: 0, aggregation: "sum", requires: [] }));
  const comparison = { caseSensitive: true };
  return { answers, spec: { ...LIMITS, comparison, functions, groups, tests: await Promise.all(tests) } };
}

async function judged({ spec }, source) {
  let starts = 0;
  const compile = async (...args) => {
    const { program, ...rest } = await runner.compile(...args);
    const run = (...terms) => {
      starts++;
      return program.run(...terms);
    };
    return { ...rest, program: { ...program, run } };
  };
  const work = { kind: "program", language: "python3", source: await blobs.put(source) };
  const { tests } = await judge(
    { spec, work },
    { pool: { blobs }, runner: async () => ({ slots: 2, compile }) },
  );
  return { tests, starts, verdicts: tests.map(({ verdict }) => verdict).join(" ") };
}

const MEDIAN = `def median(xs):
    if not xs: raise ValueError("empty")
    s = sorted(xs)
    return (s[len(s) // 2] + s[(len(s) - 1) // 2]) / 2
`;
const before = (line) => MEDIAN.replace("\n", `\n    ${line}\n`);

describeWithLanguages(["python3"])("a function problem", () => {
  let made;
  const median = () =>
    (made ??= problemOf(MEDIAN, ["median([3, 1, 2])", "median([1, 2])", "median([])", "median(xs=[777])"]));

  test("follows from its solution and calls", async () => {
    const { spec, answers } = await median();
    expect(answers).toEqual(["2.0", "1.5", "raises ValueError", "777.0"]);
    expect(spec.functions).toEqual([
      {
        name: "median",
        language: "python3",
        parameters: [{ name: "xs", type: { list: "int" } }],
        result: "float",
        raises: ["ValueError"],
      },
    ]);
    expect(madeStarter(spec, { id: "python3" })).toBe("def median(xs):\n    pass\n");
    expect(judgingFacts(spec).map(({ key }) => key)).toContain("call.judged.floats");
  });

  test("takes a subclass of the exception, and starts one process for the samples and one for the rest", async () => {
    const source =
      "from statistics import median as m\ndef median(xs): return m(xs)\nif __name__ == '__main__': input()";
    const { verdicts, starts } = await judged(await median(), source);
    expect(verdicts).toBe("AC AC AC AC");
    expect(starts).toBe(2);
  });

  test("says what was returned, and where an unexpected exception came from", async () => {
    const { tests, verdicts } = await judged(
      await median(),
      "def median(xs):\n    return sorted(xs)[len(xs) // 2]",
    );
    expect(verdicts).toBe("AC WA RE AC");
    expect(tests[1].difference.summary.values).toEqual({
      call: "median([1, 2])",
      actual: "2",
      expected: "1.5",
    });
    expect(tests[2].note.key).toBe("language.cause.badIndex");
    expect(tests[2].log).toMatch(
      /^Traceback.*\n {2}File "solution.py", line 2, in median\n[\s\S]*IndexError.*$/,
    );
  });

  test.each([
    ["def median(xs): print(sorted(xs)[1])", "WA", "printed"],
    ["def median(xs): pass", "WA", "noReturn"],
    ["def median(xs): xs.sort()", "WA", "changedInstead"],
    [before("xs.sort()"), "AC", "changed"],
    ["def Median(xs): return 2", "RE", "misnamed"],
    ["", "RE", "missing"],
    ["def median(xs, n): return 2", "RE", "parameters"],
    [`${MEDIAN}n = int(input("n? "))`, "RE", "input"],
    [`${MEDIAN}import sys\nn = int(sys.stdin.readline())`, "RE", "input"],
    [before("input()"), "RE", "inputInside"],
    [`${MEDIAN}median([])`, "RE", "loading"],
    ["def median(xs): print(2.0); exit()", "RE", "exit"],
    ["import os\ndef median(xs): os.write(1, b'2.0\\n'); os._exit(0)", "RE", "exit"],
    ["def median(xs): xs.append(xs); return xs", "OLE", "tooLarge"],
  ])("%j gets %s and the hint %s", async (source, verdict, hint) => {
    const { spec } = await median();
    const { tests } = await judged({ spec: { ...spec, tests: spec.tests.slice(0, 1) } }, source);
    expect(tests[0]).toMatchObject({ verdict, note: { key: `call.hint.${hint}` } });
  });

  test("keeps what is printed apart, however much, and a sample's process sees no secret call", async () => {
    const source = before("print('x' * 3000000, end=''); print('\\n', open('/dev/stdin').read())");
    const { tests, verdicts } = await judged(await median(), source);
    expect(verdicts).toBe("AC AC AC AC");
    expect(tests[0].log).toMatch(/ [\da-f]{16}\nmedian 1 0 l3 i3 i1 i2$/);
    expect(tests[0].note).toBeUndefined();
  });

  test("gives a secret call whose failure is shown a process of its own", async () => {
    const { spec } = await median();
    const tests = spec.tests.map((one, index) => (index === 1 ? { ...one, fullFeedback: true } : one));
    const result = await judged(
      { spec: { ...spec, tests } },
      "def median(xs): return open('/dev/stdin').read()",
    );
    expect(result.tests[1].difference.actual.token).toMatch(/^'[\da-f]{16}\\nmedian 1 0 l2 i1 i2\\n'$/);
  });

  test.each([
    ["while not xs: pass", "AC AC TLE AC"],
    ["if not xs: __import__('os').abort()", "AC AC RE AC"],
    ["if not xs: held = [bytearray(b'x' * 2**20) for _ in range(200)]", "AC AC MLE AC"],
  ])("%s costs only that call", async (line, verdicts) => {
    expect((await judged(await median(), before(line))).verdicts).toBe(verdicts);
  });

  test.each([
    "def f(n, seen=[]):\n seen.append(n); return len(seen)",
    "import math\ndef f(n):\n math.n = getattr(math, 'n', 0) + 1; return math.n",
    "import builtins\ndef f(n):\n builtins.n = getattr(builtins, 'n', 0) + 1; return builtins.n",
    "from collections import Counter as C\ndef f(n):\n C.n = getattr(C, 'n', 0) + 1; return C.n",
    "import os\ndef f(n):\n os.environ['N'] = os.environ.get('N', '') + 'x'; return len(os.environ['N'])",
    "def f(n):\n with open('n', 'a') as file: file.write('x'); return file.tell()",
  ])("no call sees what another left: %j", async (source) => {
    const counting = await problemOf("def f(n): return n", ["f(1)", "f(2)"], { samples: 0 });
    expect((await judged(counting, source)).verdicts).toBe("AC WA");
  });

  test("lets a search try many calls at once, and is not held up by one that never ends", async () => {
    const { spec } = await median();
    const solver = {
      language: "python3",
      main: "a.py",
      files: { "a.py": await blobs.put(MEDIAN) },
      functions: spec.functions,
    };
    const source = before("if xs == [2]: return 0\n    while xs == [3]: pass");
    const { program } = await compilerFor(spec, runner, blobs).compile("python3", Buffer.from(source));
    const comparer = { blobs, jury: new Jury(blobs, async () => runner) };
    const calls = ["median([1])", "median([2])", "median([3])"];
    const found = await foresee("median([0])", calls, program, {
      spec: { ...spec, module: { programs: { solver } } },
      comparer,
    });
    expect(found.map(({ answer, passed }) => [answer, passed])).toEqual([
      ["1.0\n", true],
      ["2.0\n", false],
      ["3.0\n", false],
    ]);
  });

  test("has several functions, any values, and iterables for lists", async () => {
    const solution = `def same(x, *, deep: bool = False): return x
def evens(n,  # how many (at most)
          step=2):
    yield from range(0, n * step, step)`;
    const value = `[(1,), {2}, {'a': None, (1, 2): -0.5}, "中'\\n", ${"9".repeat(5000)}, True, inf]`;
    const problem = await problemOf(solution, [
      `same(${value})`,
      "evens(3)",
      "evens(2, step=5)",
      "evens(30000)",
    ]);
    expect(problem.answers.slice(0, 3)).toEqual([value, "[0, 2, 4]", "[0, 5]"]);
    expect(madeStarter(problem.spec, { id: "python3" })).toBe(
      "def same(x, *, deep=False):\n    pass\n\n\ndef evens(n, step=2):\n    pass\n",
    );
    const mapped = "def evens(n, step=2): return map(lambda i: i * step, range(n))";
    expect((await judged(problem, mapped)).verdicts).toBe("RE AC AC AC");
  });

  test("compares arguments where changing them is all that the solution does, or where it is asked to", async () => {
    const sorting = await problemOf("def order(xs): xs.sort()", ["order([2, 1])", "order([1])"]);
    expect(sorting.answers).toEqual(["None; xs = [1, 2]", "None"]);
    expect((await judged(sorting, "def order(a): a[:] = sorted(a)")).verdicts).toBe("AC AC");
    const [rebound] = (await judged(sorting, "def order(xs): xs = sorted(xs)")).tests;
    expect(rebound.difference).toMatchObject({
      summary: { key: "call.wrong.argument", values: { actual: "[2, 1]", expected: "[1, 2]" } },
      hint: { key: "call.hint.inPlace" },
    });
    const least = "def least(xs): xs.sort(); return xs[0]";
    expect((await problemOf(least, ["least([2, 1])"])).answers).toEqual(["1"]);
    const strict = await problemOf("def least(xs): return min(xs)", ["least([2, 1])"], {
      checkArguments: true,
    });
    expect((await judged(strict, least)).verdicts).toBe("WA");
  });

  test.each([
    ["def f(x): return y", "call.reference.accident"],
    ["def f(x): return object()", "call.reference.notPlain"],
    ["def g(x): return 1", "call.reference.missing"],
    ["def f(x, y): return 1", "call.bad.missingArgument"],
  ])("refuses the solution %j", async (solution, key) => {
    await expect(problemOf(solution, ["f(1)"])).rejects.toMatchObject({
      reason: { values: { file: "f(1)", reason: { key } } },
    });
  });
});
