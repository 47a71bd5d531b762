// A large failing input is kept as its recipe. No row holds on to its files, so tidying collects them once they
// are out of use and backups leave them out. They are then made again.
import type { LargeInput } from "../../rules/judging/help.js";
import type { ProblemSpec, TestFiles } from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";
import type { Site } from "../site.js";

/** Nothing unless the problem still makes that very input, since another may not break the program. */
export async function makeLargeFiles(
  site: Site,
  { module }: ProblemSpec,
  { recipe, input }: LargeInput,
): Promise<TestFiles | undefined> {
  try {
    const files = module && (await site.pool.generate(module, recipe));
    return files?.input === input ? files : undefined;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
