import { z } from "zod";
import { findAssignment, type Seat, seatIn } from "../../../actions/courses/find.js";
import {
  changeAssignment,
  createAssignment,
  deleteAssignment,
} from "../../../actions/courses/homework/lifecycle.js";
import {
  type AssignmentView,
  listAssignments,
  viewAssignment,
} from "../../../actions/courses/homework/read.js";
import { warningsOfAssignment } from "../../../actions/courses/homework/warnings.js";
import type { Site } from "../../../actions/site.js";
import type { Say } from "../../../resources/catalogue.js";
import type { Assignment } from "../../../rules/courses/course.js";
import { STAGES } from "../../../rules/courses/terms.js";
import { HELP_KINDS } from "../../../rules/judging/help.js";
import { WAYS } from "../../../rules/submissions/work.js";
import { confirm } from "../confirm.js";
import { type Route, route, slugParams } from "../route.js";

export const courseTime = z
  .string()
  .describe("ISO 8601. Without an offset, it is read in the course's zone.");
export const assignmentParams = slugParams.extend({ assignment: z.string() });
export const iso = (time: number): string => new Date(time).toISOString();

const settings = z.object({
  slug: z.string(),
  title: z.string(),
  about: z.string().describe("Markdown."),
  opensAt: courseTime,
  dueAt: courseTime,
  graceMinutes: z.number().describe("Work this much past the due time is not late."),
  penaltyPerDay: z.number().describe("The percentage of its score that late work loses for each day begun."),
  cutOffAt: courseTime.nullable().describe("Nothing later counts. Null takes no late work."),
  tries: z.number().nullable().describe("For each problem; null is no limit."),
  ways: z.enum(WAYS),
  help: z.partialRecord(z.enum(HELP_KINDS), z.boolean()),
});

const chosenProblem = z
  .union([z.string(), z.strictObject({ slug: z.string(), weight: z.number().optional() })])
  .transform((chosen) => (typeof chosen === "string" ? { slug: chosen } : chosen));

const change = z
  .strictObject({ ...settings.shape, problems: z.array(chosenProblem).describe("All of them, in order.") })
  .partial();

const ownGrade = z.object({
  points: z.number().describe("The override's, or else what was earned."),
  earned: z.number(),
  score: z.number().describe("Out of 100, before lateness."),
  daysLate: z.number(),
  penalty: z.number().describe("A percentage."),
  submissionId: z.number().nullable(),
  pending: z.boolean(),
  override: z.object({ points: z.number(), reason: z.string() }).nullable(),
});

const details = settings.extend({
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
  warnings: z
    .array(z.object({ kind: z.string(), problem: z.string().optional(), message: z.string() }))
    .optional()
    .describe("Only for instructors."),
});

async function viewJson(
  site: Site,
  seat: Seat,
  say: Say,
  view: AssignmentView,
): Promise<z.input<typeof details>> {
  const { assignment, deadlines, policy, problems } = view;
  const { opensAt, dueAt, cutOffAt } = assignment;
  return details.parse({
    ...view,
    ...assignment,
    opensAt: iso(opensAt),
    dueAt: iso(dueAt),
    cutOffAt: cutOffAt === null ? null : iso(cutOffAt),
    deadlines: { ...deadlines, dueAt: iso(deadlines.dueAt), closesAt: iso(deadlines.closesAt) },
    policy: policy.map((rule) => say(rule)),
    problems: problems.map((problem) => ({ ...problem, title: say(problem.title) })),
    warnings: seat.teaches
      ? (await warningsOfAssignment(site, assignment)).map(({ text, ...about }) => ({
          ...about,
          message: say(text),
        }))
      : undefined,
  });
}

export function assignmentJson(
  site: Site,
  seat: Seat,
  say: Say,
  assignment: Assignment,
): Promise<z.input<typeof details>> {
  return viewJson(site, seat, say, viewAssignment(site, seat, assignment));
}

export async function assignmentsJson(
  site: Site,
  seat: Seat,
  say: Say,
): Promise<{ assignments: z.input<typeof details>[] }> {
  return {
    assignments: await Promise.all(
      listAssignments(site, seat).map((view) => viewJson(site, seat, say, view)),
    ),
  };
}

export const ASSIGNMENT_ROUTES: Route[] = [
  route(
    {
      method: "get",
      path: "/courses/:slug/assignments",
      summary:
        "List a course's assignments by due time; a student gets those that have opened, with their grades",
      who: "student",
      params: slugParams,
      response: z.object({ assignments: z.array(details) }),
    },
    ({ site, actor, params, say }) => assignmentsJson(site, seatIn(site, actor, params.slug), say),
  ),
  route(
    {
      method: "post",
      path: "/courses/:slug/assignments",
      summary: "Set an assignment, as the course's instructor; without opensAt it opens at once",
      who: "student",
      params: slugParams,
      body: change.extend({ confirm }).required({ title: true, dueAt: true, problems: true }),
      status: 201,
      response: details,
    },
    async ({ site, actor, params, body, say }) =>
      assignmentJson(
        site,
        seatIn(site, actor, params.slug),
        say,
        await createAssignment(site, actor, params.slug, body),
      ),
  ),
  route(
    {
      method: "get",
      path: "/courses/:slug/assignments/:assignment",
      summary: "Read an assignment; a student also gets their deadlines and grades",
      who: "student",
      params: assignmentParams,
      response: details,
    },
    ({ site, actor, params, say }) => {
      const seat = seatIn(site, actor, params.slug);
      return assignmentJson(site, seat, say, findAssignment(site, seat, params.assignment));
    },
  ),
  route(
    {
      method: "patch",
      path: "/courses/:slug/assignments/:assignment",
      summary: "Change an assignment, as the course's instructor; what is left out stays as it is",
      who: "student",
      params: assignmentParams,
      body: change.extend({ confirm }),
      response: details,
    },
    ({ site, actor, params, body, say }) => {
      const changed = changeAssignment(site, actor, params.slug, params.assignment, body);
      return assignmentJson(site, seatIn(site, actor, params.slug), say, changed);
    },
  ),
  route(
    {
      method: "delete",
      path: "/courses/:slug/assignments/:assignment",
      summary: "Delete an assignment with its extensions and overrides, as the course's instructor",
      who: "student",
      params: assignmentParams,
      response: z.object({}),
    },
    ({ site, actor, params }) => {
      deleteAssignment(site, actor, params.slug, params.assignment);
      return {};
    },
  ),
];
