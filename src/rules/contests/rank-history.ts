import { append } from "../lists.js";
import { minuteOf, type Totals } from "./formats/format.js";
import { FORMATS } from "./formats/index.js";
import { type StandingsLine, type StandingsSettings, tallyOf, totalsOf } from "./lines.js";
import type { Ranking } from "./ranking.js";

/** From the end of this minute of the contest on, the participant had this rank. */
export interface RankStep {
  readonly minute: number;
  readonly rank: number;
}

export interface Change {
  readonly minute: number;
  readonly totals: Totals;
}

const NOTHING = totalsOf([]);

/** A line is replaced whenever it changes, so its past is worked out once. */
type Pasts = WeakMap<StandingsLine, Change[]>;

function pastOf(layout: StandingsSettings, line: StandingsLine, pasts: Pasts): Change[] {
  const known = pasts.get(line);
  if (known) return known;
  const changes: Change[] = [];
  const tallies = layout.problems.map(({ id }) => tallyOf(layout, [], id));
  for (const [index, run] of line.runs.entries()) {
    const column = layout.problems.findIndex(({ id }) => id === run.problemId);
    const before = tallies[column];
    if (!before || run.verdict === null) continue;
    const after = tallyOf(layout, line.runs.slice(0, index + 1), run.problemId);
    tallies[column] = after;
    if (after.score !== before.score) changes.push({ minute: minuteOf(run), totals: totalsOf(tallies) });
  }
  pasts.set(line, changes);
  return changes;
}

/** For each of some ranked lines, its rank at minute 0 and at each minute that changed it. */
export function rankHistories(
  ranking: Ranking,
  followed: readonly StandingsLine[],
  pasts: Pasts,
): RankStep[][] {
  const { compare } = FORMATS[ranking.layout.scoring];
  const lines = ranking.lines.filter(({ participant }) => ranking.ranks(participant));
  const byMinute = new Map<number, [number, Totals][]>([[0, []]]);
  for (const [place, line] of lines.entries())
    for (const { minute, totals } of pastOf(ranking.layout, line, pasts))
      append(byMinute, minute, [place, totals]);
  const minutes = [...byMinute].sort(([a], [b]) => a - b);

  return followed.map((line) => {
    const ownPlace = lines.indexOf(line);
    const standing = lines.map(() => NOTHING);
    const steps: RankStep[] = [];
    let own = NOTHING;
    let ahead = 0;
    const isAhead = (totals = NOTHING): boolean => compare(totals, own) < 0;
    for (const [minute, changes] of minutes) {
      for (const [place, totals] of changes) {
        const before = standing[place];
        standing[place] = totals;
        if (place === ownPlace) {
          own = totals;
          ahead = standing.filter(isAhead).length;
        } else ahead += Number(isAhead(totals)) - Number(isAhead(before));
      }
      if (steps.at(-1)?.rank !== ahead + 1) steps.push({ minute, rank: ahead + 1 });
    }
    return steps;
  });
}
