import type { Scoring } from "../rules/contests/formats/index.js";
import { FORMATS } from "../rules/contests/formats/index.js";
import type { RecordedRun } from "../rules/contests/record.js";
import type { Verdict } from "../rules/judging/verdict.js";
import { FULL_SCORE } from "../rules/problems/problem.js";
import { Refusal } from "../rules/refusal.js";
import type { FeedObject } from "./objects.js";
import type { Replay } from "./replay.js";

/** Each verdict as a feed spells it. There, `RE` would mean any rejection. */
export const JUDGEMENT_TYPES = {
  AC: { id: "AC", name: "Accepted", solved: true, penalty: false },
  WA: { id: "WA", name: "Wrong Answer", solved: false, penalty: true },
  TLE: { id: "TLE", name: "Time Limit Exceeded", solved: false, penalty: true },
  MLE: { id: "MLE", name: "Memory Limit Exceeded", solved: false, penalty: true },
  OLE: { id: "OLE", name: "Output Limit Exceeded", solved: false, penalty: true },
  RE: { id: "RTE", name: "Run-Time Error", solved: false, penalty: true },
  CE: { id: "CE", name: "Compile Error", solved: false, penalty: false },
  JE: { id: "JE", name: "Judging Error", solved: false, penalty: false },
} as const satisfies Record<Verdict, object>;

const NAMESAKES = new Map(
  Object.entries(JUDGEMENT_TYPES).map(([verdict, { id }]) => [id as string, verdict as Verdict]),
);

type Judgement = FeedObject<"judgements">;
type Outcome = Pick<RecordedRun, "verdict" | "score" | "groupScores">;

/** A verdict that costs what the feed says this type costs: its namesake, if that one does. */
function verdictOf({ id, solved, penalty }: FeedObject<"judgement-types">, scoring: Scoring): Verdict {
  if (solved) return "AC";
  const namesake = NAMESAKES.get(id);
  const usual = namesake && namesake !== "AC" ? JUDGEMENT_TYPES[namesake].penalty : undefined;
  // Where points decide, nothing has a penalty, and yet a rejection may earn some.
  const costs = (FORMATS[scoring].ranksBy === "solved" ? penalty : undefined) ?? usual ?? true;
  if (namesake && costs === usual) return namesake;
  return costs ? "WA" : "CE";
}

/** By submission. One that was never finished, or that is marked as replaced, overrules nothing. */
function lastJudgements(judgements: readonly Judgement[]): Map<string, Judgement> {
  const last = new Map<string, Judgement>();
  for (const judgement of judgements) {
    if (!judgement.judgement_type_id || judgement.current === false) continue;
    const rival = last.get(judgement.submission_id);
    const beganSooner = (judgement.start_time ?? Infinity) < (rival?.start_time ?? -Infinity);
    const overruled = !rival?.current === !judgement.current ? beganSooner : rival?.current;
    if (!overruled) last.set(judgement.submission_id, judgement);
  }
  return last;
}

/** Gives what became of a submission, by its id. */
export function outcomesOf(replay: Replay, scoring: Scoring): (submissionId: string) => Outcome {
  const declared = replay.all("judgement-types").map((type) => [type.id, verdictOf(type, scoring)] as const);
  const verdicts = new Map([...NAMESAKES, ...declared]);
  const judgements = lastJudgements(replay.all("judgements"));
  return (submissionId) => {
    const judgement = judgements.get(submissionId);
    if (!judgement?.judgement_type_id) return { verdict: null, score: 0 };
    const { line, judgement_type_id: type, assay_group_scores: groupScores } = judgement;
    const verdict = verdicts.get(type);
    if (!verdict) throw new Refusal("invalid", "feed.error.unknownVerdict", { line, type });
    if (FORMATS[scoring].ranksBy === "solved") return { verdict, score: verdict === "AC" ? FULL_SCORE : 0 };
    const score = judgement.assay_score ?? judgement.score;
    if (verdict === "AC" && typeof score !== "number")
      throw new Refusal("invalid", "feed.error.noScore", { line });
    if (score && score > FULL_SCORE) throw new Refusal("invalid", "feed.error.highScore", { line, score });
    return {
      verdict: judgement.assay_verdict ?? verdict,
      score: score ?? 0,
      ...(groupScores && { groupScores }),
    };
  };
}
