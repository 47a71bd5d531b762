import { participantById } from "../../store/contests/participants.js";
import type { Submission } from "../../store/submissions.js";
import type { Site } from "../site.js";

/** Call it after any committed change to a contest's settings, problems, participants, extra time or freeze. */
export function contestChanged(site: Site, contestId: number): void {
  site.events.publish(`contest:${contestId}`, `standings:${contestId}`);
}

/** Call it after a submission is made, judged, voided or restored. */
export function submissionChanged(site: Site, { id, participantId }: Submission): void {
  site.events.publish(`submission:${id}`, "leaderboard");
  if (participantId !== null)
    site.events.publish(`standings:${participantById(site.db, participantId).contestId}`);
}
