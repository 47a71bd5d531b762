import { unsupported } from "../../packages/settings.js";
import { groupedBy } from "../../rules/lists.js";
import { message } from "../../rules/message.js";
import { SECRET_FOLDER, SECRET_GROUP } from "../../rules/problems/package-files.js";
import { type Group, SAMPLE_GROUP } from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";
import { checked, type FolderGroup, WHOLE } from "./groups.js";
import { isForDomjudge } from "./limits.js";
import { inherited, type PackageSettings } from "./reading.js";

const AGGREGATIONS = ["sum", "avg", "min", "max"];
const VERDICT_MODES = ["worst_error", "no_errors", "first_error", "always_accept"];
const VERDICT_FLAGS = [...VERDICT_MODES, "accept_if_any_accepted", "ignore_sample"];
const ROOT = "data/";

/** Whether the scores are told in the legacy way, or a draft's, whichever version the package claims. */
export function hasLegacyScores({ data, dialect }: PackageSettings): boolean {
  const all = [...data.values()];
  if (all.some((own) => own.max_score !== undefined || own.score_aggregation)) return false;
  return dialect === "legacy" || all.some((own) => own.accept_score ?? own.grader_flags ?? own.scoring);
}

/** How a folder combines its tests and folders. */
function graderOf(
  reading: PackageSettings,
  folder: string,
): { file: string; by: string; breaks: boolean; accepts: "all" | "any" | "always" } {
  const file = inherited(reading, folder, "file") ?? folder;
  const flags = inherited(reading, folder, "grader_flags") ?? [];
  const draft = reading.data.get(folder)?.scoring;
  const odd = flags.find((flag) => !AGGREGATIONS.includes(flag) && !VERDICT_FLAGS.includes(flag));
  if (odd) throw unsupported(file, `grader_flags: ${odd}`);
  if (inherited(reading, folder, "reject_score")) throw unsupported(file, "reject_score");
  const mode = flags.findLast((flag) => VERDICT_MODES.includes(flag));
  const lenient = flags.includes("accept_if_any_accepted");
  return {
    file,
    by: draft?.aggregation ?? flags.findLast((flag) => AGGREGATIONS.includes(flag)) ?? "sum",
    breaks: !draft && inherited(reading, folder, "on_reject") !== "continue",
    accepts: mode === "always_accept" ? "always" : lenient ? "any" : "all",
  };
}

/**
 * Flattens the tree of folders into one list of groups, where that gives the same scores.
 * `scored` says whether the package's validator gives scores of its own.
 */
