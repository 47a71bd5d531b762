import { Readable } from "node:stream";
import { z } from "zod";
import { readStandings, type Standings } from "../../../actions/contests/standings.js";
import { standingsCsv } from "../../../actions/contests/standings-csv.js";
import { problemJson, rowJson } from "../../../resources/standings-json.js";
import { LIMITS } from "../../../rules/limits.js";
import { Prepared } from "../../prepared.js";
import { flag, nextPage, pageQuery, type Route, route } from "../route.js";

const cell = z.object({
  tries: z.number().describe("The judged submissions that count, the solving one included."),
  pending: z.number().describe("Those that are not judged yet, or whose result you may not see."),
  solvedMinute: z.number().nullable(),
  score: z.number(),
  firstSolve: z.boolean(),
});

const row = z.object({
  rank: z.number().nullable().describe("Null for a guest, and for a virtual participant other than you."),
  user: z.string().describe("A username or nickname, a team's name, or an imported team's id in its feed."),
  name: z.string(),
  organization: z.string().nullable(),
  unranked: z.boolean(),
  virtual: z.boolean(),
  solved: z.number(),
  penalty: z.number().describe("In minutes."),
  score: z.number(),
  cells: z.array(cell).describe("In the order of `problems`."),
});

const standings = z.object({
  view: z.enum(["staff", "public", "virtual"]),
  frozen: z.boolean().describe("Results from the freeze on are shown as pending."),
  sealed: z.boolean().describe("The format shows no result until the end."),
  revision: z.string().describe("Changes when anything but `me` may have."),
  problems: z
    .array(z.object({ label: z.string(), tries: z.number(), solves: z.number(), pending: z.number() }))
    .describe("Empty before the start, except for staff."),
  rows: z.array(row),
  total: z.number().describe("How many rows there are on all pages."),
  me: z
    .object({ row, page: z.number() })
    .nullable()
    .describe("Your own results, frozen ones too, under your rank in `rows`. Null unless you take part."),
  nextPage,
});

const viewQuery = z.object({
  view: z.literal("public").optional().describe("Shows what a visitor sees, whoever you are."),
});

function sharedJson(read: Standings): string {
  const { view, frozen, sealed, revision, problems, rows, total, nextPage } = read;
  const body: z.input<typeof standings> = {
    view,
    frozen,
    sealed,
    revision,
    problems: problems.map(problemJson),
    rows: rows.map(rowJson),
    total,
    nextPage,
    me: null,
  };
  return JSON.stringify(body);
}

export const STANDINGS_ROUTES: Route[] = [
  route(
    {
      method: "get",
      path: "/contests/:slug/standings",
      summary: "Get a contest's standings, as you may see them",
      who: "anyone",
      query: pageQuery.extend({
        ...viewQuery.shape,
        // A script that knows nothing of pages should still get the whole of a real contest.
        limit: pageQuery.shape.limit.unwrap().default(LIMITS.pageSize),
        search: z
          .string()
          .max(200)
          .default("")
          .describe("Part of a name or an organization; for staff, also of a member or a real name."),
      }),
      response: standings,
    },
    ({ site, actor, params, bodies, query: { view, ...request } }) => {
      const read = readStandings(site, actor, params.slug, { ...request, asPublic: view === "public" });
      // A revision stands for its content, so what is kept under one is never stale.
      // Whom a search finds also depends on the names that its reader knows.
      const found = request.search && [read.total, read.rows.map(({ participantId }) => participantId)];
      const shared = bodies.get("json", ["standings", read.revision, request, found], () => sharedJson(read));
      if (!read.me) return shared;
      const me = JSON.stringify({ row: rowJson(read.me.row), page: read.me.page });
      return new Prepared("json", `${shared.text.slice(0, -"null}".length)}${me}}`);
    },
  ),
  route(
    {
      method: "get",
      path: "/contests/:slug/standings.csv",
      summary: "Download every row of a contest's standings, as you may see them",
      who: "anyone",
      query: viewQuery.extend({
        realNames: flag.optional().describe("For staff: adds their own students' real names and numbers."),
      }),
      response: "text/csv",
    },
    async ({ site, actor, params: { slug }, query }) => ({
      name: `${slug}-standings.csv`,
      stream: Readable.from(
        await standingsCsv(site, actor, slug, {
          asPublic: query.view === "public",
          realNames: query.realNames,
        }),
      ),
    }),
  ),
];
