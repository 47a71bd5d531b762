import type { Participant } from "../../rules/contests/contest.js";
import { type Database, present } from "../database.js";

export type NewParticipant = Partial<Pick<Participant, "organization" | "unranked" | "virtualStart">> & {
  readonly teamName?: string;
};

const NAME = `coalesce(team_name, (
  SELECT public_name FROM members JOIN users ON users.id = user_id WHERE participant_id = participants.id
), '')`;

const SELECT_PARTICIPANT = `SELECT id, contest_id AS contestId, coalesce(feed_id, ${NAME}) AS key, ${NAME} AS name,
  organization, unranked AS "unranked:flag", extra_ms AS extraMs, virtual_start AS virtualStart FROM participants`;

export function participantsOf(db: Database, contestId: number): Participant[] {
  return db.all(`${SELECT_PARTICIPANT} WHERE contest_id = ? ORDER BY id`, contestId);
}

export function participantById(db: Database, id: number): Participant {
  return present(findParticipant(db, id));
}

export function findParticipant(db: Database, id: number): Participant | undefined {
  return db.get(`${SELECT_PARTICIPANT} WHERE id = ?`, id);
}

/** A user takes part in a contest at most once, officially or virtually. */
export function participantOfUser(db: Database, contestId: number, userId: number): Participant | undefined {
  return db.get(
    `${SELECT_PARTICIPANT} WHERE id = (SELECT participant_id FROM members WHERE user_id = ? AND contest_id = ?)`,
    userId,
    contestId,
  );
}

export function insertParticipant(db: Database, contestId: number, participant: NewParticipant): number {
  const { teamName, organization, unranked = false, virtualStart } = participant;
  return db.insert(
    `INSERT INTO participants (contest_id, team_name, organization, unranked, virtual_start)
     VALUES (?, ?, ?, ?, ?)`,
    ...[contestId, teamName, organization, unranked, virtualStart],
  );
}

export function insertMember(db: Database, participantId: number, userId: number): void {
  db.run(
    "INSERT INTO members (user_id, contest_id, participant_id) SELECT ?, contest_id, id FROM participants WHERE id = ?",
    userId,
    participantId,
  );
}
