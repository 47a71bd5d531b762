import { posix } from "node:path";
import { fileHolding, type TreeFile } from "../../files/tree.js";
import type { StoredTest } from "../../packages/package.js";
import { unsupported } from "../../packages/settings.js";
import { inHundredths } from "../../rules/judging/scoring.js";
import { append } from "../../rules/lists.js";
import { message } from "../../rules/message.js";
import { naturally } from "../../rules/natural-order.js";
import { SECRET_GROUP } from "../../rules/problems/package-files.js";
import { FULL_SCORE } from "../../rules/problems/problem.js";
import { mebibytesOf, millisecondsOf, pointsOf } from "../defaults.js";
import { namedFile } from "../folders.js";
import { pairsIn, requireAnswers } from "../pairs.js";
import { type Subtask, subtaskName, totalOf } from "../subtasks.js";
import { type HydroConfig, type HydroTestData, noteUnread } from "./config.js";

type Listed = HydroConfig["subtasks"][number];
/** `id` is its number within its subtask. */
export type HydroCase = Omit<StoredTest, "group"> & { readonly id: string };
export interface HydroSubtask extends Subtask {
  readonly tests: readonly HydroCase[];
}

/** `a2-3` is the third test of subtask 2. */
const SUBTASK_IN_NAME = /(?<!\d)(\d+)[-_]\d+$/;

/** The inputs that Hydro finds by itself, each with its number. Its first reading that fits counts. */
const NUMBERED_INPUTS = [
  /^[\w.-]*?(\d+)\.(?:in|txt|in\.txt)$/i,
  /^\D*\.in(\d+)$/i,
  /^\D*\d+[-_](\d+)\.in$/i,
  /^(\d+)[-_].*\.in$/i,
];

function numberOf(input = ""): string | undefined {
  const digits = NUMBERED_INPUTS.map((pattern) => pattern.exec(posix.basename(input))?.[1]).find(Boolean);
  return digits && String(Number(digits));
}

function byId<Item extends { readonly id?: string }>(items: readonly Item[]): Item[] {
  return items.toSorted((one, other) => Number(one.id) - Number(other.id) || 0);
}

/** Those without points share what is left of `total` in whole numbers, and the later ones take the remainder. */
function withShares<Part extends { readonly points?: number }>(
  parts: readonly Part[],
  total: number,
): (Part & { points: number })[] {
  const count = parts.filter(({ points }) => !points).length;
  const left = Math.max(total - totalOf(parts), 0);
  let place = 0;
  return parts.map((part) => ({
    ...part,
    points: part.points || Math.floor(left / count) + (place++ >= count - (left % count) ? 1 : 0),
  }));
}

/** The subtasks that the files' names make, laid into those of the settings that have an id. */
async function foundSubtasks(
  { tree, config, skipped }: HydroTestData,
  used: ReadonlySet<TreeFile>,
  needsAnswers: boolean,
): Promise<Listed[]> {
  const all = await pairsIn(
    tree.entries().filter(([, file]) => !used.has(file)),
    skipped,
  );
  // If Hydro would find no test at all, the problem was never judged there.
  const unfound = all.filter(({ paths }) => !numberOf(paths[0]));
  const pairs = unfound.length < all.length ? all.filter(({ paths }) => numberOf(paths[0])) : all;
  for (const { input } of pairs === all ? [] : unfound)
    skipped.push(message("importer.hydro.notFound", { file: input.name }));
  if (needsAnswers) requireAnswers(pairs);
  const members = new Map<string, Listed["cases"]>();
  const bundled = new Set<string>();
  for (const { name, paths } of pairs) {
    const [input, output] = paths;
    const stated = SUBTASK_IN_NAME.exec(name)?.[1];
    const id = String(Number(stated ?? 1));
    if (stated) bundled.add(id);
    append(members, id, { id: numberOf(input), input, output });
  }
  const listed = config.subtasks.map((subtask, index) => ({ id: String(index + 1), ...subtask }));
  const ids = new Set([...listed.map(({ id }) => id), ...[...members.keys()].sort(naturally)]);
  return [...ids].map((id) => ({
    ...(listed.find((subtask) => subtask.id === id) ?? { id, type: bundled.has(id) ? "min" : "sum", if: [] }),
    cases: members.get(id) ?? [],
  }));
}

function caseOf(
  { tree, file }: HydroTestData,
  listed: Listed["cases"][number],
  index: number,
  subtask: Listed,
): HydroCase {
  const fileAt = (name: string | undefined): TreeFile =>
    !name || name === "/dev/null" ? fileHolding("/dev/null", "") : namedFile(tree, name, file);
  const time = listed.time ?? subtask.time;
  const memory = listed.memory ?? subtask.memory;
  return {
    id: listed.id ?? String(index + 1),
    name: (listed.input ?? listed.output ?? "empty").replace(/\.(in|txt|out|ans)$/i, ""),
    input: fileAt(listed.input),
    answer: fileAt(listed.output),
    points: pointsOf(file, "score", listed.score),
    ...(time && { timeLimitMs: millisecondsOf({ file, name: "time", value: time }, "ms") }),
    ...(memory && { memoryLimitMiB: mebibytesOf({ file, name: "memory", value: memory }, "m") }),
  };
}

/** `used` are the files that are known to be no tests. */
export async function subtasksOf(
  data: HydroTestData,
  used: ReadonlySet<TreeFile>,
  needsAnswers: boolean,
): Promise<HydroSubtask[]> {
  const { config, file, skipped } = data;
  let listed: Listed[] = config.subtasks;
  if (config.cases.length > 0) {
    noteUnread(data, "subtasks");
    listed = [{ type: "sum", if: [], cases: config.cases }];
  } else if (listed.every(({ cases }) => cases.length === 0))
    listed = await foundSubtasks(data, used, needsAnswers);

  const scored = byId(listed).map((subtask) => ({
    ...subtask,
    points: pointsOf(file, "score", subtask.score),
  }));
  const subtasks = withShares(scored, FULL_SCORE).map((subtask, index): HydroSubtask => {
    const { id = index + 1, points } = subtask;
    const type = subtask.type?.toLowerCase() ?? "min";
    const cases = byId(subtask.cases).map((one, place) => caseOf(data, one, place, subtask));
    if (type !== "min" && type !== "sum" && !(type === "max" && cases.length <= 1))
      throw unsupported(file, `type: ${type}`);
    const tests =
      type === "sum"
        ? withShares(cases, points)
        : cases.map((test) => ({ ...test, points: test.points || points }));
    // Under `min`, a case's own score caps its subtask's.
    const capped = tests.reduce(
      (least, test) => Math.min(least, test.points),
      type === "max" ? (tests[0]?.points ?? points) : points,
    );
    return {
      name: listed.length === 1 ? SECRET_GROUP : subtaskName(id),
      points: type === "sum" && tests.length > 0 ? totalOf(tests) : capped,
      aggregation: type === "sum" ? "sum" : "min",
      requires: subtask.if.map(subtaskName),
      tests,
    };
  });
  const total = inHundredths(totalOf(subtasks));
  if (total > 0 && total !== FULL_SCORE) skipped.push(message("importer.hydro.scaled", { file, total }));
  return subtasks;
}
