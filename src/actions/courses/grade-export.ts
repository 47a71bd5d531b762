import type { Say } from "../../resources/catalogue.js";
import type { Actor } from "../../rules/accounts/access.js";
import { SHEETS, type SheetFormat, scaledTo } from "../../rules/courses/grade-sheets.js";
import { message } from "../../rules/message.js";
import { Refusal } from "../../rules/refusal.js";
import { typedNumber } from "../../rules/settings.js";
import { assignmentsOf } from "../../store/courses/assignments.js";
import { studentsOfCourse } from "../../store/courses/courses.js";
import type { Site } from "../site.js";
import { type BookAddress, readGradebook } from "./gradebook.js";

export const SCALE_RANGE = { least: 0.01, most: 10_000 } as const;

interface SheetRequest {
  readonly format: SheetFormat;
  readonly section?: string;
  /** What each assignment is worth in Canvas or Moodle, as typed. Without it, its own points. */
  readonly outOf?: string | number;
  readonly say: Say;
}

function checkedScale(format: SheetFormat, typed: string | number): number {
  if (format === "excel") throw new Refusal("invalid", "grades.error.scaledExcel");
  const outOf = typedNumber(String(typed));
  if (outOf >= SCALE_RANGE.least && outOf <= SCALE_RANGE.most) return outOf;
  throw new Refusal("invalid", "homework.error.number", {
    field: message("grades.export.outOf"),
    ...SCALE_RANGE,
  });
}

export async function gradesCsv(
  site: Site,
  actor: Actor,
  address: BookAddress,
  { format, section, outOf, say }: SheetRequest,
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
  const now = site.now();
  const siblings = assignmentsOf(site.db, seat.course.id).filter(({ opensAt }) => opensAt <= now);
  const source = { ...table, siblings, classmates: studentsOfCourse(site.db, seat.course.id), now, say };
  const records = SHEETS[format](
    outOf === undefined ? source : scaledTo(checkedScale(format, outOf), source),
  );
  const name = [seat.course.slug, assignment?.slug, format === "excel" ? "grades" : format];
  return {
    name: `${name.filter(Boolean).join("-")}.csv`,
    // Where Excel splits at semicolons or tabs, what follows an unquoted one would start a cell.
    csv: stringify(records, { bom: true, record_delimiter: "\r\n", quoted_match: /[;\t\r\n]/ }),
  };
}
