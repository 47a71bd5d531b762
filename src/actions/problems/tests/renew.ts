import { isDeepStrictEqual } from "node:util";
import { inFile } from "../../../packages/in-file.js";
import { type Message, message } from "../../../rules/message.js";
import { kindOf } from "../../../rules/problems/kinds/index.js";
import {
  hasSolver,
  type ModuleInfo,
  type ProblemSpec,
  SAMPLE_GROUP,
  specFor,
  type TestCase,
} from "../../../rules/problems/problem.js";
import type { Move } from "../../../rules/problems/tests/edits.js";
import type { Fate, Renewal } from "../../../rules/problems/tests/renewal.js";
import { unlimitedGroup } from "../../../rules/problems/tests/unlimited-group.js";
import { problemBySlug, testSourcesOf } from "../../../store/problems/problems.js";
import type { Site } from "../../site.js";
import { checkAll, isAuthorsFault } from "./batch.js";

/** The first of two groups that takes the input, or else why the second does not. */
async function groupFor(
  site: Site,
  module: ModuleInfo,
  test: Move,
  group: string,
  fallback = group,
): Promise<string | Message> {
  try {
    await inFile(test.name, site.pool.validate(module, test.input, group));
    return group;
  } catch (error) {
    if (!isAuthorsFault(error)) throw error;
    return fallback === group ? error.reason : groupFor(site, module, test, fallback);
  }
}

/** An answer that the new solver agrees with stays as it is, so that no program is run again for it. */
async function solved(
  { pool }: Site,
  spec: ProblemSpec,
  module: ModuleInfo,
  test: TestCase,
): Promise<{ answer: string; note?: Message }> {
  const { name } = test;
  try {
    const answer = await pool.solve(module, test.input);
    const differs = await pool.compare(test.answer, answer, specFor(spec, test).comparison);
    return differs ? { answer, note: message("tests.renewal.answer", { name }) } : { answer: test.answer };
  } catch (error) {
    if (!isAuthorsFault(error)) throw error;
    return { answer: test.answer, note: message("tests.renewal.unsolved", { name, reason: error.reason }) };
  }
}

/** Has the programs of a problem's next release check and solve what instructors added or moved. Stores no row. */
export async function renewAddedTests(site: Site, slug: string, spec: ProblemSpec): Promise<Renewal> {
  const problem = problemBySlug(site.db, slug);
  const { module } = spec;
  const stored = problem && testSourcesOf(site.db, problem.id);
  if (!stored || !module || module.digest === stored.packageSpec.module?.digest)
    return { fates: [], notes: [] };
  const { added, moved, setAside = [] } = stored.edits;
  const { solver } = module.programs ?? {};
  const hasNewSolver = !solver || !isDeepStrictEqual(solver, stored.packageSpec.module?.programs?.solver);
  const unlimited = unlimitedGroup(spec);
  const exists = (group: string): boolean => spec.groups.some(({ name }) => name === group);

  const ofAdded = async (test: TestCase): Promise<{ fate: Fate; notes: Message[] }> => {
    const { name } = test;
    const fallback = test.group === SAMPLE_GROUP ? test.group : unlimited;
    const group = await groupFor(site, module, test, exists(test.group) ? test.group : fallback, fallback);
    if (typeof group !== "string")
      return { fate: { test }, notes: [message("tests.renewal.setAside", { reason: group })] };
    const isStale =
      hasSolver(module) && kindOf(spec).judgesOutputs && (hasNewSolver || setAside.includes(test));
    const { answer, note } = isStale ? await solved(site, spec, module, test) : { ...test, note: undefined };
    const regrouped = group === test.group ? [] : message("tests.renewal.moved", { name, group });
    return { fate: { test, group, answer }, notes: [regrouped, note ?? []].flat() };
  };
  const ofMoved = async (test: Move): Promise<{ fate: Fate; notes: Message[] }[]> => {
    const own = spec.tests.find(({ name, input }) => name === test.name && input === test.input)?.group;
    if (!own || own === test.group || !exists(test.group)) return [];
    if ((await groupFor(site, module, test, test.group)) === test.group) return [];
    return [
      {
        fate: { test, group: own },
        notes: [message("tests.renewal.moved", { name: test.name, group: own })],
      },
    ];
  };
  const found = [
    ...(await checkAll(site, [...added, ...setAside], ofAdded)),
    ...(await checkAll(site, moved, ofMoved)).flat(),
  ];
  return { fates: found.map(({ fate }) => fate), notes: found.flatMap(({ notes }) => notes) };
}
