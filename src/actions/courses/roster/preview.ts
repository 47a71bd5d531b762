import type { Roster } from "../../../rosters/read.js";
import { type Account, hasRole, isStaff } from "../../../rules/accounts/access.js";
import { hashOfSecret } from "../../../rules/accounts/secrets.js";
import { BLANK_RECORD, type Member } from "../../../rules/courses/course.js";
import { answerFor, type RosterAnswers, rowsNamedIn } from "../../../rules/courses/roster-answers.js";
import { type Known, matchRows } from "../../../rules/courses/roster-match.js";
import {
  type ChosenAccount,
  planRoster,
  type RosterQuestion,
  type RosterReport,
} from "../../../rules/courses/roster-plan.js";
import { type Message, message } from "../../../rules/message.js";
import { allUsers, type User } from "../../../store/accounts/users.js";
import { formerMembersOf, membersOfCourse } from "../../../store/courses/courses.js";
import { studentsElsewhere } from "../../../store/courses/known-students.js";
import { present } from "../../../store/database.js";
import type { Site } from "../../site.js";
import { mayOverseeUser } from "../oversight.js";

export type RosterRows = Omit<Roster, "layout">;

/** Only what the reader may see takes part in matching, so that no outcome tells them more. */
function knownTo(
  site: Site,
  reader: Account,
  courseId: number,
  members: readonly Member[],
  users: readonly User[],
): Known[] {
  const recorded: Known[] = [
    ...members.map((member) => ({ ...member, place: "member" as const })),
    ...formerMembersOf(site.db, courseId).map((former) => ({ ...former, place: "former" as const })),
  ];
  const named = new Set(members.filter(({ realName }) => realName).map(({ userId }) => userId));
  const elsewhere = studentsElsewhere(site.db, courseId, reader.id, hasRole(reader, "admin"));
  return [
    ...recorded,
    ...elsewhere.filter(({ userId }) => !named.has(userId)),
    ...users.map(({ id, username }) => ({ ...BLANK_RECORD, userId: id, username, place: "site" as const })),
  ];
}

function described(site: Site, reader: Account, known: Known, user: User): Message[] {
  const { place, course = "", realName, studentNumber, email, login, section } = known;
  if (place === "site" && !mayOverseeUser(site, reader, user)) return [message("roster.known.nothing")];
  const record = [realName, studentNumber, email ?? login, section].filter(Boolean).join(" · ");
  const day = new Date(user.createdAt).toISOString().slice(0, 10);
  return [
    message(`roster.known.${place}`, { course, day }),
    ...(record
      ? [message(known.selfDeclared ? "roster.known.typed" : "roster.known.record", { record })]
      : []),
    ...(isStaff(user) ? [message(`roster.known.${user.role}`)] : []),
    ...(user.disabled ? [message("roster.known.disabled")] : []),
  ];
}

/** A course that is yet to be made has the id 0. */
export function previewOf(
  site: Site,
  reader: Account,
  courseId: number,
  { entries, ...roster }: RosterRows,
  answers: RosterAnswers,
): RosterReport {
  const members = membersOfCourse(site.db, courseId);
  const users = allUsers(site.db);
  const usersById = new Map(users.map((user) => [user.id, user]));
  const known = knownTo(site, reader, courseId, members, users);
  const formers = new Map(known.filter(({ place }) => place === "former").map((one) => [one.userId, one]));
  const found = matchRows(entries, known);

  const chosen = new Map<number, ChosenAccount>();
  const matches: RosterQuestion[] = [];
  for (const { row, realName: name, studentNumber, login, email } of entries) {
    const match = found.get(row);
    if (!match) continue;
    const user = present(usersById.get(match.known.userId));
    const { id: userId, username, disabled } = user;
    const isCertain = match.likeness === "certain";
    const same = isCertain || (answerFor(answers, row, isStaff(user)) ?? match.likeness === "likely");
    if (same) chosen.set(row, { ...(formers.get(userId) ?? BLANK_RECORD), userId, username, disabled });
    if (isCertain) continue;
    const listedAs = [studentNumber, login ?? email].filter(Boolean).join(" · ");
    matches.push({ row, name, listedAs, username, same, known: described(site, reader, match.known, user) });
  }

  const usernames = users.map(({ username }) => username);
  const { students, missing, ...plan } = planRoster(entries, chosen, members, usernames);
  const counts = { create: 0, enrol: 0, change: 0, keep: 0 };
  for (const { outcome } of students) counts[outcome]++;
  // An answer that was obeyed last time may be sent again.
  const answerable = new Set(
    [...matches, ...roster.faults, ...students.filter(({ outcome }) => outcome === "keep")].map(
      ({ row }) => row,
    ),
  );
  const strays = rowsNamedIn(answers)
    .filter((row) => !answerable.has(row))
    .map((row) => ({ reason: message("roster.fault.notAsked", { row }) }));
  const faults = [
    ...[...roster.faults, ...plan.faults].sort((a, b) => (a.row ?? 0) - (b.row ?? 0)),
    ...strays,
  ];
  return {
    imported: false,
    students,
    counts,
    matches,
    faults,
    // A refused row may be theirs.
    missing: faults.length > 0 ? [] : missing,
    skipped: roster.skipped,
    notes: roster.notes,
    slips: [],
    digest: hashOfSecret(JSON.stringify([entries, [...found]])),
  };
}
