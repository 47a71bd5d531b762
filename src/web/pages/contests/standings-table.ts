import type { Request } from "express";
import type { StandingsCell, StandingsProblem, StandingsRow } from "../../../actions/contests/standings.js";
import type { Contest } from "../../../rules/contests/contest.js";
import { FORMATS } from "../../../rules/contests/formats/index.js";
import { type Message, message, type Text } from "../../../rules/message.js";
import { bodiesOf } from "../../prepared.js";
import { sharedHtml } from "../../views.js";

interface CellLook {
  /** Picks its shape and colour. */
  readonly is: "first" | "solved" | "partial" | "failed" | "pending";
  readonly figure: number | null;
  readonly note: Text | null;
  /** All of it in words. */
  readonly words: Message;
}

function lookOf(cell: StandingsCell, byScore: boolean): CellLook | null {
  const { tries, pending, solvedMinute: minute, score, firstSolve } = cell;
  const tried = message("standings.cell.tries", { count: tries });
  const waiting = message("standings.cell.waiting", { count: pending });
  const look = (is: CellLook["is"], figure: number | null, note: Text | null): CellLook => ({
    is,
    figure,
    note,
    words: message(`standings.${byScore ? "scored" : "tried"}.${is}`, {
      tried,
      waiting,
      score,
      minute: minute ?? 0,
    }),
  });
  if (pending > 0 && byScore) return look("pending", tries > 0 ? score : null, waiting);
  if (minute !== null) return look(firstSolve ? "first" : "solved", byScore ? score : minute, tried);
  if (pending > 0) return look("pending", pending, tries > 0 ? `✗ ${tries}` : null);
  if (tries === 0) return null;
  return byScore ? look(score > 0 ? "partial" : "failed", score, tried) : look("failed", tries, null);
}

/** What the reveal points out in a row: the column that comes next, and the one just uncovered. */
interface RowMarks {
  readonly next?: number;
  readonly uncovered?: number;
}

/** The context of the view `contests/standings/table`. A verdict changes few rows, so each is kept. */
export function tableOf(
  request: Request,
  contest: Contest,
  { problems, rows }: { problems: readonly StandingsProblem[]; rows: readonly StandingsRow[] },
  marksOf: (row: StandingsRow) => RowMarks = () => ({}),
): object {
  const { ranksBy, marksFirstSolves } = FORMATS[contest.scoring];
  const byScore = ranksBy === "score";
  const rowHtml = (row: StandingsRow): string => {
    const marks = marksOf(row);
    return bodiesOf(request).get("html", ["row", request.locale, byScore, row, marks], () => {
      const cells = row.cells.map((cell) => ({ look: lookOf(cell, byScore) }));
      const organization = row.organization === row.name ? null : row.organization;
      return sharedHtml(request, "contests/standings/row", {
        ...row,
        ...marks,
        organization,
        cells,
        byScore,
      });
    }).text;
  };
  return { problems, byScore, marksFirstSolves, rowsHtml: rows.map(rowHtml).join("") };
}
