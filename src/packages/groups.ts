import { FULL_SCORE, type Group, SAMPLE_GROUP } from "../rules/problem.js";
import { Refusal } from "../rules/refusal.js";
import { type GroupSettings, unsupported } from "./settings.js";

/** The only scored group of a package that names none. */
export const SECRET_GROUP = "secret";
export const SECRET_SETTINGS = "data/secret/test_group.yaml";

const SAMPLES: Group = { name: SAMPLE_GROUP, score: 0, requires: [] };
// Without a custom validator a test is won whole or not at all, so these two mean the same.
const ALL_OR_NOTHING = ["pass-fail", "min"];

/** The groups in judging order, from the settings files under data/, by path. */
export function groupsOf(settings: ReadonlyMap<string, GroupSettings>, scoring: boolean): Group[] {
  const secret = settings.get(SECRET_SETTINGS);
  const aggregation = secret?.score_aggregation ?? "sum";
  const named = namedGroups(settings);

  if (!named.some((group) => scoring || group.max_score !== undefined)) {
    if ((scoring || secret?.score_aggregation) && !ALL_OR_NOTHING.includes(aggregation)) {
      throw unsupported(SECRET_SETTINGS, `score_aggregation: ${aggregation}`);
    }
    return [SAMPLES, { name: SECRET_GROUP, score: FULL_SCORE, requires: [SAMPLE_GROUP] }];
  }
  if (aggregation !== "sum") throw unsupported(SECRET_SETTINGS, `score_aggregation: ${aggregation}`);

  const total = named.reduce((sum, group) => sum + (group.max_score ?? 0), 0);
  // Rounding the running total, not each score, keeps the sum whole.
  const hundredths = (points: number): number => Math.round((points / total) * FULL_SCORE * 100);
  const groups = [SAMPLES];
  let before = 0;
  for (const { name, file, max_score, score_aggregation = "pass-fail", require_pass } of named) {
    if (name === SAMPLE_GROUP) throw unsupported(file, `secret/${name}`);
    if (max_score === undefined || total === 0) throw new Refusal("invalid", "package.noScore", { file });
    if (!ALL_OR_NOTHING.includes(score_aggregation)) {
      throw unsupported(file, `score_aggregation: ${score_aggregation}`);
    }
    const needed = [...(secret?.require_pass ?? []), ...require_pass];
    const requires = [...new Set(needed.map((path) => path.replace(/^secret\//, "")))];
    const group = requires.find((other) => !groups.some((earlier) => earlier.name === other));
    if (group) throw new Refusal("invalid", "package.badRequirement", { file, group });
    groups.push({ name, score: (hundredths(before + max_score) - hundredths(before)) / 100, requires });
    before += max_score;
  }
  return groups;
}

function namedGroups(
  settings: ReadonlyMap<string, GroupSettings>,
): (GroupSettings & { name: string; file: string })[] {
  return [...settings]
    .flatMap(([file, group]) => {
      const name = /^data\/secret\/(.+)\/test_group\.yaml$/.exec(file)?.[1];
      if (name?.includes("/")) throw new Refusal("invalid", "package.nestedGroup", { file });
      return name ? [{ ...group, name, file }] : [];
    })
    .sort((one, other) => (one.name < other.name ? -1 : 1));
}
