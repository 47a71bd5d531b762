import { DEFAULT_SETTINGS } from "../../src/rules/contests/contest.js";
import { contestById, insertContest, insertContestProblem } from "../../src/store/contests/contests.js";
import { insertMember, insertParticipant } from "../../src/store/contests/participants.js";
import { problemBySlug } from "../../src/store/problems/problems.js";

export const MINUTE = 60_000;

let made = 0;

/** A contest put straight into the store. By default it is ICPC, on `sum` and `plain`, and half an hour into two hours. */
export function contestOn({ db, now }, { problems = ["sum", "plain"], ...settings } = {}) {
  const startsAt = now() - 30 * MINUTE;
  const slug = `contest-${++made}`;
  const defaults = {
    slug,
    title: `Contest ${made}`,
    scoring: "icpc",
    startsAt,
    endsAt: startsAt + 120 * MINUTE,
  };
  const id = insertContest(db, { ...DEFAULT_SETTINGS, ...defaults, ...settings });
  for (const [index, problem] of problems.entries())
    insertContestProblem(db, id, {
      label: String.fromCharCode(65 + index),
      problemId: problemBySlug(db, problem).id,
    });
  return contestById(db, id);
}

/** Enters clients of `serve().account()` as one participant, and gives its id. */
export function enter({ db }, contest, clients, participant = {}) {
  const id = insertParticipant(db, contest.id, participant);
  for (const { account } of [clients].flat()) insertMember(db, id, account.id);
  return id;
}
