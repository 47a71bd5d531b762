import { LRUCache } from "lru-cache";
import type { Actor } from "../../rules/accounts/access.js";
import type { Scoreboard } from "../../rules/contests/board.js";
import { lineOf, type StandingsLine } from "../../rules/contests/lines.js";
import type { Ranking, StandingsPage, StandingsProblem, StandingsRow } from "../../rules/contests/ranking.js";
import { STAFF_VIEW, type StandingsView, seenByOwner, viewAt } from "../../rules/contests/views.js";
import { fetchPage, type PageRequest } from "../../rules/paging.js";
import type { Site } from "../site.js";
import { type Visit, visitContest } from "./find.js";
import { LiveStandings } from "./live-standings.js";
import { searchParticipants } from "./people/search.js";

export type { StandingsCell, StandingsProblem, StandingsRow } from "../../rules/contests/ranking.js";

export interface ViewRequest {
  /** Staff, or a virtual participant, ask for what the public sees. */
  readonly asPublic?: boolean;
}

interface StandingsRequest extends PageRequest, ViewRequest {
  /** Part of a name, key or organization. */
  readonly search?: string;
}

export interface Standings extends StandingsPage, Pick<StandingsView, "frozen" | "sealed"> {
  readonly visit: Visit;
  readonly view: StandingsView["kind"];
  /** A virtual participant's clock is running, so the rows change with time and without any event. */
  readonly replaying: boolean;
  /** Empty before the start, except for staff. */
  readonly problems: readonly StandingsProblem[];
  /** The actor's own results, frozen ones too, under their rank in this view. `page` ignores the search. */
  readonly me: { readonly row: StandingsRow; readonly page: number } | null;
  /** Stands for all but `visit` and `me`, on every page. No withheld result has a part in it. */
  readonly revision: string;
}

interface Sight {
  readonly visit: Visit;
  readonly view: StandingsView;
  readonly live: LiveStandings;
  readonly board: Scoreboard;
}

export function liveStandingsOf({ db, caches }: Site, contestId: number): LiveStandings {
  // What a transaction has written may yet be rolled back.
  if (db.inTransaction) return new LiveStandings(db, contestId);
  const kept = caches.liveStandings.get(contestId);
  if (kept?.catchUp()) return kept;
  const live = new LiveStandings(db, contestId);
  caches.liveStandings.set(contestId, live);
  return live;
}

/** The board that the actor may see. */
export function sightOf(site: Site, actor: Actor, slug: string, { asPublic }: ViewRequest = {}): Sight {
  const visit = visitContest(site, actor, slug);
  const view =
    visit.manages && !asPublic
      ? STAFF_VIEW
      : viewAt(visit.contest, site.now(), asPublic ? undefined : visit.participant);
  const live = liveStandingsOf(site, visit.contest.id);
  return { visit, view, live, board: live.boardOf(view) };
}

const MOST_KEPT_ROWS = 10_000;

function folded(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

function matching(
  lines: readonly StandingsLine[],
  search: string,
  also: ReadonlySet<number>,
): readonly StandingsLine[] {
  if (!search) return lines;
  return lines.filter(
    ({ participant: { id, name, key, organization } }) =>
      also.has(id) || folded(`${name}\n${key}\n${organization ?? ""}`).includes(search),
  );
}

/** `also` are participants that match the search by what only this reader may know. */
function pageOf(
  { caches }: Site,
  ranking: Ranking,
  { page, limit, search = "" }: StandingsRequest,
  also: readonly number[],
): StandingsPage {
  const pages = caches.standingsPages.get(ranking) ?? new LRUCache({ maxSize: MOST_KEPT_ROWS });
  caches.standingsPages.set(ranking, pages);
  const key = `${page} ${limit} ${also} ${search}`;
  const kept = pages.get(key);
  if (kept) return kept;
  const lines = matching(ranking.lines, folded(search.trim()), new Set(also));
  const made = {
    ...fetchPage({ page, limit }, (count, offset) =>
      lines.slice(offset, offset + count).map((line) => ranking.rowOf(line)),
    ),
    total: lines.length,
  };
  pages.set(key, made, { size: made.rows.length + 50 });
  return made;
}

function ownRow({ visit, view, live, board }: Sight, limit: number): Standings["me"] {
  const entry = visit.participant && live.entries.get(visit.participant.id);
  const place = entry && board.ranking.placeOf(entry.participant.id);
  if (!entry || place === undefined) return null;
  const row = board.ranking.rowOf(lineOf(board.layout, seenByOwner(view, entry)));
  return { row, page: Math.floor(place / limit) + 1 };
}

export function readStandings(site: Site, actor: Actor, slug: string, request: StandingsRequest): Standings {
  const sight = sightOf(site, actor, slug, request);
  const { visit, view, board } = sight;
  const { kind, frozen, sealed } = view;
  const replaying = view.untilMs !== undefined;
  const also =
    kind === "staff" && request.search
      ? searchParticipants(site, actor, visit.contest.id, request.search).map(({ id }) => id)
      : [];
  return {
    ...pageOf(site, board.ranking, request, also),
    visit,
    view: kind,
    frozen,
    sealed,
    replaying,
    problems: board.ranking.problems,
    me: request.asPublic ? null : ownRow(sight, request.limit),
    revision: [visit.contest.id, kind, ...[frozen, sealed, replaying].map(Number), board.revision].join("-"),
  };
}
