import { numberIn } from "../../rules/judging/compare/tokens.js";
import type { TestResult } from "../../rules/judging/verdict.js";
import { type MessageValues, message } from "../../rules/message.js";
import type { Checker } from "../../rules/problems/jury.js";
import { SAMPLE_GROUP } from "../../rules/problems/problem.js";
import { type Ending, joined, type Score, type Stakes, scaleOf } from "./convention.js";
import { JuryFault } from "./fault.js";
import { conventionOf } from "./hydro.js";

/** What is decided of one output. */
export interface Ruling extends Pick<TestResult, "credit" | "difference" | "feedback" | "staffFeedback"> {
  readonly verdict: "AC" | "WA";
}

const FEEDBACK_CHARACTERS = 1024;
/** A checker prints full marks such as 100/3 to as few as six digits. */
const ROUNDING = 1e-5;

/** The score that means full marks. Nothing for an absolute score where no points are at stake. */
function fullMarks({ text, scale }: Score, { group, points = 1 }: Stakes): number | undefined {
  if (scale === "absolute")
    return group === undefined || group === SAMPLE_GROUP ? undefined : points || undefined;
  if (scale === "either") return Number(text) > 1 ? 100 : 1;
  return scale === "fraction" ? 1 : scale;
}

function shortened(words: string): string {
  const text = words.trim();
  return text.length > FEEDBACK_CHARACTERS ? `${text.slice(0, FEEDBACK_CHARACTERS)}…` : text;
}

/** What a checker's or interactor's ending means. Whatever is not plainly a verdict throws a JuryFault. */
export function rulingOf(
  ending: Ending,
  { convention, scores }: Pick<Checker, "convention" | "scores">,
  stakes: Stakes,
  role: "checker" | "interactor" = "checker",
): Ruling {
  const { read, rejectsByCrashing } = conventionOf({ convention, scores });
  const { status, score, words, staffWords } = read(ending, scaleOf(scores), stakes);
  const staffFeedback = shortened(staffWords ?? "");
  const said = { feedback: shortened(words) || undefined, ...(staffFeedback && { staffFeedback }) };
  const fault = (key: string, values?: MessageValues): JuryFault =>
    new JuryFault(
      message(key, { who: message(`checker.role.${role}`), ...values }),
      joined(said.feedback, staffFeedback),
    );

  const { exceeded, exitCode, signal } = ending;
  if (exceeded) throw fault(`checker.fault.exceeded.${exceeded}`);
  if (exitCode === undefined && !rejectsByCrashing)
    throw fault("checker.fault.signal", { signal: signal ?? "" });
  if (status === "unknown") throw fault("checker.fault.unknown", { status: String(exitCode), convention });
  if (status === "failed" || status === "crashed" || status === "twoScores")
    throw fault(`checker.fault.${status}`);
  if (status === "rejected") return { verdict: "WA", ...said };
  // The ICPC format gives a sample no score, so one that is accepted passes.
  if (!score || (status === "accepted" && stakes.group === SAMPLE_GROUP)) return { verdict: "AC", ...said };

  const value = numberIn(score.text);
  if (value === undefined || value < 0) throw fault("checker.fault.noScore");
  if (value === 0 && status === "scored") return { verdict: "WA", ...said };
  const most = fullMarks(score, stakes);
  if (most === undefined) return { verdict: "AC", ...said };
  const credit = value / most;
  if (Math.abs(credit - 1) <= (Number.isInteger(most) ? 0 : ROUNDING)) return { verdict: "AC", ...said };
  if (credit > 1) throw fault("checker.fault.tooHigh", { score: String(value), most: String(most) });
  return { verdict: "WA", credit, ...said };
}
