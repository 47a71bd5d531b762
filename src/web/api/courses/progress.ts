import { z } from "zod";
import { assignmentProgress } from "../../../actions/courses/progress.js";
import { progressJson } from "../../../actions/courses/progress-json.js";
import { STUCK_AFTER } from "../../../rules/courses/progress.js";
import { mistake } from "../problems/tests/hardening.js";
import { type Route, route } from "../route.js";

const student = z.object({ username: z.string(), realName: z.string().nullable() });

export const PROGRESS_ROUTES: readonly Route[] = [
  route(
    {
      method: "get",
      path: "/courses/:slug/assignments/:assignment/progress",
      summary: "Show a course's staff who has not started, who is stuck, and the common mistakes",
      who: "student",
      response: z.object({
        students: z.number(),
        notStarted: z.array(student.extend({ activated: z.boolean() })),
        stuck: z.array(
          student.extend({
            problem: z.string(),
            why: z
              .enum(["notImproving", "outOfTries"])
              .describe(`Not improving: the last ${STUCK_AFTER} tries did not beat the best score.`),
            tries: z.number(),
            best: z.number(),
            submission: z.number().describe("The latest."),
          }),
        ),
        problems: z.array(
          z.object({
            slug: z.string(),
            tried: z.number(),
            solved: z.number(),
            stuck: z.number(),
            mistakes: z.array(mistake),
          }),
        ),
      }),
    },
    ({ site, actor, params }) =>
      progressJson(assignmentProgress(site, actor, params.slug, params.assignment)),
  ),
];
