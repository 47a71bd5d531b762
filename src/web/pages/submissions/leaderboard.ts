import type { Request, Router } from "express";
import type { Site } from "../../../actions/site.js";
import {
  type BoardRequest,
  type History,
  type RankedPage,
  readLeaderboard,
} from "../../../actions/submissions/leaderboard.js";
import { withLanguageNames } from "../../../actions/submissions/list.js";
import { readProfile } from "../../../actions/submissions/profiles.js";
import { type Localized, message } from "../../../rules/message.js";
import { FULL_SCORE } from "../../../rules/problems/problem.js";
import { MOST_COLUMNS, type ScoreStep } from "../../../rules/submissions/leaderboard.js";
import { queryText, requestedPage } from "../../forms.js";
import { render } from "../../views.js";

/** Up to this many problems fit the usual width of a page. */
const FEW_PROBLEMS = 6;

/** Some problems that the reader may choose to see as columns. `title` is the first one's. */
interface Range {
  readonly number: number;
  readonly first: number;
  readonly last: number;
  readonly title: Localized;
  readonly chosen: boolean;
}

export function requestedBoard(request: Request): BoardRequest {
  return { ...requestedPage(request), range: Number.parseInt(queryText(request, "problems"), 10) || 0 };
}

export function layoutOf({ problems, counted, rows }: RankedPage): {
  wide: boolean;
  /** Bars of how many each has solved stand in for the problems' columns. */
  bars: boolean;
  ranges: Range[];
} {
  const many = counted.length > MOST_COLUMNS && rows.length > 0;
  const ranges = counted.flatMap(({ id, title }, index) => {
    if (!many || index % MOST_COLUMNS > 0) return [];
    const last = Math.min(index + MOST_COLUMNS, counted.length);
    return {
      number: index / MOST_COLUMNS + 1,
      first: index + 1,
      last,
      title,
      chosen: id === problems[0]?.id,
    };
  });
  return { wide: problems.length > FEW_PROBLEMS, bars: many && problems.length === 0, ranges };
}

function plotLines(histories: History[]): (History & { last: ScoreStep })[] {
  return histories.flatMap(({ user, steps, mine }) => {
    const last = steps.at(-1);
    return last ? [{ user, steps, mine, last }] : [];
  });
}

export function leaderboardPages(router: Router, site: Site): void {
  router.get("/leaderboard", (request, response) => {
    const board = readLeaderboard(site, request.actor, requestedBoard(request));
    render(response, "submissions/leaderboard/board", {
      title: message("leaderboard.title"),
      ...layoutOf(board),
      board,
      lines: plotLines(board.histories),
    });
  });

  router.get("/users/:username", async (request, response) => {
    const profile = readProfile(site, request.actor, request.params.username);
    const submissions = profile.submissions && (await withLanguageNames(site, profile.submissions));
    const cells = profile.cells.map((cell, index) => ({
      ...cell,
      title: profile.problems[index]?.title ?? {},
    }));
    const many = cells.length > MOST_COLUMNS;
    render(response, "submissions/leaderboard/profile", {
      title: profile.user,
      profile: { ...profile, submissions },
      cells: many ? [] : cells,
      unsolved: many ? cells.filter(({ score }) => score !== null && score < FULL_SCORE) : [],
      solved: many ? cells.filter(({ score }) => score === FULL_SCORE) : [],
      lines: plotLines([profile]),
    });
  });
}
