import type { Clarification } from "../../rules/contests/clarifications.js";
import type { Database } from "../database.js";

const SELECT_CLARIFICATION = `SELECT id, contest_problem_id AS problemId, participant_id AS participantId, question,
  created_at AS createdAt, answer_json AS "answer:json", answered_at AS answeredAt, public AS "public:flag", revision
  FROM clarifications WHERE contest_id = ?`;

/** The latest first. With a participant, only the public ones and its own. */
export function clarificationsOf(db: Database, contestId: number, participantId?: number): Clarification[] {
  if (participantId === undefined) return db.all(`${SELECT_CLARIFICATION} ORDER BY id DESC`, contestId);
  const sql = `${SELECT_CLARIFICATION} AND (public OR participant_id = ?) ORDER BY id DESC`;
  return db.all(sql, contestId, participantId);
}

export function clarificationById(db: Database, contestId: number, id: number): Clarification | undefined {
  return db.get(`${SELECT_CLARIFICATION} AND id = ?`, contestId, id);
}

export function insertClarification(
  db: Database,
  contestId: number,
  clarification: Pick<Clarification, "problemId" | "participantId" | "question" | "createdAt">,
): number {
  return db.insert(
    `INSERT INTO clarifications (contest_id, contest_problem_id, participant_id, question, created_at)
     VALUES (:contestId, :problemId, :participantId, :question, :createdAt)`,
    { ...clarification, contestId },
  );
}

/** Everyone then has it to read again. */
export function saveAnswer(
  db: Database,
  id: number,
  said: Pick<Clarification, "answer" | "public" | "answeredAt">,
): void {
  db.run(
    "UPDATE clarifications SET answer_json = ?, public = ?, answered_at = ?, revision = revision + 1 WHERE id = ?",
    JSON.stringify(said.answer),
    said.public,
    said.answeredAt,
    id,
  );
  db.run("DELETE FROM clarification_reads WHERE clarification_id = ?", id);
}

/** The words stay, so it is no correction. */
export function saveReaders(db: Database, id: number, toAll: boolean, answeredAt: number): void {
  db.run("UPDATE clarifications SET public = ?, answered_at = ? WHERE id = ?", toAll, answeredAt, id);
}

export function readClarificationIds(db: Database, contestId: number, userId: number): Set<number> {
  const ids = db.column<number>(
    "SELECT id FROM clarifications JOIN clarification_reads ON clarification_id = id WHERE contest_id = ? AND user_id = ?",
    contestId,
    userId,
  );
  return new Set(ids);
}

export function insertReads(db: Database, userId: number, ids: readonly number[]): void {
  const sql =
    "INSERT OR IGNORE INTO clarification_reads (clarification_id, user_id) SELECT value, ? FROM json_each(?)";
  db.run(sql, userId, ids);
}

/** The users who share a question. One whose participant was removed has none. */
export function memberIdsOf(db: Database, participantId: number | null): number[] {
  return db.column<number>("SELECT user_id FROM members WHERE participant_id = ?", participantId);
}
