import type { Request, Router } from "express";
import { realNamesIn } from "../../../actions/accounts/privacy/names.js";
import { readRankHistories } from "../../../actions/contests/rank-history.js";
import { readStandings, type Standings } from "../../../actions/contests/standings.js";
import type { Site } from "../../../actions/site.js";
import type { Actor } from "../../../rules/accounts/access.js";
import { frozenFromMs } from "../../../rules/contests/phase.js";
import { type StandingsView, viewAt } from "../../../rules/contests/views.js";
import { MINUTE_MS } from "../../../rules/durations.js";
import { message } from "../../../rules/message.js";
import { queryText, requestedPage } from "../../forms.js";
import { bodiesOf, type Prepared } from "../../prepared.js";
import { pageHtml, render, sharedHtml } from "../../views.js";
import { tableOf } from "./standings-table.js";

const ROWS_PER_PAGE = 100;
const LONGEST_SEARCH = 100;

type SlugRequest = Request<{ slug: string }>;

interface Asked {
  readonly standings: Standings;
  readonly search: string;
  readonly asPublic: boolean;
  /** The query, without whatever else the address held. */
  readonly query: string;
}

function ask(site: Site, actor: Actor, request: SlugRequest): Asked {
  const { page } = requestedPage(request);
  const search = queryText(request, "q").trim().slice(0, LONGEST_SEARCH);
  const asPublic = queryText(request, "view") === "public";
  const wanted = { page, limit: ROWS_PER_PAGE, search, asPublic };
  const query = new URLSearchParams({
    ...(search && { q: search }),
    ...(asPublic && { view: "public" }),
    page: String(page),
  });
  return {
    standings: readStandings(site, actor, request.params.slug, wanted),
    search,
    asPublic,
    query: `?${query}`,
  };
}

/** The staff of a course know its students by their real names, where the standings have nicknames. */
function withRealNames(site: Site, actor: Actor, asked: Asked): Asked {
  const { standings } = asked;
  if (standings.view !== "staff") return asked;
  const rows = standings.rows.map((row) => {
    const names = realNamesIn(site, actor, row.participantId).join(", ");
    return names ? { ...row, organization: [names, row.organization].filter(Boolean).join(" · ") } : row;
  });
  const seen = [standings.total, rows.map((row) => [row.participantId, row.organization])];
  const revision = standings.revision + JSON.stringify(seen);
  return { ...asked, standings: { ...standings, rows, revision } };
}

/** The notices, the table and its pager. It is given nothing of the viewer's own, so all with one view share it. */
function boardOf(request: Request, { standings, search, query }: Asked): Prepared {
  const { visit, me: _own, ...shared } = standings;
  const { contest } = visit;
  return bodiesOf(request).get("html", ["board", request.locale, query, shared.revision, contest], () => {
    const frozenMinute = Math.floor(((contest.freezesAt ?? 0) - contest.startsAt) / MINUTE_MS);
    const table = tableOf(request, contest, shared);
    const from =
      shared.view === "public" && `/contests/${encodeURIComponent(contest.slug)}/standings/board${query}`;
    const context = { ...shared, contest, from, search, frozenMinute, table };
    return sharedHtml(request, "contests/standings/board", context, query);
  });
}

/** Nothing until some rank has changed. */
function plotOf(site: Site, request: SlugRequest, { standings, asPublic }: Asked): object | undefined {
  const { contest, participant } = standings.visit;
  const histories = readRankHistories(site, request.actor, contest.slug, { asPublic });
  if (histories.every(({ steps }) => steps.length < 2)) return undefined;
  const lines = histories.map(({ participantId, name, steps }) => ({
    name,
    steps,
    mine: participantId === participant?.id,
    last: steps.at(-1),
    lowest: Math.max(...steps.map(({ rank }) => rank)),
  }));
  const isFinal = standings.visit.phase === "ended" && !standings.frozen;
  return { lines, until: isFinal ? Math.floor((contest.endsAt - contest.startsAt) / MINUTE_MS) : 0 };
}

function isWithholding({ frozen, sealed }: StandingsView): boolean {
  return frozen || sealed;
}

function pageOf(site: Site, request: SlugRequest, asked: Asked): object {
  const { visit, view, me, problems, frozen, sealed } = asked.standings;
  const { contest } = visit;
  const over = site.now() >= contest.overAt;
  return {
    visit,
    search: asked.search,
    asPublic: asked.asPublic,
    board: view === "public" && request.get("Assay-Live") === "rest" ? "" : boardOf(request, asked).text,
    own: me && {
      table: tableOf(request, contest, { problems, rows: [me.row] }),
      page: me.page,
      elsewhere: me.page !== asked.standings.page || asked.search !== "",
      frozen: frozen && !sealed,
    },
    plot: plotOf(site, request, asked),
    over,
    withholding: visit.manages && isWithholding(viewAt(contest, site.now())),
    canUnfreeze: over && frozenFromMs(contest) !== undefined,
  };
}

/** What every open page asks for at each verdict. It comes before sessions, so it can only be the public's view. */
export function sharedStandingsPage(router: Router, site: Site): void {
  router.get("/contests/:slug/standings/board", (request, response) => {
    boardOf(request, ask(site, undefined, request)).send(response);
  });
}

export function standingsPages(router: Router, site: Site): void {
  router.get("/contests/:slug/standings", (request, response) => {
    const asked = withRealNames(site, request.actor, ask(site, request.actor, request));
    const { revision, visit } = asked.standings;
    const title = message("standings.title", { contest: visit.contest.title });
    const html = (): string =>
      pageHtml(response, "contests/standings/page", { title, ...pageOf(site, request, asked) });
    if (request.actor || request.session.flash) return void response.send(html());
    const { locale, originalUrl } = request;
    bodiesOf(request)
      .get("html", ["page", locale, originalUrl, request.get("Assay-Live"), revision, visit], html)
      .send(response);
  });

  router.get("/contests/:slug/projector", (request, response) => {
    const asked = ask(site, undefined, request);
    const { visit } = asked.standings;
    render(response, "contests/standings/projector", {
      title: message("standings.title", { contest: visit.contest.title }),
      visit,
      board: boardOf(request, asked).text,
    });
  });
}
