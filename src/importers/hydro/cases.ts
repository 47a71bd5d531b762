// What Hydro tells a checker of each test, and what it asks of a student for it.
import { posix } from "node:path";
import { type TreeFile, textOf } from "../../files/tree.js";
import type { ProblemPackage } from "../../packages/package.js";
import type { HydroTestData } from "./config.js";
import type { HydroSubtask } from "./subtasks.js";

const LONGEST_FILE_NAME = 100;

/** The file of a zip that answers a test: `filename` with its number, or else what its input says. */
async function fileAskedFor(
  { config }: HydroTestData,
  input: TreeFile,
  id: string,
): Promise<string | undefined> {
  const said = input.size > LONGEST_FILE_NAME ? "" : (await textOf(input)).trim();
  const name = config.filename?.replace("#", id) ?? said;
  return /^[\w.-]+$/.test(name) ? name : undefined;
}

/** Only a checker that asks for a test's number gets it, since tests with their own arguments slow a search. */
export async function withCaseSettings(
  data: HydroTestData,
  subtasks: readonly HydroSubtask[],
  { checker, interactor, outputOnly }: Pick<ProblemPackage, "checker" | "interactor" | "outputOnly">,
): Promise<HydroSubtask[]> {
  const judge = checker ?? interactor;
  const main = judge?.scores === "hydro" ? judge.program.files[judge.program.main] : undefined;
  const code = main ? await textOf(main) : "";
  // `ok score(40)` counts as passed for the subtasks that depend on it, and `points 40` does not.
  const passesInPart = /\bscore\(/.test(code) && !/\b(quitp|_pc)\b|["'`](points|partially) /.test(code);
  const zipped = outputOnly && data.config.subType === "multi";
  const done: HydroSubtask[] = [];
  for (const subtask of subtasks) {
    const tests = [];
    for (const test of subtask.tests) {
      const asked = zipped ? await fileAskedFor(data, test.input, test.id) : undefined;
      tests.push({
        ...test,
        ...(asked && { name: /\.(out|ans|txt)$/i.test(asked) ? posix.parse(asked).name : asked }),
        ...(outputOnly && { handout: true }),
        ...(code.includes("HYDRO_TESTCASE") && { checkerArgs: [`HYDRO_TESTCASE=${test.id}`] }),
      });
    }
    done.push({ ...subtask, ...(passesInPart && { metBy: "accepted" }), tests });
  }
  return done;
}
