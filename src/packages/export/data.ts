import { isDeepStrictEqual } from "node:util";
import { type ProblemSpec, SAMPLE_GROUP } from "../../rules/problem.js";
import { type Entry, unlessEmpty, yamlFile } from "./entries.js";
import { inputValidatorArgs } from "./input-validators.js";
import type { Layout, PlacedGroup } from "./layout.js";
import { outputValidatorArgs } from "./output-validator.js";

function maxScore({ score }: PlacedGroup, { scale }: Layout): number {
  return Math.round(score * scale);
}

function scoreSettings(group: PlacedGroup, layout: Layout): object | false {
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

function settingsFile(name: string, settings: object): Entry[] {
  return Object.values(settings).some((value) => value !== undefined) ? [yamlFile(name, settings)] : [];
}

function groupFiles(spec: ProblemSpec, group: PlacedGroup, layout: Layout): Entry[] {
  const shared = outputValidatorArgs(spec, group, {});
  const settings = {
    ...scoreSettings(group, layout),
    input_validator_args: unlessEmpty(inputValidatorArgs(spec, group.name)),
    output_validator_args: unlessEmpty(shared),
  };
  const cases = group.tests.flatMap((test) => {
    const args = outputValidatorArgs(spec, group, test);
    return [
      { name: `${test.stem}.in`, digest: test.input },
      { name: `${test.stem}.ans`, digest: test.answer },
      ...settingsFile(`${test.stem}.yaml`, {
        output_validator_args: isDeepStrictEqual(args, shared) ? undefined : args,
        full_feedback: (test.visibility === "sample" && group.name !== SAMPLE_GROUP) || undefined,
      }),
    ];
  });
  return [...settingsFile(`data/${group.path}/test_group.yaml`, settings), ...cases];
}

/** All of data/. */
export function dataFiles(spec: ProblemSpec, layout: Layout): Entry[] {
  const total = layout.groups.reduce((sum, group) => sum + maxScore(group, layout), 0);
  const top = yamlFile("data/secret/test_group.yaml", { max_score: total, score_aggregation: "sum" });
  return [
    ...(layout.scoring ? [top] : []),
    ...layout.groups.flatMap((group) => groupFiles(spec, group, layout)),
  ];
}
