import type { Contest } from "../../rules/contests/contest.js";
import { earliestWithheld, type WithheldFrom, withheldFrom } from "../../rules/contests/withholding.js";
import { contestById, findContest } from "../../store/contests/contests.js";
import { participantById, participantsOf } from "../../store/contests/participants.js";
import {
  exposuresInContest,
  exposuresOfSubmission,
  lastVirtualStart,
  saveWithholding,
  withheldBy,
  withheldFromOf,
  withholdingContestIds,
} from "../../store/contests/withholding.js";
import { present } from "../../store/database.js";
import { refreshBestScore } from "../../store/submissions/best-scores.js";
import type { Site } from "../site.js";

/** Call it in the transaction that stores a submission or its result. The strictest contest decides. */
export function deriveWithholding(site: Site, submissionId: number): WithheldFrom | undefined {
  const { db } = site;
  const asked = exposuresOfSubmission(db, submissionId).flatMap((exposure) => {
    const participant = participantById(db, exposure.participantId);
    const from = withheldFrom(contestById(db, exposure.contestId), participant, exposure, site.now());
    return from ? { from, by: exposure.contestId } : [];
  });
  const strictest = asked.find(({ from }) => from === "owner") ?? asked[0];
  const changed = saveWithholding(db, submissionId, strictest);
  if (changed) refreshBestScore(db, changed.userId, changed.problemId);
  return strictest?.from;
}

function lastEndOf(site: Site, { id, startsAt, endsAt, overAt }: Contest): number {
  return Math.max(overAt, (lastVirtualStart(site.db, id) ?? startsAt) + endsAt - startsAt);
}

/** By submission id. A deleted contest asks nothing. */
function askedBy(site: Site, contestId: number): Map<number, WithheldFrom> {
  const now = site.now();
  const asked = new Map<number, WithheldFrom>();
  const contest = findContest(site.db, contestId);
  const since = contest && earliestWithheld(contest, lastEndOf(site, contest), now);
  if (!contest || since === undefined) return asked;
  const participants = new Map(participantsOf(site.db, contestId).map((each) => [each.id, each]));
  for (const exposure of exposuresInContest(site.db, contestId, since)) {
    const from = withheldFrom(contest, present(participants.get(exposure.participantId)), exposure, now);
    if (from) asked.set(exposure.submissionId, from);
  }
  return asked;
}

/** The submissions of which a contest now asks something else than what is stored in its name. */
function unsettledBy(site: Site, contestId: number): number[] {
  const [stored, asked] = [withheldBy(site.db, contestId), askedBy(site, contestId)];
  return [...stored.keys(), ...asked.keys()].filter((id) => stored.get(id) !== asked.get(id));
}

/** For what these contests bear on or did. Others may share a problem and a person, so each is derived in full. */
export function deriveWithholdingOf(site: Site, contestIds: readonly number[]): void {
  const { db } = site;
  const changed = db.transaction(() => {
    const unsettled = new Set([
      ...withheldBy(db, null).keys(),
      ...contestIds.flatMap((id) => unsettledBy(site, id)),
    ]);
    return [...unsettled].filter((id) => withheldFromOf(db, id) !== deriveWithholding(site, id));
  });
  for (const id of changed) site.events.publish(`submission:${id}`);
  if (changed.length > 0) site.events.publish("leaderboard");
}

/** For when any amount of time may have passed. */
export function deriveAllWithholding(site: Site): void {
  deriveWithholdingOf(site, withholdingContestIds(site.db));
}
