import { isDeepStrictEqual } from "node:util";
import { SAMPLE_GROUP } from "../../rules/problems/problem.js";
import { type ExportedFile, settingsFile, unlessEmpty, yamlFile } from "./entries.js";
import { inputValidatorArgs } from "./input-validators.js";
import type { ExportLayout, PlacedGroup } from "./layout.js";
import { outputValidatorArgs } from "./output-validator.js";
import { testdataFiles } from "./testdata.js";

function maxScore({ score }: PlacedGroup, { scale }: ExportLayout): number {
  return Math.round(score * scale);
}

function scoreSettings(group: PlacedGroup, layout: ExportLayout): object | false {
  const needed = layout.groups.filter(
    ({ name, scoredBy }) => group.requires.includes(name) && scoredBy === "pass-fail",
  );
  return (
    layout.scoring &&
    group.name !== SAMPLE_GROUP && {
      max_score: maxScore(group, layout),
      score_aggregation: group.scoredBy,
      require_pass: unlessEmpty(needed.map(({ path }) => path)),
    }
  );
}

function groupFile(group: PlacedGroup, layout: ExportLayout): ExportedFile[] {
  return settingsFile(`data/${group.path}/test_group.yaml`, {
    ...scoreSettings(group, layout),
    input_validator_args: unlessEmpty(inputValidatorArgs(layout.spec, group.name)),
    output_validator_args: unlessEmpty(outputValidatorArgs(layout, group, {})),
  });
}

function testFiles(group: PlacedGroup, layout: ExportLayout): ExportedFile[] {
  const shared = outputValidatorArgs(layout, group, {});
  return group.tests.flatMap((test) => {
    const { stem, input, answer, display = {}, fullFeedback, hint } = test;
    const args = layout.format === "domjudge" ? shared : outputValidatorArgs(layout, group, test);
    const files = {
      in: input,
      ans: answer,
      "in.statement": display.input,
      "ans.statement": display.answer,
      "in.download": display.inputDownload,
      "ans.download": display.answerDownload,
    };
    return [
      ...Object.entries(files).flatMap(([end, digest]) => (digest ? { name: `${stem}.${end}`, digest } : [])),
      ...settingsFile(`${stem}.yaml`, {
        output_validator_args: isDeepStrictEqual(args, shared) ? undefined : args,
        full_feedback:
          fullFeedback ?? ((test.visibility === "sample" && group.name !== SAMPLE_GROUP) || undefined),
        hint,
      }),
    ];
  });
}

function testGroupFiles(layout: ExportLayout): ExportedFile[] {
  const total = layout.groups.reduce((sum, group) => sum + maxScore(group, layout), 0);
  const top = yamlFile("data/secret/test_group.yaml", { max_score: total, score_aggregation: "sum" });
  return [...(layout.scoring ? [top] : []), ...layout.groups.flatMap((group) => groupFile(group, layout))];
}

/** All of data/. */
export function dataFiles(layout: ExportLayout): ExportedFile[] {
  return [
    ...(layout.format === "domjudge" ? testdataFiles : testGroupFiles)(layout),
    ...layout.groups.flatMap((group) => testFiles(group, layout)),
  ];
}
