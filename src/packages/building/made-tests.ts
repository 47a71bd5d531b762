import type { WorkPool } from "../../pool/work-pool.js";
import { PATTERN_FILE } from "../../rules/problems/package-files.js";
import { type ModuleInfo, SAMPLE_GROUP } from "../../rules/problems/problem.js";
import { testNamer } from "../../rules/problems/tests/names.js";
import { inFile } from "../in-file.js";
import type { ProblemPackage } from "../package.js";
import { planFromPattern } from "../pattern-plan.js";

/** A package with the tests, sample and personal inputs that it leaves to its pattern. */
export async function withMadeTests(
  pkg: ProblemPackage,
  module: ModuleInfo,
  pool: WorkPool,
  signal?: AbortSignal,
): Promise<ProblemPackage> {
  const { groups, tests, personal, madeGroups = [] } = pkg;
  const hasSample = tests.some(({ group, shown }) => group === SAMPLE_GROUP || shown);
  // Personal inputs are for every group or none, so each is planned.
  const planned = groups.filter(({ name }) => name !== SAMPLE_GROUP || !hasSample);
  const plan = await inFile(PATTERN_FILE, planFromPattern(pool, module, planned, { signal }));
  const nameOf = testNamer(tests);
  const made = plan.tests
    .filter(({ group }) => group === SAMPLE_GROUP || madeGroups.includes(group))
    .map((test) => {
      const { comparison, checkerArgs, points } = tests.find(({ group }) => group === test.group) ?? {};
      return { ...test, name: nameOf(test.name), comparison, checkerArgs, points, handout: pkg.outputOnly };
    });
  return {
    ...pkg,
    tests: groups.flatMap(({ name }) => [...tests, ...made].filter(({ group }) => group === name)),
    personal: pkg.outputOnly
      ? personal
      : plan.personal.map((usual) => personal.find(({ group }) => group === usual.group) ?? usual),
  };
}
