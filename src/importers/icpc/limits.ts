import { textOf } from "../../files/tree.js";
import type { ProblemPackage } from "../../packages/package.js";
import { LIMITS } from "../../rules/limits.js";
import { ICPC_OUTPUT_MIB, isOutputLimitStated } from "../../rules/problems/output-limit.js";
import { SETTINGS_FILE } from "../../rules/problems/package-files.js";
import { Refusal } from "../../rules/refusal.js";
import { namesIn, type PackageSettings } from "./reading.js";

export const DOMJUDGE_FILE = "domjudge-problem.ini";
const LIMIT_FILE = ".timelimit";
const OWN_MEMORY_MIB = 256;
const ICPC_MEMORY_MIB = 2048;

function iniValue(written: string): string {
  return /^(["'])(.*)\1\s*(;.*)?$/.exec(written)?.[2] ?? written.replace(/\s*;.*/, "");
}

/** The `key = value` lines of DOMjudge's own file. */
export async function domjudgeSettings({ tree }: PackageSettings): Promise<ReadonlyMap<string, string>> {
  const file = tree.get(DOMJUDGE_FILE);
  const lines = (file ? await textOf(file) : "")
    .split(/[\r\n]/)
    .map((line) => /^([\w-]+)\s*=(.*)$/.exec(line.trim()));
  const pairs = lines.map((line) => [line?.[1] ?? "", iniValue(line?.[2]?.trim() ?? "")] as const);
  return new Map(pairs.filter(([, value]) => value !== ""));
}

export async function isForDomjudge({ tree }: PackageSettings): Promise<boolean> {
  if (tree.get(DOMJUDGE_FILE) || tree.get(LIMIT_FILE)) return true;
  for (const [, file] of tree.below("submissions").entries())
    if (file.size <= LIMITS.sourceBytes && (await textOf(file)).includes("@EXPECTED_SCORE@")) return true;
  return false;
}

type Limits = "timeLimit" | "memoryLimitMiB" | "outputLimitMiB" | "outputLimitStated" | "codeLimitKiB";

export async function limitsOf(
  reading: PackageSettings,
  domjudge: ReadonlyMap<string, string>,
): Promise<Pick<ProblemPackage, Limits>> {
  const { memory, output, code } = reading.settings.limits;
  const least = reading.plan.least_output;
  const outputLimitMiB = least ?? output ?? ICPC_OUTPUT_MIB;
  const stated = least === undefined && output !== undefined;
  return {
    timeLimit: await timeLimitOf(reading, domjudge),
    memoryLimitMiB: memory ?? (reading.native ? OWN_MEMORY_MIB : ICPC_MEMORY_MIB),
    outputLimitMiB,
    // Said only where the figure does not show it, so that an unchanged package makes no new version.
    outputLimitStated: stated === isOutputLimitStated({ outputLimitMiB }) ? undefined : stated,
    codeLimitKiB: code,
  };
}

async function timeLimitOf(
  { tree, settings: { limits }, dialect, native }: PackageSettings,
  domjudge: ReadonlyMap<string, string>,
): Promise<ProblemPackage["timeLimit"]> {
  const own = tree.get(LIMIT_FILE);
  const sources = {
    [SETTINGS_FILE]: limits.time_limit,
    [DOMJUDGE_FILE]: domjudge.get("timelimit"),
    [LIMIT_FILE]: own && (await textOf(own)).trim(),
  };
  const [first, ...rest] = Object.entries(sources).flatMap(([file, seconds]) => {
    if (seconds === undefined) return [];
    const ms = Math.round(Number(seconds) * 1000);
    if (!Number.isSafeInteger(ms) || ms < 1) throw new Refusal("invalid", "package.badTimeLimit", { file });
    return { file, ms };
  });
  const other = rest.find(({ ms }) => ms !== first?.ms);
  if (first && other)
    throw new Refusal("invalid", "package.twoTimeLimits", { first: first.file, other: other.file });
  if (first) return first.ms;
  if (native || (dialect === "current" && namesIn(tree, "submissions").length === 0)) return 1000;
  const factor =
    limits.time_multipliers?.ac_to_time_limit ?? limits.time_multiplier ?? (dialect === "legacy" ? 5 : 2);
  return { factor, stepMs: Math.round(limits.time_resolution * 1000) };
}
