import { baseOf } from "../../rules/problems/dialects.js";
import { SETTINGS_FILE } from "../../rules/problems/package-files.js";
import type { BuiltProblem, ProblemSpec } from "../../rules/problems/problem.js";
import { titlesOf } from "./documents.js";
import { type ExportedFile, unlessEmpty, yamlFile } from "./entries.js";
import { type ExportLayout, widestLimits } from "./layout.js";

/** Two words, as DOMjudge wants them, are refused by problemtools, which wants a list. */
export function typesOf(
  { outputOnly, interactor }: ProblemSpec,
  { format, scoring }: ExportLayout,
): string[] {
  const kind = outputOnly ? "submit-answer" : interactor && "interactive";
  if (kind && !scoring && format === "domjudge") return [kind];
  return [scoring ? "scoring" : "pass-fail", ...(kind ? [kind] : [])];
}

export function metadataFile(
  uuid: string,
  built: BuiltProblem,
  layout: ExportLayout,
  outputMiB: number,
): ExportedFile {
  const { content, spec, materials } = built;
  const {
    author,
    credits = author,
    source_url: url,
    license,
    rights_owner,
    embargo_until,
  } = materials.rights ?? {};
  const { timeLimitMs, memoryLimitMiB } = widestLimits(spec);
  const seconds = timeLimitMs / 1000;
  const jury = spec.checker ?? spec.interactor;
  const slowBy = materials.solutions.find((solution) => solution.slowBy)?.slowBy;
  const types = typesOf(spec, layout);
  const draft = layout.format === "domjudge";
  return yamlFile(SETTINGS_FILE, {
    problem_format_version: draft ? "2023-07-draft" : layout.format,
    type: draft || types.length === 1 ? types.join(" ") : types,
    name: titlesOf(content),
    uuid,
    credits,
    source: content.source && url ? { name: content.source, url } : content.source,
    license,
    rights_owner,
    embargo_until,
    keywords: unlessEmpty(content.tags),
    languages: spec.languages && [...new Set(spec.languages.map(baseOf))],
    limits: {
      time_limit: seconds,
      // The limit must be a multiple of it.
      time_resolution: Number.isInteger(seconds) ? undefined : seconds,
      time_multipliers: slowBy && { time_limit_to_tle: slowBy },
      memory: memoryLimitMiB,
      output: outputMiB,
      code: spec.codeLimitKiB,
      validation_time: jury?.timeLimitMs && Math.ceil(jury.timeLimitMs / 1000),
      validation_output: jury?.outputMiB,
    },
  });
}
