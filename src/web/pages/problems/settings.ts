import type { Response, Router } from "express";
import { courseChoices, courseOfProblem, mayMoveProblem } from "../../../actions/courses/private-problems.js";
import { obstacleToDeleting } from "../../../actions/problems/authoring/lifecycle.js";
import { findProblem } from "../../../actions/problems/problems.js";
import {
  changeProblemSettings,
  EMPTY_SCORES,
  revisionOfSettings,
  type SettingsChange,
} from "../../../actions/problems/settings.js";
import { fetchVersion } from "../../../actions/problems/versions.js";
import type { Site } from "../../../actions/site.js";
import { demand } from "../../../rules/accounts/access.js";
import { type Message, message } from "../../../rules/message.js";
import { DIFFICULTIES } from "../../../rules/problems/difficulty.js";
import { kindOf } from "../../../rules/problems/kinds/index.js";
import { changedSettings, settingsBesideState } from "../../../rules/problems/settings.js";
import { flagsOf, STATES, stateOf } from "../../../rules/problems/states.js";
import { WAYS } from "../../../rules/submissions/work.js";
import { field, flash, handleForm } from "../../forms.js";
import { basisOf, confirmationOf, revisionFor } from "../../revisions.js";
import { render } from "../../views.js";
import { changeOfForm, postedForm } from "../settings-form.js";

function takesHelp(site: Site, { versionId }: { readonly versionId: number }): boolean {
  return kindOf(fetchVersion(site, versionId).spec).takesHelp;
}

function showSettings(
  site: Site,
  response: Response,
  slug: string,
  typed: SettingsChange = {},
  error?: Message,
): void {
  const { actor } = response.req;
  demand(actor, "instructor");
  const problem = findProblem(site, actor, slug);
  // A difficulty that was refused is none of the choices.
  const sound = { ...typed, difficulty: [null, ...DIFFICULTIES].find((each) => each === typed.difficulty) };
  const form = { course: courseOfProblem(site, problem)?.slug, ...typed, ...changedSettings(problem, sound) };
  const allowedEmpty = field(response.req, "allowEmpty") !== "";
  render(response, "problems/settings", {
    title: problem.title,
    problem,
    error,
    form: { ...form, state: stateOf(form) },
    revision: revisionFor(response.req, revisionOfSettings(problem), error),
    emptyScores: allowedEmpty || error?.key === EMPTY_SCORES,
    allowedEmpty,
    ways: WAYS,
    difficulties: DIFFICULTIES,
    takesHelp: takesHelp(site, problem),
    courses: mayMoveProblem(site, actor, problem) && courseChoices(site, actor),
    states: STATES,
    undeletable: obstacleToDeleting(site, problem),
  });
}

export function problemSettingsPages(router: Router, site: Site): void {
  router.get("/problems/:slug/settings", ({ params }, response) => showSettings(site, response, params.slug));

  router.post("/problems/:slug/settings", (request, response) => {
    const { slug } = request.params;
    const state = STATES.find((candidate) => candidate === field(request, "state"));
    demand(request.actor, "instructor");
    const { help, difficulty, ...posted } = changeOfForm(
      settingsBesideState,
      postedForm(settingsBesideState, request),
    );
    const typed = {
      ...(state && flagsOf(state)),
      ...posted,
      // Switches that the form leaves out would read as off.
      ...(takesHelp(site, findProblem(site, request.actor, slug)) && { help }),
      ...("difficulty" in request.body && { difficulty }),
      ...("course" in request.body && { course: field(request, "course") }),
    };
    const save = async (): Promise<string> => {
      const allowEmpty = field(request, "allowEmpty") !== "";
      await changeProblemSettings(site, request.actor, slug, {
        ...typed,
        ...basisOf(request),
        ...confirmationOf(request),
        allowEmpty,
      });
      flash(request, message("problem.settings.saved"));
      return `/problems/${encodeURIComponent(slug)}/settings`;
    };
    return handleForm(response, save, (error) => showSettings(site, response, slug, typed, error));
  });
}
