import { groupedBy } from "../../rules/lists.js";
import { type Message, message } from "../../rules/message.js";
import { SECRET_GROUP } from "../../rules/problems/package-files.js";
import { hasPointsInName, subtasksByName } from "../hustoj.js";
import type { Pair } from "../pairs.js";
import { type LooseTest, type Subtask, subtaskName, wholeProblem } from "../subtasks.js";
import { DATA_FOLDER, SAMPLE_FOLDER } from "./layout.js";

export function testOf({ name, input, answer }: Pair): LooseTest {
  return { name, input, answer };
}

export function isSample({ name, folders }: Pair): boolean {
  return folders.some((folder) => SAMPLE_FOLDER.test(folder)) || /^(sample|example)[-_ ]?\d*$/i.test(name);
}

/** Folders of tests are groups of equal worth. */
export function subtasksByFolder(pairs: readonly Pair[], skipped: Message[]): Subtask[] {
  const depth =
    pairs[0]?.folders.findIndex((folder, place) => pairs.some(({ folders }) => folders[place] !== folder)) ??
    0;
  const members = groupedBy(pairs, (pair) => {
    const own = pair.folders.slice(depth < 0 ? pairs[0]?.folders.length : depth);
    return own.find((folder) => !DATA_FOLDER.test(folder)) ?? SECRET_GROUP;
  });
  if (members.size <= 1 || members.size === pairs.length) {
    const tests = pairs.map(testOf);
    return tests.some(hasPointsInName) ? subtasksByName(tests) : [wholeProblem(tests)];
  }
  skipped.push(message("importer.plain.equalGroups", { groups: [...members.keys()].join(", ") }));
  return [...members].map(([name, tests]) => ({
    name: subtaskName(name),
    points: 1,
    tests: tests.map(testOf),
  }));
}
