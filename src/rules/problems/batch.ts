import { z } from "zod";
import type { Change } from "../fields.js";
import { type Message, message, type Text } from "../message.js";
import type { BuiltProblem } from "./problem.js";

const tagList = z.array(z.string());

/** What a batch can change besides a problem's settings. Each is a part of its package. */
export const batchEdits = z.object({
  tags: tagList.describe("Replaces all tags."),
  addTags: tagList,
  removeTags: tagList,
  timeLimitMs: z.number(),
  memoryLimitMiB: z.number(),
  languages: z.array(z.string()).describe("The only ones to take. Empty for all."),
});

export type BatchEdits = Change<typeof batchEdits>;

export const BATCH_OUTCOMES = ["changed", "unchanged", "refused"] as const;

export interface Difference {
  /** Its name in the API. */
  readonly field: string;
  readonly setting: Message;
  readonly before: Text;
  readonly after: Text;
}

/** A tag may hold spaces. */
export function typedTags(typed: string): string[] {
  return typed
    .split(/[,;，、；]/)
    .map((tag) => tag.trim())
    .filter(Boolean);
}

export function tagsAfter(
  was: readonly string[],
  { tags, addTags = [], removeTags = [] }: BatchEdits,
): string[] {
  const unwanted = removeTags.map((tag) => tag.trim());
  return [...(tags ?? was), ...addTags].filter((tag) => !unwanted.includes(tag.trim()));
}

type Edited = Pick<BuiltProblem, "content" | "spec">;

export function editDifferences(before: Edited, after: Edited): Difference[] {
  const shown = ({ content, spec }: Edited): Record<string, Text> => ({
    tags: content.tags.join(", ") || message("batch.none"),
    timeLimitMs: message("problem.seconds", { seconds: spec.timeLimitMs / 1000 }),
    memoryLimitMiB: `${spec.memoryLimitMiB} MiB`,
    languages: spec.languages?.toSorted().join(", ") ?? message("batch.everyLanguage"),
  });
  const was = shown(before);
  return Object.entries(shown(after))
    .filter(([field, value]) => JSON.stringify(value) !== JSON.stringify(was[field]))
    .map(([field, value]) => ({
      field,
      setting: message(`batch.field.${field}`),
      before: was[field] ?? "",
      after: value,
    }));
}

export function wordedDifference({ setting, before, after }: Difference): Message {
  return message("batch.difference", { setting, before, after });
}

/** Of at least one. */
export function summaryOf(differences: readonly Difference[]): Message {
  return differences
    .map(wordedDifference)
    .reduce((first, second) => message("batch.both", { first, second }));
}
