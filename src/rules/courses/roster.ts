import { MIB } from "../limits.js";
import { type Message, type MessageValues, message } from "../message.js";
import { Refusal } from "../refusal.js";
import type { OutsideNames, Particulars } from "./course.js";

export const ROSTER_LIMITS = {
  bytes: 2 * MIB,
  unpackedBytes: 16 * MIB,
  students: 2000,
  /** Empty ones and notes too. */
  rows: 5000,
  columns: 700,
  cellLength: 200,
} as const;

export const ROSTER_FIELDS = [
  "number",
  "name",
  "lastName",
  "firstName",
  "username",
  "email",
  "section",
  "canvasId",
] as const;
export type RosterField = (typeof ROSTER_FIELDS)[number];

export const ROSTER_ENCODINGS = ["utf-8", "gbk", "big5", "windows-1252"] as const;
export type RosterEncoding = (typeof ROSTER_ENCODINGS)[number];

/** What the user says of a table. Whatever is left out is recognised. */
export interface RosterChoices {
  readonly encoding?: RosterEncoding;
  /** 0 is none. */
  readonly headerRow?: number;
  /** A column's number, header or letter; or `-` for none. */
  readonly columns?: Partial<Record<RosterField, string>>;
}

/** Rows and columns are named as a spreadsheet shows them. A fault without a row is the whole table's. */
export interface RosterFault {
  readonly row?: number;
  readonly column?: string;
  readonly reason: Message;
}

/** A row below the header that is no student's. */
export interface SkippedRow {
  readonly row: number;
  readonly text: string;
}

export interface RosterEntry extends Particulars, OutsideNames {
  readonly row: number;
  readonly realName: string;
  /** What a new account would be called, if the name is free. */
  readonly username: string;
  /** The field that gave the username, and its column. */
  readonly key: { readonly field: "username" | "number" | "email" | "canvasId"; readonly column: string };
}

export function rosterFault(row: number, column: string, key: string, values?: MessageValues): RosterFault {
  return { row, column, reason: message(key, values) };
}

export function faultMessage({ row, column = "", reason }: RosterFault): Message {
  return row === undefined ? reason : message("roster.fault.at", { row, column, reason });
}

export function tooLargeRoster(): Refusal {
  const { bytes, unpackedBytes, students, rows, columns } = ROSTER_LIMITS;
  const values = { mib: bytes / MIB, unpacked: unpackedBytes / MIB, students, rows, columns };
  return new Refusal("too_large", "roster.error.tooLarge", values);
}

/** Reads `number=A,name=姓名`. */
export function columnChoices(typed = ""): RosterChoices["columns"] {
  const pairs = typed.split(/[,，]/).filter((pair) => pair.trim());
  return Object.fromEntries(
    pairs.map((pair) => {
      const [name = "", column] = pair.split("=").map((part) => part.trim());
      const field = ROSTER_FIELDS.find((candidate) => candidate.toLowerCase() === name.toLowerCase());
      if (field && column) return [field, column];
      throw new Refusal("invalid", "roster.error.columns", { pair, fields: ROSTER_FIELDS.join(", ") });
    }),
  );
}
