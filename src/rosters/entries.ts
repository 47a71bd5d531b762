import { isUsername, LONGEST_USERNAME, usernameKey } from "../rules/accounts/usernames.js";
import {
  ROSTER_FIELDS,
  ROSTER_LIMITS,
  type RosterEntry,
  type RosterFault,
  type RosterField,
  rosterFault,
  type SkippedRow,
} from "../rules/courses/roster.js";
import { numberKey } from "../rules/courses/typed-particulars.js";
import { letterAt } from "../rules/letters.js";
import { isAside, type RosterPerson } from "./asides.js";
import { fullName, isEmail, isRounded, plainNumber, type Table } from "./cells.js";
import { KEY_FIELDS, NAME_FIELDS } from "./headers.js";
import type { RosterLayout } from "./layout.js";

export interface Entries {
  readonly entries: RosterEntry[];
  readonly faults: RosterFault[];
  readonly skipped: SkippedRow[];
}

function cellAt(cells: readonly string[], { columns }: RosterLayout, field: RosterField): string {
  return cells[columns[field] ?? -1] ?? "";
}

/** The letter of the first of these fields that has a column. */
function letterOf({ columns }: RosterLayout, ...fields: RosterField[]): string {
  return letterAt(fields.map((field) => columns[field]).find((column) => column !== undefined) ?? 0);
}

function personIn(cells: readonly string[], layout: RosterLayout): RosterPerson {
  const cell = (field: RosterField): string => cellAt(cells, layout, field);
  return {
    name: fullName(cell("name"), cell("lastName"), cell("firstName")),
    username: plainNumber(cell("username")),
    number: plainNumber(cell("number")),
    email: cell("email").normalize("NFKC"),
    canvasId: plainNumber(cell("canvasId")),
  };
}

/** The part before the `@`, less what a username cannot have. */
function usernameFrom(address: string): string {
  const plain = address.replace(/@.+|['’]/g, "").replace(/[^\p{L}\p{M}\p{Nd}_.-]+/gu, "-");
  return [...plain].slice(0, LONGEST_USERNAME).join("");
}

function entryOf(row: number, cells: readonly string[], layout: RosterLayout): RosterEntry | RosterFault {
  const fault = (fields: readonly RosterField[], key: string, value = "", most = 0): RosterFault =>
    rosterFault(row, letterOf(layout, ...fields), key, { value, most });
  const person = personIn(cells, layout);
  const { name, number, email } = person;
  const long = ROSTER_FIELDS.find((field) => cellAt(cells, layout, field).length > ROSTER_LIMITS.cellLength);
  if (long) return fault([long], "roster.fault.long", "", ROSTER_LIMITS.cellLength);
  if (!name) return fault(NAME_FIELDS, "roster.fault.noName");
  if (!/\p{L}/u.test(name) || name.includes("\ufffd")) return fault(NAME_FIELDS, "roster.fault.name", name);
  const rounded = KEY_FIELDS.find((field) => isRounded(person[field]));
  if (rounded) return fault([rounded], "roster.fault.rounded", person[rounded]);
  if (email && !isEmail(email)) return fault(["email"], "roster.fault.email", email);
  const field = KEY_FIELDS.find((candidate) => person[candidate]);
  if (!field) return fault(KEY_FIELDS, "roster.fault.noKey");
  // Canvas's login is often an address.
  const username = isEmail(person[field]) ? usernameFrom(person[field]) : person[field];
  if (!isUsername(username)) return fault([field], "roster.fault.username", username, LONGEST_USERNAME);
  return {
    row,
    username,
    key: { field, column: letterOf(layout, field) },
    realName: name,
    studentNumber: number || null,
    email: email || null,
    section: cellAt(cells, layout, "section") || null,
    canvasId: person.canvasId || null,
    login: person.username || null,
  };
}

/** Notes what identifies the entry in `seen`. Siblings may share an address, unless it is all that they have. */
function repeatIn(
  seen: Map<string, number>,
  entry: RosterEntry,
  layout: RosterLayout,
): RosterFault | undefined {
  const unique = [
    ["number", entry.studentNumber],
    ["username", entry.login],
    ["canvasId", entry.canvasId],
    ["email", entry.key.field === "email" ? entry.email : null],
  ] as const;
  for (const [field, value] of unique) {
    if (!value) continue;
    const column = letterOf(layout, field);
    const key = `${field} ${field === "number" ? numberKey(value) : usernameKey(value)}`;
    const other = seen.get(key);
    if (other) return rosterFault(entry.row, column, "roster.fault.duplicate", { value, other });
    seen.set(key, entry.row);
  }
  return undefined;
}

export function entriesOf(table: Table, layout: RosterLayout): Entries {
  const found: Entries = { entries: [], faults: [], skipped: [] };
  const header = table[layout.headerRow - 1];
  const rows = table
    .map((cells, index) => ({ row: index + 1, cells }))
    .filter(({ row, cells }) => row > layout.headerRow && cells.some(Boolean))
    .map(({ row, cells }) => ({ row, cells, entry: entryOf(row, cells, layout) }));
  const lastStudent = rows.findLast(({ entry }) => "username" in entry)?.row ?? Number.POSITIVE_INFINITY;
  const seen = new Map<string, number>();
  for (const { row, cells, entry } of rows) {
    const repeatsHeader = cells.join() === header?.join();
    const surplus = header ? cells.findIndex((cell, column) => cell && column >= header.length) : -1;
    if (repeatsHeader || isAside(cells, personIn(cells, layout), row > lastStudent))
      found.skipped.push({ row, text: cells.filter(Boolean).slice(0, 4).join(" ") });
    // A separator inside a cell has shifted the others.
    else if (surplus >= 0) found.faults.push(rosterFault(row, letterAt(surplus), "roster.fault.surplus"));
    else if ("reason" in entry) found.faults.push(entry);
    else {
      const repeat = repeatIn(seen, entry, layout);
      if (repeat) found.faults.push(repeat);
      else found.entries.push(entry);
    }
  }
  return found;
}
