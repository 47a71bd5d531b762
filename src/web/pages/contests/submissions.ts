import type { Router } from "express";
import { visitContest } from "../../../actions/contests/find.js";
import { contestProblemsFor } from "../../../actions/contests/problems.js";
import type { Site } from "../../../actions/site.js";
import { listSubmissions, VERDICT_FILTERS, withLanguageNames } from "../../../actions/submissions/list.js";
import { message } from "../../../rules/message.js";
import { queryText, requestedPage } from "../../forms.js";
import { render } from "../../views.js";

function clockText(ms: number): string {
  const seconds = Math.floor(Math.abs(ms) / 1000);
  const twoDigits = (value: number): string => String(Math.floor(value) % 60).padStart(2, "0");
  return `${ms < 0 ? "−" : ""}${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}`;
}

export function contestSubmissionPages(router: Router, site: Site): void {
  router.get("/contests/:slug/submissions", async (request, response) => {
    const { actor, params } = request;
    const filter = {
      problem: queryText(request, "problem"),
      verdict: queryText(request, "verdict"),
      participant: queryText(request, "participant"),
    };
    const page = listSubmissions(site, actor, { ...filter, contest: params.slug }, requestedPage(request));
    const visit = visitContest(site, actor, params.slug);
    const rows = await withLanguageNames(site, page.rows);
    render(response, "contests/submissions", {
      title: message("submissions.title"),
      visit,
      submissions: { ...page, rows: rows.map((row) => ({ ...row, elapsed: clockText(row.elapsedMs ?? 0) })) },
      withUser: visit.manages || visit.contest.teamSize > 1,
      filter,
      filtered: Object.values(filter).some(Boolean),
      problems: contestProblemsFor(site, actor, visit).filter(({ slug }) => slug !== null),
      verdicts: VERDICT_FILTERS,
    });
  });
}
