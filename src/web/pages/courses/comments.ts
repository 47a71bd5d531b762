import type { Router } from "express";
import { addComment, changeComment, readComments } from "../../../actions/courses/comments.js";
import type { Site } from "../../../actions/site.js";
import { findSubmission } from "../../../actions/submissions/submissions.js";
import { field, fields, handleForm, idParameter } from "../../forms.js";
import { basisOf } from "../../revisions.js";
import { showSubmission } from "../submissions/page.js";

export function commentPages(router: Router, site: Site): void {
  router.post("/submissions/:id/comments", (request, response) => {
    const id = idParameter(request);
    const fresh = fields(request, "file", "line", "text");
    const line = Number(fresh.line.normalize("NFKC"));
    return handleForm(
      response,
      async () => {
        const added = await addComment(site, request.actor, id, { ...fresh, line });
        const { comments } = readComments(site, request.actor, findSubmission(site, request.actor, id));
        return `/submissions/${id}#L${comments.find((comment) => comment.id === added)?.line}`;
      },
      (error) => showSubmission(site, response, id, { error, typed: { fresh } }),
    );
  });

  router.post("/submissions/:id/comments/:comment", (request, response) => {
    const id = idParameter(request);
    const edit = { id: idParameter(request, "comment"), text: field(request, "text") };
    const text = field(request, "delete") === "yes" ? null : edit.text;
    return handleForm(
      response,
      () => `/submissions/${id}#L${changeComment(site, request.actor, id, edit.id, text, basisOf(request))}`,
      (error) => showSubmission(site, response, id, { error, typed: { edit } }),
    );
  });
}
