import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { parse } from "yaml";
import * as z from "zod";
import { withoutBom } from "../files/text.js";
import { Refusal } from "../rules/refusal.js";

export const text = z.union([z.string(), z.number().transform(String)]).pipe(z.string().trim().min(1));
export const localized = z
  .record(z.string().regex(/^(?!key$)[a-z]{2,3}(-\w+)*$/), text)
  .refine((names) => Object.keys(names).length > 0);
const words = z.union([text.transform((line) => line.split(/\s+/)), z.array(text)]);
const origin = z.union([text, z.object({ name: text }).transform(({ name }) => name)]);

/** Keys of the format that have no bearing on a verdict. */
function ignored(...keys: string[]): Record<never, z.ZodType> {
  return Object.fromEntries(keys.map((key) => [key, z.unknown().optional()]));
}

export const problemSettings = z.strictObject({
  problem_format_version: text.optional(),
  name: z.union([
    text.transform((en) => ({ en })),
    z
      .record(z.string().regex(/^(?!key$)[a-z]{2,3}(-\w+)*$/), text)
      .refine((names) => Object.keys(names).length > 0),
  ]),
  type: words.default([]),
  keywords: words.default([]),
  source: z.union([origin, z.array(origin).transform((names) => names.join(", "))]).optional(),
  limits: z
    .strictObject({
      time_limit: z.number().min(0.001).default(1),
      memory: z.int().positive().default(256),
      output: z.int().positive().default(8),
      ...ignored("code", "time_resolution", "time_multipliers", "compilation_time", "compilation_memory"),
      ...ignored("validation_time", "validation_memory", "validation_output"),
    })
    .prefault({}),
  languages: z.literal("all").optional(),
  allow_file_writing: z.literal(false).optional(),
  ...ignored(
    "uuid",
    "version",
    "credits",
    "author",
    "source_url",
    "license",
    "rights_owner",
    "embargo_until",
  ),
});
export type ProblemSettings = z.output<typeof problemSettings>;

/** Of a `test_group.yaml`, or of the `.yaml` beside one test. */
export const groupSettings = z.strictObject({
  max_score: z.number().nonnegative().optional(),
  score_aggregation: text.optional(),
  require_pass: z.union([text.transform((name) => [name]), z.array(text)]).default([]),
  output_validator_args: words.optional(),
  ...ignored("input_validator_args", "input_visualizer_args", "output_visualizer_args"),
  ...ignored("full_feedback", "hint", "description"),
});
export type GroupSettings = z.output<typeof groupSettings>;

const shape = { generator: text, size: z.int() };

export const planSettings = z.strictObject({
  file_io: text.pipe(z.string().regex(/^\w[\w.-]{0,59}$/)).optional(),
  tests: z.array(z.strictObject({ group: text, ...shape, seeds: z.array(z.int()).min(1) })).default([]),
  personal: z
    .record(
      z.string(),
      z.strictObject({ inputs: z.array(z.strictObject(shape)).min(1), counts_with: text.optional() }),
    )
    .default({}),
});
export type PlanSettings = z.output<typeof planSettings>;

export async function readText(folder: string, file: string): Promise<string> {
  return withoutBom(await readFile(join(folder, file))).toString();
}

export async function readSettings<Schema extends z.ZodType>(
  folder: string,
  file: string,
  schema: Schema,
): Promise<z.output<Schema>> {
  const data = parseYaml(await readText(folder, file), file) ?? {};
  const checked = schema.safeParse(data);
  if (checked.success) return checked.data;

  const [issue] = checked.error.issues;
  const path = issue?.path ?? [];
  if (issue?.code === "unrecognized_keys") {
    const name = z.core.toDotPath([...path, ...issue.keys.slice(0, 1)]);
    throw new Refusal("invalid", "package.unknownKey", { file, name });
  }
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

function parseYaml(source: string, file: string): unknown {
  try {
    return parse(source, { logLevel: "error" });
  } catch (error) {
    const detail = (error as Error).message.replace(/:?\n.*/s, "");
    throw new Refusal("invalid", "package.notYaml", { file, detail });
  }
}

export function unsupported(file: string, feature: string): Refusal {
  return new Refusal("invalid", "package.unsupported", { file, feature });
}
