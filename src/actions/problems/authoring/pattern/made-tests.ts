import { planFromPattern } from "../../../../packages/pattern-plan.js";
import type { AnyPattern } from "../../../../patterns/any.js";
import { authorProgramsOf } from "../../../../rules/problems/authoring/programs.js";
import type { VersionSources } from "../../../../rules/problems/authoring/sources.js";
import {
  type ModuleInfo,
  type PersonalGroup,
  type ProblemSpec,
  SAMPLE_GROUP,
  type TestCase,
} from "../../../../rules/problems/problem.js";
import { withEdits } from "../../../../rules/problems/tests/edits.js";
import { testNamer } from "../../../../rules/problems/tests/names.js";
import { unlimitedGroup } from "../../../../rules/problems/tests/unlimited-group.js";
import type { Site } from "../../../site.js";
import { secretSeed } from "../../secret-seeds.js";
import type { EditedProblem } from "../draft.js";

/** Those that were added under Tests are in the edits, and so are never among them. */
function madeTestsOf(spec: ProblemSpec): TestCase[] {
  const { pattern, generators } = authorProgramsOf(spec);
  return pattern
    ? spec.tests.filter(({ recipe }) => recipe && !Object.hasOwn(generators, recipe.generator))
    : [];
}

export function wantsMadeTests({ problem, spec, current }: EditedProblem): boolean {
  return problem.origin !== "folder" && (current.tests.length === 0 || madeTestsOf(spec).length > 0);
}

/** Personal inputs that were planned with those tests go too. Those at a size that the author chose stay. */
export function withoutMadeTests({ spec, edits }: VersionSources): VersionSources {
  const made = madeTestsOf(spec);
  const stays = (name: string): boolean => !made.some((test) => test.name === name);
  const largest = (shapes: readonly ({ size: number } | undefined)[]): number =>
    Math.max(...shapes.map((shape) => shape?.size ?? 0));
  const isChosen = ({ group, inputs }: PersonalGroup): boolean =>
    largest(inputs) !== largest(made.filter((test) => test.group === group).map(({ recipe }) => recipe));
  return {
    spec: {
      ...spec,
      tests: spec.tests.filter(({ name }) => stays(name)),
      personal: spec.personal.filter(isChosen),
    },
    edits: {
      ...edits,
      removed: edits.removed.filter(stays),
      moved: edits.moved.filter(({ name }) => stays(name)),
    },
  };
}

/** A group that has tests may have limits that only they show, so it gets more only if the pattern states them. */
export async function withMadeTests(
  site: Site,
  problemId: number,
  { spec, edits }: VersionSources,
  module: ModuleInfo,
  pattern: AnyPattern,
): Promise<VersionSources> {
  const current = withEdits(spec, edits);
  const known = [unlimitedGroup(current), ...pattern.groups.map(({ name }) => name)];
  const groups = spec.groups.filter(({ name }) =>
    name === SAMPLE_GROUP
      ? !current.tests.some(({ visibility }) => visibility === "sample")
      : known.includes(name) || !current.tests.some(({ group }) => group === name),
  );
  const { pool } = site;
  // The statement gives the pattern away, so with a known seed anyone could make the secret tests.
  const plan = await planFromPattern(pool, module, groups, {
    seed: secretSeed(site, `pattern/${problemId}`),
  });
  const nameOf = testNamer([...spec.tests, ...edits.added]);
  const tests = [...spec.tests];
  for (const { name, group, recipe } of plan.tests) {
    const visibility = group === SAMPLE_GROUP ? "sample" : "secret";
    tests.push({
      name: nameOf(name),
      group,
      visibility,
      recipe,
      ...(await pool.generate(module, recipe, group)),
    });
  }
  const planned = plan.personal.filter(
    ({ group }) => !spec.personal.some((chosen) => chosen.group === group),
  );
  return { edits, spec: { ...spec, tests, personal: [...spec.personal, ...planned], plansPersonal: true } };
}
