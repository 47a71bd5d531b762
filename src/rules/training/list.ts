import { z } from "zod";
import type { Localized } from "../message.js";
import { localized } from "../problems/authoring/groups.js";

export const MOST_SECTIONS = 100;
export const MOST_PROBLEMS = 1000;
export const LONGEST_ABOUT = 10_000;
export const LONGEST_NOTE = 500;

export interface Heading {
  /** A section's may be empty. */
  readonly title: Localized;
  /** Markdown. */
  readonly about: Localized;
}

export interface Entry {
  readonly problemId: number;
  /** One line of Markdown. */
  readonly note: Localized;
}

export interface Section extends Heading {
  readonly entries: readonly Entry[];
}

export interface ListContent extends Heading {
  /** A draft, which only staff see. */
  readonly hidden: boolean;
  readonly sections: readonly Section[];
}

export interface TrainingList extends ListContent {
  readonly id: number;
  readonly slug: string;
  /** Null if it is the site's. */
  readonly courseId: number | null;
}

const words = localized.describe("Markdown: one text, or one for each language tag.");
const problemName = z.string().describe("A problem's slug or number, or its title if no other has it.");

const sectionDescription = z.strictObject({
  title: localized.optional(),
  about: words.optional(),
  problems: z
    .array(z.union([problemName, z.strictObject({ problem: problemName, note: words.optional() })]))
    .optional(),
});

/** A list as people write it, in the API and in files. */
export const listDescription = z.strictObject({
  slug: z.string().optional().describe("By default, made from the title. It never changes."),
  title: localized,
  about: words.optional(),
  hidden: z.boolean().optional().describe("A draft, which only staff see."),
  sections: z.array(sectionDescription).optional(),
});

export type ListDescription = z.output<typeof listDescription>;
export type SectionDescription = z.output<typeof sectionDescription>;

export function problemIdsOf({ sections }: Pick<ListContent, "sections">): number[] {
  return sections.flatMap(({ entries }) => entries.map(({ problemId }) => problemId));
}

/**
 * An editor cannot name a problem that they may not see, so their save keeps it: after the problem that it followed
 * in its section, or else at the start of the section that has its section's title or place.
 */
export function withUnseen(
  edited: readonly Section[],
  before: readonly Section[],
  isSeen: (problemId: number) => boolean,
): Section[] {
  const sections = edited.map((section) => ({ ...section, entries: [...section.entries] }));
  for (const [place, { title, about, entries }] of before.entries()) {
    for (const [index, entry] of entries.entries()) {
      if (isSeen(entry.problemId)) continue;
      const precedes = ({ problemId }: Entry): boolean => problemId === entries[index - 1]?.problemId;
      const home =
        sections.find((section) => section.entries.some(precedes)) ??
        sections.find((section) => JSON.stringify(section.title) === JSON.stringify(title)) ??
        sections[Math.min(place, sections.length - 1)];
      if (home) home.entries.splice(home.entries.findIndex(precedes) + 1, 0, entry);
      else sections.push({ title, about, entries: [entry] });
    }
  }
  return sections;
}
