import type { Router } from "express";
import { registrationOf } from "../../actions/accounts/registration.js";
import { needsSetUp } from "../../actions/accounts/set-up.js";
import { unreadComments } from "../../actions/courses/comments.js";
import { dueSoon } from "../../actions/courses/homework/standing.js";
import { type NextStep, nextSteps, type StepKind } from "../../actions/next-steps.js";
import { packageStatuses } from "../../actions/problems/problems.js";
import type { Site } from "../../actions/site.js";
import { listsUnderWay } from "../../actions/training/progress.js";
import { message } from "../../rules/message.js";
import { render } from "../views.js";
import { listView } from "./problems/list.js";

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

/** A training list says better where to start and what comes next. */
const TOLD_BY_LISTS: readonly StepKind[] = ["firstProblem", "easyProblem", "nextProblem"];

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
    const { list, all } = listView(site, request);
    const isFront = !list.filtered && !list.filter.sort && list.problems.page === 1;
    const trainingLists = isFront ? listsUnderWay(site, actor) : [];
    const steps = (isFront ? await nextSteps(site, actor, all) : []).filter(
      ({ kind }) => trainingLists.length === 0 || !TOLD_BY_LISTS.includes(kind),
    );
    render(response, "problems/list", {
      title: message("site.nav.problems"),
      ...list,
      packages: packageStatuses(site, actor),
      steps: steps.map(stepView),
      trainingLists,
      dueSoon: dueSoon(site, actor),
      unreadComments: actor && unreadComments(site, actor),
      needsSetUp: needsSetUp(site),
      mayRegister: registrationOf(site) !== "closed",
    });
  });
}
