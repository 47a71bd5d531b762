import { allContests } from "../../store/contests/contests.js";
import { participantById } from "../../store/contests/participants.js";
import { contestsTurning, ownersOf } from "../../store/contests/withholding.js";
import { present } from "../../store/database.js";
import { type Submission, submissionById } from "../../store/submissions/submissions.js";
import { gradeTopicsOf } from "../courses/grades-changed.js";
import type { Topic } from "../events.js";
import type { Site } from "../site.js";
import { deriveAllWithholding, deriveWithholdingOf } from "./withholding.js";

function publishContest(site: Site, contestId: number): void {
  site.events.publish(`contest:${contestId}`, `standings:${contestId}`);
}

/** Call it after any committed change to a contest's settings, problems, participants, extra time or freeze. */
export function contestChanged(site: Site, contestId: number): void {
  deriveWithholdingOf(site, [contestId]);
  publishContest(site, contestId);
}

/** Another process has written or someone was erased, and anything may have changed. */
export function publishOutsideWrite(site: Site): void {
  site.events.publish("problems", "leaderboard");
  for (const { id } of allContests(site.db)) publishContest(site, id);
}

/** Returns the function that catches up with what the passing of time has changed since its last call. */
export function followClock(site: Site): () => void {
  let settledAt = site.now();
  deriveAllWithholding(site);
  return (): void => {
    const now = site.now();
    if (now === settledAt) return;
    // A clock may be set back.
    const turned = contestsTurning(site.db, Math.min(settledAt, now), Math.max(settledAt, now));
    if (turned.length > 0) deriveWithholdingOf(site, turned);
    settledAt = now;
    for (const id of turned) publishContest(site, id);
  };
}

function topicsOf(site: Site, { id, userId, participantId }: Submission): Topic[] {
  const topics: Topic[] = [
    `submission:${id}`,
    `student:${userId}`,
    "leaderboard",
    ...gradeTopicsOf(site, id),
  ];
  if (participantId === null) return topics;
  return [...topics, `standings:${participantById(site.db, participantId).contestId}`];
}

/** Call it after a submission is made, voided or restored. */
export function submissionChanged(site: Site, id: number): void {
  site.events.publish(...topicsOf(site, present(submissionById(site.db, id))));
}

/** Only those who may see a result hear of it, since the moment when judging ends hints at the verdict. */
export function submissionJudged(site: Site, id: number): void {
  const submission = submissionById(site.db, id);
  // Its sender may have been erased meanwhile.
  if (!submission) return;
  const { withheldFrom } = submission;
  const topics = topicsOf(site, submission);
  if (withheldFrom === null) site.events.publish(...topics);
  else site.events.publishPrivately(withheldFrom === "owner" ? [] : ownersOf(site.db, id), ...topics);
}

/** Call it when a test ends or an explanation is stored. */
export function submissionProgressed(site: Site, id: number): void {
  const hidden = submissionById(site.db, id)?.withheldFrom === "owner";
  site.events.publishPrivately(hidden ? [] : ownersOf(site.db, id), `submission:${id}`);
}
