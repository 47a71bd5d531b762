import { SAMPLE_GROUP } from "../../rules/problems/problem.js";
import { type ExportedFile, settingsFile } from "./entries.js";
import { inputValidatorFlags } from "./input-validators.js";
import type { ExportLayout, PlacedGroup, PlacedTest } from "./layout.js";
import { outputValidatorFlags } from "./output-validator.js";

/** Without it, Kattis gives no points to a submission that fails some part. */
const PARTS_ADD_UP = { on_reject: "continue", grader_flags: "sum accept_if_any_accepted" };
/** To DOMjudge `accept_score` is a folder's, and to problemtools each test's. Under `min` they agree. */
const WORST_COUNTS = { on_reject: "break", grader_flags: "min" };

/** The `testdata.yaml` files. DOMjudge inherits nothing, so each says all that holds for its folder. */
export function testdataFiles(layout: ExportLayout): ExportedFile[] {
  const outputFlagsOf = outputValidatorFlags(layout);
  const folder = (path: string, most: number, scores: object, flags = {}): ExportedFile[] =>
    settingsFile(`${path}/testdata.yaml`, {
      ...(layout.scoring && { ...scores, range: `0 ${most}` }),
      ...flags,
    });
  const leaf = (path: string, group: PlacedGroup, test: PlacedTest): ExportedFile[] =>
    folder(
      path,
      test.worth,
      { ...WORST_COUNTS, accept_score: test.worth },
      {
        input_validator_flags: inputValidatorFlags(layout.spec, group.name),
        output_validator_flags: outputFlagsOf(group, test) || undefined,
      },
    );
  const groups = layout.groups.flatMap((group) => {
    const path = `data/${group.path}`;
    if (!group.split) return group.tests.slice(0, 1).flatMap((test) => leaf(path, group, test));
    const adds = group.scoredBy === "sum" && group.name !== SAMPLE_GROUP;
    return [
      ...folder(path, group.score, adds ? PARTS_ADD_UP : WORST_COUNTS),
      ...group.tests.flatMap((test) => leaf(test.stem.replace(/\/[^/]+$/, ""), group, test)),
    ];
  });
  const total = Math.round(layout.groups.reduce((sum, { score }) => sum + score, 0) * 100) / 100;
  return [
    ...folder("data", total, { on_reject: "continue", grader_flags: "sum ignore_sample" }),
    ...folder("data/secret", total, PARTS_ADD_UP),
    ...groups,
  ];
}
