import { posix } from "node:path";
import * as z from "zod";
import type { FileTree } from "../../files/tree.js";
import { readSettings } from "../../packages/settings.js";
import { append } from "../../rules/lists.js";
import { type Message, message } from "../../rules/message.js";
import { naturally } from "../../rules/natural-order.js";
import { SECRET_GROUP } from "../../rules/problems/package-files.js";
import { FULL_SCORE } from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";
import { setting } from "../config.js";
import { mebibytesOf, millisecondsOf, pointsOf } from "../defaults.js";
import type { Pair } from "../pairs.js";
import { type LooseTest, type Subtask, subtaskName, totalOf } from "../subtasks.js";
import { testOf } from "./groups.js";

const luoguConfig = z.record(
  z.string(),
  z.strictObject({
    isPretest: setting,
    timeLimit: setting,
    memoryLimit: setting,
    score: setting,
    subtaskId: setting,
  }),
);

/** Luogu keeps a subtask's way of scoring outside the file. It shows in which reading comes to 100. */
function isBundled(subtasks: readonly (readonly LooseTest[])[]): boolean {
  const isEven = subtasks.every((tests) => tests.every(({ points }) => points === tests[0]?.points));
  const firsts = subtasks.flatMap((tests) => tests.slice(0, 1));
  return isEven && totalOf(firsts) === FULL_SCORE && totalOf(subtasks.flat()) !== FULL_SCORE;
}

export async function subtasksByConfig(
  tree: FileTree,
  file: string,
  pairs: readonly Pair[],
  skipped: Message[],
): Promise<Subtask[]> {
  const config = Object.entries(await readSettings(tree, file, luoguConfig, skipped));
  const byName = new Map(
    pairs.flatMap((pair) => pair.paths.map((path) => [posix.basename(path).toLowerCase(), pair])),
  );
  const settings = new Map<Pair, (typeof config)[number][1]>();
  for (const [name, terms] of config) {
    const pair = byName.get(name.toLowerCase());
    if (!pair) throw new Refusal("invalid", "importer.missingFile", { file, name });
    settings.set(pair, { ...settings.get(pair), ...terms });
  }

  // Pretests decide only what a contestant is told before the final judging.
  if (config.some(([, { isPretest }]) => isPretest === "true"))
    skipped.push(message("importer.noEffect", { file, name: "isPretest" }));

  const read = pairs.map((pair) => {
    const { timeLimit, memoryLimit, score, subtaskId = "0" } = settings.get(pair) ?? {};
    return {
      subtaskId,
      test: {
        ...testOf(pair),
        points: pointsOf(file, "score", score),
        ...(timeLimit && {
          timeLimitMs: millisecondsOf({ file, name: "timeLimit", value: timeLimit }, "ms"),
        }),
        ...(memoryLimit && {
          memoryLimitMiB: mebibytesOf({ file, name: "memoryLimit", value: memoryLimit }, "k"),
        }),
      },
    };
  });
  const tests = read.map(({ test }) => test);
  const share =
    Math.max(FULL_SCORE - totalOf(tests), 0) / tests.filter(({ points }) => points === undefined).length;
  const members = new Map<string, LooseTest[]>();
  for (const { subtaskId, test } of read)
    append(members, subtaskId, { ...test, points: test.points ?? share });

  const bundled = isBundled([...members.values()]);
  if (bundled || members.size > 1)
    skipped.push(message(bundled ? "importer.plain.bundled" : "importer.plain.summed", { file }));
  return [...members]
    .sort(([one], [other]) => naturally(one, other))
    .map(([id, own]) => ({
      name: members.size === 1 ? SECRET_GROUP : subtaskName(id),
      points: totalOf(bundled ? own.slice(0, 1) : own),
      aggregation: bundled ? "min" : "sum",
      tests: own,
    }));
}
