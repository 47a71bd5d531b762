import type { Text } from "../message.js";
import { naturally } from "../natural-order.js";
import type { Member } from "./course.js";
import { type Grade, roundPoints, totalPoints } from "./grades.js";

export const MARKS = ["late", "extended", "overridden", "pending", "judgeError"] as const;
type GradeFlag = (typeof MARKS)[number];

/** One student's standing on a problem, or on a whole assignment. */
export interface GradebookCell {
  readonly points: number;
  /** Some work counts, or staff gave points. */
  readonly graded: boolean;
  readonly marks: readonly GradeFlag[];
  /** Work made after this time does not count. */
  readonly closesAt: number;
}

export interface Column {
  readonly slug: string;
  readonly title: Text;
  readonly maxPoints: number;
}

export interface GradebookRow {
  readonly student: Member;
  /** One for each column. */
  readonly entries: readonly GradebookCell[];
  readonly total: GradebookCell;
}

export interface Selection {
  readonly search?: string;
  readonly section?: string;
  readonly mark?: GradeFlag;
  /** `name`, `number`, `section`, `total`, or `in:` and a column's slug. A leading `-` reverses it. */
  readonly sort?: string;
}

export function entryOf(
  grade: Grade,
  { extended, closesAt }: { extended: boolean; closesAt: number },
): GradebookCell {
  const { points, daysLate, override, pending, judgeError, submissionId } = grade;
  const has = { late: daysLate > 0, extended, overridden: override !== null, pending, judgeError };
  const graded = submissionId !== null || has.overridden;
  return { points, graded, marks: MARKS.filter((mark) => has[mark]), closesAt };
}

export function sumOf(entries: readonly GradebookCell[]): GradebookCell {
  return {
    points: totalPoints(entries.map(({ points }) => points)),
    graded: entries.some(({ graded }) => graded),
    marks: MARKS.filter((mark) => entries.some(({ marks }) => marks.includes(mark))),
    closesAt: Math.max(...entries.map(({ closesAt }) => closesAt)),
  };
}

/** Those who handed nothing in count as zero. Null for no one. */
export function averageOf(entries: readonly (GradebookCell | undefined)[]): number | null {
  if (entries.length === 0) return null;
  return roundPoints(entries.reduce((sum, entry) => sum + (entry?.points ?? 0), 0) / entries.length);
}

const folded = (text: string): string => text.normalize("NFKC").toLowerCase();

export function sectionsOf(lines: readonly GradebookRow[]): string[] {
  return [...new Set(lines.flatMap(({ student }) => student.section ?? []))].sort(naturally);
}

export function nameOf({ realName, username }: Member): string {
  return realName ?? username;
}

function orderBy(
  key: string,
  columns: readonly Column[],
): (one: GradebookRow, other: GradebookRow) => number {
  const column = columns.findIndex(({ slug }) => `in:${slug}` === key);
  if (column >= 0 || key === "total") {
    const points = (line: GradebookRow): number => (line.entries[column] ?? line.total).points;
    return (one, other) => points(one) - points(other);
  }
  const text = ({ student }: GradebookRow): string => {
    if (key === "name") return nameOf(student);
    return key === "section" ? (student.section ?? "") : (student.studentNumber ?? student.username);
  };
  return (one, other) => naturally(text(one), text(other));
}

/** By student number, unless another order is asked for. */
export function selected(
  lines: readonly GradebookRow[],
  columns: readonly Column[],
  selection: Selection,
): GradebookRow[] {
  const { search = "", section, mark, sort = "" } = selection;
  const words = folded(search).split(/\s+/).filter(Boolean);
  const isFound = ({ username, realName, studentNumber, email }: Member): boolean =>
    words.every((word) => folded([username, realName, studentNumber, email].join(" ")).includes(word));
  const order = orderBy(sort.replace(/^-/, ""), columns);
  const direction = sort.startsWith("-") ? -1 : 1;
  return lines
    .filter(({ student }) => (!section || student.section === section) && isFound(student))
    .filter(({ total }) => !mark || total.marks.includes(mark))
    .sort((one, other) => direction * order(one, other));
}
