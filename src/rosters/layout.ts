import { ROSTER_FIELDS, type RosterChoices, type RosterField } from "../rules/courses/roster.js";
import { letterAt } from "../rules/letters.js";
import { type Message, message } from "../rules/message.js";
import type { Table } from "./cells.js";
import { fieldsIn, HEAD_ROWS, headerKey, headerScore, KEY_FIELDS, NAME_FIELDS } from "./headers.js";

export interface RosterLayout {
  /** From 1; 0 is none. */
  readonly headerRow: number;
  /** Each column's header, or else its first cell. */
  readonly labels: readonly string[];
  readonly columns: Partial<Record<RosterField, number>>;
  /** Why no row can be read yet. */
  readonly faults: readonly Message[];
}

const NO_COLUMN = "-";

const filledIn = (cells: readonly string[]): number => cells.filter(Boolean).length;
const holdsKey = (cells: readonly string[] = []): boolean => cells.some((cell) => /[\d@]/.test(cell));

function headerRowOf(table: Table, chosen: readonly string[]): number {
  const head = table.slice(0, HEAD_ROWS);
  const names = chosen.filter((name) => !/^(\d+|[A-Z]|-)$/i.test(name)).map(headerKey);
  const named = head.findIndex((cells) => names.every((name) => cells.map(headerKey).includes(name)));
  if (names.length > 0 && named >= 0) return named + 1;
  const scores = head.map(headerScore);
  const best = Math.max(...scores);
  if (best > 0) return scores.indexOf(best) + 1;
  // Headers in unknown words still differ from the rows below, which have numbers or addresses.
  const [first, second] = head.filter((cells) => filledIn(cells) > 1);
  return first && !holdsKey(first) && holdsKey(second) ? head.indexOf(first) + 1 : 0;
}

function columnNamed(name: string, header: readonly string[], labels: readonly string[]): number {
  if (/^\d+$/.test(name)) return Number(name) <= labels.length ? Number(name) - 1 : -1;
  const headed = header.findIndex((cell) => cell && headerKey(cell) === headerKey(name));
  return headed >= 0 ? headed : labels.findIndex((_, index) => letterAt(index) === name.toUpperCase());
}

export function layoutOf(table: Table, choices: RosterChoices): RosterLayout {
  const chosen = choices.columns ?? {};
  const headerRow = choices.headerRow ?? headerRowOf(table, Object.values(chosen).filter(Boolean));
  const header = table[headerRow - 1] ?? [];
  const example = table.slice(headerRow).find((cells) => filledIn(cells) > 1) ?? [];
  const width = Math.max(...table.map(({ length }) => length));
  const labels = Array.from({ length: width }, (_, index) => header[index] || (example[index] ?? ""));
  const columns: RosterLayout["columns"] = {};
  const faults: Message[] = [];

  for (const field of ROSTER_FIELDS) {
    const name = chosen[field];
    if (!name || name === NO_COLUMN) continue;
    const column = columnNamed(name, header, labels);
    if (column < 0) faults.push(message("roster.fault.noSuchColumn", { name }));
    else columns[field] = column;
  }
  const taken = Object.values(columns);
  const choseNameParts = columns.lastName !== undefined && columns.firstName !== undefined;
  const recognised = fieldsIn(header);
  // Beside "Surname", "Name" is the given name.
  const given = recognised.get("name");
  if (given && !chosen.name && recognised.has("lastName") && !recognised.has("firstName"))
    recognised.set("firstName", given).delete("name");
  for (const [field, candidates] of recognised) {
    if (chosen[field] || (field === "name" && choseNameParts)) continue;
    const free = candidates.filter((column) => !taken.includes(column));
    const values = { field: message(`roster.field.${field}`), columns: free.map(letterAt).join(", ") };
    if (free.length > 1) faults.push(message("roster.fault.twoColumns", values));
    else if (free.length === 1) columns[field] = free[0];
  }

  const lacks = (fields: readonly RosterField[]): boolean => !fields.some((field) => field in columns);
  if (faults.length === 0) {
    if (lacks(NAME_FIELDS)) faults.push(message("roster.fault.noNameColumn"));
    if (lacks(KEY_FIELDS)) faults.push(message("roster.fault.noKeyColumn"));
  }
  return { headerRow, labels, columns, faults };
}
