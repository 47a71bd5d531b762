import { LEADING, type Sheet, WORDS } from "./sheet.js";
import type { Cursor, Step, Unstated, Work } from "./steps.js";
import {
  constantTerm,
  countOf,
  isCommon,
  isProduct,
  type Known,
  plainTerm,
  type Term,
  termsOver,
} from "./terms.js";

/** Where the search stands in each test. */
export interface Position {
  readonly cursors: readonly Cursor[];
  readonly known: Known;
  /** How many blocks are open. Within them, only the first round has been read. */
  readonly depth: number;
  readonly nextId: number;
}

const MARKER = /^(?:(0|-1|0\.0+)(?: \1)*|-9{2,}|end|stop|quit|exit|done|eof|[#*.$@])$/i;
const MARKER_SOUGHT_WITHIN = 400;
const MOST_FIXED_ROWS = 20;
const STRIDES = [1, 2, 3, 4, 5];

function same<One>(all: readonly One[]): One | undefined {
  return all.every((one) => one === all[0]) ? all[0] : undefined;
}

function lastLineOf(sheet: Sheet): string {
  let line = Math.max(0, sheet.filled - 1);
  const tokens = sheet.tokens(line, 9);
  while (line > 0 && tokens.length < 9 && !(sheet.marks[line]! & LEADING))
    tokens.unshift(...sheet.tokens(--line));
  return tokens.length < 9 ? tokens.join(" ") : "";
}

/** The line that ends every test, if it looks like an end marker or too many tests share it for chance. */
export function finalMarker(sheets: readonly Sheet[]): Unstated | undefined {
  const last = same(sheets.map(lastLineOf));
  const isMarker = last && (MARKER.test(last) || (sheets.length >= 4 && last.length <= 12));
  return isMarker ? { until: last.split(" ") } : undefined;
}

function nextMarker({ sheet, line: from }: Cursor, work: Work): string | undefined {
  const end = Math.min(sheet.filled - 1, from + MARKER_SOUGHT_WITHIN);
  for (let line = from; line < end; line++) {
    work.left--;
    if (sheet.sizeOf(line) > 12 || sheet.count(line, 0) > 0) continue;
    work.left -= 5;
    const text = sheet.tokens(line).join(" ");
    if (MARKER.test(text)) return text;
  }
  return undefined;
}

/** The ways in which a loop that starts here may end without a count. */
export function endings({ cursors, depth }: Position, final: Unstated | undefined, work: Work): Unstated[] {
  const next = cursors[0]!.sheet.view === "tokens" ? undefined : nextMarker(cursors[0]!, work);
  return [
    ...(depth === 0 ? [{ until: [] }] : []),
    ...(final ? [final] : []),
    ...(next && next !== final?.until.join(" ") ? [{ until: next.split(" ") }] : []),
  ];
}

/** Formulas that ask for no more lines than are left. Outside blocks, those that always agree are one. */
export function counts({ cursors, known, depth }: Position, work: Work): Term[] {
  const simplest = new Map<string, number>();
  return termsOver(known.refs).filter((term) => {
    const values: number[] = [];
    for (const cursor of cursors) {
      const count = countOf(term, cursor);
      work.left--;
      if (!(count >= 0 && count <= cursor.sheet.length - cursor.line)) return false;
      values.push(count);
    }
    if (depth > 0) return true;
    const key = values.join();
    if (!simplest.has(key)) simplest.set(key, term.form.price);
    return simplest.get(key) === term.form.price && values.some((count) => count > 1);
  });
}

/** Boards and tables whose size is always the same. */
function fixedCounts({ cursors, known, depth }: Position): Term[] {
  const each = (measure: (cursor: Cursor) => number): number | undefined => same(cursors.map(measure));
  const left = ({ sheet, line }: Cursor): number => sheet.filled - line;
  const side = each(({ sheet, line }) =>
    sheet.widths[line] === 1 ? sheet.sizeOf(line) : sheet.widths[line]!,
  );
  const isBoard = cursors.every(({ sheet, line }) => {
    if (!side || side > MOST_FIXED_ROWS || line + side > sheet.length) return false;
    if (sheet.widths[line]! > 1) return sheet.runEnds[line]! >= line + side;
    return Array.from({ length: side }).every(
      (_, row) => sheet.widths[line + row] === 1 && sheet.sizeOf(line + row) === side,
    );
  });
  const least = cursors[0]!.sheet.marks[cursors[0]!.line]! & WORDS ? 3 : 4;
  const others = [
    each(({ sheet, line }) => sheet.runEnds[line]! - line),
    ...(depth > 0
      ? known.refs.map((ref) => each((cursor) => left(cursor) / countOf(plainTerm(ref), cursor)))
      : []),
  ].filter((count): count is number => Number.isInteger(count) && (depth > 0 || cursors.length >= 3));
  return [
    ...(side && isBoard && side >= least ? [constantTerm(side, 5)] : []),
    ...[...new Set(others)]
      .filter((count) => count >= 6 && count <= MOST_FIXED_ROWS)
      .map((count) => constantTerm(count, 9)),
  ];
}

/** Every line or run of rows that could come next. */
export function moves(position: Position, final: Unstated | undefined, work: Work): Step[] {
  const { cursors, known, depth, nextId: id } = position;
  const ends = endings(position, final, work);
  const rows = (count: Term | Unstated, stride = 1): Step => ({ kind: "rows", id, count, stride });
  if (cursors[0]!.sheet.view === "tokens") {
    const stated = counts(position, work).filter((term) => isCommon(term) || isProduct(term));
    const all = [...stated, ...ends.filter(({ until }) => until.length > 0)];
    return [{ kind: "line", id }, ...all.flatMap((count) => STRIDES.map((stride) => rows(count, stride)))];
  }
  const mayLack = known.refs.map(plainTerm).filter((term) => {
    const isLength = (cursor: Cursor): boolean =>
      [0, cursor.sheet.widths[cursor.line], cursor.sheet.sizeOf(cursor.line)].includes(countOf(term, cursor));
    return cursors.every(isLength) && (depth > 0 || cursors.some((cursor) => countOf(term, cursor) === 0));
  });
  return [
    { kind: "line", id },
    ...mayLack.map((length): Step => ({ kind: "line", id, length })),
    ...[...counts(position, work), ...fixedCounts(position), ...ends].map((count) => rows(count)),
  ];
}
