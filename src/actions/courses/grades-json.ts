import { z } from "zod";
import type { Say } from "../../resources/catalogue.js";
import { iso, nextPage, withIsoTimes } from "../../resources/json.js";
import { MARKS } from "../../rules/courses/gradebook.js";
import { EXCLUSIONS, type Grade } from "../../rules/courses/grades.js";
import { VERDICTS } from "../../rules/judging/verdict.js";
import { type PageRequest, pageAmong } from "../../rules/paging.js";
import type { Gradebook } from "./gradebook.js";
import { member } from "./json.js";
import type { CellWork } from "./overrides.js";
import type { Regrade } from "./regrade.js";

const student = member.omit({ role: true });

const scored = z.object({
  verdict: z.enum(VERDICTS).nullable(),
  score: z.number().describe("Out of 100, before lateness."),
  daysLate: z.number(),
  penalty: z.number().describe("The percentage of the score that lateness took."),
  points: z.number(),
  pending: z.boolean().describe("A result that would count is still to come, or a contest withholds it."),
});

export const grade = scored
  .extend({
    submissionId: z.number().nullable().describe("The submission that counts."),
    earned: z.number().describe("The points without the override."),
    tries: z.number(),
    judgeError: z.boolean(),
    override: z.object({ points: z.number(), reason: z.string(), createdAt: z.iso.datetime() }).nullable(),
  })
  .meta({ id: "Grade" });

export const cell = z.object({
  student,
  grade,
  submissions: z.array(
    scored.extend({
      id: z.number(),
      createdAt: z.iso.datetime(),
      kind: z.enum(["program", "answers"]),
      costsATry: z.boolean(),
      excluded: z.enum(EXCLUSIONS).nullable().describe("Why it cannot count."),
    }),
  ),
});

export const gradebook = z.object({
  columns: z.array(
    z.object({ slug: z.string(), title: z.string(), maxPoints: z.number(), average: z.number().nullable() }),
  ),
  maxPoints: z.number(),
  average: z.number().nullable().describe("Of all the students that the filters select."),
  rows: z.array(
    student.extend({
      points: z.number(),
      cells: z.array(
        z.object({
          points: z.number(),
          graded: z.boolean().describe("Some work counts, or staff gave points."),
          marks: z.array(z.enum(MARKS)),
          grade: grade.optional().describe("In an assignment's gradebook."),
        }),
      ),
    }),
  ),
  nextPage,
});

export const regrading = z.object({
  asOf: z.iso.datetime().describe("The tests are taken as they stood then."),
  pending: z.number().describe("The grades that wait for the judge, and so may change too."),
  changes: z.array(
    z.object({
      username: z.string(),
      problem: z.string(),
      before: z.number(),
      after: z.number(),
      overridden: z.boolean().describe("An override stands, so the student's points stay."),
    }),
  ),
});

function gradeJson(from: Grade): z.input<typeof grade> {
  return grade.parse({ ...from, override: from.override && withIsoTimes(from.override) });
}

export function bookJson(book: Gradebook, wanted: PageRequest, say: Say): z.input<typeof gradebook> {
  const { rows, nextPage } = pageAmong(wanted, book.lines);
  const details = new Map(book.details?.rows.map(({ student, cells }) => [student.userId, cells]));
  return {
    columns: book.columns.map(({ slug, title, maxPoints }, index) => ({
      ...{ slug, title: say(title), maxPoints },
      average: book.averages[index] ?? null,
    })),
    maxPoints: book.maxPoints,
    average: book.average,
    rows: rows.map(({ student: one, entries, total }) => ({
      ...student.parse(one),
      points: total.points,
      cells: entries.map(({ points, graded, marks }, index) => {
        const grade = details.get(one.userId)?.[index];
        return { points, graded, marks: [...marks], grade: grade && gradeJson(grade) };
      }),
    })),
    nextPage,
  };
}

export function cellJson({ student, grade, tries }: CellWork): z.input<typeof cell> {
  return { student, grade: gradeJson(grade), submissions: tries.map(withIsoTimes) };
}

export function regradeJson({ asOf, pending, changes }: Regrade): z.input<typeof regrading> {
  return {
    asOf: iso(asOf),
    pending,
    changes: changes.map(({ student, problem, ...rest }) => ({
      username: student.username,
      problem: problem.slug,
      ...rest,
    })),
  };
}
