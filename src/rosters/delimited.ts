import { isAscii, isUtf8 } from "node:buffer";
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { CsvError, type Options, parse } from "csv-parse/sync";
import { ROSTER_LIMITS, type RosterEncoding, tooLargeRoster } from "../rules/courses/roster.js";
import { Refusal } from "../rules/refusal.js";
import { type Table, tidyCell } from "./cells.js";
import { HEAD_ROWS, headerScore } from "./headers.js";

/** Of two that fit equally, the earlier wins. A list typed by hand may mix the two widths. */
const SEPARATORS = [["\t"], [","], [";"], ["，"], [",", "，"], [";", "；"], ["|"], ["、"]];
const HEAD_CHARACTERS = 32_000;

/** A byte order mark outranks the user's choice. */
export function decodeRoster(bytes: Buffer, chosen: RosterEncoding = "utf-8"): string {
  const encoding = getBOMEncoding(bytes) ?? chosen;
  if (!encoding.startsWith("utf") && isUtf8(bytes) && !isAscii(bytes))
    throw new Refusal("invalid", "roster.error.isUtf8");
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal("invalid", "roster.error.encoding", { encoding: encoding.toUpperCase() });
  }
}

function split(text: string, delimiter: string[], options: Options): string[][] {
  const lenient = { relax_column_count: true, relax_quotes: true, trim: true };
  return parse(text, { delimiter, record_delimiter: "\n", ...lenient, ...options });
}

/** First how good a header it yields, then how many rows are as wide as the header or the widest. */
function fitOf(head: string, separator: string[]): number {
  const rows = split(head, separator, { to: HEAD_ROWS, skip_records_with_error: true }).map((row) =>
    row.slice(0, ROSTER_LIMITS.columns).map(tidyCell),
  );
  const scores = rows.map(headerScore);
  const best = Math.max(0, ...scores);
  const width = best ? rows[scores.indexOf(best)]?.length : undefined;
  return best * HEAD_ROWS + rows.filter(({ length }) => (width ? length === width : length > 1)).length;
}

function separatorOf(text: string): string[] {
  const fits = SEPARATORS.map((separator) => fitOf(text.slice(0, HEAD_CHARACTERS), separator));
  return SEPARATORS[fits.indexOf(Math.max(...fits))] ?? [];
}

/** Excel may save thousands of empty rows below a table. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && "\n\t ,;".includes(text.charAt(end - 1))) end--;
  const lineEnd = text.indexOf("\n", end);
  return lineEnd < 0 ? text : text.slice(0, lineEnd);
}

export function tableOfText(whole: string): Table {
  if (whole.includes("\0")) throw new Refusal("invalid", "roster.error.notTable");
  const lines = whole.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  // Excel does not show this line, so it has no row number.
  const [declaration = "", declared] = /^"?sep=(.)"?[,;\t ]*\n/i.exec(lines) ?? [];
  const text = withoutEmptyEnd(lines.slice(declaration.length));
  try {
    return split(text, declared ? [declared] : separatorOf(text), {
      on_record(record, { records }) {
        if (records > ROSTER_LIMITS.rows || record.length > ROSTER_LIMITS.columns) throw tooLargeRoster();
        return record;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new Refusal("invalid", "roster.error.quote", { row: Number(error.records) + 1 });
  }
}
