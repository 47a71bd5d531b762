import { z } from "zod";
import { MARKS } from "../../../rules/courses/gradebook.js";
import { EXCLUSIONS } from "../../../rules/courses/grades.js";
import { VERDICTS } from "../../../rules/judging/verdict.js";
import { nextPage } from "../route.js";

export const student = z.object({
  username: z.string(),
  realName: z.string().nullable(),
  studentNumber: z.string().nullable(),
  email: z.string().nullable(),
  section: z.string().nullable(),
});

const scored = z.object({
  verdict: z.enum(VERDICTS).nullable(),
  score: z.number().describe("Out of 100, before lateness."),
  daysLate: z.number(),
  penalty: z.number().describe("The percentage of the score that lateness took."),
  points: z.number(),
  pending: z.boolean().describe("A result that would count is still to come, or a contest withholds it."),
});

export const grade = scored.extend({
  submissionId: z.number().nullable().describe("The submission that counts."),
  earned: z.number().describe("The points without the override."),
  tries: z.number(),
  judgeError: z.boolean(),
  override: z.object({ points: z.number(), reason: z.string(), createdAt: z.iso.datetime() }).nullable(),
});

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
