import { z } from "zod";
import { Refusal } from "../../refusal.js";
import { kindOf } from "../kinds/index.js";
import { FULL_SCORE, type Group, type PersonalGroup, type ProblemSpec, SAMPLE_GROUP } from "../problem.js";
import { withEdits } from "../tests/edits.js";
import { foldedName } from "../tests/names.js";
import { isTyped, unlimitedGroup } from "../tests/unlimited-group.js";
import { makesInputs, personalSizeOf, planAtSize, withChosenPlans } from "./personal.js";
import { mapPlaces, type VersionSources } from "./sources.js";

export const AGGREGATIONS = ["all", "sum", "min"] as const;
/** Of a group or a program. It may become a folder's name. */
export const PLAIN_NAME = /^[\p{L}\p{N}](?:[\p{L}\p{N}_.-]{0,58}[\p{L}\p{N}_])?$/u;

export const localized = z.union([
  z.string(),
  z.record(z.string().regex(/^(?!key$)[a-z]{2,3}(-\w+)*$/), z.string()),
]);

/** A scored group as an author states it. */
export const groupSettings = z.object({
  name: z.string(),
  score: z.number(),
  label: localized.optional(),
  aggregation: z.enum(AGGREGATIONS).default("all"),
  requires: z.array(z.string()).readonly().default([]),
  personalSize: z.number().optional(),
  unlimited: z
    .boolean()
    .optional()
    .describe("Chooses it as the group with no further limit. With none chosen, the tests decide."),
});
export const sentGroup = groupSettings
  .extend({ was: z.string().optional().describe("Its name until now.") })
  .strict();

export type GroupRow = Readonly<z.output<typeof sentGroup>>;

export function groupRowsOf(spec: ProblemSpec): GroupRow[] {
  return spec.groups
    .filter(({ name }) => name !== SAMPLE_GROUP)
    .map((group) => ({
      ...group,
      aggregation: group.aggregation ?? "all",
      personalSize: personalSizeOf(spec, group.name),
      unlimited: (spec.defaultGroupChosen && group.name === spec.defaultGroup) || undefined,
    }));
}

/** The new name of each group that stays. */
export function renamingOf(spec: ProblemSpec, rows: readonly GroupRow[]): Map<string, string> {
  const renaming = new Map([[SAMPLE_GROUP, SAMPLE_GROUP]]);
  const claimed = new Set(rows.map(({ was }) => was));
  for (const { name, was } of rows) {
    const old = was ?? (claimed.has(name) ? undefined : name);
    if (old === undefined) continue;
    const known = !renaming.has(old) && spec.groups.some((group) => group.name === old);
    if (known) renaming.set(old, name);
    else if (was !== undefined) throw new Refusal("invalid", "edit.error.noSuchGroup", { name: was });
  }
  return renaming;
}

function checkRows(spec: ProblemSpec, rows: readonly GroupRow[]): void {
  const taken = new Set([SAMPLE_GROUP]);
  for (const { name, score, personalSize } of rows) {
    if (!PLAIN_NAME.test(name) && !spec.groups.some((group) => group.name === name))
      throw new Refusal("invalid", "edit.error.name", { name });
    if (taken.has(foldedName(name))) throw new Refusal("invalid", "edit.error.nameTaken", { name });
    taken.add(foldedName(name));
    if (!(score >= 0 && score <= FULL_SCORE)) throw new Refusal("invalid", "edit.error.score", { name });
    if (personalSize === undefined || !spec.module) continue;
    const { min, max } = spec.module.size;
    if (!Number.isInteger(personalSize) || personalSize < min || personalSize > max)
      throw new Refusal("invalid", "edit.error.personalSize", { name, min, max });
  }
  if (rows.filter(({ unlimited }) => unlimited).length > 1)
    throw new Refusal("invalid", "tests.unlimited.onlyOne");
  const total = Number(rows.reduce((sum, { score }) => sum + score, 0).toFixed(2));
  if (total !== FULL_SCORE) throw new Refusal("invalid", "edit.error.total", { total });
}

