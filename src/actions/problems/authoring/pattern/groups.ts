import { groupsOfPattern, labelIn } from "../../../../packages/pattern-plan.js";
import { type AnyPattern, readAnyPattern } from "../../../../patterns/any.js";
import { type GroupRow, groupRowsOf, withGroups } from "../../../../rules/problems/authoring/groups.js";
import { authorProgramsOf } from "../../../../rules/problems/authoring/programs.js";
import type { VersionSources } from "../../../../rules/problems/authoring/sources.js";
import type { ProblemSpec } from "../../../../rules/problems/problem.js";
import { withEdits } from "../../../../rules/problems/tests/edits.js";
import { unlimitedGroup } from "../../../../rules/problems/tests/unlimited-group.js";
import { Refusal } from "../../../../rules/refusal.js";

/** Those that the pattern names and the problem lacks. */
export function missingGroups({ groups }: ProblemSpec, pattern: AnyPattern): string[] {
  return pattern.groups
    .map(({ name }) => name)
    .filter((name) => !groups.some((group) => group.name === name));
}

export function demandGroups(spec: ProblemSpec, pattern: AnyPattern): void {
  const [name] = missingGroups(spec, pattern);
  const names = spec.groups.map((group) => group.name).join(", ");
  if (name !== undefined) throw new Refusal("invalid", "patternPage.error.noSuchGroup", { name, names });
}

/** Adds the missing groups before the unlimited one. They get points only where no score can change by it. */
export function withMissingGroups(
  sources: VersionSources,
  pattern: AnyPattern,
  unused: boolean,
): VersionSources {
  const missing = missingGroups(sources.spec, pattern);
  if (missing.length === 0) return sources;
  const unlimited = unlimitedGroup(withEdits(sources.spec, sources.edits));
  const rows = groupRowsOf(sources.spec).map((row) => ({ ...row, unlimited: row.name === unlimited }));
  const implied = groupsOfPattern(pattern);
  const shares = unused && rows.length === 1 && missing.length === pattern.groups.length;
  const added = missing.map(
    (name, index): GroupRow => ({
      name,
      score: (shares && implied[index]?.score) || 0,
      aggregation: "all",
      requires: [],
    }),
  );
  const rest = (row: GroupRow): GroupRow => (shares ? { ...row, score: implied.at(-1)?.score ?? 0 } : row);
  return withGroups(
    sources,
    rows.flatMap((row) => (row.unlimited ? [...added, rest(row)] : row)),
  );
}

/** A group's label states its limits, unless its author wrote another. */
export function withLabels({ spec, edits }: VersionSources, pattern: AnyPattern): VersionSources {
  const text = authorProgramsOf(spec).pattern?.text;
  const was = text === undefined ? undefined : readAnyPattern(text);
  const groups = spec.groups.map((group) =>
    group.label === undefined || (was && group.label === labelIn(was, group.name))
      ? { ...group, label: labelIn(pattern, group.name) }
      : group,
  );
  return { edits, spec: { ...spec, groups } };
}
