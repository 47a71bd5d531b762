import { LONGEST_USERNAME, usernameKey } from "../accounts/usernames.js";
import { type Message, message } from "../message.js";
import type { Member, MemberRecord } from "./course.js";
import { type RosterEntry, type RosterFault, rosterFault, type SkippedRow } from "./roster.js";
import { numberKey } from "./typed-particulars.js";

/** `enrol` is for an account that the site already has, and `keep` for a member who stays as they are. */
export const ROSTER_OUTCOMES = ["create", "enrol", "change", "keep"] as const;

const FIELD_OF = {
  realName: "name",
  studentNumber: "number",
  email: "email",
  section: "section",
  canvasId: "canvasId",
  login: "login",
} as const;
export const RECORDED = Object.keys(FIELD_OF) as (keyof typeof FIELD_OF)[];

/** The account that a row is, and what the course has kept of it. */
export interface ChosenAccount extends MemberRecord {
  readonly userId: number;
  readonly username: string;
  readonly disabled: boolean;
}

export interface PlannedEntry extends RosterEntry {
  readonly outcome: (typeof ROSTER_OUTCOMES)[number];
  readonly userId?: number;
  readonly role: Member["role"];
  /** The id of a member who gave this row's number as their own, and loses it. */
  readonly takesNumberFrom?: number;
  readonly notes: readonly Message[];
}

interface RosterPlan {
  readonly students: readonly PlannedEntry[];
  readonly faults: readonly RosterFault[];
  /** Enrolled, but not in the roster. They stay. */
  readonly missing: readonly Member[];
}

/** An empty cell erases nothing. */
function laidOver(entry: RosterEntry, kept: MemberRecord): RosterEntry {
  return { ...entry, ...Object.fromEntries(RECORDED.map((name) => [name, entry[name] ?? kept[name]])) };
}

function plannedMember(entry: RosterEntry, member: Member): PlannedEntry {
  const { userId, username, role } = member;
  // A list made from this site has its usernames, which must not replace the school's logins.
  const isOwnName = usernameKey(entry.login ?? "") === usernameKey(username);
  const after = laidOver(isOwnName ? { ...entry, login: null } : entry, member);
  const changes = RECORDED.filter((name) => after[name] !== member[name]).map((name) =>
    message(member[name] ? "roster.note.changes" : "roster.note.gains", {
      field: message(`roster.field.${FIELD_OF[name]}`),
      from: member[name] ?? "",
      to: after[name] ?? "",
    }),
  );
  const notes = role === "student" ? changes : [message("roster.note.staff"), ...changes];
  return { ...after, userId, username, role, notes, outcome: changes.length ? "change" : "keep" };
}

function plannedNewcomer(entry: RosterEntry, account: ChosenAccount): PlannedEntry {
  const notes = [message(account.disabled ? "roster.note.disabled" : "roster.note.existing")];
  const { userId, username } = account;
  return { ...laidOver(entry, account), userId, username, role: "student", notes, outcome: "enrol" };
}

/** Plans each new account under its row's username or, if that is taken, under one that nobody has or asks for. */
function accountMaker(
  entries: readonly RosterEntry[],
  usernames: readonly string[],
): (entry: RosterEntry) => PlannedEntry {
  const taken = new Set(usernames.map(usernameKey));
  const wanted = new Set(entries.map(({ username }) => usernameKey(username)));
  return (entry) => {
    let { username } = entry;
    const isFree = (key: string): boolean =>
      !taken.has(key) && (username === entry.username || !wanted.has(key));
    for (let count = 2; !isFree(usernameKey(username)); count++)
      username = `${[...entry.username].slice(0, LONGEST_USERNAME - `-${count}`.length).join("")}-${count}`;
    taken.add(usernameKey(username));
    const notes =
      username === entry.username ? [] : [message("roster.note.taken", { username: entry.username })];
    return { ...entry, username, role: "student", notes, outcome: "create" };
  };
}

