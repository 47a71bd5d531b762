import { extname } from "node:path";
import type { Router } from "express";
import { changeProblemSettings } from "../../actions/problem-settings.js";
import { findProblem, listProblems, PROGRESS, packageStatuses } from "../../actions/problems.js";
import { needsSetUp } from "../../actions/set-up.js";
import type { Site } from "../../actions/site.js";
import {
  DOCUMENTS,
  documentFile,
  mayReadEditorial,
  readDocument,
  sampleFile,
} from "../../actions/statements.js";
import { demand } from "../../rules/access.js";
import { HELP_KINDS } from "../../rules/help.js";
import { message } from "../../rules/message.js";
import { fetchPage } from "../../rules/paging.js";
import { WAYS } from "../../rules/work.js";
import { sendDownload } from "../downloads.js";
import { field, flash, oneOf, queryText, requestedPage } from "../forms.js";
import { render } from "../views.js";
import { layOut } from "./documents.js";
import { showProblem } from "./problem-page.js";

export function problemPages(router: Router, site: Site): void {
  router.get(["/", "/problems"], (request, response) => {
    const { actor } = request;
    const filter = {
      search: queryText(request, "search"),
      tag: queryText(request, "tag"),
      progress: queryText(request, "progress"),
    };
    const matching = listProblems(site, actor, filter);
    render(response, "problems/list", {
      title: message("site.nav.problems"),
      problems: fetchPage(requestedPage(request), (limit, offset) => matching.slice(offset, offset + limit)),
      filter,
      filtered: Object.values(filter).some(Boolean),
      tags: [...new Set(listProblems(site, actor).flatMap((problem) => problem.tags))].sort(),
      progresses: PROGRESS,
      packages: packageStatuses(site, actor),
      needsSetUp: needsSetUp(site),
    });
  });

  router.get("/problems/:slug", (request, response) =>
    showProblem(site, request, response, request.params.slug),
  );

  router.get("/problems/:slug/editorial", ({ actor, params: { slug }, locale }, response) => {
    const problem = findProblem(site, actor, slug);
    const open = mayReadEditorial(site, actor, problem);
    const document = open && layOut(slug, "editorial", readDocument(site, actor, slug, "editorial"), locale);
    render(response, "problems/editorial", {
      title: problem.title,
      formulas: open,
      problem,
      document,
    });
  });

  router.get("/problems/:slug/files/:document/*path", ({ actor, params }, response) => {
    const name = params.path.join("/");
    const path = documentFile(site, actor, params.slug, oneOf(DOCUMENTS, params.document), name);
    // An SVG opened by itself is a document, and must not run scripts as this site.
    response.set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; sandbox");
    response.type(extname(name)).sendFile(path, { dotfiles: "allow", cacheControl: false });
  });

  router.get("/problems/:slug/samples/:name/:file", ({ actor, params }, response) =>
    sendDownload(
      response,
      sampleFile(site, actor, params.slug, params.name, oneOf(["input", "answer"], params.file)),
    ),
  );

  router.get("/problems/:slug/settings", ({ actor, params }, response) => {
    demand(actor, "instructor");
    const problem = findProblem(site, actor, params.slug);
    render(response, "problems/settings", { title: problem.title, problem, ways: WAYS });
  });

  router.post("/problems/:slug/settings", (request, response) => {
    const { slug } = changeProblemSettings(site, request.actor, request.params.slug, {
      hidden: field(request, "hidden") !== "",
      editorialOpen: field(request, "editorialOpen") !== "",
      help: Object.fromEntries(HELP_KINDS.map((kind) => [kind, field(request, kind) !== ""])),
      ways: WAYS.find((ways) => ways === field(request, "ways")),
    });
    flash(request, message("problem.settings.saved"));
    response.redirect(303, `/problems/${encodeURIComponent(slug)}/settings`);
  });
}
