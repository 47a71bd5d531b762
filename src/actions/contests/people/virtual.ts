import { type Actor, demand, isStaff } from "../../../rules/accounts/access.js";
import { resultsAreOut } from "../../../rules/contests/phase.js";
import { type Message, message } from "../../../rules/message.js";
import { Refusal, refuseFor } from "../../../rules/refusal.js";
import { userById } from "../../../store/accounts/users.js";
import { problemsOfContest } from "../../../store/contests/contests.js";
import { saveParticipant } from "../../../store/contests/members.js";
import { insertMember, insertParticipant } from "../../../store/contests/participants.js";
import { problemById } from "../../../store/problems/problems.js";
import { isLive, problemFor } from "../../problems/problem-for.js";
import type { Site } from "../../site.js";
import { contestChanged } from "../changed.js";
import { type Visit, visitContest } from "../find.js";
import { contestProblemsFor } from "../problems.js";
import { ParticipantNames } from "./names.js";

/** Why the actor cannot run the contest on a clock of their own. */
export function obstacleToVirtual(site: Site, actor: Actor, visit: Visit): Message | undefined {
  const { contest, participant } = visit;
  if (participant) return message("people.virtual.tookPart");
  if (!resultsAreOut(contest, site.now())) return message("people.virtual.notYet");
  const problems = problemsOfContest(site.db, contest.id);
  if (problems.every(({ problemId }) => problemId === null)) return message("people.virtual.noProblems");
  const live = problems
    .flatMap(({ problemId }) =>
      problemId === null ? [] : (problemFor(site, actor, problemById(site.db, problemId))?.entries ?? []),
    )
    .find(isLive);
  if (live) return message("elsewhere.virtualLater", { title: live.contest.title });
  const allOpen = contestProblemsFor(site, actor, visit).length === problems.length;
  return allOpen ? undefined : message("people.virtual.closed");
}

/** While the actor's run lasts, starting again changes nothing. */
export function startVirtually(site: Site, actor: Actor, slug: string): void {
  demand(actor, "student");
  const visit = visitContest(site, actor, slug);
  const { contest, participant, phase } = visit;
  if (participant?.virtualStart && phase === "running") return;
  site.db.transaction(() => {
    refuseFor("conflict", obstacleToVirtual(site, actor, visit));
    new ParticipantNames(site.db, contest.id).claimForPerson(actor.id);
    const unranked = isStaff(userById(site.db, actor.id));
    insertMember(
      site.db,
      insertParticipant(site.db, contest.id, { unranked, virtualStart: site.now() }),
      actor.id,
    );
  });
  contestChanged(site, contest.id);
}

export function endVirtually(site: Site, actor: Actor, slug: string): void {
  demand(actor, "student");
  const { contest, participant, window, phase } = visitContest(site, actor, slug);
  if (!participant?.virtualStart) throw new Refusal("conflict", "people.virtual.none");
  if (phase !== "running") return;
  saveParticipant(site.db, { ...participant, extraMs: participant.extraMs - (window.endsAt - site.now()) });
  contestChanged(site, contest.id);
}
