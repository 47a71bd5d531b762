import type { Router } from "express";
import { registrationOf } from "../../actions/accounts/registration.js";
import { needsSetUp } from "../../actions/accounts/set-up.js";
import { unreadComments } from "../../actions/courses/comments.js";
import { dueSoon } from "../../actions/courses/homework/standing.js";
import { type NextStep, nextSteps, type StepKind } from "../../actions/next-steps.js";
import { listProblems, PROGRESS, packageStatuses } from "../../actions/problems/problems.js";
import type { Site } from "../../actions/site.js";
import { message } from "../../rules/message.js";
import { pageAmong } from "../../rules/paging.js";
import { STATES } from "../../rules/problems/states.js";
import { queryText, requestedPage } from "../forms.js";
import { wordedTag } from "../topics.js";
import { render } from "../views.js";

/** With no more than these, the filters would only push the list off a phone's screen. */
const FEW_PROBLEMS = 8;

/** Where each step is taken. One without a path is taken in the list below it. */
const PATHS: Readonly<Record<StepKind, string | undefined>> = {
  operations: "/manage/operations",
  noPrograms: "/manage/judge",
  judgeErrors: "/manage/judge",
  registration: "/manage/settings",
  contestRunning: "/contests/:slug",
  contestUpcoming: "/contests/:slug",
  contestQuestions: "/contests/:slug/clarifications",
  contestFrozen: "/contests/:slug/reveal",
  newCourse: "/new-course",
  addStudents: "/courses/:slug/roster",
  newAssignment: "/courses/:slug/new-assignment",
  grades: "/courses/:slug/grades",
  draft: "/?state=draft",
  reportedInput: "/problems/:slug/edit/pattern",
  joinCourse: "/join",
  firstProblem: undefined,
  easyProblem: "/problems/:slug",
  unfinished: "/problems/:slug",
  nextProblem: "/?progress=untried",
  allSolved: "/leaderboard",
};

function stepView({ kind, slug = "", values, at }: NextStep): object {
  return {
    kind,
    at,
    text: message(`home.step.${kind}`, values),
    path: PATHS[kind]?.replace(":slug", encodeURIComponent(slug)),
  };
}

export function homePage(router: Router, site: Site): void {
  router.get(["/", "/problems"], async (request, response) => {
    const { actor } = request;
    const filter = {
      search: queryText(request, "search"),
      tag: queryText(request, "tag"),
      progress: queryText(request, "progress"),
      state: queryText(request, "state"),
    };
    const filtered = Object.values(filter).some(Boolean);
    const page = requestedPage(request);
    const all = listProblems(site, actor);
    const worded = (tag: string): string => request.say(wordedTag(tag));
    const matching = filtered ? listProblems(site, actor, { ...filter, worded }) : all;
    const steps = filtered || page.page > 1 ? [] : await nextSteps(site, actor, all);
    render(response, "problems/list", {
      title: message("site.nav.problems"),
      problems: pageAmong(page, matching),
      filter,
      filtered,
      many: all.length > FEW_PROBLEMS,
      tags: [...new Set(all.flatMap((problem) => problem.tags))].sort(),
      progresses: PROGRESS,
      states: STATES,
      count: matching.length,
      packages: packageStatuses(site, actor),
      steps: steps.map(stepView),
      dueSoon: dueSoon(site, actor),
      unreadComments: actor && unreadComments(site, actor),
      needsSetUp: needsSetUp(site),
      mayRegister: registrationOf(site) !== "closed",
    });
  });
}
