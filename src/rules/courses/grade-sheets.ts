import { message, type Text } from "../message.js";
import { excelText, inert } from "../spreadsheet-text.js";
import type { Member } from "./course.js";
import { type Column, type GradebookCell, type GradebookRow, nameOf, sumOf } from "./gradebook.js";
import { rescaled, totalPoints } from "./grades.js";

export const SHEET_FORMATS = ["excel", "canvas", "moodle"] as const;
export type SheetFormat = (typeof SHEET_FORMATS)[number];

type Value = string | number | null;
type Titled = Pick<Column, "slug" | "title">;

interface SheetSource {
  readonly columns: readonly Column[];
  readonly lines: readonly GradebookRow[];
  /** The course's opened assignments and its students, whether or not the sheet has them. */
  readonly siblings: readonly Titled[];
  readonly classmates: readonly Member[];
  readonly now: number;
  /** The points were asked for, and stay as they are. */
  readonly scaled?: boolean;
  readonly say: (text: Text) => string;
}

const CANVAS_IDENTITY = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"];
/** Canvas's own columns. */
const CANVAS_RESERVED = [
  ...CANVAS_IDENTITY,
  "LastName",
  "FirstName",
  "Integration ID",
  "Root Account",
  "Notes",
];
/** Canvas drops a column whose heading holds one of these. */
const CANVAS_TOTAL = /(Current|Final|Override) (Score|Points|Grade)|Override Status/;
/** Canvas reads this as the id of one of its assignments. */
const CANVAS_ID = /\s\((\d+)\)$/;
/** Canvas rewrites 1.2.3 or 1,2 as a decimal, in a heading too. */
const CANVAS_NUMBER = /^-?(?!\d*\.?\d+%?$)[\d.,]+%?$/;

const MOODLE_IDENTITY = ["ID number", "Username", "Email address", "Full name"];
/** Moodle reads the last as the time of its own export. */
const MOODLE_RESERVED = [...MOODLE_IDENTITY, "Last downloaded from this course"];
/** The maximum of a new item. One grade above an item's maximum stops Moodle's whole import. */
const MOODLE_MOST = 100;

function excelSheet({ columns, lines, say }: SheetSource): Value[][] {
  const word = (key: string): string => say(message(`grades.${key}`));
  const outOf = (title: Text, most: number): string | null => inert(`${say(title)} (${most})`);
  const notesOf = ({ entries }: GradebookRow): string =>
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
function settled({ graded, marks, closesAt, points }: GradebookCell, now: number): number | null {
  const awaited = now <= closesAt || marks.includes("pending") || marks.includes("judgeError");
  return !graded && awaited ? null : points;
}

/** Both systems tell columns apart by their headings alone, so an assignment has the same one in every file. */
function headingsOf(
  { columns, siblings, say }: SheetSource,
  safe: (title: string, slug: string) => string,
): Value[] {
  const headingOf = ({ title, slug }: Titled): string => safe(say(title), slug);
  return columns.map((column) => {
    const heading = headingOf(column);
    const isShared = siblings.some((other) => other.slug !== column.slug && headingOf(other) === heading);
    return inert(isShared ? `${heading} [${column.slug}]` : heading);
  });
}

function canvasHeading(title: string, slug: string): string {
  if (CANVAS_TOTAL.test(title) || CANVAS_RESERVED.includes(title)) return slug;
  if (CANVAS_NUMBER.test(title)) return `${title} [${slug}]`;
  return title.replace(CANVAS_ID, " [$1]");
}

/** Canvas takes "One Student" and "Student, One" for the same name. */
function nameKey(student: Member): string {
  return nameOf(student)
    .toLowerCase()
    .split(/[\s,]+/)
    .sort()
    .join(" ");
}

/** Canvas finds a student by ID, SIS user ID or login, and failing those takes the first with that name. */
function canvasSheet(source: SheetSource): Value[][] {
  const { columns, lines, classmates, now } = source;
  const bearers = new Map<string, number>();
  for (const key of classmates.map(nameKey)) bearers.set(key, (bearers.get(key) ?? 0) + 1);
  return [
    [...CANVAS_IDENTITY, ...headingsOf(source, canvasHeading)],
    ["Points Possible", null, null, null, null, ...columns.map(({ maxPoints }) => maxPoints)],
    ...lines.map(({ student, entries }) => {
      const { canvasId, studentNumber, login, username, section } = student;
      // Canvas asks who is meant by a name that it does not know.
      const isUnclear = canvasId === null && bearers.get(nameKey(student)) !== 1;
      const name = isUnclear ? `${nameOf(student)} (${username})` : nameOf(student);
      // An earlier release read Canvas's ID as the student number, if the roster had none.
      const sisId = studentNumber === canvasId ? null : studentNumber;
      // Canvas would take such a row for the columns' maximums.
      const shown = name.replaceAll("Points Possible", "Points possible");
      return [
        ...[shown, canvasId, sisId, login ?? username, section].map(inert),
        ...entries.map((entry) => settled(entry, now)),
      ];
    }),
  ];
}

/** Moodle gives a row whose identifier is empty, or `0`, to the student above it, so none is left so. */
function moodleSheet(source: SheetSource): Value[][] {
  const heading = (title: string, slug: string): string => (MOODLE_RESERVED.includes(title) ? slug : title);
  const tooMany = source.columns.map(({ maxPoints }) =>
    !source.scaled && maxPoints > MOODLE_MOST ? maxPoints : null,
  );
  return [
    [
      ...MOODLE_IDENTITY,
      ...headingsOf(source, heading).map((text, index) => (tooMany[index] ? `${text} (%)` : text)),
    ],
    ...source.lines.map(({ student, entries }) => {
      const { studentNumber, login, username, email } = student;
      const number = studentNumber === null || studentNumber === "0" ? username : studentNumber;
      return [
        ...[number, (login ?? username).toLowerCase(), email ?? username, nameOf(student)].map(inert),
        ...entries.map((entry, index) => {
          const [points, outOf] = [settled(entry, source.now), tooMany[index]];
          return points && outOf ? rescaled(points, outOf, MOODLE_MOST) : (points ?? "-");
        }),
      ];
    }),
  ];
}

/** With every column out of the same points. One that is worth nothing stays so. */
export function scaledTo(outOf: number, source: SheetSource): SheetSource {
  const { columns, lines } = source;
  const scaled = (entry: GradebookCell, index: number): GradebookCell => ({
    ...entry,
    points: rescaled(entry.points, columns[index]?.maxPoints ?? null, outOf),
  });
  return {
    ...source,
    scaled: true,
    columns: columns.map((column) => ({ ...column, maxPoints: column.maxPoints && outOf })),
    lines: lines.map((line) => {
      const entries = line.entries.map(scaled);
      return { ...line, entries, total: sumOf(entries) };
    }),
  };
}

export const SHEETS: Record<SheetFormat, (source: SheetSource) => Value[][]> = {
  excel: excelSheet,
  canvas: canvasSheet,
  moodle: moodleSheet,
};
