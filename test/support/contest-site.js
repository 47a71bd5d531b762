import { changeProblemSettings } from "../../src/actions/problems/settings.js";
import { OPERATOR } from "../../src/rules/accounts/access.js";
import { contestOn, enter, MINUTE } from "./contests.js";
import { serve } from "./site.js";

/** A server whose clock the test sets. */
export async function serveWithClock(options) {
  const clock = { now: Date.now() };
  const served = await serve({ now: () => clock.now, submissionsPerMinute: 0, ...options });
  return {
    ...served,
    clock,
    setProblem: (slug, change) => changeProblemSettings(served.site, OPERATOR, slug, change),
    /** A contest in its 30th minute, after every earlier one has ended, with a new student in it. */
    async running(settings, participant) {
      clock.now += 300 * MINUTE;
      const contest = contestOn(served.site, settings);
      const student = await served.account();
      return { contest, student, participantId: enter(served.site, contest, student, participant) };
    },
  };
}
