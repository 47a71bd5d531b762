import { type ErrorRequestHandler, Router } from "express";
import { hasUseForCourses } from "../../actions/courses/list.js";
import { realNameFor } from "../../actions/privacy/names.js";
import type { Site } from "../../actions/site.js";
import { message } from "../../rules/message.js";
import { Refusal } from "../../rules/refusal.js";
import { readForm } from "../bodies.js";
import { csrf } from "../csrf.js";
import { describeFailure } from "../errors.js";
import { contestBars, newsflash } from "../newsflash.js";
import { sessions } from "../sessions.js";
import { typedTexts } from "../typed-text.js";
import { render } from "../views.js";
import { accountPages } from "./accounts.js";
import { attemptPages } from "./attempts.js";
import { authoringPages } from "./authoring/pages.js";
import { feedUploadPage } from "./contests/feed.js";
import { CONTEST_PAGES } from "./contests/index.js";
import { sharedStandingsPage } from "./contests/standings.js";
import { COURSE_PAGES } from "./courses/index.js";
import { draftPages } from "./drafts.js";
import { exportPages } from "./export.js";
import { homePage } from "./home.js";
import { archivePage, importPages } from "./import.js";
import { judgeStatusPages } from "./judge-status.js";
import { leaderboardPages } from "./leaderboard.js";
import { operationsPages } from "./operations.js";
import { problemSettingsPages } from "./problem-settings.js";
import { problemPages } from "./problems.js";
import { programPages } from "./programs.js";
import { reportPages } from "./report.js";
import { submissionListPages } from "./submission-list.js";
import { submissionPages } from "./submissions.js";
import { testPages } from "./tests.js";

const PAGES = [
  accountPages,
  judgeStatusPages,
  operationsPages,
  homePage,
  problemPages,
  problemSettingsPages,
  authoringPages,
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
    response.locals.newsflashOf = (slug: string): object | undefined => newsflash(site, request.actor, slug);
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
