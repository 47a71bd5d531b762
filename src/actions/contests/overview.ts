import type { Actor } from "../../rules/accounts/access.js";
import type { ContestProblem } from "../../rules/contests/contest.js";
import type { Message } from "../../rules/message.js";
import type { Site } from "../site.js";
import { type Visit, visitContest } from "./find.js";
import { obstacleToJoining, obstacleToLeaving } from "./people/join.js";
import { type Entrant, entrantOf } from "./people/manage.js";
import { obstacleToVirtual } from "./people/virtual.js";
import { contestProblemsFor } from "./problems.js";
import { readStandings, type StandingsCell } from "./standings.js";

interface ContestOverview {
  readonly visit: Visit;
  readonly entrant?: Entrant;
  /** `own` is the actor's result as the standings show it to them. */
  readonly problems: readonly (ContestProblem & { readonly own?: StandingsCell })[];
  readonly mayJoin: boolean;
  readonly mayLeave: boolean;
  readonly mayRunVirtually: boolean;
  /** Why an outsider can neither join nor run it virtually. */
  readonly obstacle?: Message;
}

/** By ContestProblem id. */
function ownCells(
  site: Site,
  actor: Actor,
  { contest, participant }: Visit,
): Map<number, StandingsCell | undefined> {
  if (!participant) return new Map();
  const { problems, me } = readStandings(site, actor, contest.slug, { page: 1, limit: 1 });
  return new Map(problems.map(({ id }, index) => [id, me?.row.cells[index]]));
}

function waysIn(
  site: Site,
  actor: Actor,
  visit: Visit,
): Pick<ContestOverview, "mayJoin" | "mayRunVirtually" | "obstacle"> {
  if (visit.participant) return { mayJoin: false, mayRunVirtually: false };
  const ended = visit.phase === "ended";
  const obstacle = ended ? obstacleToVirtual(site, actor, visit) : obstacleToJoining(site, visit);
  return { obstacle, mayJoin: !obstacle && !ended, mayRunVirtually: !obstacle && ended };
}

export function readOverview(site: Site, actor: Actor, slug: string): ContestOverview {
  const visit = visitContest(site, actor, slug);
  const { participant } = visit;
  const cells = ownCells(site, actor, visit);
  return {
    ...waysIn(site, actor, visit),
    visit,
    entrant: participant && entrantOf(site, actor, participant),
    problems: contestProblemsFor(site, actor, visit).map((problem) => ({
      ...problem,
      own: cells.get(problem.id),
    })),
    mayLeave: participant !== undefined && !obstacleToLeaving(site, visit, participant),
  };
}
