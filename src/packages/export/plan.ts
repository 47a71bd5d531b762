import type { Checker } from "../../rules/jury.js";
import { type Comparison, type ModuleInfo, type ProblemSpec, SAMPLE_GROUP } from "../../rules/problem.js";
import { MODULE_FILE, PLAN_FILE } from "../layout.js";
import type { ComparisonSettings } from "../plan-settings.js";
import { type Entry, unlessEmpty, yamlFile } from "./entries.js";
import { placeValidator } from "./input-validators.js";
import { type Layout, widestLimits } from "./layout.js";
import { numbered } from "./names.js";
import { placeJury } from "./output-validator.js";
import { placeProgram } from "./programs.js";

/** The format leaves what this folder holds to each tool. */
const FOLDER = "generators";
const BUNDLE = `${FOLDER}/module.js`;

function comparisonSettings(comparison: Comparison): ComparisonSettings {
  return {
    lines: comparison.lines,
    case_sensitive: comparison.caseSensitive,
    space_sensitive: comparison.spaceSensitive,
    absolute_tolerance: comparison.absoluteTolerance,
    relative_tolerance: comparison.relativeTolerance,
  };
}

function jurySettings(spec: ProblemSpec, role: "checker" | "interactor", jury?: Checker): object | undefined {
  return jury && { ...jury, program: placeJury(spec, role, jury).settings, args: unlessEmpty(jury.args) };
}

function groupSettings({ groups, scoring, scale }: Layout): object[] | undefined {
  const scored = groups.filter(({ name }) => name !== SAMPLE_GROUP);
  const settings = scored.map(({ name, path, score, aggregation, label, requires }) => ({
    name,
    folder: path.replace("secret/", ""),
    score: Math.round(score * scale),
    aggregation,
    label,
    requires: unlessEmpty(requires),
  }));
  return scoring ? settings : undefined;
}

/** No recipe goes with a test, since its seed may be the site's secret. */
function caseSettings(spec: ProblemSpec, { groups }: Layout): object[] {
  const widest = widestLimits(spec);
  return groups
    .flatMap(({ tests }) => tests)
    .map((test) => {
      const { timeLimitMs = spec.timeLimitMs, memoryLimitMiB = spec.memoryLimitMiB } = test;
      return {
        file: `${test.stem}.in`,
        name: test.name,
        points: test.points,
        time_limit: timeLimitMs === widest.timeLimitMs ? undefined : timeLimitMs / 1000,
        memory: memoryLimitMiB === widest.memoryLimitMiB ? undefined : memoryLimitMiB,
        comparison: test.comparison && comparisonSettings(test.comparison),
        checker_args: test.checkerArgs,
        shown: (test.visibility === "sample" && test.group !== SAMPLE_GROUP) || undefined,
        handout: test.visibility === "handout" || undefined,
      };
    });
}

/** A confined module is bundled with the code that calls it, and cannot be parted from that again. */
function moduleParts(module: ModuleInfo | undefined): { files: Entry[]; settings: object } {
  if (!module || module.confined) return { files: [], settings: { solver: false, validators: [] } };
  const { programs, digest } = module;
  if (!programs) {
    const entry = { name: MODULE_FILE, content: `export { default } from "./${BUNDLE}";\n` };
    return { files: [entry, { name: BUNDLE, digest }], settings: {} };
  }
  const solver = programs.solver && placeProgram(programs.solver, `${FOLDER}/solver`);
  const generators = Object.entries(programs.generators).map(([name, program], index, { length }) => ({
    name,
    ...placeProgram(program, `${FOLDER}/${numbered(name, index, length)}`),
  }));
  return {
    files: [...(solver?.files ?? []), ...generators.flatMap(({ files }) => files)],
    settings: {
      solver: solver?.settings ?? false,
      solver_file_io: programs.solverFileName,
      validators: programs.validators.map((validator, index) => ({
        program: placeValidator(validator, index).settings,
        convention: validator.convention,
        args: unlessEmpty(validator.args),
        group_args: validator.groupArgs,
      })),
      generators: unlessEmpty(Object.fromEntries(generators.map(({ name, settings }) => [name, settings]))),
      size: programs.size,
    },
  };
}

/** `assay.yaml`, with the files that only it names. */
export function planFiles(spec: ProblemSpec, layout: Layout): Entry[] {
  const { files, settings } = moduleParts(spec.module);
  const included = Object.entries(spec.included ?? {}).map(([language, { files, ...rest }]) => [
    language,
    rest,
  ]);
  const personal = spec.personal.map(({ group, inputs, countsWith }) => [
    group,
    { inputs, counts_with: countsWith },
  ]);
  const plan = yamlFile(PLAN_FILE, {
    file_io: spec.fileName,
    comparison: comparisonSettings(spec.comparison),
    checker: jurySettings(spec, "checker", spec.checker),
    interactor: jurySettings(spec, "interactor", spec.interactor),
    include: unlessEmpty(Object.fromEntries(included)),
    groups: groupSettings(layout),
    ...settings,
    personal: spec.module?.confined ? undefined : unlessEmpty(Object.fromEntries(personal)),
    cases: caseSettings(spec, layout),
  });
  return [plan, ...files];
}
