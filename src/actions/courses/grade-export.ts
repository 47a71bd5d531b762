import type { Say } from "../../resources/catalogue.js";
import type { Actor } from "../../rules/access.js";
import { SHEETS, type SheetFormat } from "../../rules/courses/grade-sheets.js";
import type { Site } from "../site.js";
import { type BookAddress, readGradebook } from "./gradebook.js";

export interface SheetRequest {
  readonly format: SheetFormat;
  readonly section?: string;
  readonly say: Say;
}

export async function gradesCsv(
  site: Site,
  actor: Actor,
  address: BookAddress,
  { format, section, say }: SheetRequest,
): Promise<{ name: string; csv: string }> {
  const { stringify } = await import("csv-stringify/sync");
  const book = readGradebook(site, actor, address, { section });
  const { seat, assignment, maxPoints } = book;
  // Canvas and Moodle keep one grade for an assignment.
  const table =
    assignment && format !== "excel"
      ? {
          columns: [{ slug: assignment.slug, title: assignment.title, maxPoints }],
          lines: book.lines.map((line) => ({ ...line, entries: [line.total] })),
        }
      : book;
  const records = SHEETS[format]({ ...table, now: site.now(), say });
  const name = [seat.course.slug, assignment?.slug, format === "excel" ? "grades" : format];
  return {
    name: `${name.filter(Boolean).join("-")}.csv`,
    // Where Excel splits at semicolons or tabs, what follows an unquoted one would start a cell.
    csv: stringify(records, { bom: true, record_delimiter: "\r\n", quoted_match: /[;\t\r\n]/ }),
  };
}
