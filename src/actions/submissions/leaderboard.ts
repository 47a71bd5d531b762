import type { Actor } from "../../rules/accounts/access.js";
import { fetchPage, type Page, type PageRequest } from "../../rules/paging.js";
import {
  columnsAmong,
  countSolved,
  type ScoreStep,
  stepsOf,
  totalOf,
} from "../../rules/submissions/leaderboard.js";
import { presenceOf } from "../../store/accounts/public-names.js";
import { allProblems, type Problem } from "../../store/problems/problems.js";
import {
  bestSubmissionsOf,
  type RankedUser,
  type SiteRanking,
  scoredSubmissionsOf,
  siteRanking,
} from "../../store/submissions/leaderboard.js";
import { overseen } from "../courses/oversight.js";
import type { Site } from "../site.js";

const PLOTTED_LEADERS = 5;

/** One user's best on one problem. All but `problem` is null until they have tried it. */
interface LeaderboardCell {
  readonly problem: string;
  readonly score: number | null;
  readonly kind: string | null;
  /** Also null for all but its owner and staff. */
  readonly submission: number | null;
}

export interface Scorecard {
  readonly user: string;
  readonly solved: number;
  readonly score: number;
  readonly cells: LeaderboardCell[];
}

export interface History {
  readonly user: string;
  readonly steps: ScoreStep[];
  /** It is the actor's. */
  readonly mine: boolean;
}

export interface BoardRequest extends PageRequest {
  /** For `columnsAmong`. Without it, every problem has a cell. */
  readonly range?: number;
}

export interface RankedPage<Row = Scorecard> extends Page<Row & { readonly rank: number }> {
  /** In the order of each row's cells. */
  readonly problems: Problem[];
  /** All that the totals count. */
  readonly counted: Problem[];
  /** Null unless the actor is ranked. */
  readonly me: { readonly rank: number; readonly page: number } | null;
}

export interface Leaderboard extends RankedPage {
  /** Of the leaders and the actor. */
  readonly histories: History[];
}

/** Unpublished and private problems are left out, for staff too and even when open for practice, so that all see the same standings. */
export function countedProblems(site: Site): Problem[] {
  return allProblems(site.db).filter((problem) => !problem.hidden && problem.courseId === null);
}

export function scorecardOf(
  site: Site,
  actor: Actor,
  user: RankedUser,
  problems: Problem[],
  submissions = bestSubmissionsOf(site.db, user.id),
  columns = problems,
): Scorecard {
  const bests = new Map(submissions.map((best) => [best.problemId, best]));
  const ids = columns.flatMap(({ id }) => bests.get(id)?.submissionId ?? []);
  const readable = actor?.id === user.id ? new Set(ids) : overseen(site, actor, ids);
  const cells = columns.map((problem): LeaderboardCell => {
    const best = bests.get(problem.id);
    return {
      problem: problem.slug,
      score: best?.score ?? null,
      kind: best?.kind ?? null,
      submission: best && readable.has(best.submissionId) ? best.submissionId : null,
    };
  });
  const scores = problems.map(({ id }) => bests.get(id)?.score ?? 0);
  return { user: user.name, solved: countSolved(scores), score: totalOf(scores), cells };
}

export function historyOf(
  site: Site,
  actor: Actor,
  user: RankedUser,
  submissions = scoredSubmissionsOf(site.db, user.id),
): History {
  return {
    user: user.name,
    steps: stepsOf(submissions),
    mine: user.id === actor?.id,
  };
}

/** One page of a ranking. */
export function boardOf<Row>(
  actor: Actor,
  ranking: SiteRanking,
  request: PageRequest,
  rowOf: (entrant: RankedUser) => Row,
): Omit<RankedPage<Row>, "problems" | "counted"> {
  const myRank = actor && ranking.rankOf(actor.id);
  const page = fetchPage(request, (limit, offset) =>
    ranking.slice(limit, offset).map((entrant, index) => ({ rank: offset + index + 1, ...rowOf(entrant) })),
  );
  return { ...page, me: myRank ? { rank: myRank, page: Math.ceil(myRank / request.limit) } : null };
}

export function readLeaderboard(site: Site, actor: Actor, request: BoardRequest): Leaderboard {
  const counted = countedProblems(site);
  const problems = columnsAmong(counted, request.range);
  const ranking = siteRanking(site.db);
  const board = boardOf(actor, ranking, request, (entrant) =>
    scorecardOf(site, actor, entrant, counted, bestSubmissionsOf(site.db, entrant.id), problems),
  );
  const plotted = ranking.slice(PLOTTED_LEADERS, 0);
  if (actor && board.me && board.me.rank > PLOTTED_LEADERS)
    plotted.push({ id: actor.id, name: presenceOf(site.db, actor.id).publicName });
  return {
    ...board,
    problems,
    counted,
    histories: plotted.map((entrant) => historyOf(site, actor, entrant)),
  };
}
