import { existsSync, readdirSync } from "node:fs";
import { basename, join, posix, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { comparisonFromFlags } from "../rules/compare/flags.js";
import type { Comparison, Group, PersonalGroup } from "../rules/problem.js";
import { Refusal } from "../rules/refusal.js";
import {
  dataFiles,
  inJudgingOrder,
  type PackageTest,
  type PlannedTest,
  storedTests,
  withoutExtension,
} from "./cases.js";
import { groupsOf, SECRET_SETTINGS } from "./groups.js";
import { MODULE_FILE, PLAN_FILE, SETTINGS_FILE } from "./layout.js";
import { listFiles } from "./listing.js";
import {
  type GroupSettings,
  groupSettings,
  type PlanSettings,
  type ProblemSettings,
  planSettings,
  problemSettings,
  readSettings,
  unsupported,
} from "./settings.js";

/** What a package says, checked, before any of its code has run or its data has been read. */
export interface ProblemPackage {
  readonly slug: string;
  readonly folder: string;
  readonly files: readonly string[];
  readonly settings: ProblemSettings;
  readonly hasModule: boolean;
  readonly fileName?: string;
  readonly comparison: Comparison;
  readonly groups: readonly Group[];
  /** In judging order. */
  readonly tests: readonly PackageTest[];
  readonly personal: readonly PersonalGroup[];
}

const FORMAT_VERSION = "2025-09";
const SUPPORTED_TYPES = ["pass-fail", "scoring"];
const UNSUPPORTED_PATH =
  /^(output_validators?|static_validator|graders|include|data\/.*\.files)\/|^data\/(.*\/)?testdata\.yaml$/;

export function findPackages(parent: string): string[] {
  if (!existsSync(parent)) return [];
  return readdirSync(parent)
    .filter((name) => !name.startsWith("."))
    .sort()
    .map((name) => join(parent, name))
    .filter((folder) => existsSync(join(folder, SETTINGS_FILE)));
}

export async function loadPackage(path: string): Promise<ProblemPackage> {
  const folder = resolve(path);
  if (!existsSync(join(folder, SETTINGS_FILE)))
    throw new Refusal("not_found", "package.notAPackage", { path });
  const files = await listFiles(folder);
  const settings = await readSettings(folder, SETTINGS_FILE, problemSettings);
  refuseUnsupported(settings, files);

  const plain = settings.problem_format_version === undefined;
  const data = dataFiles(files, plain);
  const dataSettings = new Map<string, GroupSettings>();
  for (const file of data.filter((name) => name.endsWith(".yaml"))) {
    dataSettings.set(file, await readSettings(folder, file, groupSettings));
  }
  const groups = groupsOf(dataSettings, settings.type.includes("scoring"));
  const stored = storedTests(data, groups, plain);
  const plan = files.includes(PLAN_FILE)
    ? await readSettings(folder, PLAN_FILE, planSettings)
    : planSettings.parse({});
  const { planned, personal } = readPlan(plan, groups);

  const hasModule = files.includes(MODULE_FILE);
  if (!hasModule) {
    const unanswered = stored.find((test) => !test.answerFile);
    if (unanswered) throw new Refusal("invalid", "package.noAnswer", { file: unanswered.inputFile });
    if (planned.length + personal.length > 0) throw new Refusal("invalid", "package.planWithoutModule");
  }

  const tests = inJudgingOrder([...stored, ...planned], groups);
  const comparison = sharedComparison(tests, dataSettings, plain);
  return {
    slug: basename(folder),
    folder,
    files,
    settings,
    hasModule,
    fileName: plan.file_io,
    comparison,
    groups,
    tests,
    personal,
  };
}

function refuseUnsupported(settings: ProblemSettings, files: readonly string[]): void {
  const version = settings.problem_format_version ?? FORMAT_VERSION;
  if (version !== FORMAT_VERSION) throw unsupported(SETTINGS_FILE, `problem_format_version: ${version}`);
  const type = settings.type.find((name) => !SUPPORTED_TYPES.includes(name));
  if (type) throw unsupported(SETTINGS_FILE, `type: ${type}`);
  for (const file of files) {
    const feature = UNSUPPORTED_PATH.exec(file)?.[0];
    if (feature) throw unsupported(file, posix.basename(feature));
  }
}

function readPlan(
  plan: PlanSettings,
  groups: readonly Group[],
): { planned: PlannedTest[]; personal: PersonalGroup[] } {
  const scored = groups.slice(1).map(({ name }) => name);
  const planned = plan.tests.flatMap(({ group, generator, size, seeds }) =>
    seeds.map((seed) => ({
      name: `${generator.replace(/[/\\]/g, "-")}-${size}-${seed}`,
      group,
      recipe: { generator, size, seed },
    })),
  );
  const personal = Object.entries(plan.personal)
    .map(([group, { inputs, counts_with }]) => ({
      group,
      inputs,
      ...(counts_with && { countsWith: counts_with }),
    }))
    .sort((one, other) => scored.indexOf(one.group) - scored.indexOf(other.group));

  const group = [...planned, ...personal]
    .map((entry) => entry.group)
    .concat(personal.flatMap(({ countsWith }) => countsWith ?? []))
    .find((name) => !scored.includes(name));
  if (group) throw new Refusal("invalid", "package.planUnknownGroup", { group, groups: scored.join(", ") });
  return { planned, personal };
}

/** A test takes the nearest `output_validator_args` above it; all must come to the same. */
function sharedComparison(
  tests: readonly PackageTest[],
  settings: ReadonlyMap<string, GroupSettings>,
  plain: boolean,
): Comparison {
  function comparisonAt(stem: string): Comparison {
    const folders = stem.split("/").map((_, depth, parts) => parts.slice(0, depth).join("/"));
    const nearestFirst = [`${stem}.yaml`, ...folders.reverse().map((folder) => `${folder}/test_group.yaml`)];
    const flags = nearestFirst.map((file) => settings.get(file)?.output_validator_args).find(Boolean) ?? [];
    return comparisonFromFlags(plain ? ["case_sensitive", ...flags] : flags);
  }

  const stems = tests.map((test) =>
    "recipe" in test ? `data/secret/${test.group}/${test.name}` : withoutExtension(test.inputFile),
  );
  const [first = withoutExtension(SECRET_SETTINGS), ...rest] = stems;
  const comparison = comparisonAt(first);
  const other = rest.find((stem) => !isDeepStrictEqual(comparisonAt(stem), comparison));
  if (other) throw new Refusal("invalid", "package.mixedComparison", { first, other });
  return comparison;
}
