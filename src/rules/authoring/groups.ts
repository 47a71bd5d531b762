import { FULL_SCORE, type Group, type PersonalGroup, type ProblemSpec, SAMPLE_GROUP } from "../problem.js";
import { Refusal } from "../refusal.js";
import { withEdits } from "../test-edits.js";
import { foldedName } from "../test-names.js";
import { personalSizeOf, planPersonal } from "./personal.js";
import { mapPlaces, type Sources } from "./sources.js";

export const AGGREGATIONS = ["all", "sum", "min"] as const;
/** Of a group or a program. It may become a folder's name. */
export const PLAIN_NAME = /^[\p{L}\p{N}](?:[\p{L}\p{N}_.-]{0,58}[\p{L}\p{N}_])?$/u;

/** A scored group as an author states it. */
export interface GroupRow {
  readonly name: string;
  /** Its name until now, if that was another. */
  readonly was?: string;
  readonly score: number;
  readonly label?: Group["label"];
  readonly aggregation: (typeof AGGREGATIONS)[number];
  readonly requires: readonly string[];
  /** Of its personal inputs. */
  readonly personalSize?: number;
}

export function groupRowsOf(spec: ProblemSpec): GroupRow[] {
  return spec.groups
    .filter(({ name }) => name !== SAMPLE_GROUP)
    .map((group) => ({
      ...group,
      aggregation: group.aggregation ?? "all",
      personalSize: personalSizeOf(spec, group.name),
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
    groups.push({
      name,
      score,
      aggregation: aggregation === "all" ? undefined : aggregation,
      label: label || undefined,
      requires: [...new Set(requires)],
    });
  }
  return groups;
}

/** A plan that its author wrote stays as long as its size does. */
function personalOf(
  was: ProblemSpec,
  now: ProblemSpec,
  rows: readonly GroupRow[],
  renaming: Map<string, string>,
): PersonalGroup[] {
  const sizeOf = (group: string): number | undefined => rows.find(({ name }) => name === group)?.personalSize;
  return planPersonal(now, sizeOf).map((plan) => {
    const kept = was.personal.find(({ group }) => renaming.get(group) === plan.group);
    if (!kept || personalSizeOf(was, kept.group) !== sizeOf(plan.group)) return plan;
    return { ...kept, group: plan.group, countsWith: kept.countsWith && renaming.get(kept.countsWith) };
  });
}

/** Tests follow a group that is renamed. Those of one that is removed go to the default group. */
export function withGroups(sources: Sources, rows: readonly GroupRow[]): Sources {
  const was = sources.spec;
  checkRows(was, rows);
  const renaming = renamingOf(was, rows);
  const typed = was.module && !was.module.programs;
  if (typed && [...renaming].some(([old, name]) => old !== name))
    throw new Refusal("invalid", "edit.error.typedGroups");
  const defaultGroup = renaming.get(was.defaultGroup) ?? rows.at(-1)?.name ?? was.defaultGroup;
  const { spec, edits } = mapPlaces(
    { ...sources, spec: { ...was, groups: groupsOf(was, rows, renaming), defaultGroup } },
    ({ group }) => ({ group: renaming.get(group) ?? defaultGroup }),
  );
  return { edits, spec: { ...spec, personal: personalOf(was, withEdits(spec, edits), rows, renaming) } };
}