/** A number is one member's. The roster outranks only what a student typed. */
function withOwnNumber(planned: PlannedEntry, holder: Member | undefined): PlannedEntry | RosterFault {
  if (!holder) return planned;
  const values = { username: holder.username, number: holder.studentNumber ?? "" };
  const isOwn = holder.userId === planned.userId;
  if (holder.selfDeclared) {
    const notes = [...planned.notes, message("roster.note.takesNumber", values)];
    return isOwn ? planned : { ...planned, notes, takesNumberFrom: holder.userId };
  }
  const isExact = usernameKey(values.number) === usernameKey(planned.studentNumber ?? "");
  if (isOwn && isExact) return planned;
  return rosterFault(planned.row, planned.key.column, `roster.fault.${isExact ? "held" : "zeros"}`, values);
}

/** What importing would do to a course's `members`, given the accounts `chosen` by row and all the site's `usernames`. */
export function planRoster(
  entries: readonly RosterEntry[],
  chosen: ReadonlyMap<number, ChosenAccount>,
  members: readonly Member[],
  usernames: readonly string[],
): RosterPlan {
  const byId = new Map(members.map((member) => [member.userId, member]));
  const byNumber = new Map(members.map((member) => [numberKey(member.studentNumber), member]));
  const listedNumbers = new Set(entries.map(({ studentNumber }) => numberKey(studentNumber)));
  const plannedAccount = accountMaker(entries, usernames);

  const plannedFor = (entry: RosterEntry): PlannedEntry | RosterFault => {
    const account = chosen.get(entry.row);
    const member = account && byId.get(account.userId);
    const key = numberKey(entry.studentNumber);
    const keepsNumber = member && !member.selfDeclared && member.studentNumber === entry.studentNumber;
    const holder = key && !keepsNumber ? byNumber.get(key) : undefined;
    if (member) return withOwnNumber(plannedMember(entry, member), holder);
    if (!account) return withOwnNumber(plannedAccount(entry), holder);
    const keptKey = numberKey(account.studentNumber);
    const isGivenAway = byNumber.has(keptKey) || listedNumbers.has(keptKey);
    const studentNumber = isGivenAway ? null : account.studentNumber;
    if (!key) listedNumbers.add(keptKey);
    return withOwnNumber(plannedNewcomer(entry, { ...account, studentNumber }), holder);
  };

  const students = new Map<string, PlannedEntry>();
  const faults: RosterFault[] = [];
  for (const planned of entries.map(plannedFor)) {
    if ("reason" in planned) {
      faults.push(planned);
      continue;
    }
    const { row, key, username } = planned;
    const other = students.get(username)?.row;
    if (other)
      faults.push(rosterFault(row, key.column, "roster.fault.duplicate", { value: username, other }));
    else students.set(username, planned);
  }
  const missing = members.filter(({ role, username }) => role === "student" && !students.has(username));
  return { students: [...students.values()], faults, missing };
}

/** The only copy of its code. */
export interface ActivationSlip {
  readonly username: string;
  readonly name: string | null;
  readonly code: string;
  readonly expiresAt: number;
}

/** A row that may be the owner of an account, which is for the importer to say. */
export interface RosterQuestion {
  readonly row: number;
  readonly name: string;
  /** The row's number, login or address. */
  readonly listedAs: string;
  readonly username: string;
  /** As much of the account as the importer may know. */
  readonly known: readonly Message[];
  readonly same: boolean;
}

export interface RosterReport extends RosterPlan {
  readonly imported: boolean;
  readonly counts: Readonly<Record<PlannedEntry["outcome"], number>>;
  readonly matches: readonly RosterQuestion[];
  readonly skipped: readonly SkippedRow[];
  readonly notes: readonly Message[];
  readonly slips: readonly ActivationSlip[];
  /** Differs whenever the import would ask or, with the same answers, do something else. */
  readonly digest: string;
}
