import type { Account, Actor } from "../../rules/accounts/access.js";
import type { ContestFormat } from "../../rules/contests/formats/format.js";
import { FORMATS } from "../../rules/contests/formats/index.js";
import { EVERY_ROW } from "../../rules/paging.js";
import { excelText, inert } from "../../rules/spreadsheet-text.js";
import { membersOf } from "../../store/contests/members.js";
import { asOverseer, type Identity, identityOf } from "../../store/courses/oversight.js";
import type { Site } from "../site.js";
import { readStandings, type StandingsCell, type StandingsRow, type ViewRequest } from "./standings.js";

type Columns<Item> = Readonly<Record<string, (item: Item) => string | number | null>>;

const ROW_COLUMNS: Columns<StandingsRow> = {
  rank: (row) => row.rank,
  user: (row) => inert(row.key),
  name: (row) => inert(row.name),
  organization: (row) => inert(row.organization),
  status: (row) => (row.virtual ? "virtual" : row.unranked ? "guest" : "official"),
  solved: (row) => row.solved,
  penalty: (row) => row.penalty,
  score: (row) => row.score,
};

const COUNTS: Columns<StandingsCell> = { tries: (cell) => cell.tries, pending: (cell) => cell.pending };
const CELL_COLUMNS: Record<ContestFormat["ranksBy"], Columns<StandingsCell>> = {
  solved: { minute: (cell) => cell.solvedMinute, ...COUNTS },
  score: { score: (cell) => cell.score, ...COUNTS },
};

/** A member's missing value keeps its place, so that a team's names and numbers pair up. */
function listed(values: readonly (string | null)[]): string | null {
  return values.some(Boolean) ? excelText(values.join("; ")) : null;
}

const IDENTITY_COLUMNS: Columns<readonly Identity[]> = {
  "real name": (members) => listed(members.map(({ realName }) => realName)),
  "student number": (members) => listed(members.map(({ studentNumber }) => studentNumber)),
};

function identityValues(
  { db, now }: Site,
  reader: Account,
  participantId: number,
): (string | number | null)[] {
  const overseer = asOverseer(reader, now());
  const members = membersOf(db, participantId).flatMap(
    (username) => identityOf(db, overseer, username) ?? [],
  );
  return Object.values(IDENTITY_COLUMNS).map((read) => read(members));
}

/** Every row that the actor may see. A spreadsheet reads it as UTF-8, and no name as a formula. */
export async function standingsCsv(
  site: Site,
  actor: Actor,
  slug: string,
  { realNames, ...request }: ViewRequest & { readonly realNames?: boolean },
): Promise<string> {
  const { stringify } = await import("csv-stringify/sync");
  const { visit, view, problems, rows } = readStandings(site, actor, slug, { ...EVERY_ROW, ...request });
  const cellColumns = CELL_COLUMNS[FORMATS[visit.contest.scoring].ranksBy];
  const staff = realNames && view === "staff" && actor;
  const heading = [
    ...Object.keys(ROW_COLUMNS),
    ...problems.flatMap(({ label }) => Object.keys(cellColumns).map((name) => inert(`${label} ${name}`))),
    ...(staff ? Object.keys(IDENTITY_COLUMNS) : []),
  ];
  const records = rows.map((row) => [
    ...Object.values(ROW_COLUMNS).map((read) => read(row)),
    ...row.cells.flatMap((cell) => Object.values(cellColumns).map((read) => read(cell))),
    ...(staff ? identityValues(site, staff, row.participantId) : []),
  ]);
  // Not `escape_formulas`, which would spoil the ="00123" that keeps a number's zeros.
  return stringify([heading, ...records], { bom: true });
}
