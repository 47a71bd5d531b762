import type { Contest } from "../../rules/contests/contest.js";
import { FORMATS } from "../../rules/contests/formats/index.js";
import { awaits } from "../../rules/submissions/attempts.js";
import { type Answer, answersOf } from "../../rules/submissions/work.js";
import { contestById } from "../../store/contests/contests.js";
import { participantById } from "../../store/contests/participants.js";
import type { Attempt } from "../../store/submissions/attempts.js";
import { latestSubmissionIn } from "../../store/submissions/submissions.js";
import type { Site } from "../site.js";

export function contestOfAttempt(site: Site, { participantId }: Attempt): Contest | undefined {
  return participantId === null
    ? undefined
    : contestById(site.db, participantById(site.db, participantId).contestId);
}

export function isBlind(site: Site, attempt: Attempt): boolean {
  const contest = contestOfAttempt(site, attempt);
  return contest !== undefined && FORMATS[contest.scoring].hidesResults;
}

/** Where results are hidden, the latest output sent for each input. Elsewhere the inputs keep what they earned. */
export function standingAnswers(site: Site, attempt: Attempt): Answer[] {
  const latest = isBlind(site, attempt) && latestSubmissionIn(site.db, attempt);
  return latest ? answersOf(latest.work).filter((sent) => awaits(attempt.inputs, sent)) : [];
}

/** Where a try that does not solve the problem costs time, one that is merely unfinished is not taken. */
export function takesOnlyWhole(contest: Contest | undefined): boolean {
  return contest !== undefined && FORMATS[contest.scoring].ranksBy === "solved";
}
