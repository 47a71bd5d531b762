import type { Participant } from "../../rules/contests/contest.js";
import type { Database } from "../database.js";

/** Usernames. */
export function membersOf(db: Database, participantId: number): string[] {
  return db.column<string>(
    "SELECT username FROM members JOIN users ON users.id = user_id WHERE participant_id = ? ORDER BY username",
    participantId,
  );
}

export function contestIdsOf(db: Database, userId: number): number[] {
  return db.column<number>("SELECT contest_id FROM members WHERE user_id = ?", userId);
}

/** The slugs of those in which a user's own time overlaps a span, the first to end first. */
export function contestsDuring(db: Database, userId: number, from: number, to: number): string[] {
  return db.column<string>(
    `SELECT slug FROM (
       SELECT slug, coalesce(virtual_start, starts_at) AS opens, ends_at - starts_at + extra_ms AS lasts
       FROM members JOIN participants ON participants.id = participant_id
         JOIN contests ON contests.id = members.contest_id
       WHERE user_id = :userId
     ) WHERE opens <= :to AND opens + lasts > :from ORDER BY opens + lasts, slug`,
    { userId, from, to },
  );
}

export function deleteMember(db: Database, participantId: number, userId: number): void {
  db.run("DELETE FROM members WHERE participant_id = ? AND user_id = ?", participantId, userId);
}

export function deleteParticipant(db: Database, id: number): void {
  db.run("DELETE FROM participants WHERE id = ?", id);
}

export function saveParticipant(db: Database, { id, organization, unranked, extraMs }: Participant): void {
  const sql = "UPDATE participants SET organization = ?, unranked = ?, extra_ms = ? WHERE id = ?";
  db.run(sql, organization, unranked, extraMs, id);
}

export function setTeamName(db: Database, id: number, name: string): void {
  db.run("UPDATE participants SET team_name = ? WHERE id = ?", name, id);
}

export function setTeamCode(db: Database, id: number, code: string): void {
  db.run("UPDATE participants SET team_code = ? WHERE id = ?", code, id);
}

export function teamOfParticipant(
  db: Database,
  id: number,
): { name: string; code: string | null } | undefined {
  return db.get(
    "SELECT team_name AS name, team_code AS code FROM participants WHERE id = ? AND team_name IS NOT NULL",
    id,
  );
}

export function teamCodesOf(db: Database, contestId: number): { id: number; code: string }[] {
  return db.all(
    "SELECT id, team_code AS code FROM participants WHERE contest_id = ? AND team_code IS NOT NULL",
    contestId,
  );
}

/** Voided ones count too, and the runs that an erased member left. */
export function lastSubmittedAt(db: Database, participantId: number): number | undefined {
  return db.value<number>(
    `SELECT created_at AS at FROM submissions WHERE participant_id = :participantId
     UNION ALL SELECT coalesce(virtual_start, starts_at) + elapsed_ms FROM recorded_runs
       JOIN participants ON participants.id = participant_id JOIN contests ON contests.id = contest_id
       WHERE participant_id = :participantId
     ORDER BY at DESC LIMIT 1`,
    { participantId },
  );
}
