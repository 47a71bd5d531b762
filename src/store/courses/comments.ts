import type { LineComment } from "../../rules/courses/comments.js";
import type { Localized } from "../../rules/message.js";
import type { Database } from "../database.js";

/** By line, then the oldest first. */
export function commentsOn(db: Database, submissionId: number): LineComment[] {
  return db.all(
    `SELECT line_comments.id, author_id AS authorId, public_name AS author, line, text,
       line_comments.created_at AS createdAt, edited_at AS editedAt, read_at AS readAt
     FROM line_comments JOIN users ON users.id = author_id
     WHERE submission_id = ? ORDER BY line, line_comments.id`,
    submissionId,
  );
}

export function insertComment(
  db: Database,
  submissionId: number,
  comment: Pick<LineComment, "authorId" | "line" | "text" | "createdAt">,
): number {
  return db.insert(
    `INSERT INTO line_comments (submission_id, author_id, line, text, created_at)
     VALUES (:submissionId, :authorId, :line, :text, :createdAt)`,
    { ...comment, submissionId },
  );
}

export function updateComment(db: Database, id: number, text: string, editedAt: number): void {
  db.run("UPDATE line_comments SET text = ?, edited_at = ?, read_at = NULL WHERE id = ?", text, editedAt, id);
}

export function deleteComment(db: Database, id: number): void {
  db.run("DELETE FROM line_comments WHERE id = ?", id);
}

export function setCommentsRead(db: Database, submissionId: number, at: number): void {
  db.run(
    "UPDATE line_comments SET read_at = ? WHERE submission_id = ? AND read_at IS NULL",
    at,
    submissionId,
  );
}

export interface UnreadComments {
  readonly submission: number;
  readonly problemId: number;
  readonly title: Localized;
  readonly count: number;
  /** The first that has one. */
  readonly line: number;
}

/** The newest submission first. */
export function unreadCommentsOf(db: Database, userId: number): UnreadComments[] {
  return db.all(
    `SELECT submission_id AS submission, problem_id AS problemId, title_json AS "title:json",
         count(*) AS count, min(line) AS line
       FROM line_comments
         JOIN submissions ON submissions.id = submission_id
         JOIN problems ON problems.id = problem_id
       WHERE read_at IS NULL AND user_id = ? GROUP BY submission_id ORDER BY submission_id DESC`,
    userId,
  );
}