export async function legacyGroups(
  reading: PackageSettings,
  stems: readonly string[],
  scored: boolean,
): Promise<FolderGroup[]> {
  const secret = stems.filter((stem) => stem.startsWith(SECRET_FOLDER));
  if (secret.length === 0) return [WHOLE];
  const domjudge = await isForDomjudge(reading);
  const nameOf = (folder: string): string =>
    folder.slice(SECRET_FOLDER.length, -1).replace(/[/\\]/g, "-") || SECRET_GROUP;

  function ofTests(folder: string, count: number, alone: boolean): FolderGroup {
    const { file, by, breaks, accepts } = graderOf(reading, folder);
    const shares = by === "sum" ? count : 1;
    const stated = reading.data.get(folder)?.scoring?.score ?? inherited(reading, folder, "accept_score");
    // A range that a folder inherits bounds all of its parent, so it says less than a stated score.
    const top = Number(inherited(reading, folder, "range")?.[1]);
    // To DOMjudge, accept_score is the whole folder's; to the format, each test's. A range shows which is meant.
    const whole = top === stated || (domjudge && top !== (stated ?? 0) * shares);
    if (!scored && whole && shares > 1 && stated !== undefined && !reading.data.get(folder)?.scoring) {
      reading.skipped.push(message("package.wholeScore", { file, score: stated }));
      return { name: nameOf(folder), folder, score: stated, requires: [] };
    }
    const ranged = scored && alone && Number.isFinite(top) && top >= 0;
    const byRange = ranged && (stated === undefined || reading.data.get(folder)?.range);
    if (scored && !byRange && stated === undefined)
      throw new Refusal("invalid", "package.unbounded", { file });
    const points = byRange ? top / shares : (stated ?? 1);
    const group = { name: nameOf(folder), folder, score: points * shares, requires: [] };
    const terms = scored && points > 0 && { points };
    if (count === 1 || by === "min") return { ...group, ...(terms && { ...terms, aggregation: "min" }) };
    if (by === "max" || (breaks && (accepts !== "all" || scored)))
      throw unsupported(file, by === "max" ? "grader_flags: max" : `grader_flags: ${by}, on_reject: break`);
    return breaks ? group : { ...group, ...terms, aggregation: "sum" };
  }

  const metBy = new Map<string, Group["metBy"]>();

  /** The groups that stop what follows a folder, or loose tests, under `on_reject: break`. Only a rejection does. */
  function barrierOf(folder: string | undefined, groups: readonly FolderGroup[]): string[] {
    const { accepts = "all", file = "" } = folder ? graderOf(reading, folder) : {};
    if (accepts === "always") return [];
    if (accepts === "any" && groups.length > 1) {
      reading.skipped.push(message("package.skipped.anyFolder", { file }));
      return [];
    }
    const strict = groups.filter(
      (group) => !folder || group.folder === folder || graderOf(reading, group.folder).accepts !== "always",
    );
    for (const group of strict) {
      const any = folder && (accepts === "any" || graderOf(reading, group.folder).accepts === "any");
      if (any || scored) metBy.set(group.name, any ? "any" : "accepted");
    }
    return strict.map(({ name }) => name);
  }

  function ofFolder(folder: string, below: readonly string[]): FolderGroup[] {
    const inside = groupedBy(below, (stem) => stem.slice(0, stem.indexOf("/", folder.length) + 1) || folder);
    const loose = inside.get(folder)?.length ?? 0;
    const parts = [...inside].map(([child, its]) =>
      child === folder ? [ofTests(folder, loose, inside.size === 1)] : ofFolder(child, its),
    );
    const groups = parts.flat();
    if (parts.length === 1) return groups;

    const { file, by, breaks } = graderOf(reading, folder);
    if (by === "min" && parts.every((part) => part.length === 1 && !part[0]?.aggregation)) {
      const score = Math.min(...groups.map((group) => group.score));
      return [{ name: nameOf(folder), folder, score, requires: [] }];
    }
    if (by !== "sum" && (by !== "avg" || loose > 0))
      throw new Refusal("invalid", "package.nestedScores", { file, by });
    const barriers = [...inside.keys()].map((child, index) =>
      breaks && index < parts.length - 1
        ? barrierOf(child === folder ? undefined : child, parts[index] ?? [])
        : [],
    );
    return parts.flatMap((part, index) => {
      const before = breaks ? barriers.slice(0, index).flat() : [];
      return part.map((group) => ({
        ...group,
        score: by === "avg" ? group.score / parts.length : group.score,
        requires: [...before, ...group.requires],
      }));
    });
  }

  const root = graderOf(reading, ROOT);
  const sampled =
    stems.length > secret.length && !inherited(reading, ROOT, "grader_flags")?.includes("ignore_sample");
  const sampleScore = inherited(reading, "data/sample/", "accept_score");
  if (sampled && sampleScore) reading.skipped.push(message("package.skipped.sampleScores"));
  const drafted = [...reading.data.values()].some(({ scoring }) => scoring);
  const stops = root.breaks && graderOf(reading, "data/sample/").accepts !== "always";
  const needed = stems.length > secret.length && !drafted && (stops || (sampled && root.by === "min"));
  const first = needed ? [SAMPLE_GROUP] : [];
  const groups = ofFolder(SECRET_FOLDER, secret).map((group) => ({
    ...group,
    requires: [...first, ...group.requires],
    ...(metBy.has(group.name) && { metBy: metBy.get(group.name) }),
  }));
  return checked(groups, ({ folder }) => graderOf(reading, folder).file);
}
