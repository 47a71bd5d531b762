import { lineOf, type StandingsLine, type StandingsSettings, totalsOf, withheld } from "./lines.js";
import { listingOrder, Ranking } from "./ranking.js";

/** One cell is uncovered, and its row moves. Places are indexes into the rows. */
export interface RevealStep {
  readonly participantId: number;
  readonly column: number;
  readonly from: number;
  readonly to: number;
}

interface Covered {
  line: StandingsLine;
  readonly final: StandingsLine;
  /** Those still to uncover, from the left. */
  readonly columns: number[];
}

function cover(layout: StandingsSettings, final: StandingsLine, fromMs: number): Covered {
  const line = lineOf(layout, withheld(final, fromMs));
  const columns = line.tallies.flatMap(({ pending }, column) =>
    pending.some(({ elapsedMs }) => elapsedMs >= fromMs) ? [column] : [],
  );
  return { line, final, columns };
}

function uncover({ line, final }: Covered, column: number): StandingsLine {
  const tallies = final.tallies.map((tally, index) => (index > column && line.tallies[index]) || tally);
  return { ...line, tallies, ...totalsOf(tallies) };
}

/**
 * Uncovers the results from `fromMs` on, always the leftmost cell of the lowest row that has one.
 * Gives every step, and the standings after the first `stepsTaken` of them.
 */
export function reveal(
  layout: StandingsSettings,
  finalLines: readonly StandingsLine[],
  fromMs: number,
  stepsTaken: number,
): { steps: RevealStep[]; ranking: Ranking } {
  const order = listingOrder(layout);
  const rows = finalLines.map((line) => cover(layout, line, fromMs)).sort((a, b) => order(a.line, b.line));
  const current = (): Ranking =>
    new Ranking(
      layout,
      rows.map(({ line }) => line),
    );
  const steps: RevealStep[] = [];
  let ranking: Ranking | undefined;
  let from = rows.length - 1;
  for (let row = rows[from]; row; row = rows[from]) {
    const column = row.columns.shift();
    if (column === undefined) {
      from--;
      continue;
    }
    if (steps.length === stepsTaken) ranking = current();
    row.line = uncover(row, column);
    rows.splice(from, 1);
    let to = 0;
    for (let end = rows.length; to < end; ) {
      const middle = (to + end) >> 1;
      if (order((rows[middle] ?? row).line, row.line) < 0) to = middle + 1;
      else end = middle;
    }
    rows.splice(to, 0, row);
    steps.push({ participantId: row.line.participant.id, column, from, to });
    // Where the last submission counts, a row can fall.
    from = Math.max(from, to);
  }
  return { steps, ranking: ranking ?? current() };
}
