import type { Router } from "express";
import type { Site } from "../../actions/site.js";
import {
  previewSentInput,
  SENT_FILES,
  sentFile,
  viewSubmission,
  voidSubmission,
} from "../../actions/submissions.js";
import { message } from "../../rules/message.js";
import { answersOf } from "../../rules/work.js";
import { sendDownload } from "../downloads.js";
import { field, idParameter, oneOf } from "../forms.js";
import { render } from "../views.js";

export function submissionPages(router: Router, site: Site): void {
  router.get("/submissions/:id", async (request, response) => {
    const { actor } = request;
    const submission = viewSubmission(site, actor, idParameter(request));
    const { id, judged, work } = submission;
    const tests = judged?.result.tests ?? [];
    const failures = tests
      .filter((test) => test.verdict !== "AC")
      .map(async (test) => ({ ...test, input: await previewSentInput(site, actor, id, test.name) }));
    render(response, "submissions/submission", {
      title: message("result.title", { id }),
      submission,
      own: submission.userId === actor?.id,
      result: judged?.result,
      look: judged?.result.partial ? "partial" : (judged?.result.verdict ?? submission.status),
      groups: judged?.result.groups.map((group) => ({
        ...group,
        label: judged.groups.find(({ name }) => name === group.name)?.label,
        tests: tests.filter((test) => test.group === group.name),
      })),
      failures: await Promise.all(failures),
      replaced: answersOf(work).some(
        ({ group, handout }) =>
          !handout && tests.some((test) => test.group === group && test.verdict !== "AC"),
      ),
    });
  });

  router.get("/submissions/:id/answers/:name/:file", (request, response) => {
    const { name, file } = request.params;
    return sendDownload(
      response,
      sentFile(site, request.actor, idParameter(request), name, oneOf(SENT_FILES, file)),
    );
  });

  router.post("/submissions/:id/void", (request, response) => {
    const id = idParameter(request);
    voidSubmission(site, request.actor, id, field(request, "voided") === "yes");
    response.redirect(303, `/submissions/${id}`);
  });
}