function groupsOf(spec: ProblemSpec, rows: readonly GroupRow[], renaming: Map<string, string>): Group[] {
  const groups = spec.groups.filter(({ name }) => name === SAMPLE_GROUP);
  const listed = new Set(rows.map(({ name }) => name));
  for (const { name, score, label, aggregation, requires: named } of rows) {
    const requires = named.flatMap((typed) => {
      const needed = listed.has(typed) ? typed : renaming.get(typed);
      if (needed === undefined && spec.groups.some((group) => group.name === typed)) return [];
      if (needed !== undefined && groups.some((group) => group.name === needed)) return needed;
      throw new Refusal("invalid", "edit.error.requires", { name, needed: typed });
    });
    const was = spec.groups.find((group) => renaming.get(group.name) === name);
    groups.push({
      name,
      score,
      aggregation: aggregation === "all" ? undefined : aggregation,
      label: label || undefined,
      requires: [...new Set(requires)],
      metBy: was?.metBy,
      ...(was?.penalty && score === 0 && { penalty: was.penalty }),
    });
  }
  return groups;
}

/** A plan that its author wrote stays as long as its size does. A default size that is sent back is no choice. */
function chosenPlans(
  was: ProblemSpec,
  current: ProblemSpec,
  rows: readonly GroupRow[],
  renaming: Map<string, string>,
): PersonalGroup[] {
  if (!makesInputs(was)) return [];
  return rows.flatMap(({ name, personalSize }) => {
    const old = was.groups.find((group) => renaming.get(group.name) === name)?.name ?? "";
    const kept = was.personal.find(({ group }) => group === old);
    // While its kind deals no personal inputs, no size is shown to be sent back.
    if (personalSize === undefined)
      return kept && !kindOf(was).personalInputs ? { ...kept, group: name } : [];
    if (personalSize !== personalSizeOf(kept ? was : current, old))
      return planAtSize(was, name, personalSize);
    return kept ? { ...kept, group: name, countsWith: kept.countsWith && renaming.get(kept.countsWith) } : [];
  });
}

/** Until tests tell more: the last group, unless the one that had no limit is still called what it was. */
function likelyUnlimited(
  current: ProblemSpec,
  rows: readonly GroupRow[],
  renaming: Map<string, string>,
): string {
  const old = current.groups.find(({ name }) => name === unlimitedGroup(current));
  const row = old && rows.find(({ name }) => name === renaming.get(old.name));
  const isSame =
    row?.name === old?.name && JSON.stringify(row?.label || "") === JSON.stringify(old?.label ?? "");
  return (row && (isSame || isTyped(current)) ? row : rows.at(-1))?.name ?? current.defaultGroup;
}

/** Tests follow a group that is renamed. Those of one that is removed go to the unlimited group. */
export function withGroups(sources: VersionSources, rows: readonly GroupRow[]): VersionSources {
  const current = withEdits(sources.spec, sources.edits);
  const was = withChosenPlans(sources.spec, current);
  checkRows(was, rows);
  const renaming = renamingOf(was, rows);
  if (isTyped(was) && [...renaming].some(([old, name]) => old !== name))
    throw new Refusal("invalid", "edit.error.typedGroups");
  const chosen = rows.find(({ unlimited }) => unlimited)?.name;
  const spec = {
    ...was,
    groups: groupsOf(was, rows, renaming),
    defaultGroup: chosen ?? likelyUnlimited(current, rows, renaming),
    defaultGroupChosen: chosen !== undefined || undefined,
    personal: chosenPlans(was, current, rows, renaming),
  };
  const tests = current.tests.map((test) => ({ ...test, group: renaming.get(test.group) ?? "" }));
  const unlimited = unlimitedGroup({ ...spec, tests });
  return mapPlaces({ ...sources, spec }, ({ group }) => ({ group: renaming.get(group) ?? unlimited }));
}
