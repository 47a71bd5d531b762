import type { Request } from "express";
import { field, fieldList } from "../forms.js";

const SPARE_ROWS = 2;
const LEAST_ROWS = 5;
const ADDED_ROWS = 5;

/** Of a problem picker. `label` is the short field beside the problem. */
export interface Row {
  readonly label: string;
  readonly slug: string;
}

const BLANK_ROW: Row = { label: "", slug: "" };

function withBlanks(rows: readonly Row[], count: number, most: number): Row[] {
  const length = Math.max(rows.length, Math.min(rows.length + count, most));
  return Array.from({ length }, (_, index) => rows[index] ?? BLANK_ROW);
}

export function withSpareRows(rows: readonly Row[], most: number): Row[] {
  return withBlanks(rows, Math.max(SPARE_ROWS, LEAST_ROWS - rows.length), most);
}

export function postedRows(request: Request): Row[] {
  const labels = fieldList(request, "label");
  return fieldList(request, "problem").map((slug, index) => ({ label: labels[index] ?? "", slug }));
}

/** The rows after a press of one of the buttons that change them and save nothing. */
export function rearranged(request: Request, rows: readonly Row[], most: number): readonly Row[] | undefined {
  if (field(request, "_more")) return withBlanks(rows, ADDED_ROWS, most);
  if (!field(request, "_up")) return undefined;
  const index = Number(field(request, "_up"));
  const [above, row] = [rows[index - 1], rows[index]];
  return above && row ? rows.toSpliced(index - 1, 2, row, above) : rows;
}
