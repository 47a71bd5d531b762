import { FileTree, fileHolding, textOf } from "../../files/tree.js";
import type { LanguageInfo } from "../../languages/types.js";
import { type PlanSettings, planSettings } from "../../packages/plan-settings.js";
import {
  type GroupSettings,
  groupSettings,
  type ProblemYaml,
  problemSettings,
  readSettings,
  unsupported,
} from "../../packages/settings.js";
import { type Message, message } from "../../rules/message.js";
import { MODULE_FILE, PLAN_FILE, SETTINGS_FILE } from "../../rules/problems/package-files.js";
import { Refusal } from "../../rules/refusal.js";

export type DataSettings = GroupSettings & { readonly file: string };

/** A package with its settings files read. */
export interface PackageSettings {
  readonly tree: FileTree;
  readonly languages: readonly LanguageInfo[];
  /** `plain` has a name and tests, and nothing that only the ICPC format has. */
  readonly dialect: "plain" | "legacy" | "current";
  readonly settings: ProblemYaml;
  readonly plan: PlanSettings;
  /** By a folder's path with a final slash, or by a test's without its extension. */
  readonly data: ReadonlyMap<string, DataSettings>;
  /** What it states or assumes beyond its own files is Assay's, so a mistake in it is refused. */
  readonly native: boolean;
  /** It has an assay.yaml, so it was written for Assay or by it. */
  readonly planned: boolean;
  readonly skipped: Message[];
}

const HIDDEN = /(^|\/)\.(?!timelimit$)/;
const DECIDES_VERDICTS =
  /^(data|output_validators?|include)(\/|$)|^[^/]+\.(ts|yaml|ini|in|ans|out)$|^\.timelimit$/;
const LEGACY_PATH =
  /^(problem_statement|input_(format_)?validators|output_validators)\/|^data\/(.*\/)?testdata\.yaml$|^(domjudge-problem\.ini|\.timelimit)$/;
const LEGACY_KEYS = ["validation", "grading", "license", "rights_owner"];
const TAKES_CONSTANTS =
  /^(statement|solution)\/.*\.(md|tex)$|^(input_(format_)?validators|output_validators?|submissions|include)\/|^data\/.*\.yaml$/;
export const CALLS_FILE: RegExp = /^calls\/[^/]+\.txt$/i;
const GROUP_FILE = /(?<=\/)(test_group|testdata)\.yaml$/;

export async function startReading(
  whole: FileTree,
  languages: readonly LanguageInfo[],
): Promise<PackageSettings> {
  const skipped: Message[] = [];
  for (const file of whole.badLinks.filter((link) => !HIDDEN.test(link))) {
    if (DECIDES_VERDICTS.test(file)) throw new Refusal("invalid", "package.badLink", { file });
    skipped.push(message("package.skipped.because", { reason: message("package.badLink", { file }) }));
  }
  const dialect = dialectOf(whole, await readSettings(whole, SETTINGS_FILE, problemSettings, []));
  const native = dialect === "plain" || whole.get(MODULE_FILE) !== undefined;
  const lenient = native ? undefined : skipped;
  const settings = await readSettings(whole, SETTINGS_FILE, problemSettings, lenient);
  const tree = await withConstants(whole, settings.constants);

  const data = new Map<string, DataSettings>();
  for (const file of tree.paths.filter((path) => /^data\/.*\.yaml$/s.test(path))) {
    const key = GROUP_FILE.test(file) ? file.replace(GROUP_FILE, "") : file.slice(0, -".yaml".length);
    if (!key.endsWith("/") && !tree.get(`${key}.in`)) continue;
    data.set(key, { ...data.get(key), ...(await readSettings(tree, file, groupSettings, lenient)), file });
  }
  const stated = await readSettings(tree, PLAN_FILE, planSettings);
  const plan: PlanSettings = !stated.kind && hasOnlyCalls(tree) ? { ...stated, kind: "function" } : stated;
  return { tree, languages, dialect, settings, plan, data, native, planned: !!tree.get(PLAN_FILE), skipped };
}

export function hasOnlyCalls({ paths }: FileTree): boolean {
  return paths.some((path) => CALLS_FILE.test(path)) && !paths.some((path) => path.endsWith(".in"));
}

function dialectOf(tree: FileTree, settings: ProblemYaml): PackageSettings["dialect"] {
  const version = settings.problem_format_version;
  if (version === undefined) {
    const legacy =
      tree.paths.some((path) => LEGACY_PATH.test(path)) ||
      LEGACY_KEYS.some((key) => key in settings) ||
      settings.validator_flags.length > 0 ||
      settings.limits.time_multiplier !== undefined;
    return legacy && !tree.get(MODULE_FILE) ? "legacy" : "plain";
  }
  if (/^legacy(-icpc)?$/.test(version)) return "legacy";
  if (/^(2025-09|2023-07)(-draft)?$|^draft$/.test(version)) return "current";
  throw unsupported(SETTINGS_FILE, `problem_format_version: ${version}`);
}

/** The tree without its hidden files, and with each `{{name}}` filled in. */
async function withConstants(tree: FileTree, constants: ProblemYaml["constants"]): Promise<FileTree> {
  const values = new Map<string, string | undefined>();
  for (const [name, constant] of Object.entries(constants)) {
    const variants = typeof constant === "string" ? { value: constant } : constant;
    values.set(name, variants.value);
    for (const [variant, value] of Object.entries(variants)) values.set(`${name}.${variant}`, value);
  }
  const files = new Map(tree.entries().filter(([path]) => !HIDDEN.test(path)));
  for (const [path, file] of values.size > 0 ? files : []) {
    if (!TAKES_CONSTANTS.test(path)) continue;
    const source = await textOf(file);
    const use = /\\constant\{([\w.]+)\}|\{\{([\w.]+)\}\}/g;
    const filled = source.replace(use, (whole, inLatex = "", name = inLatex) => values.get(name) ?? whole);
    if (filled !== source) files.set(path, fileHolding(file.name, filled));
  }
  return new FileTree(tree.name, files);
}

/** A setting of a test or folder: its own, or else that of the nearest folder above it. */
export function inherited<Key extends keyof DataSettings>(
  { data }: Pick<PackageSettings, "data">,
  path: string,
  key: Key,
): DataSettings[Key] | undefined {
  const folders = [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
  return [path, ...folders.reverse()].map((at) => data.get(at)?.[key]).find((value) => value !== undefined);
}

/** The names of the files and folders directly in a folder. */
export function namesIn(tree: FileTree, folder: string): string[] {
  return [...new Set(tree.below(folder).paths.map((path) => path.replace(/\/.*/s, "")))];
}
