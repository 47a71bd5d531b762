import { z } from "zod";
import { judgeErrors } from "../../../actions/judging/rejudge.js";
import { listSubmissions, VERDICT_FILTERS } from "../../../actions/submissions/list.js";
import {
  judgeErrorJson,
  judgeErrorSchema,
  listedSubmissionJson,
  listedSubmissionSchema,
} from "../../../resources/submission-json.js";
import { nextPage, pageQuery, type Route, route } from "../route.js";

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
      response: z.object({ rows: z.array(listedSubmissionSchema), nextPage }),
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
      response: z.object({ rows: z.array(judgeErrorSchema) }),
    },
    ({ site, actor, say }) => ({
      rows: judgeErrors(site, actor).map((error) => judgeErrorJson(error, say)),
    }),
  ),
];
