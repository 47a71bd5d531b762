import { digestOf } from "../../blobs/blobs.js";
import type { BuiltProblem } from "../../rules/problem.js";
import { SETTINGS_FILE } from "../layout.js";
import { titlesOf } from "./documents.js";
import { type Entry, unlessEmpty, yamlFile } from "./entries.js";
import { type Layout, widestLimits } from "./layout.js";

/** The same at every export, so that another judge takes the next one for an update. */
function uuidFor(slug: string, { content }: BuiltProblem): string {
  const hash = digestOf(JSON.stringify([slug, content.title]));
  return hash.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-8$3-8$4-$5");
}

export function metadataFile(slug: string, built: BuiltProblem, { scoring }: Layout): Entry {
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
  const kind = spec.outputOnly ? "submit-answer" : spec.interactor && "interactive";
  const scored = scoring ? "scoring" : "pass-fail";
  return yamlFile(SETTINGS_FILE, {
    problem_format_version: "2025-09",
    type: kind ? [scored, kind] : scored,
    name: titlesOf(content),
    uuid: materials.uuid ?? uuidFor(slug, built),
    credits,
    source: content.source && url ? { name: content.source, url } : content.source,
    license,
    rights_owner,
    embargo_until,
    keywords: unlessEmpty(content.tags),
    languages: spec.languages,
    limits: {
      time_limit: seconds,
      // The limit must be a multiple of it.
      time_resolution: Number.isInteger(seconds) ? undefined : seconds,
      memory: memoryLimitMiB,
      output: spec.outputLimitMiB,
    },
  });
}
