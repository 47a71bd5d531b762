import { BLOCK_PRICE, basePrice, type Fit, fitOf } from "./fit.js";
import { counts, endings, finalMarker, moves, type Position } from "./moves.js";
import { LEADING, type Sheet, WORDS } from "./sheet.js";
import { type Cursor, isUnstated, type Step, type Unstated, Walk, type Work } from "./steps.js";
import { isCommon, NOTHING_KNOWN } from "./terms.js";

export interface Shape {
  readonly fits: readonly Fit[];
  readonly price: number;
}

/** A shape without what it met in the tests, which would fill the memory if every guess kept it. */
interface Guess {
  readonly steps: readonly Step[];
  readonly price: number;
}

/** A shape for the start of every test. While a block is open, it holds the block's steps. */
interface Frame extends Position, Guess {
  readonly effort: number;
  readonly outer?: Frame;
}

const MOST_STEPS = 14;
const MOST_DEPTH = 2;
const TRIAL_ROUNDS = 10;
const TRIED_FIRST_FROM = 2000;
/** The most by which hints at a wrong turn can have put off a right shape. */
const SLACK = 6;

const startsOf = (sheets: readonly Sheet[]): Cursor[] =>
  sheets.map((sheet) => ({ sheet, line: 0, heads: [], row: 1 }));
const isOver = ({ sheet, line }: Cursor): boolean => line >= sheet.filled;

/** Rows seldom end amid like lines, or amid a line of the file. */
function endsBadly({ sheet, line }: Cursor): boolean {
  if (line === 0 || line >= sheet.filled) return false;
  return sheet.view === "tokens"
    ? !(sheet.marks[line]! & LEADING)
    : sheet.kindOf(line - 1) === sheet.kindOf(line);
}

/** Reads all tests in step, trying the shortest descriptions first. A block is guessed from its first round. */
class Search {
  /** What is left to try, by its effort. */
  readonly #agenda: (() => void)[][] = [];
  readonly #final: Unstated | undefined;
  readonly #lines: number;
  /** Every test begins with the same few numbers, which must mean something. */
  readonly #hasHeader: boolean;
  #now = 0;
  #best: Guess | undefined;

  constructor(
    private readonly sheets: readonly Sheet[],
    private readonly work: Work,
    private limit: number,
  ) {
    const first = sheets[0]!;
    this.#final = finalMarker(sheets);
    this.#lines = sheets.reduce((sum, { length }) => sum + length, 0);
    this.#hasHeader =
      first.widths[0]! <= 6 &&
      !(first.marks[0]! & WORDS) &&
      sheets.filter((sheet) => sheet.kindOf(0) === first.kindOf(0)).length > 0.8 * sheets.length;
  }

  run(): Guess | undefined {
    const cursors = startsOf(this.sheets);
    this.#expand({
      cursors,
      known: NOTHING_KNOWN,
      depth: 0,
      nextId: 0,
      steps: [],
      price: 0,
      effort: 0,
    });
    for (; this.#now < Math.min(this.#agenda.length, this.limit + SLACK); this.#now++)
      for (const attempt of this.#agenda[this.#now] ?? []) {
        if (this.work.left <= 0) return this.#best;
        attempt();
      }
    return this.#best;
  }

  #plan(effort: number, attempt: () => void): void {
    const turn = Math.max(this.#now, Math.floor(effort));
    this.#agenda[turn] ??= [];
    this.#agenda[turn].push(attempt);
    this.work.left -= 10;
  }

  #expand(frame: Frame): void {
    const { steps, outer, known, effort, price, depth, nextId } = frame;
    if (price >= this.limit) return;
    if (outer && (steps.length > 1 || steps[0]?.kind === "rows")) this.#close(frame, outer);
    const cursors = frame.cursors.filter((cursor) => !isOver(cursor));
    if (cursors.length === 0 || nextId >= MOST_STEPS) return;
    for (const step of moves(frame, this.#final, this.work)) {
      const more = basePrice(step, known);
      if (price + more < this.limit) this.#plan(effort + more, () => this.#advance(frame, step, nextId + 1));
    }
    if (depth >= MOST_DEPTH || (outer && steps.length === 0)) return;
    const opened = { ...frame, cursors, depth: depth + 1, steps: [], outer: frame };
    const more = BLOCK_PRICE + 1;
    this.#plan(effort + more, () => this.#expand({ ...opened, price: price + more, effort: effort + more }));
  }

  #close({ steps, nextId: id, effort }: Frame, outer: Frame): void {
    for (const count of [
      ...counts(outer, this.work).filter(isCommon),
      ...endings(outer, this.#final, this.work),
    ]) {
      const block: Step = { kind: "block", id, count, steps };
      const more = isUnstated(count) ? 2 : count.form.price - 1;
      this.#plan(effort + more, () => this.#advance(outer, block, id + 1));
    }
  }

  #try(frame: Frame, step: Step, walk: Walk): { fit: Fit; cursors: Cursor[] } | undefined {
    const cursors = frame.cursors.map((cursor) => ({ ...cursor }));
    if (!cursors.every((cursor) => walk.take(step, cursor))) return undefined;
    const fit = fitOf(step, walk, frame.known, this.work);
    if (!fit || frame.price + fit.price >= this.limit) return undefined;
    // Any input is some lines of some tokens, and what is made from that is seldom legal.
    const isShapeless = fit.vague && step.kind !== "line" && isUnstated(step.count) && this.#hasHeader;
    return isShapeless ? undefined : { fit, cursors };
  }

  #advance(frame: Frame, step: Step, nextId: number): void {
    if (step.kind === "block" && this.#lines > TRIED_FIRST_FROM) {
      const trial = this.#try(frame, step, new Walk(this.work, TRIAL_ROUNDS));
      if (!trial || trial.fit.vague) return;
    }
    const walk = new Walk(this.work);
    const { fit, cursors } = this.#try(frame, step, walk) ?? {};
    if (!fit || !cursors) return;
    let price = frame.price + fit.price;
    if (step.kind !== "line" && frame.depth === 0) {
      const rounds = [...walk.rounds.get(step.id)!];
      if (Math.max(...rounds) < 2) return;
      const isSteady = rounds.length === 1 && cursors.length >= 3;
      if (isSteady && isUnstated(step.count) && step.count.until.length === 0) price += 12;
    }
    const steps = [...frame.steps, step];
    if (frame.depth === 0 && cursors.every(isOver)) {
      if (price >= this.limit) return;
      this.#best = { steps, price };
      this.limit = price;
      return;
    }
    const { known } = fit;
    const isDoubtful = step.kind !== "line" && cursors.some(endsBadly);
    const effort = frame.effort + fit.effort + (isDoubtful ? 3 : 0);
    this.#plan(effort, () => this.#expand({ ...frame, cursors, known, nextId, steps, price, effort }));
  }
}

/** The cheapest shape of all these tests that the work suffices to find, if it costs less than `limit`. */
export function searchShape(sheets: readonly Sheet[], work: Work, limit: number): Shape | undefined {
  const best = new Search(sheets, work, limit).run();
  if (!best) return undefined;
  const walk = new Walk(work);
  for (const cursor of startsOf(sheets)) for (const step of best.steps) walk.take(step, cursor);
  const fits: Fit[] = [];
  for (const step of best.steps) fits.push(fitOf(step, walk, fits.at(-1)?.known ?? NOTHING_KNOWN, work)!);
  return { fits, price: best.price };
}
