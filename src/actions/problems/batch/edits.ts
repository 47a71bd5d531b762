import { takenLanguages } from "../../../judge/drivers.js";
import type { Account } from "../../../rules/accounts/access.js";
import type { PreviewRuns } from "../../../rules/judging/rejudge.js";
import { withJudging } from "../../../rules/problems/authoring/judging.js";
import {
  type BatchEdits,
  type Difference,
  editDifferences,
  summaryOf,
  tagsAfter,
} from "../../../rules/problems/batch.js";
import type { ProblemSpec } from "../../../rules/problems/problem.js";
import { Refusal } from "../../../rules/refusal.js";
import type { Site } from "../../site.js";
import { knownLanguages } from "../../submissions/handing-in.js";
import { checkableAmong } from "../../submissions/source-rules.js";
import { changeDraft, type EditedProblem, readDraft } from "../authoring/draft.js";
import { checkedTags } from "../authoring/texts.js";

function withLanguages(spec: ProblemSpec, { languages }: BatchEdits): ProblemSpec {
  return languages
    ? { ...spec, languages: languages.length > 0 ? [...new Set(languages)] : undefined }
    : spec;
}

/** Whether its drivers and source rules leave students any of the chosen languages. */
export async function keepsALanguage(site: Site, spec: ProblemSpec, edits: BatchEdits): Promise<boolean> {
  if (!edits.languages?.length) return true;
  const taken = await takenLanguages(withLanguages(spec, edits), await knownLanguages(site), site.blobs);
  return (await checkableAmong(site, spec, taken))?.length !== 0;
}

function edited(draft: EditedProblem, edits: BatchEdits): Pick<EditedProblem, "content" | "spec"> {
  const { content, spec } = draft;
  const { timeLimitMs = spec.timeLimitMs, memoryLimitMiB = spec.memoryLimitMiB } = edits;
  const hasSameLimits = timeLimitMs === spec.timeLimitMs && memoryLimitMiB === spec.memoryLimitMiB;
  const limited = hasSameLimits ? spec : withJudging(draft, { timeLimitMs, memoryLimitMiB }).spec;
  const namesTags = edits.tags || edits.addTags?.length || edits.removeTags?.length;
  return {
    content: namesTags
      ? { ...content, tags: checkedTags(tagsAfter(content.tags, edits), content.tags) }
      : content,
    spec: withLanguages(limited, edits),
  };
}

/**
 * Saves the tags, limits and languages as the editor does, in one version at most. A problem that has them
 * already is left alone, even one that cannot be edited. Call it inside a transaction.
 */
export function saveEditsOf(
  site: Site,
  actor: Account,
  slug: string,
  edits: BatchEdits,
  previewed?: PreviewRuns,
): Difference[] {
  const draft = readDraft(site, actor, slug);
  const next = edited(draft, edits);
  const differences = editDifferences(draft, next);
  const differs = (...fields: string[]): boolean => differences.some(({ field }) => fields.includes(field));
  if (differences.length === 0) return [];
  if (differs("languages") && draft.spec.unitTests) throw new Refusal("conflict", "batch.error.unitTests");
  const languages = differs("languages") ? next.spec.languages : draft.spec.languages;
  const changes = {
    ...(differs("tags") && { content: next.content }),
    ...(differs("timeLimitMs", "memoryLimitMiB", "languages") && { spec: { ...next.spec, languages } }),
  };
  changeDraft(site, actor, slug, summaryOf(differences), () => changes, { previewed });
  return differences;
}
