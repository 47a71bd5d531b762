import { expect, test } from "vitest";
import { openRunner } from "../../src/cli/runner.js";
import { buildProblem } from "../../src/packages/build.js";
import { judgeSource } from "../../src/packages/judge-source.js";
import { verifyProblem } from "../../src/packages/verify.js";
import { programResult } from "../../src/rules/judging/programs.js";
import { MIB } from "../../src/rules/limits.js";
import { outputLimitFor } from "../../src/rules/problems/output-limit.js";
import { afterFile } from "../support/after-file.js";
import { folderWith } from "../support/folders.js";
import { describeWithLanguages } from "../support/programs.js";
import { TOOL_CACHE } from "../support/tool-cache.js";
import { loadFolder, newPool, say } from "./sum.js";

const runner = await openRunner(folderWith(), { cacheFolder: TOOL_CACHE, only: ["python3"] });
afterFile(() => runner.close());
const pool = newPool({ runner: async () => runner });

async function build(limits, files) {
  const folder = folderWith({
    "problem.yaml": `problem_format_version: 2025-09\nname: P\nlimits: { time_limit: 5, ${limits} }`,
    "data/secret/1.in": "1\n",
    "data/secret/1.ans": "1\n",
    ...files,
  });
  return buildProblem(await loadFolder(folder), pool);
}
const findings = async (built) => (await verifyProblem(built, pool)).findings.map(say);
async function resultOf({ spec }, text) {
  const program = { language: "python3", source: Buffer.from(text) };
  return programResult(spec, await judgeSource(spec, program, { comparer: pool, compiler: runner }));
}

test.each([
  [{ outputLimitMiB: 8 }, 1, 8],
  [{ outputLimitMiB: 8 }, 10, 20],
  [{ outputLimitMiB: 64 }, 70, 140],
  [{ outputLimitMiB: 1 }, 10, 1],
  [{ outputLimitMiB: 8, outputLimitStated: true }, 10, 8],
])("under %j, an answer of %d MiB has a limit of %d", (spec, mib, limit) => {
  expect(outputLimitFor(spec, mib * MIB)).toBe(limit);
});

describeWithLanguages(["python3"])("limits", () => {
  const LONG = { "data/secret/1.ans": `${"7".repeat(9 * MIB)}\n` };
  const PRINTS = `print("7" * ${9 * MIB})`;

  test("the output limit follows a long answer, but still stops a flood", async () => {
    const built = await build("", LONG);
    expect((await resultOf(built, PRINTS)).verdict).toBe("AC");
    expect((await resultOf(built, `while True: ${PRINTS}`)).verdict).toBe("OLE");
    expect(await findings(built)).toEqual([]);
  });

  test("a stated limit holds, and verifying finds the answer that is over it", async () => {
    const built = await build("output: 8", LONG);
    expect((await resultOf(built, PRINTS)).verdict).toBe("OLE");
    expect(await findings(built)).toEqual([expect.stringMatching(/secret\/1.*8 MiB.*at least 10 MiB/)]);
  });

  test("a source over the code limit does not compile", async () => {
    const result = await resultOf(await build("code: 1"), `print(1) #${"-".repeat(1024)}`);
    expect([result.verdict, say(result.message)]).toEqual(["CE", expect.stringContaining("limit of 1 KiB")]);
  });

  test("verifying checks a shown output, a test's own arguments, and promises past the first failure", async () => {
    const built = await build("", {
      "data/sample/1.in": "1\n",
      "data/sample/1.ans": "1\n",
      "data/sample/1.out": "2\n",
      "data/secret/2.in": "2\n",
      "data/secret/2.ans": "2\n",
      "data/secret/2.yaml": "input_validator_args: [strict]",
      "input_validators/v.py": "import sys\nsys.exit(43 if sys.argv[1:] else 42)",
      "submissions/rejected/both.py": "print(1 // (2 - int(input())) - 1)",
      "submissions/submissions.yaml": "rejected: { required: [RTE] }",
    });
    const { findings, judged } = await verifyProblem(built, pool);
    expect(findings.map(say)).toEqual([
      expect.stringMatching(/^secret\/2: /),
      expect.stringMatching(/^sample\/sample-1: the output that students are shown/),
    ]);
    expect(judged).toMatchObject([{ surprise: undefined }]);
  });
});
