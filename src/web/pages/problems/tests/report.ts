import type { Router } from "express";
import { drawInput } from "../../../../actions/problems/drawings.js";
import { testDataOf } from "../../../../actions/problems/tests/read.js";
import { problemReport } from "../../../../actions/problems/tests/report.js";
import type { Site } from "../../../../actions/site.js";
import { message } from "../../../../rules/message.js";
import { pageAmong } from "../../../../rules/paging.js";
import type { ProblemSpec } from "../../../../rules/problems/problem.js";
import { type Mistake, whyNoLimits } from "../../../../rules/problems/report.js";
import { gapMessage } from "../../../../rules/problems/tests/reach.js";
import { queryText, requestedPage } from "../../../forms.js";
import { render } from "../../../views.js";
import { listingOf, mentionsOf } from "./findings.js";

const MISTAKES_PER_PAGE = 10;
/** Reading a result takes the server's one thread, and a problem that is years old has tens of thousands. */
const LATEST_REPORTED = 2000;

/** For the partial `problems/tests/mistake`. Without a `spec`, nothing is drawn. */
export async function mistakeView(
  site: Site,
  spec: ProblemSpec | undefined,
  mistake: Mistake,
): Promise<object> {
  const { counterexample, failures, students } = mistake;
  return {
    count: students.length,
    mentions: mentionsOf(students),
    failures,
    example: counterexample && {
      verdict: counterexample.verdict,
      input: listingOf(counterexample.input),
      expected: listingOf(counterexample.expected),
      actual: listingOf(counterexample.actual),
      drawing: spec && (await drawInput(site, spec, counterexample.input)),
    },
  };
}

export function reportPages(router: Router, site: Site): void {
  router.get("/problems/:slug/report", async (request, response) => {
    const { problem, spec } = testDataOf(site, request.actor, request.params.slug);
    const latest = queryText(request, "all") === "true" ? undefined : LATEST_REPORTED;
    const report = await problemReport(site, request.actor, problem.slug, latest);
    const page = pageAmong({ ...requestedPage(request), limit: MISTAKES_PER_PAGE }, report.mistakes);
    render(response, "problems/tests/report", {
      title: message("harden.report.title", { problem: problem.title }),
      problem,
      report,
      page,
      mistakes: await Promise.all(page.rows.map((mistake) => mistakeView(site, spec, mistake))),
      rejecting: report.tests
        .filter(({ rejected }) => rejected.length > 0)
        .map((test) => ({ ...test, mentions: mentionsOf(test.rejected) })),
      idle: report.tests.filter(({ rejected }) => rejected.length === 0),
      gaps: report.unreachedLimits?.map(gapMessage),
      whyNoLimits: whyNoLimits(report),
      hasInputs: !spec.unitTests,
    });
  });
}
