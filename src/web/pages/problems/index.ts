import type { Router } from "express";
import { findProblem } from "../../../actions/problems/problems.js";
import {
  attachmentFile,
  DOCUMENTS,
  documentFile,
  hasEditorial,
  mayReadEditorial,
  readDocument,
  sampleFile,
} from "../../../actions/problems/statements.js";
import type { Site } from "../../../actions/site.js";
import { downloadPage } from "../../downloads.js";
import { oneOf, queryText } from "../../forms.js";
import { render } from "../../views.js";
import { layOut, sendDocumentFile } from "./documents.js";
import { showProblem } from "./page.js";

export function problemPages(router: Router, site: Site): void {
  router.get("/problems/:slug", (request, response) =>
    showProblem(site, request, response, request.params.slug),
  );

  router.get("/problems/:slug/editorial", (request, response) => {
    const { actor, locale } = request;
    const { slug } = request.params;
    const problem = findProblem(site, actor, slug);
    const open = mayReadEditorial(site, actor, problem);
    const document =
      open &&
      layOut(
        site,
        slug,
        "editorial",
        readDocument(site, actor, slug, "editorial"),
        locale,
        [],
        queryText(request, "text"),
      );
    render(response, "problems/editorial", {
      title: problem.title,
      formulas: open,
      locked: !open && (problem.sealed || hasEditorial(site, problem)),
      problem,
      document,
    });
  });

  router.get("/problems/:slug/files/:document/*path", ({ actor, params }, response) => {
    const name = params.path.join("/");
    const path = documentFile(site, actor, params.slug, oneOf(DOCUMENTS, params.document), name);
    return sendDocumentFile(response, name, path);
  });

  downloadPage(router, "/problems/:slug/attachments/:name", ({ actor, params }) =>
    attachmentFile(site, actor, params.slug, params.name),
  );

  downloadPage(router, "/problems/:slug/samples/:name/:file", ({ actor, params }) =>
    sampleFile(site, actor, params.slug, params.name, oneOf(["input", "answer"], params.file)),
  );
}
