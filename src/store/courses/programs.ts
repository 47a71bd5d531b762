import type { WithheldFrom } from "../../rules/contests/withholding.js";
import type { Verdict } from "../../rules/judging/verdict.js";
import type { Database } from "../database.js";
import type { Submission } from "../submissions/submissions.js";

export interface ProgramRecord {
  readonly id: number;
  readonly createdAt: number;
  readonly withheldFrom: WithheldFrom | null;
  readonly voided: number;
  /** Null until it is judged. */
  readonly verdict: Verdict | null;
  readonly partial: number | null;
  readonly score: number | null;
}

/** One person's on one problem, the newest first. */
export function programsSent(db: Database, of: Pick<Submission, "userId" | "problemId">): ProgramRecord[] {
  return db.all(
    `SELECT submissions.id, submissions.created_at AS createdAt, withheld_from AS withheldFrom, voided,
       verdict, partial, score
     FROM submissions LEFT JOIN results ON results.id = result_id
     WHERE user_id = ? AND problem_id = ? AND kind = 'program' ORDER BY submissions.id DESC`,
    of.userId,
    of.problemId,
  );
}
