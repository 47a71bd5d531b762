import { z } from "zod";
import { visitContest } from "../../../actions/contests/find.js";
import {
  contestJson,
  contestSchema,
  contestSummary,
  contestSummaryJson,
} from "../../../actions/contests/json.js";
import { changeContest, createContest, deleteContest } from "../../../actions/contests/lifecycle.js";
import { listContests, PHASES } from "../../../actions/contests/list.js";
import { contestSettings } from "../../../rules/contests/contest.js";
import { confirm } from "../confirm.js";
import { nextPage, pageQuery, type Route, route } from "../route.js";

const lettered = z.strictObject({
  slug: z.string().nullable(),
  label: z.string().optional(),
  title: z.string().optional().describe("Ignored, so that a list can be sent back as it was read."),
});
const chosenProblem = z
  .union([z.string(), lettered])
  .transform((chosen) =>
    typeof chosen === "string" ? { slug: chosen } : { slug: chosen.slug ?? "", label: chosen.label },
  );

const change = contestSettings.partial().extend({
  confirm,
  problems: z
    .array(chosenProblem)
    .optional()
    .describe("All of them, in order. In a recorded contest, those to attach to its letters; null detaches."),
});

export const CONTEST_SETUP_ROUTES: Route[] = [
  route(
    {
      method: "get",
      path: "/contests",
      summary: "List the contests: running, then upcoming, then past",
      who: "anyone",
      query: pageQuery.extend({ phase: z.enum(PHASES).optional() }),
      response: z.object({ contests: z.array(contestSummary), nextPage }),
    },
    ({ site, actor, query }) => {
      const page = listContests(site, actor, query, query.phase);
      return { contests: page.rows.map(contestSummaryJson), nextPage: page.nextPage };
    },
  ),
  route(
    {
      method: "post",
      path: "/contests",
      summary: "Create a contest",
      who: "instructor",
      body: change.required({ title: true, startsAt: true, endsAt: true }),
      status: 201,
      response: contestSchema,
    },
    async ({ site, actor, body, say }) =>
      contestJson(site, actor, say, await createContest(site, actor, body, { scripted: true })),
  ),
  route(
    {
      method: "get",
      path: "/contests/:slug",
      summary: "Read a contest",
      who: "anyone",
      response: contestSchema,
    },
    ({ site, actor, params, say }) =>
      contestJson(site, actor, say, visitContest(site, actor, params.slug).contest),
  ),
  route(
    {
      method: "patch",
      path: "/contests/:slug",
      summary: "Change a contest; what is left out stays as it is",
      who: "instructor",
      body: change.extend({
        reveal: z.boolean().optional().describe("The same as `confirm`."),
      }),
      response: contestSchema,
    },
    async ({ site, actor, params, body, say }) => {
      const change = { ...body, confirm: body.confirm ?? body.reveal };
      return contestJson(site, actor, say, await changeContest(site, actor, params.slug, change));
    },
  ),
  route(
    {
      method: "delete",
      path: "/contests/:slug",
      summary: "Delete a contest that has no submissions",
      who: "instructor",
      query: z.object({ confirm }),
      body: z.strictObject({ confirm }),
    },
    ({ site, actor, params, query, body }) => deleteContest(site, actor, params.slug, { ...query, ...body }),
  ),
];
