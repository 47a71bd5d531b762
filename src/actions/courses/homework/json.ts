import { z } from "zod";
import type { Say } from "../../../resources/catalogue.js";
import { warnings, withIsoTimes } from "../../../resources/json.js";
import { assignmentSettings } from "../../../rules/courses/assignment.js";
import type { Assignment } from "../../../rules/courses/course.js";
import { STAGES } from "../../../rules/courses/restrictions.js";
import type { Site } from "../../site.js";
import type { Seat } from "../find.js";
import { grade } from "../grades-json.js";
import { type AssignmentView, listAssignments, viewAssignment } from "./read.js";
import { warningsOfAssignment } from "./warnings.js";

const ownGrade = grade
  .pick({
    points: true,
    earned: true,
    score: true,
    daysLate: true,
    penalty: true,
    submissionId: true,
    pending: true,
  })
  .extend({ override: z.object({ points: z.number(), reason: z.string() }).nullable() });

export const assignmentSchema = assignmentSettings
  .extend({
    stage: z.enum(STAGES).describe("By your own deadlines."),
    deadlines: z
      .object({ dueAt: z.string(), closesAt: z.string(), extended: z.boolean() })
      .describe("Yours, with any extension."),
    policy: z.array(z.string()).describe("Its rules, in sentences."),
    points: z.number().optional().describe("Only for a student."),
    maxPoints: z.number(),
    problems: z.array(
      z.object({
        slug: z.string(),
        title: z.string(),
        weight: z.number(),
        triesLeft: z.number().nullable().optional().describe("Only for a student."),
        grade: ownGrade.optional().describe("Only for a student."),
      }),
    ),
    warnings: warnings.describe("Only for instructors."),
  })
  .meta({ id: "Assignment" });

type AssignmentJson = z.input<typeof assignmentSchema>;

async function viewJson(site: Site, seat: Seat, say: Say, view: AssignmentView): Promise<AssignmentJson> {
  const found = seat.teaches ? await warningsOfAssignment(site, view.assignment) : undefined;
  return assignmentSchema.parse({
    ...view,
    ...withIsoTimes(view.assignment),
    deadlines: withIsoTimes(view.deadlines),
    policy: view.policy.map((rule) => say(rule)),
    problems: view.problems.map((problem) => ({ ...problem, title: say(problem.title) })),
    warnings: found?.map((warning) => ({ ...warning, message: say(warning.text) })),
  });
}

export function assignmentJson(site: Site, seat: Seat, say: Say, one: Assignment): Promise<AssignmentJson> {
  return viewJson(site, seat, say, viewAssignment(site, seat, one));
}

export async function assignmentsJson(
  site: Site,
  seat: Seat,
  say: Say,
): Promise<{ assignments: AssignmentJson[] }> {
  const views = listAssignments(site, seat);
  return { assignments: await Promise.all(views.map((view) => viewJson(site, seat, say, view))) };
}
