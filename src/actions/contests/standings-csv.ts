import type { Actor } from "../../rules/access.js";
import type { Format } from "../../rules/contests/formats/format.js";
import { FORMATS } from "../../rules/contests/formats/index.js";
import type { Site } from "../site.js";
import { readStandings, type StandingsCell, type StandingsRow, type ViewRequest } from "./standings.js";

export const EVERY_ROW = { page: 1, limit: Number.MAX_SAFE_INTEGER };

type Columns<Item> = Readonly<Record<string, (item: Item) => string | number | null>>;

const ROW_COLUMNS: Columns<StandingsRow> = {
  rank: (row) => row.rank,
  user: (row) => row.key,
  name: (row) => row.name,
  organization: (row) => row.organization,
  status: (row) => (row.virtual ? "virtual" : row.unranked ? "guest" : "official"),
  solved: (row) => row.solved,
  penalty: (row) => row.penalty,
  score: (row) => row.score,
};

const COUNTS: Columns<StandingsCell> = { tries: (cell) => cell.tries, pending: (cell) => cell.pending };
const CELL_COLUMNS: Record<Format["ranksBy"], Columns<StandingsCell>> = {
  solved: { minute: (cell) => cell.solvedMinute, ...COUNTS },
  score: { score: (cell) => cell.score, ...COUNTS },
};

/** Every row that the actor may see. A spreadsheet reads it as UTF-8, and no name as a formula. */
export async function standingsCsv(
  site: Site,
  actor: Actor,
  slug: string,
  request: ViewRequest,
): Promise<string> {
  const { stringify } = await import("csv-stringify/sync");
  const { visit, problems, rows } = readStandings(site, actor, slug, { ...EVERY_ROW, ...request });
  const cellColumns = CELL_COLUMNS[FORMATS[visit.contest.scoring].ranksBy];
  const heading = [
    ...Object.keys(ROW_COLUMNS),
    ...problems.flatMap(({ label }) => Object.keys(cellColumns).map((name) => `${label} ${name}`)),
  ];
  const records = rows.map((row) => [
    ...Object.values(ROW_COLUMNS).map((read) => read(row)),
    ...row.cells.flatMap((cell) => Object.values(cellColumns).map((read) => read(cell))),
  ]);
  return stringify([heading, ...records], { bom: true, escape_formulas: true });
}
