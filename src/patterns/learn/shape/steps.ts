import type { Sheet } from "./sheet.js";
import { countOf, type Row, type Term } from "./terms.js";

/** A count that the input does not state: up to these tokens, or with none up to the end. */
export interface Unstated {
  readonly until: readonly string[];
}

/** A shape says only which lines belong together. What stands on them is worked out afterwards. */
export type Step =
  | { readonly kind: "line"; readonly id: number; readonly length?: Term }
  | { readonly kind: "rows"; readonly id: number; readonly count: Term | Unstated; readonly stride: number }
  | {
      readonly kind: "block";
      readonly id: number;
      readonly count: Term | Unstated;
      readonly steps: readonly Step[];
    };

/** How far a test has been read. */
export interface Cursor {
  readonly sheet: Sheet;
  line: number;
  heads: readonly number[];
  readonly row: number;
}

/** Lines that a step read in one go. */
export interface Span extends Row {
  readonly end: number;
}

/** Counts down, so that learning is bounded without a clock. */
export interface Work {
  left: number;
}

/** Beyond so many spans of one step, only a sample is kept. */
const SPANS_KEPT = 4000;
const KINDS_KEPT = 60;

export function isUnstated(count: Term | Unstated): count is Unstated {
  return "until" in count;
}

/** Follows steps through tests, and notes what each one meets. */
export class Walk {
  readonly spans = new Map<number, Span[]>();
  /** The numbers of rounds that each loop had. */
  readonly rounds = new Map<number, Set<number>>();

  /** With `mostRounds`, it is a trial that leaves each block early. */
  constructor(
    private readonly work: Work,
    private readonly mostRounds = Number.POSITIVE_INFINITY,
  ) {}

  /** Whether the step can be taken. It moves the cursor. */
  take(step: Step, cursor: Cursor, isOutermost = true): boolean {
    this.work.left -= 4;
    if (step.kind === "block") return this.#block(step, cursor, isOutermost ? this.mostRounds : undefined);
    if (step.kind === "rows") return this.#rows(step, cursor);
    const length = step.length ? countOf(step.length, cursor) : 1;
    if (length === 0) return true;
    const heads = [...cursor.heads];
    heads[step.id] = cursor.line;
    this.#note(step, cursor, cursor.line + 1);
    const isThere = cursor.line < cursor.sheet.length;
    if (isThere) cursor.line++;
    cursor.heads = heads;
    return length > 0 && (isThere || (isOutermost && cursor.sheet.view !== "tokens"));
  }

  #note({ id }: Step, { sheet, line, heads }: Cursor, end: number): void {
    const spans = this.spans.get(id) ?? this.spans.set(id, []).get(id)!;
    if (spans.length < SPANS_KEPT || line % 61 === 0) spans.push({ sheet, line, heads, row: 1, end });
  }

  #counted({ id }: Step, rounds: number): true {
    (this.rounds.get(id) ?? this.rounds.set(id, new Set()).get(id)!).add(rounds);
    return true;
  }

  #rows(step: Step & { kind: "rows" }, cursor: Cursor): boolean {
    const { count, stride } = step;
    const { sheet, line } = cursor;
    let [end, marker] = [line, 0];
    if (!isUnstated(count)) end += stride * countOf(count, cursor);
    else if (count.until.length === 0) end = Math.max(line, sheet.filled);
    else {
      while (end < sheet.length && !sheet.linesOf(count.until, end)) end += stride;
      this.work.left -= (end - line) / 4;
      marker = sheet.linesOf(count.until, end);
      if (!marker) return false;
    }
    if (!(end >= line && end <= sheet.length)) return false;
    if (end > line) this.#note(step, cursor, end);
    cursor.line = end + marker;
    return this.#counted(step, (end - line) / stride);
  }

  #block(step: Step & { kind: "block" }, cursor: Cursor, mostRounds = Number.POSITIVE_INFINITY): boolean {
    const { count, steps } = step;
    const { sheet } = cursor;
    const stated = isUnstated(count) ? Number.POSITIVE_INFINITY : countOf(count, cursor);
    if (!isUnstated(count) && !(stated >= 0 && stated <= sheet.length - cursor.line)) return false;
    let round = 0;
    for (; round < Math.min(stated, mostRounds); round++) {
      const start = cursor.line;
      if (isUnstated(count)) {
        const marker = count.until.length > 0 ? sheet.linesOf(count.until, start) : 0;
        cursor.line += marker;
        if (marker || (count.until.length === 0 && start >= sheet.filled)) break;
      }
      for (const inner of steps) if (!this.take(inner, cursor, false)) return false;
      if (cursor.line === start) return false;
    }
    return this.#counted(step, round);
  }
}

/** About `most` of the spans' lines: from each test, from both ends of each run of like lines, and of every kind. */
export function sampleRows(spans: readonly Span[], most: number, work: Work): Row[] {
  const rows: Row[] = [];
  const kinds = new Set<number>();
  const share = Math.max(2, most / spans.length);
  const stride = Math.ceil(spans.length / most);
  for (const [index, { sheet, line: first, end, heads }] of spans.entries()) {
    const full = rows.length + (index % stride === 0 ? share : 0);
    for (let line = first; line < end && (rows.length < full || kinds.size < KINDS_KEPT); ) {
      const next = Math.min(end, sheet.runEnds[line]!);
      const isNew = kinds.size < KINDS_KEPT && kinds.size < kinds.add(sheet.kindOf(line)).size;
      if (isNew || rows.length < full) {
        rows.push({ sheet, line, heads, row: line - first + 1 });
        if (next > line + 1) rows.push({ sheet, line: next - 1, heads, row: next - first });
      }
      work.left--;
      line = next;
    }
  }
  work.left -= 6 * rows.length;
  return rows;
}
