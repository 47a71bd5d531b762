import { z } from "zod";
import { type FailedSubmission, judgeErrors } from "../../../actions/judging/rejudge.js";
import { listSubmissions, VERDICT_FILTERS } from "../../../actions/submissions/list.js";
import type { Say } from "../../../resources/catalogue.js";
import { VERDICTS } from "../../../rules/judging/verdict.js";
import type { ListedSubmission } from "../../../store/submissions/list.js";
import { nextPage, pageQuery, type Route, route } from "../route.js";

export const listedSubmission = z.object({
  id: z.number(),
  user: z.string(),
  problem: z.string(),
  kind: z.string(),
  language: z.string().nullable(),
  changedByRejudge: z.boolean(),
  status: z.enum(["queued", "running", "done"]),
  verdict: z.enum(VERDICTS).nullable(),
  partial: z.boolean().describe("The verdict is WA only because some inputs are not answered yet."),
  score: z.number().nullable(),
  withheld: z.boolean().describe("A contest hides the verdict and score for now, so both are null."),
  voided: z.boolean(),
  createdAt: z.iso.datetime(),
  contest: z.string().nullable().describe("The slug of the contest that it was made in."),
  label: z.string().nullable().describe("The problem's letter in that contest."),
  team: z.string().nullable(),
  elapsedMs: z.number().nullable().describe("When it was made, on its participant's clock."),
});

export function listedSubmissionJson(submission: ListedSubmission): z.input<typeof listedSubmission> {
  return { ...submission, createdAt: new Date(submission.createdAt).toISOString() };
}

export const judgeErrorJson = listedSubmission
  .pick({ id: true, user: true, problem: true, verdict: true })
  .extend({ failedAt: z.iso.datetime(), cause: z.string().optional() });

export function judgeErrorAsJson(
  { failedAt, cause, ...row }: FailedSubmission,
  say: Say,
): z.input<typeof judgeErrorJson> {
  return { ...row, failedAt: new Date(failedAt).toISOString(), cause: cause && say(cause) };
}

export const SUBMISSION_LIST_ROUTES: Route[] = [
  route(
    {
      method: "get",
      path: "/submissions",
      summary: "List submissions, newest first: your own, and for staff their students'",
      who: "student",
      query: pageQuery.extend({
        problem: z.string().optional().describe("A slug."),
        verdict: z.enum(VERDICT_FILTERS).optional().describe("WA leaves out the partial ones."),
        user: z.string().optional().describe("A username."),
        contest: z.string().optional().describe("A slug. Your teammates' submissions are then listed too."),
        participant: z.string().optional().describe("For staff, with contest: a name or part of one."),
      }),
      response: z.object({ rows: z.array(listedSubmission), nextPage }),
    },
    ({ site, actor, query }) => {
      const page = listSubmissions(site, actor, query, query);
      return { ...page, rows: page.rows.map(listedSubmissionJson) };
    },
  ),
  route(
    {
      method: "get",
      path: "/judge-errors",
      summary: "List the latest submissions on which the judge or a checker failed",
      who: "instructor",
      response: z.object({ rows: z.array(judgeErrorJson) }),
    },
    ({ site, actor, say }) => ({
      rows: judgeErrors(site, actor).map((error) => judgeErrorAsJson(error, say)),
    }),
  ),
];
