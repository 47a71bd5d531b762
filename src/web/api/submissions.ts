import { z } from "zod";
import type { Site } from "../../actions/site.js";
import { SENT_FILES, sentFile, viewSubmission, voidSubmission } from "../../actions/submissions.js";
import type { Say } from "../../resources/catalogue.js";
import { resultJson, resultSchema } from "../../resources/result-json.js";
import type { Actor } from "../../rules/access.js";
import { idParams, type Route, route } from "./route.js";

const submissionSchema = z
  .object({
    id: z.number(),
    status: z.enum(["queued", "running", "done"]).describe("The result's fields appear once it is done."),
    user: z.string(),
    problem: z.string(),
    kind: z.string(),
    submittedAt: z.iso.datetime(),
    voided: z.boolean(),
    version: z.number().optional().describe("The version of the problem that it was judged on."),
  })
  .extend(resultSchema.partial().shape);

function submissionJson(site: Site, actor: Actor, id: number, say: Say): z.input<typeof submissionSchema> {
  const { status, username, problem, work, createdAt, voided, judged } = viewSubmission(site, actor, id);
  return {
    id,
    status,
    user: username,
    problem: problem.slug,
    kind: work.kind,
    submittedAt: new Date(createdAt).toISOString(),
    voided,
    ...(judged && { version: judged.version, ...resultJson(judged.result, say) }),
  };
}

export const SUBMISSION_ROUTES: Route[] = [
  route(
    {
      method: "get",
      path: "/submissions/:id",
      summary: "Read one of your submissions; staff may read any",
      who: "student",
      params: idParams,
      response: submissionSchema,
    },
    ({ site, actor, params, say }) => submissionJson(site, actor, params.id, say),
  ),
  route(
    {
      method: "get",
      path: "/submissions/:id/answers/:name/:file",
      summary: "Download an output that was sent, or the input that it answered",
      who: "student",
      params: idParams.extend({ name: z.string(), file: z.enum(SENT_FILES) }),
      response: "text/plain",
    },
    ({ site, actor, params }) => sentFile(site, actor, params.id, params.name, params.file),
  ),
  route(
    {
      method: "patch",
      path: "/submissions/:id",
      summary: "Void a submission, so that it counts for nothing, or restore it",
      who: "instructor",
      params: idParams,
      body: z.object({ voided: z.boolean() }),
      response: submissionSchema,
    },
    ({ site, actor, params, body, say }) => {
      voidSubmission(site, actor, params.id, body.voided);
      return submissionJson(site, actor, params.id, say);
    },
  ),
];
