import { z } from "zod";
import { outputsInFiles, submitAnswers } from "../../actions/answers.js";
import { fetchInput } from "../../actions/attempt-inputs.js";
import { openAttempt } from "../../actions/attempts.js";
import { inputBundle } from "../input-bundle.js";
import { idParams, type Route, route, slugParams } from "./route.js";

const submitted = z.object({ id: z.number().describe("The submission's id.") });

export const ATTEMPT_ROUTES: Route[] = [
  route(
    {
      method: "post",
      path: "/problems/:slug/attempts",
      summary: "Get your open attempt, made if there is none",
      who: "student",
      params: slugParams,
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
        waitSeconds: z.number().describe("How long until answers are taken again."),
      }),
    },
    ({ site, actor, params }) => {
      const { id, open, waitSeconds } = openAttempt(site, actor, params.slug);
      return { id, inputs: open, waitSeconds };
    },
  ),
  route(
    {
      method: "get",
      path: "/attempts/:id/inputs/:name",
      summary: "Download one of your inputs; after a wrong answer in its group, the name gives a fresh one",
      who: "student",
      params: idParams.extend({ name: z.string() }),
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
      params: idParams,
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
      params: idParams,
      body: z.object({ outputs: z.record(z.string(), z.string()) }),
      status: 201,
      response: submitted,
    },
    async ({ site, actor, params, body }) => {
      const outputs = new Map(Object.entries(body.outputs).map(([name, text]) => [name, Buffer.from(text)]));
      return { id: await submitAnswers(site, actor, params.id, outputs) };
    },
  ),
  route(
    {
      method: "post",
      path: "/attempts/:id/answer-files",
      summary: "Send outputs as files named NAME.out, or a zip of them",
      who: "student",
      params: idParams,
      body: z.object({}),
      upload: true,
      status: 201,
      response: submitted.extend({ skipped: z.array(z.string()) }),
    },
    async ({ site, actor, params, files, say }) => {
      const { outputs, skipped } = await outputsInFiles(site, actor, params.id, files);
      return { id: await submitAnswers(site, actor, params.id, outputs), skipped: skipped.map(say) };
    },
  ),
];
