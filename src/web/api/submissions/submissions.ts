import { z } from "zod";
import { rejudgeSubmission } from "../../../actions/judging/rejudge.js";
import type { Site } from "../../../actions/site.js";
import { SENT_FILES, sentFile, sourceFile } from "../../../actions/submissions/files.js";
import { submitProgram } from "../../../actions/submissions/programs.js";
import { findSubmission, viewSubmission, voidSubmission } from "../../../actions/submissions/submissions.js";
import type { Say } from "../../../resources/catalogue.js";
import { resultJson, resultSchema, testsJson } from "../../../resources/result-json.js";
import type { Actor } from "../../../rules/accounts/access.js";
import { withheldMessage } from "../../../rules/submissions/disclosure.js";
import { hintFor } from "../../submission-hint.js";
import { idParams, namedContest, type Route, receipt, route, slugParams } from "../route.js";

const submissionSchema = z
  .object({
    id: z.number(),
    status: z
      .enum(["queued", "running", "done"])
      .describe("The result's fields appear once it is done. A rejudge queues it again."),
    queuePosition: z
      .number()
      .optional()
      .describe("While it is queued: 1 is next. Users take turns, so it can also grow."),
    user: z.string(),
    problem: z.string(),
    kind: z.enum(["answers", "program"]),
    language: z.string().optional(),
    submittedAt: z.iso.datetime(),
    voided: z.boolean(),
    contest: z.string().optional().describe("The slug of the contest that it was made in."),
    withheld: z
      .boolean()
      .optional()
      .describe(
        "It is done, but a contest hides its verdict, score and groups for now. Its tests are samples.",
      ),
    explaining: z.boolean().optional().describe("A counterexample or growth is still being looked for."),
    version: z.number().optional().describe("The version of the problem that it was judged on."),
  })
  .extend(resultSchema.partial().shape);

async function submissionJson(
  site: Site,
  actor: Actor,
  id: number,
  say: Say,
): Promise<z.input<typeof submissionSchema>> {
  const view = viewSubmission(site, actor, id);
  const { status, username, problem, work, createdAt, voided, judged, explanation, explaining } = view;
  const { contest, withheld, tests } = view;
  const hint = await hintFor(site, view);
  return {
    id,
    status,
    queuePosition: view.place,
    user: username,
    problem: problem.slug,
    kind: work.kind,
    language: work.kind === "program" ? work.language : undefined,
    submittedAt: new Date(createdAt).toISOString(),
    voided,
    contest: contest?.slug,
    ...(withheld &&
      status === "done" && {
        withheld,
        message: say(withheldMessage(tests)),
        groups: [],
        tests: testsJson(tests, say),
      }),
    ...(judged &&
      status === "done" && {
        version: judged.version,
        explaining,
        ...resultJson(judged.result, say, explanation),
        compileHint: hint && say(hint.text),
      }),
  };
}

export const SUBMISSION_ROUTES: Route[] = [
  route(
    {
      method: "post",
      path: "/problems/:slug/submissions",
      summary: "Submit a program",
      who: "student",
      params: slugParams,
      body: z.object({
        language: z.string().describe("An id from GET /languages."),
        source: z.string(),
        encoding: z
          .enum(["utf8", "base64"])
          .default("utf8")
          .describe("base64 carries a source that is not UTF-8."),
        contest: namedContest,
      }),
      status: 201,
      response: receipt,
    },
    ({ site, actor, params, body: { language, source, encoding, contest } }) =>
      submitProgram(site, actor, params.slug, { language, source: Buffer.from(source, encoding) }, contest),
  ),
  route(
    {
      method: "get",
      path: "/submissions/:id",
      summary: "Read one of your submissions; staff may read those of their students",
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
      method: "get",
      path: "/submissions/:id/source",
      summary: "Download a program as it was sent",
      who: "student",
      params: idParams,
      response: "text/plain",
    },
    ({ site, actor, params }) => sourceFile(site, findSubmission(site, actor, params.id)),
  ),
  route(
    {
      method: "post",
      path: "/submissions/:id/rejudge",
      summary: "Judge a program again, on every test",
      who: "instructor",
      params: idParams,
      response: submissionSchema,
    },
    ({ site, actor, params, say }) => {
      rejudgeSubmission(site, actor, params.id);
      return submissionJson(site, actor, params.id, say);
    },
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
