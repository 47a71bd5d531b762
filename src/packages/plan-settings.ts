import * as z from "zod";
import { isSafeName } from "../languages/layout.js";
import { LIMITS } from "../rules/limits.js";
import { DIFFICULTY } from "../rules/problems/difficulty.js";
import { CHECKER_CONVENTIONS, SCORE_READINGS } from "../rules/problems/jury.js";
import { LINE_MODES } from "../rules/problems/problem.js";
import { sourceRules } from "../rules/problems/source-rules.js";
import { unitTestSettings } from "../rules/problems/unit-tests/settings.js";
import { localized, text, verbatim } from "./settings.js";

const args = z.array(verbatim);
const fileName = text.pipe(z.string().regex(/^\w[\w.-]{0,59}$/));
const wording = z.union([text, localized]);
const rate = z.number().positive().max(100).optional();
const shape = { generator: text, size: z.int() };

/** A file or folder of the package. Its extensions give the language, unless that is stated. */
const program = z.union([
  text.transform((path) => ({ path, language: undefined, main: undefined })),
  z.strictObject({ path: text, language: text.optional(), main: text.optional() }),
]);
export type ProgramSettings = z.output<typeof program>;

const comparison = z.strictObject({
  lines: z.enum(LINE_MODES).optional(),
  case_sensitive: z.boolean().default(true),
  space_sensitive: z.boolean().optional(),
  numbers_only: z.boolean().optional(),
  absolute_tolerance: z.number().nonnegative().optional(),
  relative_tolerance: z.number().nonnegative().optional(),
});
export type ComparisonSettings = z.output<typeof comparison>;

const judging = {
  program,
  args: args.default([]),
  scores: z.enum(SCORE_READINGS).optional(),
};

const group = z.strictObject({
  name: text,
  /** Under data/secret/. By default, its name. */
  folder: text.optional(),
  score: z.number().nonnegative(),
  aggregation: z.enum(["sum", "min"]).optional(),
  label: wording.optional(),
  requires: z.array(text).default([]),
  met_by: z.enum(["accepted", "any"]).optional(),
  penalty: z.number().min(0.01).max(100).optional(),
});

const storedTest = z.strictObject({
  /** The path of its input. */
  file: text,
  name: z
    .string()
    .regex(/^[^/\\]+$/)
    .optional(),
  title: wording.optional(),
  group: text.optional(),
  points: z.number().nonnegative().optional(),
  /** In seconds and MiB, as in problem.yaml. */
  time_limit: z.number().min(0.001).optional(),
  memory: z.int().positive().optional(),
  comparison: comparison.optional(),
  checker_args: args.optional(),
  shown: z.boolean().optional(),
  handout: z.boolean().optional(),
});

const validator = z.strictObject({
  program,
  convention: z.enum(["icpc", "plain"]).default("plain"),
  args: args.default([]),
  group_args: z.record(z.string(), args).optional(),
});

/** Of `assay.yaml`: what the ICPC format cannot say. Whatever it states replaces what the format's files do. */
export const planSettings = z.strictObject({
  kind: z.enum(["function", "unit-test"]).optional(),
  unit_tests: z.record(z.string(), unitTestSettings.extend({ name: wording.optional() })).optional(),
  /** In place of the name of the folder or zip. */
  slug: text.optional(),
  difficulty: z.int().min(DIFFICULTY.least).max(DIFFICULTY.most).optional(),
  /** In MiB. Unlike problem.yaml's limit, it grows with the answers. */
  least_output: z.int().positive().optional(),
  /** The functions whose arguments are compared after a call, or whether all or none are. */
  check_arguments: z.union([z.boolean(), z.array(text)]).optional(),
  /** Written by export. */
  exported: z.boolean().optional(),
  /** In place of problem.yaml's, which cannot name a dialect. */
  languages: z.array(text).min(1).optional(),
  rates: z.record(z.string(), z.strictObject({ time: rate, memory: rate })).optional(),
  unlimited_group: text.optional(),
  file_io: fileName.optional(),
  required_files: z
    .array(text.pipe(z.string().refine(isSafeName)))
    .min(1)
    .max(LIMITS.sourceFiles)
    .optional(),
  source_rules: sourceRules.optional(),
  libraries: z.array(fileName).optional(),
  ignore_prompts: z.boolean().optional(),
  /** With any of these three, output_validator/ and its arguments are left to other judges. */
  comparison: comparison.optional(),
  checker: z.strictObject({ convention: z.enum(CHECKER_CONVENTIONS), ...judging }).optional(),
  interactor: z
    .strictObject({ convention: z.enum(["icpc", "testlib"]), decides: z.boolean().optional(), ...judging })
    .optional(),
  /** The scored groups, in judging order. */
  groups: z.array(group).min(1).optional(),
  /** Those listed come first in their groups, in this order. */
  cases: z.array(storedTest).default([]),
  /** By language, or `default`. The files are those of include/, and `main` is one of them. */
  include: z
    .record(
      z.string(),
      z.strictObject({
        before: z.string().optional(),
        after: z.string().optional(),
        main: text.optional(),
        linked: z.boolean().optional(),
      }),
    )
    .optional(),
  /** `false` keeps an accepted solution from standing in. */
  solver: z.union([z.literal(false), program]).optional(),
  /** Written by export, whose `solver: false` says only that there is none yet. */
  stand_in: z.boolean().optional(),
  /** Whether pattern.txt makes tests for every group or for none. By default, for those without their own. */
  make_tests: z.boolean().optional(),
  solver_file_io: fileName.optional(),
  validators: z.array(validator).optional(),
  generators: z.record(z.string(), program).default({}),
  size: z
    .strictObject({ meaning: wording, min: z.int(), max: z.int() })
    .refine(({ min, max }) => min <= max)
    .optional(),
  tests: z.array(z.strictObject({ group: text, ...shape, seeds: z.array(z.int()).min(1) })).default([]),
  personal: z
    .record(
      z.string(),
      z.strictObject({ inputs: z.array(z.strictObject(shape)).min(1), counts_with: text.optional() }),
    )
    .default({}),
});
export type PlanSettings = z.output<typeof planSettings>;
