import type { ListedSubmission } from "../../resources/submission-json.js";
import { OVERSEEN_WORK, type Overseer } from "../courses/oversight.js";
import type { Database } from "../database.js";
import { type Path, pathAmong, pathsToAll, pathsToOverseen, pathToUsers } from "./paths.js";

/** A value that is empty or absent does not narrow the list. */
export interface SubmissionQuery {
  readonly problemId?: number;
  /** A Verdict, or `partial`, which `WA` then leaves out. */
  readonly verdict?: string;
  readonly userId?: number;
  /** Only this account's, whatever `userId` says. */
  readonly studentId?: number;
  /** Only their own, and those that they oversee. */
  readonly overseer?: Overseer;
  readonly problemIds?: readonly number[];
  readonly contestId?: number;
  readonly participantIds?: readonly number[];
  /** Whether results that are withheld from their owners are given, and found by `verdict`. */
  readonly staff: boolean;
  readonly now: number;
}

const HIDDEN = `(NOT :staff AND withheld_from IS NOT NULL
  AND (withheld_from = 'owner' OR user_id != coalesce(:overseerId, user_id)))`;

/** The narrowest that the query allows. Left to itself, SQLite would read the whole site's, newest first. */
function pathsFor(query: SubmissionQuery, inContest: string | false): Path[] {
  const narrowing = { problem: query.problemId !== undefined, outcome: Boolean(query.verdict) };
  if (query.userId !== undefined) return [pathToUsers(":userId", narrowing)];
  if (query.studentId !== undefined) return [pathToUsers(":studentId", narrowing)];
  if (inContest) return [pathAmong(inContest)];
  return query.overseer ? pathsToOverseen(query.overseer, narrowing) : pathsToAll(narrowing);
}

/** Selects the ids of one page, so that the rows before it are not joined with anything. */
function pageSql(query: SubmissionQuery): string {
  const restricted = query.overseer?.isAdmin === false;
  const inContest = query.participantIds
    ? "participant_id IN (SELECT value FROM json_each(:participantIds))"
    : query.contestId !== undefined &&
      "participant_id IN (SELECT id FROM participants WHERE contest_id = :contestId)";
  const conditions = [
    query.studentId !== undefined && "user_id = :studentId",
    query.problemIds && "+problem_id IN (SELECT value FROM json_each(:problemIds))",
    inContest,
    query.problemId !== undefined && "problem_id = :problemId",
    query.verdict && `outcome = :verdict AND (NOT ${HIDDEN} OR outcome = 'CE')`,
    restricted && `(user_id = :overseerId OR ${OVERSEEN_WORK})`,
  ].filter(Boolean);
  const newest = pathsFor(query, inContest).map(
    ({ using, condition }) => `SELECT id FROM (
      SELECT submissions.id FROM submissions ${using} ${restricted ? "CROSS JOIN problems ON problems.id = problem_id" : ""}
      WHERE ${[condition, ...conditions].join(" AND ")} ORDER BY submissions.id DESC LIMIT :limit + :offset)`,
  );
  return `${newest.join(" UNION ")} ORDER BY id DESC LIMIT :limit OFFSET :offset`;
}

/** Newest first. The status of a withheld one is that of its judging, which is not for its owner. */
export function findSubmissions(
  db: Database,
  query: SubmissionQuery,
  limit: number,
  offset: number,
): ListedSubmission[] {
  return db.all(
    `SELECT submissions.id, username AS user, problems.slug AS problem, title_json AS "title:json", kind,
       verdict, partial AS "partial:flag", score, voided AS "voided:flag",
       submissions.created_at AS createdAt,
       work_json ->> 'language' AS language, ${HIDDEN} AND results.id IS NULL AS "withheld:flag",
       contests.slug AS contest, label, team_name AS team,
       submissions.created_at - coalesce(virtual_start, starts_at) AS elapsedMs,
       NOT ${HIDDEN} AND EXISTS (
         SELECT 1 FROM results AS earlier WHERE earlier.submission_id = submissions.id
           AND (earlier.verdict, earlier.score) != (results.verdict, results.score)
       ) AS "changedByRejudge:flag",
       CASE
         WHEN EXISTS (SELECT 1 FROM judging_jobs WHERE submission_id = submissions.id AND leased_until > :now)
           THEN 'running'
         WHEN result_id IS NULL OR EXISTS (SELECT 1 FROM judging_jobs WHERE submission_id = submissions.id)
           THEN 'queued'
         ELSE 'done'
       END AS status
     FROM submissions
       JOIN users ON users.id = user_id
       JOIN problems ON problems.id = submissions.problem_id
       LEFT JOIN results ON results.id = result_id AND (NOT ${HIDDEN} OR verdict = 'CE')
       LEFT JOIN participants ON participants.id = participant_id
       LEFT JOIN contests ON contests.id = participants.contest_id
       LEFT JOIN contest_problems AS entry ON entry.contest_id = contests.id AND entry.problem_id = problems.id
     WHERE submissions.id IN (${pageSql(query)})
     ORDER BY submissions.id DESC`,
    { ...query, overseerId: null, ...query.overseer, limit, offset },
  );
}
