import { z } from "zod";
import { type Visit, visitContest, visitOf } from "../../../actions/contests/find.js";
import { changeContest, createContest, deleteContest } from "../../../actions/contests/lifecycle.js";
import { listContests, PHASES } from "../../../actions/contests/list.js";
import { contestProblemsFor } from "../../../actions/contests/problems.js";
import { warningsOf } from "../../../actions/contests/warnings.js";
import type { Site } from "../../../actions/site.js";
import type { Say } from "../../../resources/catalogue.js";
import type { Actor } from "../../../rules/accounts/access.js";
import { ENTRIES } from "../../../rules/contests/contest.js";
import { SCORINGS } from "../../../rules/contests/formats/index.js";
import { HELP_KINDS } from "../../../rules/judging/help.js";
import { WAYS } from "../../../rules/submissions/work.js";
import { confirm } from "../confirm.js";
import { nextPage, pageQuery, type Route, route, slugParams } from "../route.js";

const time = z.string().describe("ISO 8601. One that you send needs an offset, or a `timeZone` beside it.");

const settings = z.object({
  slug: z.string(),
  title: z.string(),
  about: z.string().describe("Markdown."),
  scoring: z.enum(SCORINGS),
  startsAt: time,
  endsAt: time,
  freezesAt: time.nullable(),
  timeZone: z.string().describe("An IANA name, such as Asia/Taipei."),
  entry: z.enum(ENTRIES),
  entryCode: z.string().optional().describe("Shown only to staff. Made for you if it is needed and blank."),
  teamSize: z.number().describe("1 for individuals."),
  ways: z.enum(WAYS),
  languages: z.array(z.string()).readonly().nullable().describe("Null for all."),
  help: z.partialRecord(z.enum(HELP_KINDS), z.boolean()),
  penaltyMinutes: z.number(),
  practice: z
    .boolean()
    .describe(
      "Its drafts open to all once it is over. True by default, unless it holds drafts and is over when it is made.",
    ),
});

const chosenProblem = z
  .union([z.string(), z.object({ slug: z.string().nullable(), label: z.string().optional() })])
  .transform((chosen) =>
    typeof chosen === "string" ? { slug: chosen } : { ...chosen, slug: chosen.slug ?? "" },
  );

const change = settings.partial().extend({
  confirm,
  problems: z
    .array(chosenProblem)
    .optional()
    .describe("All of them, in order. In a recorded contest, those to attach to its letters; null detaches."),
});

const summary = settings.extend({
  phase: z.enum(PHASES).describe("On your own clock, if you take part."),
  recorded: z.boolean().describe("Imported with its teams' results."),
  joined: z.boolean(),
});

const details = summary.extend({
  problems: z
    .array(z.object({ label: z.string(), slug: z.string().nullable(), title: z.string() }))
    .describe("Those that you may know of."),
  warnings: z
    .array(z.object({ kind: z.string(), problem: z.string().optional(), message: z.string() }))
    .optional()
    .describe("Only for staff."),
});

export function contestSummaryJson({ contest, phase, participant, manages }: Visit): z.input<typeof summary> {
  const iso = (moment: number): string => new Date(moment).toISOString();
  return summary.parse({
    ...contest,
    startsAt: iso(contest.startsAt),
    endsAt: iso(contest.endsAt),
    freezesAt: contest.freezesAt === null ? null : iso(contest.freezesAt),
    entryCode: manages ? contest.entryCode : undefined,
    languages: contest.languages ?? null,
    phase,
    joined: participant !== undefined,
  });
}

export async function contestJson(
  site: Site,
  actor: Actor,
  say: Say,
  visit: Visit,
): Promise<z.input<typeof details>> {
  return {
    ...contestSummaryJson(visit),
    problems: contestProblemsFor(site, actor, visit).map(({ label, slug, title }) => ({
      label,
      slug,
      title: say(title),
    })),
    warnings: visit.manages
      ? (await warningsOf(site, visit.contest)).map(({ text, ...about }) => ({
          ...about,
          message: say(text),
        }))
      : undefined,
  };
}

export const CONTEST_SETUP_ROUTES: Route[] = [
  route(
    {
      method: "get",
      path: "/contests",
      summary: "List the contests: running, then upcoming, then past",
      who: "anyone",
      query: pageQuery.extend({ phase: z.enum(PHASES).optional() }),
      response: z.object({ contests: z.array(summary), nextPage }),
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
      response: details,
    },
    async ({ site, actor, body, say }) =>
      contestJson(
        site,
        actor,
        say,
        visitOf(site, actor, await createContest(site, actor, body, { scripted: true })),
      ),
  ),
  route(
    {
      method: "get",
      path: "/contests/:slug",
      summary: "Read a contest",
      who: "anyone",
      params: slugParams,
      response: details,
    },
    ({ site, actor, params, say }) => contestJson(site, actor, say, visitContest(site, actor, params.slug)),
  ),
  route(
    {
      method: "patch",
      path: "/contests/:slug",
      summary: "Change a contest; what is left out stays as it is",
      who: "instructor",
      params: slugParams,
      body: change.extend({
        reveal: z.boolean().optional().describe("The same as `confirm`."),
      }),
      response: details,
    },
    async ({ site, actor, params, body, say }) =>
      contestJson(
        site,
        actor,
        say,
        visitOf(
          site,
          actor,
          await changeContest(site, actor, params.slug, { ...body, confirm: body.confirm ?? body.reveal }),
        ),
      ),
  ),
  route(
    {
      method: "delete",
      path: "/contests/:slug",
      summary: "Delete a contest that has no submissions",
      who: "instructor",
      params: slugParams,
      query: z.object({ confirm }),
      body: z.strictObject({ confirm }),
      response: z.object({}),
    },
    ({ site, actor, params, query, body }) => {
      deleteContest(site, actor, params.slug, { ...query, ...body });
      return {};
    },
  ),
];
