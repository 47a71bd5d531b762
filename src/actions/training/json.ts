import { z } from "zod";
import type { Say } from "../../resources/catalogue.js";
import type { Actor } from "../../rules/accounts/access.js";
import { STUCK_AFTER } from "../../rules/courses/progress.js";
import { STATES } from "../../rules/problems/states.js";
import { STANDINGS } from "../../rules/training/cell.js";
import { revisionOf } from "../revisions.js";
import type { Site } from "../site.js";
import { type DescribedList, describeList } from "./edit.js";
import { editableList } from "./find.js";
import type { Grid } from "./grid.js";
import type { FollowedList } from "./progress.js";

const markdown = z.string().describe("Markdown, in your language.");

export const listSummarySchema = z.object({
  slug: z.string(),
  course: z.string().nullable().describe("Null for a list of the site."),
  title: z.string(),
  hidden: z.boolean(),
  solved: z.number().describe("By you."),
  total: z.number(),
  next: z.string().nullable().describe("The first problem that you have not solved."),
});

const step = z.object({
  problem: z.string(),
  title: z.string(),
  note: markdown,
  state: z.enum(STATES),
  score: z.number().nullable().describe("Your best; null until you have tried."),
});

export const listSchema = listSummarySchema
  .extend({
    about: markdown,
    sections: z.array(z.object({ title: z.string(), about: markdown, problems: z.array(step) })),
  })
  .meta({ id: "TrainingList" });

export function listSummaryJson(followed: FollowedList, say: Say): z.input<typeof listSummarySchema> {
  const { list, course, solved, total, next } = followed;
  const { slug, hidden } = list;
  return {
    slug,
    course: course?.slug ?? null,
    title: say(list.title),
    hidden,
    solved,
    total,
    next: next?.slug ?? null,
  };
}

export function listJson(followed: FollowedList, say: Say): z.input<typeof listSchema> {
  return {
    ...listSummaryJson(followed, say),
    about: say(followed.list.about),
    sections: followed.sections.map((section) => ({
      title: say(section.title),
      about: say(section.about),
      problems: section.steps.map(({ slug, title, note, state, score }) => ({
        problem: slug,
        title: say(title),
        note: say(note),
        state,
        score,
      })),
    })),
  };
}

const texts = z.record(z.string(), z.string()).describe("By language tag.");

export const editedListSchema = z.object({
  title: texts,
  about: texts,
  hidden: z.boolean(),
  sections: z.array(
    z.object({
      title: texts,
      about: texts,
      problems: z.array(z.object({ problem: z.string(), note: texts })),
    }),
  ),
  revision: z
    .string()
    .describe("Send it back with a change, which is then refused if the list has changed since."),
});

export function editedListJson(
  site: Site,
  actor: Actor,
  slug: string,
): Omit<DescribedList, "slug"> & { revision: string } {
  const { slug: _, ...described } = describeList(site, actor, slug);
  return { ...described, revision: revisionOf(editableList(site, actor, slug).list) };
}

const student = z.object({
  user: z.string().describe("A username, or a nickname if you may not know who it is."),
  realName: z.string().nullable(),
});

const cell = z.object({
  standing: z.enum(STANDINGS).describe(`Stuck: the last ${STUCK_AFTER} tries did not beat the best score.`),
  best: z.number(),
  tries: z.number(),
  submission: z.number().describe("The one that solved it, or else the latest."),
});

export const gridSchema = z.object({
  course: z.string().nullable(),
  problems: z.array(z.object({ slug: z.string(), solved: z.number() })),
  rows: z.array(
    student.extend({
      solved: z.number(),
      cells: z.array(cell.nullable()).describe("One for each problem; null if it is untried."),
    }),
  ),
  stuck: z.array(student.extend({ problem: z.string(), ...cell.omit({ standing: true }).shape })),
});

export function gridJson({ course, problems, rows, stuck }: Grid): z.input<typeof gridSchema> {
  return {
    course: course?.slug ?? null,
    problems: problems.map(({ slug, solved }) => ({ slug, solved })),
    rows,
    stuck: stuck.map(({ problem, standing: _, ...rest }) => ({ ...rest, problem: problem.slug })),
  };
}
