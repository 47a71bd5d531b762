import { type Account, type Actor, isStaff } from "../../../rules/accounts/access.js";
import type { Contest } from "../../../rules/contests/contest.js";
import { linesOf, nameKey, type PastedLine, teamOf, wordsOf } from "../../../rules/contests/entrants.js";
import { type Message, message } from "../../../rules/message.js";
import { Refusal } from "../../../rules/refusal.js";
import { type User, userById, userByName } from "../../../store/accounts/users.js";
import { membersOf, teamOfParticipant } from "../../../store/contests/members.js";
import {
  insertMember,
  insertParticipant,
  participantById,
  participantOfUser,
  participantsOf,
} from "../../../store/contests/participants.js";
import { studentsOfCourse } from "../../../store/courses/courses.js";
import { type Database, present } from "../../../store/database.js";
import { seatIn } from "../../courses/find.js";
import type { Site } from "../../site.js";
import { changePeople, checkTakesEntrants } from "./manage.js";
import { ParticipantNames } from "./names.js";

const MOST_FAULTS_SHOWN = 20;

/** Goes on past a refused line, and then refuses with them all. Call it inside a transaction. */
export function mapLines<Value>(lines: readonly PastedLine[], read: (text: string) => Value): Value[] {
  const values: Value[] = [];
  const faults: Message[] = [];
  for (const { number, text } of lines) {
    if (faults.length === MOST_FAULTS_SHOWN) {
      faults.push(message("people.list.unchecked", { line: number }));
      break;
    }
    try {
      values.push(read(text));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      faults.push(message("people.list.fault", { line: number, reason: error.reason }));
    }
  }
  if (faults.length === 0) return values;
  const listed = faults.reduce((first, next) => message("people.list.faults", { first, next }));
  throw new Refusal("invalid", "people.list.refused", { faults: listed });
}

/** Enters the lines of one list. Each method says how many people it added. */
class Enrolment {
  readonly #names: ParticipantNames;
  readonly #teams = new Map<string, number>();

  constructor(
    private readonly db: Database,
    private readonly contest: Contest,
  ) {
    this.#names = new ParticipantNames(db, contest.id);
    for (const { id, name } of participantsOf(db, contest.id))
      if (teamOfParticipant(db, id)) this.#teams.set(nameKey(name), id);
  }

  addLine(text: string): number {
    const { team, usernames } = this.contest.teamSize > 1 ? teamOf(text) : { usernames: wordsOf(text) };
    const users = new Map<number, User>();
    const unknown = usernames.filter((username) => {
      const user = userByName(this.db, username);
      if (user) users.set(user.id, user);
      return !user;
    });
    if (unknown.length > 0)
      throw new Refusal("invalid", "people.list.unknown", { names: unknown.slice(0, 10).join(", ") });
    return team === undefined
      ? this.addPeople([...users.values()])
      : this.#addTeam(team, [...users.values()]);
  }

  addPeople(users: readonly Account[]): number {
    const fresh = users.filter(({ id }) => !participantOfUser(this.db, this.contest.id, id));
    for (const user of fresh) {
      this.#names.claimForPerson(user.id);
      insertMember(
        this.db,
        insertParticipant(this.db, this.contest.id, { unranked: isStaff(user) }),
        user.id,
      );
    }
    return fresh.length;
  }

  /** A team that is there already gains the members that it lacks. */
  #addTeam(typed: string, users: readonly User[]): number {
    const { db, contest } = this;
    const id =
      this.#teams.get(nameKey(typed)) ??
      insertParticipant(db, contest.id, {
        teamName: this.#names.claimForTeam(typed),
        unranked: users.some(isStaff),
      });
    this.#teams.set(nameKey(typed), id);
    const { name, unranked } = participantById(db, id);
    const fresh = users.filter((user) => participantOfUser(db, contest.id, user.id)?.id !== id);
    for (const user of fresh) {
      const other = participantOfUser(db, contest.id, user.id);
      if (other)
        throw new Refusal("conflict", "people.list.elsewhere", { username: user.username, name: other.name });
      if (isStaff(user) && !unranked) throw new Refusal("conflict", "people.error.staffInTeam", { name });
      insertMember(db, id, user.id);
    }
    if (membersOf(db, id).length > contest.teamSize)
      throw new Refusal("conflict", "people.error.teamFull", { name, most: contest.teamSize });
    return fresh.length;
  }
}

/** Adds everyone on a pasted list or no one, and says how many were new. */
export function addByList(site: Site, actor: Actor, slug: string, list: string): number {
  return changePeople(site, actor, slug, (contest, record) => {
    checkTakesEntrants(site, contest);
    const enrolment = new Enrolment(site.db, contest);
    const lines = linesOf(list, (word) => userByName(site.db, word) !== undefined);
    const count = mapLines(lines, (text) => enrolment.addLine(text)).reduce((sum, added) => sum + added);
    if (count > 0) record("people.audit.added", { count });
    return count;
  });
}

/** Adds the students that a course has now, each alone, and says how many were new. */
export function addByCourse(site: Site, actor: Actor, slug: string, courseSlug: string): number {
  return changePeople(site, actor, slug, (contest, record) => {
    const { course } = seatIn(site, actor, courseSlug, "instructor");
    checkTakesEntrants(site, contest);
    const students = studentsOfCourse(site.db, course.id).map(({ userId }) =>
      present(userById(site.db, userId)),
    );
    const count = new Enrolment(site.db, contest).addPeople(students);
    if (count > 0) record("people.audit.added", { count });
    return count;
  });
}
