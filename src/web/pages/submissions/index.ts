import type { Router } from "express";
import { rejudgeSubmission } from "../../../actions/judging/rejudge.js";
import type { Site } from "../../../actions/site.js";
import { disputeCounterexample } from "../../../actions/submissions/disputes.js";
import { FAILING_FILES, failingFile } from "../../../actions/submissions/failing-files.js";
import { SENT_FILES, sentFile, sourceFile, sourceZip } from "../../../actions/submissions/files.js";
import { findSubmission, voidSubmission } from "../../../actions/submissions/submissions.js";
import { downloadPage } from "../../downloads.js";
import { field, idParameter, oneOf, queryText } from "../../forms.js";
import { showSubmission } from "./page.js";

export function submissionPages(router: Router, site: Site): void {
  router.get("/submissions/:id", (request, response) => showSubmission(site, response, idParameter(request)));

  downloadPage(router, "/submissions/:id/source", (request) =>
    sourceFile(site, findSubmission(site, request.actor, idParameter(request)), queryText(request, "file")),
  );

  downloadPage(router, "/submissions/:id/source.zip", (request) =>
    sourceZip(site, findSubmission(site, request.actor, idParameter(request))),
  );

  downloadPage(router, "/submissions/:id/answers/:name/:file", (request) => {
    const { name, file } = request.params;
    return sentFile(site, request.actor, idParameter(request), name, oneOf(SENT_FILES, file));
  });

  downloadPage(router, "/submissions/:id/failures/:name/:file", (request) => {
    const { name, file } = request.params;
    return failingFile(site, request.actor, idParameter(request), name, oneOf(FAILING_FILES, file));
  });

  router.post("/submissions/:id/dispute", (request, response) => {
    const id = idParameter(request);
    disputeCounterexample(site, request.actor, id);
    response.redirect(303, `/submissions/${id}#help`);
  });

  router.post("/submissions/:id/void", (request, response) => {
    const id = idParameter(request);
    voidSubmission(site, request.actor, id, field(request, "voided") === "yes");
    response.redirect(303, `/submissions/${id}`);
  });

  router.post("/submissions/:id/rejudge", (request, response) => {
    const id = idParameter(request);
    rejudgeSubmission(site, request.actor, id);
    response.redirect(303, `/submissions/${id}`);
  });
}
