import { fileHolding } from "../../files/tree.js";
import { type PersonalGroup, SAMPLE_GROUP } from "../../rules/problem.js";
import { Refusal } from "../../rules/refusal.js";
import { type Case, place, withoutExtension } from "../cases.js";
import { type FolderGroup, SECRET_FOLDER } from "../groups.js";
import { PLAN_FILE } from "../layout.js";
import type { PlannedTest, StoredTest } from "../package.js";
import type { PlanSettings } from "../plan-settings.js";
import { type Judging, statedComparison } from "./judging.js";
import type { Reading } from "./reading.js";

type Stated = PlanSettings["cases"][number];

function statedTerms(stated: Stated): Partial<StoredTest> {
  const { file, time_limit, memory, comparison, checker_args, ...same } = stated;
  return {
    ...same,
    ...(time_limit && { timeLimitMs: Math.round(time_limit * 1000) }),
    ...(memory && { memoryLimitMiB: memory }),
    ...(comparison && { comparison: statedComparison(comparison) }),
    ...(checker_args && { checkerArgs: checker_args }),
  };
}

export function storedTests(
  { plan, settings }: Reading,
  cases: readonly Case[],
  groups: readonly FolderGroup[],
  judging: Judging,
): StoredTest[] {
  const byStem = new Map(cases.map((found) => [found.stem, found]));
  const listed = new Map<Case, Stated>();
  for (const stated of plan.cases) {
    const found = byStem.get(withoutExtension(stated.file));
    if (!found) throw new Refusal("invalid", "package.missingFile", { file: PLAN_FILE, name: stated.file });
    listed.set(found, stated);
  }
  return [...new Set([...listed.keys(), ...cases])].map((found) => {
    const { stem, input } = found;
    const stated = listed.get(found);
    const placed = place(found, groups, stated?.group);
    // An interactor that gives the verdict seldom needs an answer.
    const blank =
      judging.terms.interactor?.convention === "icpc" ? fileHolding(`${stem}.ans`, "") : undefined;
    const handout = settings.type.includes("submit-answer") && placed.group !== SAMPLE_GROUP;
    const terms = {
      ...judging.termsOf(stem),
      ...(handout && { handout }),
      ...(stated && statedTerms(stated)),
    };
    return { ...placed, input, answer: found.answer ?? blank, ...terms };
  });
}

export function plannedTests(
  { plan }: Reading,
  groups: readonly FolderGroup[],
  judging: Judging,
): { planned: PlannedTest[]; personal: PersonalGroup[] } {
  const scored = groups.map(({ name }) => name);
  const planned = plan.tests.flatMap(({ group, generator, size, seeds }) =>
    seeds.map((seed) => ({
      name: `${generator.replace(/[/\\]/g, "-")}-${size}-${seed}`,
      group,
      recipe: { generator, size, seed },
      ...judging.termsOf(`${SECRET_FOLDER}${group}/`),
    })),
  );
  const personal = Object.entries(plan.personal)
    .map(([group, { inputs, counts_with }]) => ({
      group,
      inputs,
      ...(counts_with && { countsWith: counts_with }),
    }))
    .sort((one, other) => scored.indexOf(one.group) - scored.indexOf(other.group));

  const group = [...planned, ...personal]
    .map((entry) => entry.group)
    .concat(personal.flatMap(({ countsWith }) => countsWith ?? []))
    .concat(plan.cases.flatMap(({ group }) => (group && group !== SAMPLE_GROUP ? group : [])))
    .concat(plan.unlimited_group ?? [])
    .find((name) => !scored.includes(name));
  if (group !== undefined)
    throw new Refusal("invalid", "package.planUnknownGroup", { group, groups: scored.join(", ") });
  return { planned, personal };
}
