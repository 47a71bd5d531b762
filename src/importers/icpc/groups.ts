import { unsupported } from "../../packages/settings.js";
import {
  PLAN_FILE,
  SECRET_FOLDER,
  SECRET_GROUP,
  SECRET_SETTINGS,
} from "../../rules/problems/package-files.js";
import { FULL_SCORE, type Group, SAMPLE_GROUP } from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";
import type { DataSettings, PackageSettings } from "./reading.js";

/** A scored group as its package has it: its score is not yet scaled. */
export interface FolderGroup extends Group {
  /** With a final slash. It has the tests below it that no deeper group has. */
  readonly folder: string;
  /** The most that a validator may give one of its tests. */
  readonly points?: number;
}

export const WHOLE: FolderGroup = {
  name: SECRET_GROUP,
  folder: SECRET_FOLDER,
  score: FULL_SCORE,
  requires: [SAMPLE_GROUP],
};

/** The groups that assay.yaml lists, if it does. */
export function plannedGroups({ plan }: PackageSettings): FolderGroup[] | undefined {
  const groups = plan.groups?.map(({ folder, met_by, ...group }) => ({
    ...group,
    ...(met_by && { metBy: met_by }),
    folder: `${SECRET_FOLDER}${folder ?? group.name}/`,
  }));
  return groups && checked(groups, () => PLAN_FILE);
}

/** The groups of the 2025-09 format. `validated` says whether a program of the package gives the verdicts. */
export function groupsOf(
  { data, settings }: Pick<PackageSettings, "data" | "settings">,
  stems: readonly string[],
  validated: boolean,
): FolderGroup[] {
  const scoring = settings.type.includes("scoring");
  const secret = data.get(SECRET_FOLDER) ?? { file: SECRET_SETTINGS };
  const named = [...data].filter(([folder]) => /^data\/secret\/.+\/$/s.test(folder));
  const required = (own: DataSettings): string[] => [
    ...new Set(
      [secret, own].flatMap((at) => at.require_pass ?? []).map((path) => path.replace(/^secret\//, "")),
    ),
  ];

  function group(name: string, folder: string, own: DataSettings): FolderGroup {
    const { file, max_score: score, score_aggregation: aggregation } = own;
    if (score === "unbounded") throw unsupported(file, "max_score: unbounded");
    if (score === undefined) throw new Refusal("invalid", "package.noScore", { file });
    // Without a validator a test is won whole or not at all, so `min` is all or nothing.
    const partial = aggregation === "sum" || (aggregation === "min" && validated);
    const shares = aggregation === "sum" ? stems.filter((stem) => stem.startsWith(folder)).length : 1;
    const terms = partial && { aggregation, ...(validated && shares > 0 && { points: score / shares }) };
    return { name, folder, score, requires: required(own), ...terms };
  }

  if (!named.some(([, own]) => scoring || own.max_score !== undefined)) {
    if (!scoring && !secret.score_aggregation) return [WHOLE];
    const own = { max_score: FULL_SCORE, score_aggregation: "sum", ...secret } as const;
    return checked([group(SECRET_GROUP, SECRET_FOLDER, own)], () => secret.file);
  }
  if ((secret.score_aggregation ?? "sum") !== "sum")
    throw unsupported(secret.file, `score_aggregation: ${secret.score_aggregation}`);

  const groups = named.map(([folder, own]) => {
    const name = folder.slice(SECRET_FOLDER.length, -1);
    if (name.includes("/")) throw new Refusal("invalid", "package.nestedGroup", { file: own.file });
    return group(name, folder, own);
  });
  groups.sort((one, other) => (one.name < other.name ? -1 : 1));
  return checked(groups, ({ folder }) => data.get(folder)?.file ?? folder);
}

export function checked(groups: FolderGroup[], fileOf: (group: FolderGroup) => string): FolderGroup[] {
  const earlier = new Set([SAMPLE_GROUP]);
  const scoreless = groups.every(({ score }) => score === 0);
  for (const current of groups) {
    const file = fileOf(current);
    if (scoreless) throw new Refusal("invalid", "package.noScore", { file });
    if (earlier.has(current.name) || /[/\\]|^\.\.?$/.test(current.name))
      throw new Refusal("invalid", "package.badGroupName", { file, group: current.name });
    const group = current.requires.find((name) => !earlier.has(name));
    if (group !== undefined) throw new Refusal("invalid", "package.badRequirement", { file, group });
    earlier.add(current.name);
  }
  return groups;
}
