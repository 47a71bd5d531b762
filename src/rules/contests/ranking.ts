import { naturally } from "../natural-order.js";
import type { Page } from "../paging.js";
import type { Participant } from "./contest.js";
import { minuteOf, type Tally, type Totals } from "./formats/format.js";
import { FORMATS } from "./formats/index.js";
import { inOrderMade, isOfficial, type StandingsLine, type StandingsSettings } from "./lines.js";
import type { Run } from "./run.js";

export interface StandingsProblem {
  /** A ContestProblem's id. */
  readonly id: number;
  readonly label: string;
  /** These three count ranked participants only. */
  readonly tries: number;
  readonly solves: number;
  readonly pending: number;
}

export interface StandingsCell {
  /** The judged runs that count, the solving one included. */
  readonly tries: number;
  readonly pending: number;
  readonly solvedMinute: number | null;
  readonly score: number;
  readonly firstSolve: boolean;
}

export interface StandingsRow
  extends Pick<Participant, "key" | "name" | "organization" | "unranked">,
    Omit<Totals, "lastSolveMinute"> {
  readonly participantId: number;
  /** Null for a guest, and for a virtual participant in any view but their own. */
  readonly rank: number | null;
  readonly virtual: boolean;
  /** In the order of the problems. */
  readonly cells: readonly StandingsCell[];
}

/** The same for all who have the same view. */
export interface StandingsPage extends Page<StandingsRow> {
  /** How many rows match, on all pages. */
  readonly total: number;
}

/** Those who share a rank are listed by name. */
export function listingOrder({ scoring }: StandingsSettings): (a: StandingsLine, b: StandingsLine) => number {
  const { compare } = FORMATS[scoring];
  return (a, b) =>
    compare(a, b) || naturally(a.participant.name, b.participant.name) || a.participant.id - b.participant.id;
}

function precedes(run: Run | undefined, other: Run | undefined): boolean {
  return run !== undefined && (!other || inOrderMade(run, other) < 0);
}

/** One problem, over all the lines that it is given. */
class Column {
  tries = 0;
  solves = 0;
  pending = 0;
  #firstSolve?: Run;
  #firstPending?: Run;
  /** The earliest of another participant than `#firstPending`'s. */
  #secondPending?: Run;

  add({ tries, pending, solvedBy }: Tally, official: boolean): void {
    this.tries += tries;
    this.pending += pending.length;
    if (solvedBy) this.solves++;
    if (!official) return;
    if (precedes(solvedBy, this.#firstSolve)) this.#firstSolve = solvedBy;
    const waiting = pending[0];
    if (precedes(waiting, this.#firstPending))
      [this.#firstPending, this.#secondPending] = [waiting, this.#firstPending];
    else if (precedes(waiting, this.#secondPending)) this.#secondPending = waiting;
  }

  /** Nobody, while someone else's earlier run still awaits its verdict. */
  get firstSolver(): number | undefined {
    const solver = this.#firstSolve?.participantId;
    const rival = this.#firstPending?.participantId === solver ? this.#secondPending : this.#firstPending;
    return precedes(rival, this.#firstSolve) ? undefined : solver;
  }
}

/** Lines in their order, with all that comes of comparing them. */
export class Ranking {
  readonly problems: readonly StandingsProblem[];
  readonly #ranks: (number | null)[] = [];
  readonly #places = new Map<number, number>();
  readonly #firstSolvers: (number | undefined)[];

  constructor(
    readonly layout: StandingsSettings,
    /** Already in `listingOrder`. */
    readonly lines: readonly StandingsLine[],
    /** A virtual participant to rank among the official ones. */
    readonly visitorId?: number,
  ) {
    const { compare, marksFirstSolves } = FORMATS[layout.scoring];
    const ranked: StandingsLine[] = [];
    let rank = 0;
    for (const line of lines) {
      this.#places.set(line.participant.id, this.#ranks.length);
      const isRanked = this.ranks(line.participant);
      if (isRanked) {
        const above = ranked.at(-1);
        ranked.push(line);
        if (!above || compare(above, line) !== 0) rank = ranked.length;
      }
      this.#ranks.push(isRanked ? rank : null);
    }
    const columns = layout.problems.map(({ id, label }) => ({ id, label, column: new Column() }));
    for (const { participant, tallies } of ranked) {
      const official = isOfficial(participant);
      tallies.forEach((tally, index) => void columns[index]?.column.add(tally, official));
    }
    this.#firstSolvers = columns.map(({ column }) => (marksFirstSolves ? column.firstSolver : undefined));
    this.problems = columns.map(({ id, label, column: { tries, solves, pending } }) => ({
      id,
      label,
      tries,
      solves,
      pending,
    }));
  }

  ranks(participant: Participant): boolean {
    return isOfficial(participant) || participant.id === this.visitorId;
  }

  /** An index into `lines`. */
  placeOf(participantId: number): number | undefined {
    return this.#places.get(participantId);
  }

  /** Its rank and first solves are those of its participant here, whatever results the line holds. */
  rowOf(line: StandingsLine): StandingsRow {
    const { id, key, name, organization, unranked, virtualStart } = line.participant;
    return {
      participantId: id,
      rank: this.#ranks[this.placeOf(id) ?? -1] ?? null,
      key,
      name,
      organization,
      unranked,
      virtual: virtualStart !== null,
      solved: line.solved,
      penalty: line.penalty,
      score: line.score,
      cells: line.tallies.map(({ tries, pending, solvedBy, score }, column) => ({
        tries,
        pending: pending.length,
        solvedMinute: solvedBy ? minuteOf(solvedBy) : null,
        score,
        firstSolve: this.#firstSolvers[column] === id,
      })),
    };
  }
}
