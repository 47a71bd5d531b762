import type { Help } from "../judging/help.js";
import type { Restrictions } from "../problems/restrictions.js";
import { takes } from "../submissions/work.js";
import type { Contest, Participant } from "./contest.js";
import { FORMATS } from "./formats/index.js";
import { phaseAt, windowOf } from "./phase.js";

/** To explain a failure is to tell of it, so that is never done while results are hidden. */
export function helpIn(contest: Contest): Help {
  if (!FORMATS[contest.scoring].hidesResults) return contest.help;
  return { ...contest.help, counterexamples: false, crashLines: false, growth: false };
}

/** What holds for everyone while it runs, since a contestant may have a second account or sign out. */
function helpRestrictions(contest: Contest): Restrictions {
  const help = helpIn(contest);
  const showsMistakes = takes(contest.ways, "answers") && !FORMATS[contest.scoring].hidesResults;
  return { help, sealed: true, hidesMistakes: !showsMistakes && !help.counterexamples };
}

/** What a contest says about one of its problems, to a participant or an outsider. */
export function contestRestrictions(
  contest: Contest,
  participant: Participant | undefined,
  versionId: number,
  now: number,
): Restrictions {
  const { ways, languages } = contest;
  const own = participant && phaseAt(windowOf(contest, participant), now);
  if (own === "running")
    return { ...helpRestrictions(contest), sight: "granted", ways, languages, versionId };
  const general = phaseAt(windowOf(contest), now);
  if (general === "running")
    return {
      ...helpRestrictions(contest),
      ...(own === "ended" ? { sight: "granted", paused: true } : { sight: "secret" }),
    };
  if (own === "ended") return { sight: "granted" };
  if (general === "ended") return contest.practice ? { sight: "public" } : {};
  return { sight: "secret" };
}
