import type { Actor } from "../../rules/access.js";
import type { Contest } from "../../rules/contests/contest.js";
import { FORMATS } from "../../rules/contests/formats/index.js";
import { phaseAt } from "../../rules/contests/phase.js";
import { Refusal } from "../../rules/refusal.js";
import { contestBySlug } from "../../store/contests/contests.js";
import { bestScoreInContest } from "../../store/contests/placings.js";
import type { Entry, MetProblem } from "../binding.js";
import type { Site } from "../site.js";
import { visitOf } from "./find.js";
import { obstacleToJoining } from "./people/join.js";

/** The contest that work on a problem is entered in: the one named, else one that hides results, else the first to end. */
export function entryFor(site: Site, actor: Actor, problem: MetProblem, slug?: string): Entry | undefined {
  if (slug === undefined)
    return problem.entries.find(({ contest }) => FORMATS[contest.scoring].hidesResults) ?? problem.entries[0];
  const entry = problem.entries.find(({ contest }) => contest.slug === slug);
  if (entry) return entry;
  const contest = contestBySlug(site.db, slug);
  if (!contest) throw new Refusal("invalid", "contest.notFound", { slug });
  const { participant, window } = visitOf(site, actor, contest);
  const { title } = contest;
  if (!participant) throw new Refusal("forbidden", "bound.notJoined", { title });
  const phase = phaseAt(window, site.now());
  if (phase === "running") throw new Refusal("invalid", "bound.lacksProblem", { title, slug: problem.slug });
  throw new Refusal("conflict", phase === "upcoming" ? "bound.notStarted" : "bound.over", { title });
}

/** The contest of that name, if it is running and the actor could join it but has not. */
export function unjoinedContest(site: Site, actor: Actor, slug: string): Contest | undefined {
  const contest = contestBySlug(site.db, slug);
  if (!contest) return undefined;
  const visit = visitOf(site, actor, contest);
  const isOpen = visit.phase === "running" && !obstacleToJoining(site, visit);
  return isOpen && !visit.participant && !visit.manages ? contest : undefined;
}

/** The participant's best submission so far, where they may know it. Earlier practice is not part of it. */
export function bestScoreIn(site: Site, { contest, participant, problemId }: Entry): number | undefined {
  return FORMATS[contest.scoring].hidesResults
    ? undefined
    : bestScoreInContest(site.db, participant.id, problemId);
}
