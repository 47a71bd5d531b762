import type { Router } from "express";
import { unreadComments } from "../../../actions/courses/comments.js";
import { isOverseer } from "../../../actions/courses/oversight.js";
import { listProblems } from "../../../actions/problems/problems.js";
import type { Site } from "../../../actions/site.js";
import { listSubmissions, VERDICT_FILTERS, withLanguageNames } from "../../../actions/submissions/list.js";
import { message } from "../../../rules/message.js";
import { queryText, requestedPage } from "../../forms.js";
import { render } from "../../views.js";

export function submissionListPages(router: Router, site: Site): void {
  router.get("/submissions", async (request, response) => {
    const filter = {
      problem: queryText(request, "problem"),
      verdict: queryText(request, "verdict"),
      user: queryText(request, "user"),
    };
    const page = listSubmissions(site, request.actor, filter, requestedPage(request));
    render(response, "submissions/list", {
      title: message("submissions.title"),
      submissions: { ...page, rows: await withLanguageNames(site, page.rows) },
      unreadComments: unreadComments(site, request.actor),
      filter,
      oversees: isOverseer(site, request.actor),
      filtered: Object.values(filter).some(Boolean),
      problems: listProblems(site, request.actor),
      verdicts: VERDICT_FILTERS,
    });
  });
}
