import { type Message, message } from "../message.js";
import { usernameKey } from "../usernames.js";
import type { Member, Particulars } from "./course.js";
import { type RosterEntry, type RosterFault, rosterFault, type SkippedRow } from "./roster.js";

/** `enrol` is for an account that the site already has, and `keep` for a member who stays as they are. */
export const ROSTER_OUTCOMES = ["create", "enrol", "change", "keep"] as const;

const FIELD_OF = { realName: "name", studentNumber: "number", email: "email", section: "section" } as const;
const PARTICULARS = Object.keys(FIELD_OF) as (keyof Particulars)[];

export interface KnownAccount {
  readonly id: number;
  readonly username: string;
  readonly disabled: boolean;
}

export interface PlannedEntry extends RosterEntry {
  readonly outcome: (typeof ROSTER_OUTCOMES)[number];
  readonly userId?: number;
  readonly role: Member["role"];
  readonly notes: readonly Message[];
}

export interface RosterPlan {
  readonly students: readonly PlannedEntry[];
  readonly faults: readonly RosterFault[];
  /** Enrolled, but not in the roster. They stay. */
  readonly missing: readonly Member[];
}

function indexBy<Item>(items: readonly Item[], textOf: (item: Item) => string | null): Map<string, Item> {
  const index = new Map<string, Item>();
  for (const item of items) {
    const text = textOf(item);
    if (text) index.set(usernameKey(text), item);
  }
  return index;
}

const withoutZeros = (number: string | null): string | null => number?.replace(/^0+(?=\d+$)/, "") ?? null;

function plannedMember(entry: RosterEntry, member: Member): PlannedEntry {
  // An empty cell erases nothing.
  const after: Particulars & { realName: string } = {
    realName: entry.realName,
    studentNumber: entry.studentNumber ?? member.studentNumber,
    email: entry.email ?? member.email,
    section: entry.section ?? member.section,
  };
  const changes = PARTICULARS.filter((name) => after[name] !== member[name]).map((name) =>
    message(member[name] ? "roster.note.changes" : "roster.note.gains", {
      field: message(`roster.field.${FIELD_OF[name]}`),
      from: member[name] ?? "",
      to: after[name] ?? "",
    }),
  );
  const { userId, username, role } = member;
  const notes = role === "student" ? changes : [message("roster.note.staff"), ...changes];
  return { ...entry, ...after, userId, username, role, notes, outcome: changes.length ? "change" : "keep" };
}

function plannedNewcomer(entry: RosterEntry, account: KnownAccount | undefined): PlannedEntry {
  if (!account) return { ...entry, role: "student", notes: [], outcome: "create" };
  const notes = [message(account.disabled ? "roster.note.disabled" : "roster.note.existing")];
  const { id: userId, username } = account;
  return { ...entry, userId, username, role: "student", notes, outcome: "enrol" };
}

/** What importing would do to a course's `members`, given all the site's `accounts`. */
export function planRoster(
  entries: readonly RosterEntry[],
  members: readonly Member[],
  accounts: readonly KnownAccount[],
): RosterPlan {
  const accountsByName = indexBy(accounts, ({ username }) => username);
  const byName = indexBy(members, ({ username }) => username);
  const byNumber = indexBy(members, ({ studentNumber }) => studentNumber);
  const byBareNumber = indexBy(members, ({ studentNumber }) => withoutZeros(studentNumber));
  const byEmail = indexBy(members, ({ email }) => email);
  const find = <Item>(index: Map<string, Item>, text: string | null): Item | undefined =>
    index.get(usernameKey(text ?? ""));

  const students = new Map<string, PlannedEntry>();
  const faults: RosterFault[] = [];
  for (const entry of entries) {
    const { row, key, studentNumber } = entry;
    const holder = find(byNumber, studentNumber);
    const named = find(byName, entry.username);
    // A member keeps their account when it was renamed, or when this roster has other columns than the last.
    const member = key.field === "username" ? named : (holder ?? named ?? find(byEmail, entry.email));
    const lookalike = holder ?? find(byBareNumber, withoutZeros(studentNumber));
    const planned = member
      ? plannedMember(entry, member)
      : plannedNewcomer(entry, find(accountsByName, entry.username));
    const earlier = find(students, planned.username);
    if (lookalike && (holder ? holder !== member : !member || member === lookalike)) {
      const values = { username: lookalike.username, number: lookalike.studentNumber ?? "" };
      faults.push(rosterFault(row, key.column, holder ? "roster.fault.held" : "roster.fault.zeros", values));
    } else if (earlier) {
      const values = { value: planned.username, other: earlier.row };
      faults.push(rosterFault(row, key.column, "roster.fault.duplicate", values));
    } else students.set(usernameKey(planned.username), planned);
  }
  const missing = members.filter(({ role, username }) => role === "student" && !find(students, username));
  return { students: [...students.values()], faults, missing };
}

/** The only copy of its code. */
export interface ActivationSlip {
  readonly username: string;
  readonly name: string | null;
  readonly code: string;
  readonly expiresAt: number;
}

export interface RosterReport extends RosterPlan {
  readonly imported: boolean;
  readonly counts: Readonly<Record<PlannedEntry["outcome"], number>>;
  readonly skipped: readonly SkippedRow[];
  readonly notes: readonly Message[];
  readonly slips: readonly ActivationSlip[];
  /** Differs whenever the import would do something else. */
  readonly digest: string;
}
