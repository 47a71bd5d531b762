import type { Actor } from "../../rules/accounts/access.js";
import type { Contest } from "../../rules/contests/contest.js";
import { FORMATS } from "../../rules/contests/formats/index.js";
import { phaseAt } from "../../rules/contests/phase.js";
import { FULL_SCORE } from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";
import { contestKnownAs } from "../../store/contests/contests.js";
import { type ContestEntry, isLive, type MetProblem } from "../problems/problem-for.js";
import type { Site } from "../site.js";
import { visitOf } from "./find.js";
import { obstacleToJoining } from "./people/join.js";
import { bestScoreIn } from "./scores.js";

/** The contest that work on a problem is entered in: the one named, else its first. */
export function entryFor(
  site: Site,
  actor: Actor,
  problem: MetProblem,
  slug?: string,
): ContestEntry | undefined {
  if (slug === undefined) return problem.entries[0];
  const contest = contestKnownAs(site.db, slug);
  if (!contest) throw new Refusal("invalid", "contest.notFound", { slug });
  const entry = problem.entries.find((each) => each.contest.id === contest.id);
  if (entry) return entry;
  const { participant, window } = visitOf(site, actor, contest);
  const { title } = contest;
  if (!participant) throw new Refusal("forbidden", "bound.notJoined", { title });
  const phase = phaseAt(window, site.now());
  const live = problem.entries.find(isLive);
  if (phase === "running" && live && participant.virtualStart !== null)
    throw new Refusal("conflict", "elsewhere.virtualWaits", { title: live.contest.title });
  if (phase === "running") throw new Refusal("invalid", "bound.lacksProblem", { title, slug: problem.slug });
  throw new Refusal("conflict", phase === "upcoming" ? "bound.notStarted" : "bound.over", { title });
}

/** The live contests in which a wrong try on the problem would still cost the actor time. */
function penalisingEntries(site: Site, { entries }: MetProblem): ContestEntry[] {
  return entries.filter(
    (entry) =>
      isLive(entry) &&
      FORMATS[entry.contest.scoring].ranksBy === "solved" &&
      bestScoreIn(site, entry) !== FULL_SCORE,
  );
}

/** Where else a program that is sent to `entry` counts, so that no contest gives free tries for another. */
export function alsoEnteredIn(
  site: Site,
  problem: MetProblem,
  entry: ContestEntry | undefined,
): ContestEntry[] {
  if (!entry || problem.entries.length === 1 || FORMATS[entry.contest.scoring].hidesResults) return [];
  return penalisingEntries(site, problem).filter((other) => other !== entry);
}

/** Answers fit one contest's inputs and cannot count in two, so a contest that penalises tries has them first. */
export function demandTurnForAnswers(site: Site, problem: MetProblem, entry: ContestEntry | undefined): void {
  if (alsoEnteredIn(site, problem, entry).length === 0) return;
  const [first] = penalisingEntries(site, problem);
  if (first && first !== entry)
    throw new Refusal("conflict", "elsewhere.answersFirst", { title: first.contest.title });
}

/** The contest of that name, if it is running and the actor could join it but has not. */
export function unjoinedContest(site: Site, actor: Actor, slug: string): Contest | undefined {
  const contest = contestKnownAs(site.db, slug);
  if (!contest) return undefined;
  const visit = visitOf(site, actor, contest);
  const isOpen = visit.phase === "running" && !obstacleToJoining(site, visit);
  return isOpen && !visit.participant && !visit.manages ? contest : undefined;
}
