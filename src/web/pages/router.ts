import { type ErrorRequestHandler, Router } from "express";
import { realNameFor } from "../../actions/accounts/privacy/names.js";
import { hasUseForCourses } from "../../actions/courses/list.js";
import type { Site } from "../../actions/site.js";
import { message } from "../../rules/message.js";
import { Refusal } from "../../rules/refusal.js";
import { readForm } from "../bodies.js";
import { csrf } from "../csrf.js";
import { describeFailure } from "../errors.js";
import { sessions } from "../sessions.js";
import { render } from "../views.js";
import { ACCOUNT_PAGES } from "./accounts/index.js";
import { feedUploadPage } from "./contests/feed.js";
import { CONTEST_PAGES } from "./contests/index.js";
import { contestBars, newsBanner } from "./contests/news-banner.js";
import { sharedStandingsPage } from "./contests/standings.js";
import { COURSE_PAGES } from "./courses/index.js";
import { homePage } from "./home.js";
import { judgeStatusPages } from "./judging/status.js";
import { operationsPages } from "./operations/operations.js";
import { AUTHORING_PAGES } from "./problems/authoring/pages.js";
import { exportPages } from "./problems/export.js";
import { archivePage, importPages } from "./problems/import.js";
import { problemPages } from "./problems/index.js";
import { problemSettingsPages } from "./problems/settings.js";
import { reportPages } from "./problems/tests/report.js";
import { testPages } from "./problems/tests/tests.js";
import { attemptPages } from "./submissions/attempts.js";
import { draftPages } from "./submissions/drafts.js";
import { submissionPages } from "./submissions/index.js";
import { leaderboardPages } from "./submissions/leaderboard.js";
import { submissionListPages } from "./submissions/list.js";
import { programPages } from "./submissions/programs.js";
import { typedTexts } from "./submissions/typed-text.js";
import { TRAINING_PAGES } from "./training/index.js";

const PAGES = [
  ...ACCOUNT_PAGES,
  judgeStatusPages,
  operationsPages,
  homePage,
  problemPages,
  problemSettingsPages,
  ...AUTHORING_PAGES,
  attemptPages,
  programPages,
  draftPages,
  submissionListPages,
  submissionPages,
  testPages,
  reportPages,
  importPages,
  exportPages,
  leaderboardPages,
  ...CONTEST_PAGES,
  ...COURSE_PAGES,
  ...TRAINING_PAGES,
];

function showError(site: Site): ErrorRequestHandler {
  return (error, request, response, next) => {
    if (response.headersSent) return next(error);
    const { code, reason } = describeFailure(site, response, error);
    if (code === "unauthenticated" && request.method === "GET") {
      return response.redirect(303, `/sign-in?${new URLSearchParams({ next: request.originalUrl })}`);
    }
    const title = message(code === "not_found" ? "site.error.notFoundTitle" : "site.error.title");
    render(response, "site/error", {
      title,
      reason,
      typed: typedTexts(request.body ?? {}),
      posted: request.method === "POST",
    });
  };
}

export function pageRouter(site: Site): Router {
  const router = Router();
  router.use((request, response, next) => {
    // Read before the page's data, so that no change can fall between the page and its live updates.
    response.locals.since = site.now();
    response.locals.newsBannerOf = (slug: string): object | undefined =>
      newsBanner(site, request.actor, slug);
    response.locals.contestBarsOn = (section?: string, slug?: string): object[] =>
      contestBars(site, request.actor, section === "contests" ? slug : undefined);
    response.locals.linksToCourses = (): boolean => hasUseForCourses(site, request.actor);
    response.locals.realNameOf = (username: string): string | undefined =>
      realNameFor(site, request.actor, username);
    next();
  });
  sharedStandingsPage(router, site);
  router.use(sessions(site));
  archivePage(router, site);
  feedUploadPage(router, site);
  router.use(readForm, csrf.csrfSynchronisedProtection);
  for (const addPages of PAGES) addPages(router, site);
  router.use(() => {
    throw new Refusal("not_found", "site.error.notFound");
  });
  return router.use(showError(site));
}
