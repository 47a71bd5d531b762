import * as z from "zod";
import { type FileTree, textOf } from "../files/tree.js";
import { type Message, message } from "../rules/message.js";
import { Refusal } from "../rules/refusal.js";
import { tagOfCode } from "./language-tags.js";
import { parseYaml, retype } from "./yaml.js";

export const verbatim = z.union([z.string(), z.number().transform(String)]);
export const text = verbatim.pipe(z.string().trim().min(1));
export const localized = z
  .record(z.string().regex(/^(?!key$)[a-z]{2,3}(-\w+)*$/), text)
  .refine((names) => Object.keys(names).length > 0)
  .transform((names) =>
    Object.fromEntries(Object.entries(names).map(([code, name]) => [tagOfCode(code), name])),
  );
const words = z.union([
  z.union([z.string(), z.number()]).transform((line): string[] => `${line}`.match(/\S+/g) ?? []),
  z.array(verbatim),
]);
const origin = z.union([
  text.transform((name) => ({ name, url: undefined })),
  z.object({ name: text, url: text.optional() }),
]);
const amount = z.number().positive().optional();
const grading = z.strictObject({ objective: text.optional(), show_test_data_groups: z.boolean().optional() });
const factor = z.number().positive().max(1000).optional();
const points = z.coerce.number().nonnegative().optional();

/** Keys whose values are only kept or noted. */
export function unchecked(...keys: string[]): Record<never, z.ZodType> {
  return Object.fromEntries(keys.map((key) => [key, z.unknown().optional()]));
}

export const RIGHTS_KEYS = [
  "credits",
  "author",
  "source_url",
  "license",
  "rights_owner",
  "embargo_until",
  "version",
];

/** Of `problem.yaml`, in any version of the format: real packages mix them. */
export const problemSettings = z.strictObject({
  problem_format_version: text.optional(),
  name: z.union([text.transform((en) => ({ en })), localized]).optional(),
  uuid: text.optional(),
  type: words.default([]),
  keywords: words.default([]),
  source: z.union([origin.transform((one) => [one]), z.array(origin)]).default([]),
  limits: z
    .strictObject({
      time_limit: z.number().min(0.001).optional(),
      memory: z.int().positive().optional(),
      output: z.int().positive().optional(),
      code: amount,
      time_resolution: z.number().min(0.001).max(1000).default(1),
      time_multiplier: factor,
      time_multipliers: z.strictObject({ ac_to_time_limit: factor, time_limit_to_tle: factor }).optional(),
      time_safety_margin: factor,
      compilation_time: amount,
      compilation_memory: amount,
      validation_time: amount,
      validation_memory: amount,
      validation_output: amount,
      validation_passes: amount,
    })
    .prefault({}),
  validation: words.optional(),
  validator_flags: words.default([]),
  grading: grading.optional(),
  scoring: grading.optional(),
  languages: words.optional(),
  allow_file_writing: z.boolean().optional(),
  constants: z.record(z.string(), z.union([verbatim, z.record(z.string(), verbatim)])).default({}),
  ...unchecked(...RIGHTS_KEYS),
});
export type ProblemYaml = z.output<typeof problemSettings>;

/** How the legacy format gives flags to one validator. */
const namedFlags = z.strictObject({ name: text, flags: words.default([]) });
const validatorArgs = z
  .union([words, namedFlags.transform(({ name, flags }) => ({ [name]: flags })), z.record(z.string(), words)])
  .optional();

/** Of a `test_group.yaml` or `testdata.yaml`, or of the `.yaml` beside one test. */
export const groupSettings = z.strictObject({
  max_score: z.union([z.number().nonnegative(), z.literal("unbounded")]).optional(),
  score_aggregation: z.enum(["pass-fail", "sum", "min"]).optional(),
  require_pass: z.union([text.transform((name) => [name]), z.array(text)]).optional(),
  args: words.optional(),
  output_validator_args: words.optional(),
  input_validator_args: validatorArgs,
  on_reject: z.enum(["break", "continue"]).optional(),
  grading: text.optional(),
  grader_flags: words.optional(),
  accept_score: points,
  reject_score: z.coerce.number().optional(),
  range: words.optional(),
  output_validator_flags: z.union([words, namedFlags.transform(({ flags }) => flags)]).optional(),
  input_validator_flags: validatorArgs,
  /** From a draft between the two versions. */
  scoring: z.strictObject({ score: points, aggregation: z.enum(["sum", "min"]).optional() }).optional(),
  full_feedback: z.boolean().optional(),
  hint: verbatim.optional(),
  ...unchecked("input_visualizer_args", "output_visualizer_args", "description"),
});
export type GroupSettings = z.output<typeof groupSettings>;

/** A missing file reads as an empty one. With `skipped`, an unknown key is noted there instead of refused. */
export async function readSettings<Schema extends z.ZodType>(
  tree: FileTree,
  file: string,
  schema: Schema,
  skipped?: Message[],
): Promise<z.output<Schema>> {
  const found = tree.get(file);
  const data = (found && parseYaml(await textOf(found), file)) ?? {};
  retype(data, schema.safeParse(data).error?.issues ?? []);
  for (const issue of schema.safeParse(data).error?.issues ?? []) {
    if (issue.code !== "unrecognized_keys") continue;
    const holder = issue.path.reduce((inner, key) => Reflect.get(inner, key), data);
    for (const key of issue.keys) {
      const name = z.core.toDotPath([...issue.path, key]);
      if (!skipped) throw new Refusal("invalid", "package.unknownKey", { file, name });
      skipped.push(message("package.skipped.key", { file, name }));
      Reflect.deleteProperty(holder, key);
    }
  }
  const checked = schema.safeParse(data);
  if (checked.success) return checked.data;

  const path = checked.error.issues[0]?.path ?? [];
  if (path.length === 0) throw new Refusal("invalid", "package.notAMap", { file });
  const explain = ({ localeError }: ReturnType<typeof z.locales.en>): string =>
    schema.safeParse(data, { error: localeError }).error?.issues[0]?.message ?? "";
  const detail = {
    en: explain(z.locales.en()),
    "zh-Hant": explain(z.locales.zhTW()),
    "zh-Hans": explain(z.locales.zhCN()),
  };
  throw new Refusal("invalid", "package.badValue", { file, name: z.core.toDotPath(path), detail });
}

export function unsupported(file: string, feature: string): Refusal {
  return new Refusal("invalid", "package.unsupported", { file, feature });
}
