import { fileHolding, type TreeFile, textOf } from "../../files/tree.js";
import type { PackageTest, PlannedTest, StoredTest } from "../../packages/package.js";
import type { PlanSettings } from "../../packages/plan-settings.js";
import { byGroup } from "../../rules/judging/scoring.js";
import { PLAN_FILE, SECRET_FOLDER } from "../../rules/problems/package-files.js";
import { type PersonalGroup, SAMPLE_GROUP, type TestDisplay } from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";
import { type CaseFiles, place, withoutExtension } from "./cases.js";
import type { FolderGroup } from "./groups.js";
import { type IcpcJudging, statedComparison } from "./judging.js";
import { inherited, type PackageSettings } from "./reading.js";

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

/** What one side says in a dialogue. An interactive sample's own files are for the interactor. */
async function sideOf(dialogue: TreeFile | undefined, sign: "<" | ">"): Promise<TreeFile | undefined> {
  if (!dialogue) return undefined;
  const lines = (await textOf(dialogue)).split("\n").filter((line) => line.startsWith(sign));
  return fileHolding(dialogue.name, lines.map((line) => `${line.slice(1)}\n`).join(""));
}

async function displayOf(
  reading: PackageSettings,
  { stem, answer }: CaseFiles,
  open: boolean,
): Promise<TestDisplay<TreeFile>> {
  const beside = (extension: string): TreeFile | undefined => reading.tree.get(`${stem}.${extension}`);
  const example = beside("out") === answer || reading.dialect === "plain" ? undefined : beside("out");
  const stated = inherited(reading, stem, "full_feedback") ?? open;
  const files = Object.entries({
    input: beside("in.statement") ?? (await sideOf(beside("interaction"), "<")),
    answer: beside("ans.statement") ?? example ?? (await sideOf(beside("interaction"), ">")),
    inputDownload: beside("in.download"),
    answerDownload: beside("ans.download") ?? example,
  }).filter(([, file]) => file && (open || stated));
  const hintFile = beside("hint");
  const hint = (reading.data.get(stem)?.hint ?? (hintFile && (await textOf(hintFile))))?.trim();
  return {
    ...(files.length > 0 && { display: Object.fromEntries(files) }),
    ...(stated !== open && { fullFeedback: stated }),
    ...(hint && { hint }),
  };
}

/** By the stem of each, in the order that assay.yaml and then the folders give. */
export async function storedTests(
  reading: PackageSettings,
  cases: readonly CaseFiles[],
  groups: readonly FolderGroup[],
  judging: IcpcJudging,
): Promise<Map<string, StoredTest>> {
  const { plan, settings } = reading;
  const byStem = new Map(cases.map((found) => [found.stem, found]));
  const listed = new Map<CaseFiles, Stated>();
  for (const stated of plan.cases) {
    const found = byStem.get(withoutExtension(stated.file));
    if (!found) throw new Refusal("invalid", "package.missingFile", { file: PLAN_FILE, name: stated.file });
    listed.set(found, stated);
  }
  const tests = new Map<string, StoredTest>();
  for (const found of new Set([...listed.keys(), ...cases])) {
    const { stem, input } = found;
    const stated = listed.get(found);
    const placed = place(found, groups, stated?.group);
    // An interactor that gives the verdict seldom needs an answer.
    const blank =
      judging.terms.interactor?.convention === "icpc" ? fileHolding(`${stem}.ans`, "") : undefined;
    const handout = settings.type.includes("submit-answer") && placed.group !== SAMPLE_GROUP;
    const terms = {
      ...judging.termsOf(stem),
      ...(await displayOf(reading, found, placed.group === SAMPLE_GROUP || !!stated?.shown)),
      ...(handout && { handout }),
      ...(stated && statedTerms(stated)),
    };
    tests.set(stem, { ...placed, input, answer: found.answer ?? blank, ...terms });
  }
  return tests;
}

/** A test under its final name, with where its package has it: a stored one's stem. */
export interface TestLocation {
  readonly path: string;
  readonly name: string;
  readonly group: string;
}

export function placesOf(
  byStem: ReadonlyMap<string, StoredTest>,
  tests: readonly PackageTest[],
): TestLocation[] {
  // A group keeps the order of its tests, and its stored ones come first.
  const stems = byGroup([...byStem].map(([stem, { group }]) => ({ stem, group })));
  const counts = new Map<string, number>();
  return tests.map(({ name, group }) => {
    const index = counts.get(group) ?? 0;
    counts.set(group, index + 1);
    return { path: stems(group)[index]?.stem ?? `${SECRET_FOLDER}${group}/${name}`, name, group };
  });
}

export function plannedTests(
  { plan }: PackageSettings,
  groups: readonly FolderGroup[],
  judging: IcpcJudging,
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
