import type { Help } from "../help.js";
import type { Terms } from "../terms.js";
import type { Contest, Participant } from "./contest.js";
import { FORMATS } from "./formats/index.js";
import { phaseAt, windowOf } from "./phase.js";

/** To explain a failure is to tell of it, so that is never done while results are hidden. */
export function helpIn(contest: Contest): Help {
  if (!FORMATS[contest.scoring].hidesResults) return contest.help;
  return { ...contest.help, counterexamples: false, crashLines: false, growth: false };
}

/** What a contest says about one of its problems, to a participant or an outsider. */
export function contestTerms(
  contest: Contest,
  participant: Participant | undefined,
  problem: { readonly hidden: boolean; readonly versionId: number },
  now: number,
): Terms {
  const { ways, languages } = contest;
  const help = helpIn(contest);
  const own = participant && phaseAt(windowOf(contest, participant), now);
  if (own === "running")
    return { sight: "granted", ways, languages, help, versionId: problem.versionId, sealed: true };
  const general = phaseAt(windowOf(contest), now);
  if (own === "ended")
    return general === "running"
      ? { sight: "granted", help, sealed: true, paused: true }
      : { sight: "granted" };
  if (general === "ended") return contest.practice ? { sight: "public" } : {};
  // An outsider may know the problem from an earlier contest.
  return general === "running" && problem.hidden
    ? { sight: "secret", help, sealed: true }
    : { sight: "secret" };
}
