import { z } from "zod";
import { exportFeed } from "../../../actions/contests/feed-export.js";
import { importFeed } from "../../../actions/contests/feed-import.js";
import { Refusal } from "../../../rules/refusal.js";
import { confirm } from "../confirm.js";
import { type Route, route } from "../route.js";

export const FEED_ROUTES: Route[] = [
  route(
    {
      method: "post",
      path: "/imports/contest",
      summary: "Load a past contest from a CLICS event feed, or refresh the one of that slug",
      who: "instructor",
      upload: "archive",
      body: z.strictObject({
        slug: z.string(),
        confirm,
        problems: z.string().optional().describe("Problems to attach, such as `A=two-coins,B=sum`."),
      }),
      status: 201,
      response: z.object({
        slug: z.string(),
        title: z.string(),
        refreshed: z.boolean(),
        teams: z.number(),
        problems: z.number(),
        submissions: z.number(),
        notes: z.array(z.string()).describe("What was left out or assumed."),
      }),
    },
    async ({ site, actor, say, body, archive }) => {
      if (!archive) throw new Refusal("invalid", "import.oneFile");
      const problems = body.problems?.split(",").filter((pair) => pair.trim());
      const report = await importFeed(site, actor, { ...body, feed: archive.path, problems });
      return { ...report, notes: report.notes.map(say) };
    },
  ),
  route(
    {
      method: "get",
      path: "/contests/:slug/event-feed",
      summary: "Download a contest as a CLICS 2023-06 event feed, frozen results included",
      who: "instructor",
      response: "application/octet-stream",
    },
    ({ site, actor, params, locale }) => exportFeed(site, actor, params.slug, locale),
  ),
  route(
    {
      method: "get",
      path: "/contests/:slug/export",
      summary: "Learn why other tools may refuse the event feed, or rank it differently",
      who: "instructor",
      response: z.object({ warnings: z.array(z.string()) }),
    },
    async ({ site, actor, params, locale, say }) => ({
      warnings: (await exportFeed(site, actor, params.slug, locale)).warnings.map(say),
    }),
  ),
];
