import { isDialect } from "../../rules/problems/dialects.js";
import { isOutputLimitStated } from "../../rules/problems/output-limit.js";
import { CONFINED_BUNDLE, MODULE_FILE, PATTERN_FILE, PLAN_FILE } from "../../rules/problems/package-files.js";
import {
  type BuiltProblem,
  type Comparison,
  type Digest,
  type ModuleInfo,
  type ProblemSpec,
  SAMPLE_GROUP,
} from "../../rules/problems/problem.js";
import type { ComparisonSettings } from "../plan-settings.js";
import { type ExportedFile, OWN_FOLDER, unlessEmpty, yamlFile } from "./entries.js";
import { placeValidator } from "./input-validators.js";
import { type ExportLayout, widestLimits } from "./layout.js";
import { numbered } from "./names.js";
import { placeJury } from "./output-validator.js";
import { placeProgram } from "./programs.js";

export const BUNDLE = `${OWN_FOLDER}/module.js`;
/** All that an exported problem.ts says. */
export const MODULE_STUB = `export { default } from "./${BUNDLE}";\n`;

function comparisonSettings(comparison: Comparison): ComparisonSettings {
  return {
    lines: comparison.lines,
    case_sensitive: comparison.caseSensitive,
    space_sensitive: comparison.spaceSensitive,
    numbers_only: comparison.numbersOnly,
    absolute_tolerance: comparison.absoluteTolerance,
    relative_tolerance: comparison.relativeTolerance,
  };
}

function jurySettings(layout: ExportLayout, role: "checker" | "interactor"): object | undefined {
  const jury = layout.spec[role];
  if (!jury) return undefined;
  // Those two are in problem.yaml.
  const { timeLimitMs, outputMiB, ...terms } = jury;
  return { ...terms, program: placeJury(layout, role, jury).settings, args: unlessEmpty(jury.args) };
}

function groupSettings({ groups, grouped, scale }: ExportLayout): object[] | undefined {
  const scored = groups.filter(({ name }) => name !== SAMPLE_GROUP);
  const settings = scored.map(({ name, path, score, aggregation, label, requires, metBy, penalty }) => ({
    name,
    folder: path.replace("secret/", ""),
    score: Math.round(score * scale * 100) / 100,
    aggregation,
    label,
    requires: unlessEmpty(requires),
    met_by: metBy,
    penalty,
  }));
  return grouped ? settings : undefined;
}

/** No recipe goes with a test, since its seed may be the site's secret. */
function caseSettings({ spec, groups }: ExportLayout): object[] {
  const widest = widestLimits(spec);
  return groups
    .flatMap(({ tests }) => tests)
    .map((test) => {
      const { timeLimitMs = spec.timeLimitMs, memoryLimitMiB = spec.memoryLimitMiB } = test;
      return {
        file: `${test.stem}.in`,
        name: test.name,
        title: test.title,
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

/** A typed module's script. There is none if it was stored in one piece with the code that calls it. */
export function bundleOf({ digest, confined, programs }: ModuleInfo): Digest | undefined {
  if (programs) return undefined;
  return confined ? confined.files[CONFINED_BUNDLE] : digest;
}

export function losesModule({ module }: ProblemSpec): boolean {
  return module?.confined !== undefined && !bundleOf(module);
}

function moduleParts(layout: ExportLayout): { files: ExportedFile[]; settings: object } {
  const { spec } = layout;
  const digest = spec.module && bundleOf(spec.module);
  if (digest) {
    const entry = { name: MODULE_FILE, content: MODULE_STUB };
    return { files: [entry, { name: BUNDLE, digest }], settings: {} };
  }
  const programs = spec.module?.programs;
  if (!programs) return { files: [], settings: { solver: false, validators: [] } };
  const solver = programs.solver && placeProgram(programs.solver, `${OWN_FOLDER}/solver`);
  const generators = Object.entries(programs.generators).map(([name, program], index, { length }) => ({
    name,
    ...placeProgram(program, `${OWN_FOLDER}/${numbered(name, index, length)}`),
  }));
  const pattern = programs.pattern ? [{ name: PATTERN_FILE, content: programs.pattern.text }] : [];
  return {
    files: [...(solver?.files ?? []), ...generators.flatMap(({ files }) => files), ...pattern],
    settings: {
      solver: solver?.settings ?? false,
      solver_file_io: programs.solverFileName,
      validators: programs.validators.map((validator, index) => ({
        program: placeValidator(layout, validator, index).settings,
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
export function planFiles(
  slug: string,
  layout: ExportLayout,
  { content: { difficulty }, materials: { noStandIn } }: BuiltProblem,
  ofKind?: object,
): ExportedFile[] {
  const { spec } = layout;
  const { files, settings } = moduleParts(layout);
  const included = Object.entries(spec.included ?? {}).map(([id, { files, ...rest }]) => [id, rest]);
  const personal = spec.personal.map(({ group, inputs, countsWith }) => [
    group,
    { inputs, counts_with: countsWith },
  ]);
  const plan = yamlFile(PLAN_FILE, {
    exported: true,
    slug,
    difficulty,
    ...(spec.functions && {
      kind: "function",
      check_arguments: spec.functions.flatMap(({ name, changes }) => (changes ? name : [])),
    }),
    least_output: isOutputLimitStated(spec) ? undefined : spec.outputLimitMiB,
    unlimited_group: spec.defaultGroupChosen ? spec.defaultGroup : undefined,
    languages: spec.languages?.some(isDialect) ? spec.languages : undefined,
    rates: spec.rates,
    file_io: spec.fileName,
    required_files: unlessEmpty(spec.requiredFiles),
    source_rules: spec.sourceRules,
    libraries: spec.libraries,
    ignore_prompts: spec.ignorePrompts,
    comparison: comparisonSettings(spec.comparison),
    checker: jurySettings(layout, "checker"),
    interactor: jurySettings(layout, "interactor"),
    include: unlessEmpty(Object.fromEntries(included)),
    groups: groupSettings(layout),
    ...settings,
    stand_in: noStandIn && false,
    personal: losesModule(spec) ? undefined : unlessEmpty(Object.fromEntries(personal)),
    cases: caseSettings(layout),
    ...ofKind,
  });
  return [plan, ...files];
}
