import type { Identified } from "../../rules/accounts/access.js";
import type { ProblemSpec } from "../../rules/problems/problem.js";
import { isPastDeadline } from "../../rules/problems/unit-tests/deadline.js";
import { withSettings } from "../../rules/problems/unit-tests/settings.js";
import { contestById } from "../../store/contests/contests.js";
import { participantOfUser } from "../../store/contests/participants.js";
import { placingsFor } from "../../store/contests/placings.js";
import { dutiesFor } from "../../store/courses/duties.js";
import type { Site } from "../site.js";

/** A version as one student is shown it now: once their deadline has passed, the tests that waited for it are open. */
export function specSeenBy(
  site: Site,
  student: Identified,
  problemId: number,
  spec: ProblemSpec,
): ProblemSpec {
  if (!spec.tests.some(({ afterDeadline }) => afterDeadline)) return spec;
  const { db } = site;
  const now = site.now();
  const contests = placingsFor(db, student.id, now, problemId).map(({ contestId }) => ({
    contest: contestById(db, contestId),
    participant: participantOfUser(db, contestId, student.id),
  }));
  if (!isPastDeadline(dutiesFor(db, student, problemId).get(problemId) ?? [], contests, now)) return spec;
  const tests = spec.tests.map((test) =>
    test.afterDeadline ? withSettings(test, { visibility: "shown" }) : test,
  );
  return { ...spec, tests };
}
