import type { Contest } from "../../rules/contests/contest.js";
import { earliestWithheld, type WithheldFrom, withheldFrom } from "../../rules/contests/withholding.js";
import { refreshBestScore } from "../../store/best-scores.js";
import { allContests, contestById } from "../../store/contests/contests.js";
import { participantById, participantsOf } from "../../store/contests/participants.js";
import {
  allWithheld,
  exposuresInContest,
  exposuresOfSubmission,
  lastVirtualStart,
  setWithheldFrom,
} from "../../store/contests/withholding.js";
import { present } from "../../store/database.js";
import type { Site } from "../site.js";

function store({ db }: Site, id: number, from: WithheldFrom | undefined): void {
  const changed = setWithheldFrom(db, id, from ?? null);
  if (changed) refreshBestScore(db, changed.userId, changed.problemId);
}

/** Call it in the transaction that stores a submission or its result. The strictest contest decides. */
export function deriveWithholding(site: Site, submissionId: number): WithheldFrom | undefined {
  const asked = exposuresOfSubmission(site.db, submissionId).map((exposure) => {
    const participant = participantById(site.db, exposure.participantId);
    return withheldFrom(contestById(site.db, exposure.contestId), participant, exposure, site.now());
  });
  const from = asked.includes("owner") ? "owner" : asked.find(Boolean);
  store(site, submissionId, from);
  return from;
}

function lastEndOf(site: Site, { id, startsAt, endsAt, overAt }: Contest): number {
  return Math.max(overAt, (lastVirtualStart(site.db, id) ?? startsAt) + endsAt - startsAt);
}

function dueNow(site: Site): Map<number, WithheldFrom> {
  const now = site.now();
  const due = new Map<number, WithheldFrom>();
  for (const contest of allContests(site.db)) {
    const since = earliestWithheld(contest, lastEndOf(site, contest), now);
    const exposures = since === undefined ? [] : exposuresInContest(site.db, contest.id, since);
    if (exposures.length === 0) continue;
    const participants = new Map(participantsOf(site.db, contest.id).map((each) => [each.id, each]));
    for (const exposure of exposures) {
      const from = withheldFrom(contest, present(participants.get(exposure.participantId)), exposure, now);
      if (from && due.get(exposure.submissionId) !== "owner") due.set(exposure.submissionId, from);
    }
  }
  return due;
}

/** For every submission, since contests may share problems and people. */
export function deriveAllWithholding(site: Site): void {
  const changed = site.db.transaction(() => {
    const [stored, due] = [allWithheld(site.db), dueNow(site)];
    const ids = [...new Set([...stored.keys(), ...due.keys()])].filter(
      (id) => stored.get(id) !== due.get(id),
    );
    for (const id of ids) store(site, id, due.get(id));
    return ids;
  });
  for (const id of changed) site.events.publish(`submission:${id}`);
  if (changed.length > 0) site.events.publish("leaderboard");
}
