import { z } from "zod";
import { outputsInFiles, submitAnswers } from "../../../actions/submissions/answers.js";
import { fetchInput } from "../../../actions/submissions/attempt-inputs.js";
import { openAttempt } from "../../../actions/submissions/attempts.js";
import { inputBundle } from "../../pages/submissions/input-bundle.js";
import { namedContest, type Route, receipt, route } from "../route.js";

const ownContest = namedContest.describe(
  "A contest's slug. They are refused unless the attempt belongs to it.",
);

export const ATTEMPT_ROUTES: Route[] = [
  route(
    {
      method: "post",
      path: "/problems/:slug/attempts",
      summary: "Get your open attempt, made if there is none",
      who: "student",
      body: z.object({ contest: namedContest }),
      response: z.object({
        id: z.number(),
        inputs: z
          .array(
            z.object({
              name: z.string(),
              group: z.string(),
              credit: z.number().optional().describe("The best partial credit so far, below 1."),
            }),
          )
          .readonly()
          .describe("Those still to be answered."),
        contest: z.string().optional().describe("The contest that it belongs to."),
        waitSeconds: z.number().describe("How long until answers are taken again."),
      }),
    },
    ({ site, actor, params, body }) => {
      const { id, open, waitSeconds, contest } = openAttempt(site, actor, params.slug, body.contest);
      return { id, inputs: open, waitSeconds, contest: contest?.slug };
    },
  ),
  route(
    {
      method: "get",
      path: "/attempts/:id/inputs/:name",
      summary: "Download one of your inputs; after a wrong answer in its group, the name gives a fresh one",
      who: "student",
      response: "text/plain",
    },
    ({ site, actor, params }) => fetchInput(site, actor, params.id, params.name),
  ),
  route(
    {
      method: "get",
      path: "/attempts/:id/inputs.zip",
      summary: "Download all your open inputs",
      who: "student",
      response: "application/zip",
    },
    ({ site, actor, params }) => inputBundle(site, actor, params.id),
  ),
  route(
    {
      method: "post",
      path: "/attempts/:id/answers",
      summary: "Send outputs. A missing name stays open; an empty string is an answer",
      who: "student",
      body: z.object({ outputs: z.record(z.string(), z.string()), contest: ownContest }),
      status: 201,
      response: receipt,
    },
    ({ site, actor, params, body }) => {
      const outputs = new Map(Object.entries(body.outputs).map(([name, text]) => [name, Buffer.from(text)]));
      return submitAnswers(site, actor, params.id, outputs, body.contest);
    },
  ),
  route(
    {
      method: "post",
      path: "/attempts/:id/answer-files",
      summary: "Send outputs as files named NAME.out, or a zip of them",
      who: "student",
      body: z.object({ contest: ownContest }),
      upload: "required",
      status: 201,
      response: receipt.extend({ skipped: z.array(z.string()) }),
    },
    async ({ site, actor, params, body, files, say }) => {
      const { outputs, skipped } = await outputsInFiles(site, actor, params.id, files);
      return {
        ...(await submitAnswers(site, actor, params.id, outputs, body.contest)),
        skipped: skipped.map(say),
      };
    },
  ),
];
