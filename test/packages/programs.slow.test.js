import { join } from "node:path";
import { afterAll, expect, it, test } from "vitest";
import { digestOf } from "../../src/blobs/blobs.js";
import { lazyRunner } from "../../src/cli/runner.js";
import { fileHolding } from "../../src/files/tree.js";
import { buildProblem } from "../../src/packages/build.js";
import { suggestedTimeLimit } from "../../src/packages/time-limit.js";
import { verifyProblem } from "../../src/packages/verify.js";
import { folderWith } from "../support/folders.js";
import { describeWithLanguages } from "../support/programs.js";
import { TOOL_CACHE } from "../support/tool-cache.js";
import { loadFolder, newPool, refusalOf, say } from "./sum.js";

const runner = lazyRunner(folderWith(), { cacheFolder: TOOL_CACHE, only: ["python3", "cpp"] });
const pool = newPool({ runner: runner.open });
afterAll(runner.close);

const DOUBLING = {
  "problem.yaml": "name: Double\nlicense: cc0\nlimits: { time_resolution: 7 }",
  "data/secret/1.in": "2\n",
  "data/secret/1.ans": "4\n",
  "submissions/accepted/double/main.py": "from twice import twice\nprint(twice(int(input())))",
  "submissions/accepted/double/twice.py": "def twice(n): return 2 * n",
};
const CHECKED = { ...DOUBLING, "problem.yaml": "validation: custom\nlimits: { time_limit: 5 }" };
const load = (files) => loadFolder(folderWith(files));
const build = async (files, options) => buildProblem(await load(files), pool, options);

describeWithLanguages(["python3"])("a package with programs", () => {
  it("gets missing answers and its time limit from an accepted solution, and is verified by its validators", async () => {
    const built = await build({
      ...DOUBLING,
      "data/secret/2.in": "3\n",
      "data/secret/3.in": "50\n",
      "data/secret/3.ans": "100\n",
      "input_validators/small.py": "exit(42 if int(input()) < 10 else 43)",
      "input_validators/broken.py": "print 'old'",
      "submissions/wrong_answer/square.py": "print(int(input()) ** 2)",
      "submissions/wrong_answer/right.py": "print(int(input()) * 2)",
    });
    expect(built.spec.timeLimitMs).toBe(7000);
    expect(built.spec.tests[1].answer).toBe(digestOf("6\n"));
    expect(built.skipped.map(say).join("\n")).toMatch(/^Skipped: .*broken.py.*It is 7 s/s);
    const { findings, judged } = await verifyProblem(built, pool);
    expect(findings.map(say)).toEqual([expect.stringMatching(/^secret\/3: /)]);
    expect(judged.filter(({ surprise }) => surprise).map(({ name }) => name)).toEqual([
      "wrong_answer/right.py",
    ]);
  });

  it("keeps a solver beside a checker only if it writes the stored answers", async () => {
    const files = { ...CHECKED, "output_validators/any.py": "exit(42)" };
    expect((await build(files)).spec.module.programs.solver.main).toBe("main.py");
    const { spec, skipped } = await build({ ...files, "data/secret/1.ans": "at most 5\n" });
    expect(spec.module).toBeUndefined();
    expect(skipped.map(say)).toEqual([expect.stringContaining("does not write the stored answers")]);
  });

  it("is refused if its checker does not compile", async () => {
    expect(await refusalOf(build({ ...CHECKED, "output_validators/bad.py": "def" }))).toMatch(
      /bad.py.*SyntaxError/s,
    );
  });

  it("takes a scripted test's input from a program", async () => {
    const script = fileHolding("echo.py", "import sys; print(sys.argv[1])");
    const program = { language: "python3", main: "echo.py", files: { "echo.py": script } };
    const tests = [
      { name: "made", group: "secret", shown: true, points: 2, command: { program, args: ["21"] } },
    ];
    const { spec } = await buildProblem({ ...(await load(DOUBLING)), timeLimit: 1000, tests }, pool);
    expect(spec.tests).toMatchObject([
      { input: digestOf("21\n"), answer: digestOf("42\n"), visibility: "sample", points: 2 },
    ]);
  });
});

describeWithLanguages(["cpp"])("a checker that includes testlib.h", () => {
  it("gets the site's, or says how to supply it", async () => {
    const files = {
      "problem.yaml": "name: Checked",
      "assay.yaml": "checker: { convention: testlib, program: check.cpp }",
      "check.cpp": '#include "testlib.h"\nint main() { return OK; }',
    };
    const testlibFile = join(folderWith({ "testlib.h": "#define OK 0\n" }), "testlib.h");
    expect(await refusalOf(build(files, { testlibFile: `${testlibFile}.gone` }))).toMatch(
      /^check.cpp includes testlib.h/,
    );
    const { spec } = await build(files, { testlibFile });
    expect(spec.checker.program.files["testlib.h"]).toBe(digestOf("#define OK 0\n"));
  });
});

test("a suggested limit leaves each language its allowance, and counts only sound accepted solutions", () => {
  const solution = (slowestMs, timeFactor, more) => ({
    folder: "accepted",
    slowestMs,
    language: { timeFactor, extraMs: 0 },
    ...more,
  });
  const unfit = [solution(9000, 1, { folder: "wrong_answer" }), solution(9000, 1, { surprise: {} })];
  const rule = { factor: 2, stepMs: 100 };
  expect(suggestedTimeLimit([solution(310, 1), solution(900, 3), ...unfit], rule)).toBe(700);
  expect(suggestedTimeLimit([solution(0, 1)], rule)).toBe(100);
  expect(suggestedTimeLimit(unfit, rule)).toBeUndefined();
});
