// Names what a package states that changes nothing here, so that none of it is dropped in silence.
import { COMPILING } from "../../languages/commands.js";
import { JURY_MEMORY_MIB } from "../../languages/jury-run.js";
import type { StoredTest } from "../../packages/package.js";
import { LIMITS } from "../../rules/limits.js";
import { type Message, message } from "../../rules/message.js";
import { SETTINGS_FILE } from "../../rules/problems/package-files.js";
import { SAMPLE_GROUP } from "../../rules/problems/problem.js";
import { hasLegacyScores } from "./legacy-groups.js";
import { DOMJUDGE_FILE } from "./limits.js";
import type { DataSettings, PackageSettings } from "./reading.js";

const DOMJUDGE_KEYS = ["name", "timelimit", "special_run", "special_compare"];
const LEGACY_SCORING = ["on_reject", "grader_flags", "accept_score", "reject_score", "range", "scoring"];
const CURRENT_SCORING = ["max_score", "score_aggregation", "require_pass"];
const FOR_JUDGES = ["input_visualizer_args", "output_visualizer_args", "description"];
const FOLDERS =
  /^(graders|(in|out)put_visualizer|answer_validators|data\/(invalid_\w+|valid_outputs?|bad))\//;
const ANNOTATIONS = /^data\/(?:sample|secret)\/.*(\.(?:desc|png|jpe?g|svg))$/s;

function beyondGuarantees({ settings: { limits } }: PackageSettings): Message[] {
  const most = {
    code: LIMITS.sourceBytes / 1024,
    compilation_time: COMPILING.cpuMs / 1000,
    compilation_memory: COMPILING.memoryKiB / 1024,
    validation_memory: JURY_MEMORY_MIB,
  };
  return (Object.keys(most) as (keyof typeof most)[])
    .filter((key) => (limits[key] ?? 0) > most[key])
    .map((key) => message("package.skipped.limit", { name: `limits.${key}`, most: most[key] }));
}

function unusedSettings({ settings }: PackageSettings): string[] {
  const { limits, grading = settings.scoring, allow_file_writing } = settings;
  const unused = {
    "limits.time_safety_margin": limits.time_safety_margin !== undefined,
    "limits.validation_passes": limits.validation_passes !== undefined,
    "allow_file_writing: false": allow_file_writing === false,
    "show_test_data_groups: false": grading?.show_test_data_groups === false,
  };
  return Object.entries(unused).flatMap(([name, stated]) => (stated ? name : []));
}

function unusedDataKeys(reading: PackageSettings, path: string, own: DataSettings): string[] {
  const scoring = reading.settings.type.includes("scoring");
  const legacy = hasLegacyScores(reading);
  const unused = [
    ...FOR_JUDGES,
    // Whether a pass-fail problem stops at a failure changes no verdict.
    ...(legacy && scoring && path.endsWith("/") ? [] : LEGACY_SCORING.slice(scoring ? 0 : 1)),
    ...(!legacy && path.startsWith("data/secret/") && path.endsWith("/") ? [] : CURRENT_SCORING),
  ];
  return unused.filter((key) => Reflect.get(own, key) !== undefined);
}

export function unusedParts(
  reading: PackageSettings,
  domjudge: ReadonlyMap<string, string>,
  tests: readonly StoredTest[],
): Message[] {
  // Such a package keeps the format's own keys for other judges.
  if (reading.planned) return beyondGuarantees(reading);
  const { paths } = reading.tree;
  const hinted = tests.some(
    ({ hint, fullFeedback, group }) => hint && !(fullFeedback ?? group === SAMPLE_GROUP),
  );
  const names = new Set([
    ...unusedSettings(reading).map((name) => `${name} (${SETTINGS_FILE})`),
    ...[...domjudge.keys()].flatMap((key) =>
      DOMJUDGE_KEYS.includes(key) ? [] : `${key} (${DOMJUDGE_FILE})`,
    ),
    ...[...reading.data].flatMap(([path, own]) =>
      unusedDataKeys(reading, path, own).map((key) => `${key} (data/)`),
    ),
    ...paths.flatMap((path) => FOLDERS.exec(path)?.[0] ?? []),
    ...paths.flatMap((path) => ANNOTATIONS.exec(path)?.[1]?.replace(/^/, "data/**/*") ?? []),
  ]);
  return [
    ...beyondGuarantees(reading),
    ...(hinted ? [message("package.skipped.hints")] : []),
    ...(names.size > 0 ? [message("package.skipped.unused", { names: [...names].join(", ") })] : []),
  ];
}
