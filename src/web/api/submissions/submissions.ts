import { z } from "zod";
import { rejudgeSubmission } from "../../../actions/judging/rejudge.js";
import type { Site } from "../../../actions/site.js";
import { disputeCounterexample } from "../../../actions/submissions/disputes.js";
import { FAILING_FILES, failingFile } from "../../../actions/submissions/failing-files.js";
import { SENT_FILES, sentFile, sourceFile, sourceZip } from "../../../actions/submissions/files.js";
import { submitProgram } from "../../../actions/submissions/programs.js";
import { findSubmission, viewSubmission, voidSubmission } from "../../../actions/submissions/submissions.js";
import type { Say } from "../../../resources/catalogue.js";
import { type SubmissionJson, submissionJson, submissionSchema } from "../../../resources/submission-json.js";
import type { Actor } from "../../../rules/accounts/access.js";
import { spellFormulas } from "../../formulas.js";
import { hintFor } from "../../submission-hint.js";
import { namedContest, type Route, receipt, route } from "../route.js";
import { leftOut, notesOf, programFields, programIn } from "./sent-program.js";

async function readSubmission(site: Site, actor: Actor, id: number, say: Say): Promise<SubmissionJson> {
  const view = viewSubmission(site, actor, id);
  const json = submissionJson(view, say, (await hintFor(site, view))?.text);
  const labels = new Map(view.groups.map(({ name, label }) => [name, label && spellFormulas(say(label))]));
  return { ...json, groups: json.groups?.map((group) => ({ ...group, label: labels.get(group.name) })) };
}

export const SUBMISSION_ROUTES: Route[] = [
  route(
    {
      method: "post",
      path: "/problems/:slug/submissions",
      summary: "Submit a program",
      who: "student",
      upload: "optional",
      body: programFields.extend({ contest: namedContest }),
      status: 201,
      response: receipt.extend({ notes: leftOut }),
    },
    async ({ site, actor, params, body, files, say }) => {
      const sent = await programIn(site, actor, params.slug, body, files);
      return {
        ...(await submitProgram(site, actor, params.slug, sent, body.contest)),
        notes: notesOf(sent, say),
      };
    },
  ),
  route(
    {
      method: "get",
      path: "/submissions/:id",
      summary: "Read one of your submissions; staff may read those of their students",
      who: "student",
      response: submissionSchema,
    },
    ({ site, actor, params, say }) => readSubmission(site, actor, params.id, say),
  ),
  route(
    {
      method: "get",
      path: "/submissions/:id/answers/:name/:file",
      summary: "Download an output that was sent, or the input that it answered",
      who: "student",
      params: { file: z.enum(SENT_FILES) },
      response: "text/plain",
    },
    ({ site, actor, params }) => sentFile(site, actor, params.id, params.name, params.file),
  ),
  route(
    {
      method: "get",
      path: "/submissions/:id/failures/:name/:file",
      summary: "Download one of the failing inputs that a submission lists in downloads, or its answer",
      who: "student",
      params: { file: z.enum(FAILING_FILES) },
      response: "text/plain",
    },
    ({ site, actor, params }) => failingFile(site, actor, params.id, params.name, params.file),
  ),
  route(
    {
      method: "get",
      path: "/submissions/:id/source",
      summary: "Download a program as it was sent, or one of its files",
      who: "student",
      query: z.object({
        file: z.string().optional().describe("One of the submission's files. By default, the first."),
      }),
      response: "text/plain",
    },
    ({ site, actor, params, query }) => sourceFile(site, findSubmission(site, actor, params.id), query.file),
  ),
  route(
    {
      method: "get",
      path: "/submissions/:id/source.zip",
      summary: "Download all the files of a program",
      who: "student",
      response: "application/zip",
    },
    ({ site, actor, params }) => sourceZip(site, findSubmission(site, actor, params.id)),
  ),
  route(
    {
      method: "post",
      path: "/submissions/:id/dispute",
      summary: "Tell the instructor that a guessed counterexample breaks the statement",
      who: "student",
    },
    ({ site, actor, params }) => disputeCounterexample(site, actor, params.id),
  ),
  route(
    {
      method: "post",
      path: "/submissions/:id/rejudge",
      summary: "Judge a program again, on every test",
      who: "instructor",
      response: submissionSchema,
    },
    ({ site, actor, params, say }) => {
      rejudgeSubmission(site, actor, params.id);
      return readSubmission(site, actor, params.id, say);
    },
  ),
  route(
    {
      method: "patch",
      path: "/submissions/:id",
      summary: "Void a submission, so that it counts for nothing, or restore it",
      who: "instructor",
      body: z.object({ voided: z.boolean() }),
      response: submissionSchema,
    },
    ({ site, actor, params, body, say }) => {
      voidSubmission(site, actor, params.id, body.voided);
      return readSubmission(site, actor, params.id, say);
    },
  ),
];
