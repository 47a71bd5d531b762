import * as z from "zod";
import { FileTree, fileHolding, textOf } from "../../files/tree.js";
import { readSettings, unchecked, unsupported } from "../../packages/settings.js";
import { parseYaml } from "../../packages/yaml.js";
import type { BareData } from "../bare-data.js";
import { setting, settings } from "../config.js";

/** Python that runs within DMOJ's judge, and what only its forks read. */
const LACKING = /\+$|^(custom_judge|symlinks|communication|file_io|output_only)$/;
const OWN_RULES = /^(wall_time_factor|output_prefix_length)$/;

const resources = unchecked("time_limit", "memory_limit", "compiler_time_limit");
const program = { files: settings, lang: setting, flags: settings, ...resources };
export const bridged = z.strictObject({
  ...program,
  type: setting,
  args_format_string: setting,
  ...unchecked("feedback"),
});
export type Bridged = z.output<typeof bridged>;

const checker = z.preprocess(
  (name) => (typeof name === "string" ? { name } : name),
  z.strictObject({ name: setting, args: z.record(z.string(), z.unknown()).default({}) }),
);
const generator = z.preprocess(
  (source) => (typeof source === "string" || Array.isArray(source) ? { source } : source),
  z.strictObject({ source: settings, language: setting, flags: settings, args: settings, ...resources }),
);

/** A case takes each of these from its batch, or else from the top of the file. */
const inherited = {
  in: setting,
  out: setting,
  points: setting,
  checker: checker.optional(),
  generator: generator.optional(),
  generator_args: z.array(z.union([z.string(), z.number(), z.boolean()])).optional(),
  generator_in: setting,
  binary_data: z.boolean().optional(),
  output_limit_length: z.number().positive().optional(),
  ...unchecked("wall_time_factor", "output_prefix_length", "symlinks"),
};
const dependencies = z.array(z.number()).optional();
const testCase = z.strictObject(inherited);
const entry = z.strictObject({ ...inherited, dependencies, batched: z.array(testCase).optional() });
const formats = z.strictObject({ input_format: setting, output_format: setting, case_points: settings });

const dmojConfig = z.strictObject({
  ...inherited,
  archive: setting,
  test_cases: z.array(entry).optional(),
  /** `test_cases`, where that is no list. */
  formats: formats.optional(),
  pretest_test_cases: z.array(entry).default([]),
  interactive: bridged
    .extend({ unbuffered: z.boolean().default(true), ...unchecked("preprocessing_time") })
    .optional(),
  signature_grader: z
    .strictObject({ entry: setting, header: setting, allow_main: z.boolean().optional() })
    .optional(),
  unbuffered: z.boolean().optional(),
  hints: settings,
  short_circuit: z.unknown().optional(),
});
export type DmojConfig = z.output<typeof dmojConfig>;
export type DmojCase = z.output<typeof testCase>;
export type DmojEntry = z.output<typeof entry>;

function isMap(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Checks settings that are already parsed, with the messages that a file gets. */
export function checked<Schema extends z.ZodType>(
  { file, skipped }: BareData,
  value: unknown,
  schema: Schema,
): Promise<z.output<Schema>> {
  const tree = new FileTree(file, new Map([[file, fileHolding(file, JSON.stringify(value))]]));
  return readSettings(tree, file, schema, skipped);
}

export async function configOf(data: BareData): Promise<DmojConfig> {
  const { file } = data;
  const noted = new Set<string>();
  // DMOJ takes `test-cases` for `test_cases`.
  function plain(node: unknown): unknown {
    if (Array.isArray(node)) return node.filter((item) => item !== undefined).map(plain);
    if (!isMap(node)) return node;
    const entries = Object.entries(node).map(([written, value]) => {
      const key = written.replaceAll("-", "_");
      const isSet = isMap(value) ? Object.keys(value).length > 0 : Boolean(value);
      if (LACKING.test(key) && isSet) throw unsupported(file, key);
      if (
        OWN_RULES.test(key) ||
        /^((compiler_)?time_limit|memory_limit|preprocessing_time|feedback)$/.test(key)
      )
        noted.add(key);
      return [key, plain(value)];
    });
    return Object.fromEntries(entries);
  }
  const top = plain(parseYaml(await textOf(data.named(file)), file) ?? {});
  for (const name of noted) data.note("notApplied", name);
  const hasFormats = isMap(top) && isMap(top.test_cases);
  return checked(
    data,
    hasFormats ? { ...top, test_cases: undefined, formats: top.test_cases } : top,
    dmojConfig,
  );
}
