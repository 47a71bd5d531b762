import * as z from "zod";
import { type FileTree, textOf } from "../../files/tree.js";
import type { LanguageInfo } from "../../languages/types.js";
import { readSettings, unchecked } from "../../packages/settings.js";
import { type Message, message } from "../../rules/message.js";
import { DIFFICULTY } from "../../rules/problems/difficulty.js";
import { setting, settings } from "../config.js";
import { badSetting } from "../defaults.js";
import { filesNamed } from "../folders.js";

export const CONFIG_FILE = /^config\.ya?ml$/i;

const limits = { time: setting, memory: setting, score: setting };
const cases = z
  .array(z.strictObject({ id: setting, input: setting, output: setting, ...limits }))
  .default([]);
const source = z
  .preprocess(
    (file) => (typeof file === "string" ? { file } : file),
    z.strictObject({ file: setting, lang: setting }),
  )
  .optional();

const hydroConfig = z.strictObject({
  ...limits,
  type: setting,
  subType: setting,
  filename: setting,
  multi_pass: setting,
  checker_type: setting,
  checker: source,
  interactor: source,
  validator: source,
  langs: settings,
  time_limit_rate: z.unknown().optional(),
  memory_limit_rate: z.unknown().optional(),
  user_extra_files: settings,
  judge_extra_files: settings,
  detail: setting,
  cases,
  subtasks: z
    .array(z.strictObject({ id: setting, type: setting, if: settings, cases, ...limits }))
    .default([]),
});
export type HydroConfig = z.output<typeof hydroConfig>;

export const hydroProblem = z.strictObject({
  title: setting,
  name: setting.catch(undefined),
  pid: setting,
  tag: settings,
  content: setting,
  hidden: setting.catch(undefined),
  limits: z.strictObject({ time_limit: setting, memory: setting }).optional(),
  // Hydro writes 0 for a problem that has none.
  difficulty: z.coerce.number().int().min(DIFFICULTY.least).max(DIFFICULTY.most).optional().catch(undefined),
  // What Hydro's own site knew of the problem.
  ...unchecked("owner", "nSubmit", "nAccept"),
});

/** The `testdata` folder, with its settings. */
export interface HydroTestData {
  readonly tree: FileTree;
  readonly config: HydroConfig;
  readonly languages: readonly LanguageInfo[];
  /** What messages call the settings. */
  readonly file: string;
  readonly skipped: Message[];
}

/** Vijos's file: a count, then `input|output|seconds|score|KiB` for each test. */
function configOfIni(text: string, file: string, tree: FileTree): HydroConfig {
  const [count = "", ...lines] = text.split("\n").map((line) => line.trim());
  const rows = lines.slice(0, Number.parseInt(count, 10));
  if (rows.length !== Number.parseInt(count, 10) || rows.includes(""))
    throw badSetting({ file, name: "count", value: count });
  const placed = (name: string, folder: string): string =>
    tree.paths.find((path) => path.toLowerCase() === `${folder}/${name}`.toLowerCase()) ?? name;
  const subtasks = rows.map((row) => {
    const [input = "", output = "", seconds, score, memory] = row.split("|").map((cell) => cell.trim());
    const test = { input: placed(input, "input"), output: placed(output, "output") };
    return { cases: [test], score, time: seconds && `${seconds}s`, memory: memory && `${memory}k` };
  });
  return hydroConfig.parse({ subtasks });
}

export async function testDataIn(
  tree: FileTree,
  languages: readonly LanguageInfo[],
  skipped: Message[],
): Promise<HydroTestData> {
  const [yaml] = filesNamed(tree, CONFIG_FILE)[0] ?? [];
  const [name, ini] = filesNamed(tree, /^config\.ini$/i)[0] ?? [];
  if (!yaml && name && ini)
    return { tree, languages, config: configOfIni(await textOf(ini), name, tree), file: name, skipped };
  const file = yaml ?? "config.yaml";
  return { tree, languages, config: await readSettings(tree, file, hydroConfig, skipped), file, skipped };
}

/** Notes those of the keys that are set, where Hydro's judge would not read them. */
export function noteUnread({ config, file, skipped }: HydroTestData, ...keys: (keyof HydroConfig)[]): void {
  for (const name of keys) {
    const value = config[name];
    if (Array.isArray(value) ? value.length > 0 : value !== undefined)
      skipped.push(message("importer.noEffect", { file, name }));
  }
}
