import type { Router } from "express";
import { type History, readLeaderboard } from "../../actions/leaderboard.js";
import { readProfile } from "../../actions/profiles.js";
import type { Site } from "../../actions/site.js";
import { withLanguageNames } from "../../actions/submission-list.js";
import { message } from "../../rules/message.js";
import type { Step } from "../../rules/standings.js";
import { requestedPage } from "../forms.js";
import { render } from "../views.js";

/** Up to this many problems fit the usual width of a page. */
export const FEW_PROBLEMS = 6;

function plotLines(histories: History[]): (History & { last: Step })[] {
  return histories.flatMap(({ user, steps, mine }) => {
    const last = steps.at(-1);
    return last ? [{ user, steps, mine, last }] : [];
  });
}

export function leaderboardPages(router: Router, site: Site): void {
  router.get("/leaderboard", (request, response) => {
    const board = readLeaderboard(site, request.actor, requestedPage(request));
    render(response, "leaderboard/board", {
      title: message("leaderboard.title"),
      wide: board.problems.length > FEW_PROBLEMS,
      board,
      lines: plotLines(board.histories),
    });
  });

  router.get("/users/:username", async (request, response) => {
    const profile = readProfile(site, request.actor, request.params.username);
    const submissions = profile.submissions && (await withLanguageNames(site, profile.submissions));
    render(response, "leaderboard/profile", {
      title: profile.user,
      profile: { ...profile, submissions },
      lines: plotLines([profile]),
    });
  });
}
