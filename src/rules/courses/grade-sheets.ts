import { message, type Text } from "../message.js";
import { excelText, inert } from "../spreadsheet-text.js";
import { type Column, type Entry, type Line, nameOf } from "./gradebook.js";
import { totalPoints } from "./grades.js";

export const SHEET_FORMATS = ["excel", "canvas", "moodle"] as const;
export type SheetFormat = (typeof SHEET_FORMATS)[number];

type Value = string | number | null;

export interface SheetSource {
  readonly columns: readonly Column[];
  readonly lines: readonly Line[];
  readonly now: number;
  readonly say: (text: Text) => string;
}

/** Canvas drops a column whose heading holds one of these. */
const CANVAS_TOTAL = /(Current|Final|Override) (Score|Points|Grade)/;

function excelSheet({ columns, lines, say }: SheetSource): Value[][] {
  const word = (key: string): string => say(message(`grades.${key}`));
  const outOf = (title: Text, most: number): string | null => inert(`${say(title)} (${most})`);
  const notesOf = ({ entries }: Line): string =>
    columns
      .flatMap(({ title }, index) => {
        const marks = entries[index]?.marks.map((mark) => word(`mark.${mark}`)) ?? [];
        return marks.length > 0 ? `${say(title)}: ${marks.join(", ")}` : [];
      })
      .join("; ");
  return [
    [
      ...["number", "name", "username", "section", "email"].map((key) => word(`column.${key}`)),
      ...columns.map(({ title, maxPoints }) => outOf(title, maxPoints)),
      outOf(word("column.total"), totalPoints(columns.map(({ maxPoints }) => maxPoints))),
      word("column.notes"),
    ],
    ...lines.map((line) => {
      const { studentNumber, realName, username, section, email } = line.student;
      return [
        ...[studentNumber, realName, username, section, email].map(excelText),
        ...[...line.entries, line.total].map(({ points }) => points),
        inert(notesOf(line)),
      ];
    }),
  ];
}

/** Having no work is a zero only once no more can come. */
function settled({ graded, marks, closesAt, points }: Entry, now: number): number | null {
  const awaited = now <= closesAt || marks.includes("pending") || marks.includes("judgeError");
  return !graded && awaited ? null : points;
}

/** Both systems tell columns apart by their headings alone. */
function headingsOf({ columns, say }: SheetSource, isReserved = (_title: string): boolean => false): Value[] {
  const titles = columns.map(({ title }) => say(title));
  return columns.map(({ slug, title: text }) => {
    const title = say(text);
    if (isReserved(title)) return slug;
    return inert(titles.indexOf(title) === titles.lastIndexOf(title) ? title : `${title} [${slug}]`);
  });
}

/** With no ID of its own, Canvas finds a student by SIS user ID, then by login, then by name. */
function canvasSheet(source: SheetSource): Value[][] {
  const { columns, lines, now } = source;
  const identity = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"];
  return [
    [...identity, ...headingsOf(source, (title) => CANVAS_TOTAL.test(title) || identity.includes(title))],
    ["Points Possible", null, null, null, null, ...columns.map(({ maxPoints }) => maxPoints)],
    ...lines.map(({ student, entries }) => {
      // Canvas would take such a row for the columns' maximums.
      const name = nameOf(student).replaceAll("Points Possible", "Points possible");
      return [
        ...[name, null, student.studentNumber, student.username, student.section].map(inert),
        ...entries.map((entry) => settled(entry, now)),
      ];
    }),
  ];
}

/** Moodle gives a row whose identifier is empty to the student above it, so none is left empty. */
function moodleSheet(source: SheetSource): Value[][] {
  return [
    ["ID number", "Username", "Email address", "Full name", ...headingsOf(source)],
    ...source.lines.map(({ student, entries }) => {
      const { studentNumber, username, email } = student;
      return [
        ...[studentNumber ?? username, username.toLowerCase(), email ?? username, nameOf(student)].map(inert),
        ...entries.map((entry) => settled(entry, source.now) ?? "-"),
      ];
    }),
  ];
}

export const SHEETS: Record<SheetFormat, (source: SheetSource) => Value[][]> = {
  excel: excelSheet,
  canvas: canvasSheet,
  moodle: moodleSheet,
};
