import type { Router } from "express";
import { assignmentProgress } from "../../../actions/courses/progress.js";
import type { Site } from "../../../actions/site.js";
import { isStaff } from "../../../rules/accounts/access.js";
import { STUCK_AFTER } from "../../../rules/courses/progress.js";
import { message } from "../../../rules/message.js";
import { pageAmong } from "../../../rules/paging.js";
import { requestedPage } from "../../forms.js";
import { render } from "../../views.js";
import { mentionsOf } from "../problems/tests/findings.js";
import { mistakeView } from "../problems/tests/report.js";

const MISTAKES_SHOWN = 3;
const STUDENTS_PER_MISTAKE = 8;
const STUCK_PER_PAGE = 15;

export function progressPages(router: Router, site: Site): void {
  router.get("/courses/:slug/assignments/:assignment/progress", async (request, response) => {
    const { actor, params } = request;
    const progress = assignmentProgress(site, actor, params.slug, params.assignment);
    const problems = progress.problems.map(async ({ mistakes, drawnBy, ...problem }) => ({
      ...problem,
      testsOf: isStaff(actor) && problem.slug,
      rarer: Math.max(0, mistakes.length - MISTAKES_SHOWN),
      mistakes: await Promise.all(
        mistakes.slice(0, MISTAKES_SHOWN).map(async (mistake) => ({
          ...(await mistakeView(site, drawnBy, mistake)),
          mentions: mentionsOf(mistake.students, STUDENTS_PER_MISTAKE),
        })),
      ),
    }));
    render(response, "courses/review/progress", {
      ...progress,
      title: message("review.progress.title", { assignment: progress.assignment.title }),
      stuckAfter: STUCK_AFTER,
      stuckStudents: new Set(progress.stuck.map(({ student }) => student)).size,
      page: pageAmong({ ...requestedPage(request), limit: STUCK_PER_PAGE }, progress.stuck),
      idle: progress.notStarted.filter(({ activated }) => activated),
      unactivated: progress.notStarted.filter(({ activated }) => !activated),
      problems: await Promise.all(problems),
    });
  });
}
