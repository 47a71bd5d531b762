import type { EarlierFind } from "../../rules/judging/earlier.js";
import type { Database } from "../database.js";

const LATEST_SUBMISSIONS = 1000;

/** The counterexamples of a problem's latest submissions, oldest first. They go when their submissions do. */
export function earlierFinds(db: Database, problemId: number): EarlierFind[] {
  return db.all(
    `SELECT explanation_json ->> '$.counterexample.input' AS input,
       explanation_json ->> '$.counterexample.expected' AS answer,
       coalesce(explanation_json -> '$.origin', 'null') AS "origin:json",
       coalesce(explanation_json ->> '$.foundAt', 0) AS foundAt,
       from_tests AS "fromTests:flag"
     FROM (SELECT id FROM submissions WHERE problem_id = ? AND NOT voided ORDER BY id DESC LIMIT ?)
       JOIN explanations ON submission_id = id
     WHERE input IS NOT NULL ORDER BY id`,
    problemId,
    LATEST_SUBMISSIONS,
  );
}
