import { z } from "zod";
import { contestJudging, retryJudgeErrors } from "../../../actions/contests/judging.js";
import {
  applyContestRejudge,
  planContestRejudge,
  previewContestRejudge,
} from "../../../actions/contests/rejudging.js";
import { judgeErrorJson, judgeErrorSchema } from "../../../resources/submission-json.js";
import { previewAsJson, previewJson } from "../problems/tests/preview.js";
import { type Route, route } from "../route.js";

export const JUDGING_ROUTES: readonly Route[] = [
  route(
    {
      who: "instructor",
      method: "get",
      path: "/contests/:slug/judging",
      summary: "Read a contest's queue, its judge errors and its problems' versions",
      response: z.object({
        queue: z.object({ waiting: z.number(), running: z.number(), longestWaitSeconds: z.number() }),
        errors: z.array(judgeErrorSchema),
        problems: z.array(z.object({ label: z.string(), version: z.number(), latest: z.number() })),
      }),
    },
    ({ site, actor, params, say }) => {
      const { queue, errors, problems } = contestJudging(site, actor, params.slug);
      return { queue, errors: errors.map((error) => judgeErrorJson(error, say)), problems: [...problems] };
    },
  ),
  route(
    {
      who: "instructor",
      method: "post",
      path: "/contests/:slug/retry",
      summary: "Queue again the contest's submissions on which the judge failed",
      body: z.strictObject({ submission: z.number().int().optional().describe("Only this one.") }),
      response: z.object({ queued: z.number() }),
    },
    ({ site, actor, params, body }) => ({
      queued: retryJudgeErrors(site, actor, params.slug, body.submission),
    }),
  ),
  route(
    {
      who: "instructor",
      method: "post",
      path: "/contests/:slug/rejudge",
      summary: "Move a contest to its problems' latest versions, and rejudge its programs",
      // Strict, because a misspelt dryRun must not pass for the default.
      body: z.strictObject({
        problem: z.string().optional().describe("A label; by default every problem."),
        afresh: z.boolean().optional().describe("Keep the contest's versions, and run every test again."),
        dryRun: z.boolean().optional().describe("Say whose results would change, but change nothing."),
      }),
      response: previewJson.extend({ queued: z.number() }),
    },
    async ({ site, actor, params, body: { dryRun, ...wishes } }) => {
      const plan = planContestRejudge(site, actor, params.slug, wishes);
      if (!dryRun) return { queued: applyContestRejudge(site, actor, plan).queued };
      return { queued: 0, ...previewAsJson(await previewContestRejudge(site, actor, plan)) };
    },
  ),
];
