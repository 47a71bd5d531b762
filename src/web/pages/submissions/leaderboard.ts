import type { Router } from "express";
import type { Site } from "../../../actions/site.js";
import { type History, readLeaderboard } from "../../../actions/submissions/leaderboard.js";
import { withLanguageNames } from "../../../actions/submissions/list.js";
import { readProfile } from "../../../actions/submissions/profiles.js";
import { message } from "../../../rules/message.js";
import type { ScoreStep } from "../../../rules/submissions/leaderboard.js";
import { requestedPage } from "../../forms.js";
import { render } from "../../views.js";

/** Up to this many problems fit the usual width of a page. */
export const FEW_PROBLEMS = 6;

function plotLines(histories: History[]): (History & { last: ScoreStep })[] {
  return histories.flatMap(({ user, steps, mine }) => {
    const last = steps.at(-1);
    return last ? [{ user, steps, mine, last }] : [];
  });
}

export function leaderboardPages(router: Router, site: Site): void {
  router.get("/leaderboard", (request, response) => {
    const board = readLeaderboard(site, request.actor, requestedPage(request));
    render(response, "submissions/leaderboard/board", {
      title: message("leaderboard.title"),
      wide: board.problems.length > FEW_PROBLEMS,
      board,
      lines: plotLines(board.histories),
    });
  });

  router.get("/users/:username", async (request, response) => {
    const profile = readProfile(site, request.actor, request.params.username);
    const submissions = profile.submissions && (await withLanguageNames(site, profile.submissions));
    render(response, "submissions/leaderboard/profile", {
      title: profile.user,
      profile: { ...profile, submissions },
      lines: plotLines([profile]),
    });
  });
}
