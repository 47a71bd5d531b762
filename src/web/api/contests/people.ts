import { z } from "zod";
import { visitContest } from "../../../actions/contests/find.js";
import { entrant, entrantJson } from "../../../actions/contests/json.js";
import { DEFAULT_PREFIX, generateAccounts } from "../../../actions/contests/people/accounts.js";
import { joinContest, leaveContest } from "../../../actions/contests/people/join.js";
import { addByCourse, addByList } from "../../../actions/contests/people/lists.js";
import { changeEntrant, entrantOf, listEntrants } from "../../../actions/contests/people/manage.js";
import { removeEntrant, removeMember } from "../../../actions/contests/people/remove.js";
import { endVirtually, startVirtually } from "../../../actions/contests/people/virtual.js";
import type { Site } from "../../../actions/site.js";
import { withIsoTimes } from "../../../resources/json.js";
import { type Actor, demand } from "../../../rules/accounts/access.js";
import { confirm } from "../confirm.js";
import { idParam, nextPage, pageQuery, type Route, route } from "../route.js";

const participation = z.object({
  participant: entrant.nullable().describe("Null unless you take part."),
  phase: z.enum(["upcoming", "running", "ended"]).describe("On your own clock, like the two times."),
  startsAt: z.iso.datetime(),
  endsAt: z.iso.datetime(),
});

const addition = z.object({ added: z.number().describe("People who were not in the contest before.") });

function participationJson(site: Site, actor: Actor, slug: string): z.input<typeof participation> {
  const { participant, phase, window } = visitContest(site, actor, slug);
  return {
    participant: participant ? entrantJson(entrantOf(site, actor, participant)) : null,
    phase,
    ...withIsoTimes(window),
  };
}

const own = { who: "student", response: participation } as const;
const one = {
  path: "/contests/:slug/participants/:id",
  who: "instructor",
  params: { id: idParam.describe("From the list of participants.") },
  response: entrant,
} as const;

/** A step without a body, answered with where it leaves the caller. */
function ownStep(
  method: Route["method"],
  path: `/contests/:slug/${string}`,
  summary: string,
  act: typeof leaveContest,
): Route {
  return route({ ...own, method, path, summary }, ({ site, actor, params }) => {
    act(site, actor, params.slug);
    return participationJson(site, actor, params.slug);
  });
}

export const PEOPLE_ROUTES: Route[] = [
  route(
    {
      ...own,
      method: "post",
      path: "/contests/:slug/participants",
      summary: "Join a contest. Joining again changes nothing; once it has ended, a newcomer gets 409",
      status: 201,
      body: z
        .object({
          code: z.string().describe("The contest's, if it asks for one."),
          teamName: z.string().describe("Founds a team."),
          teamCode: z.string().describe("Joins that team; no other code is needed."),
        })
        .partial(),
    },
    ({ site, actor, params, body }) => {
      joinContest(site, actor, params.slug, body);
      return participationJson(site, actor, params.slug);
    },
  ),
  ownStep(
    "get",
    "/contests/:slug/participation",
    "Get your own place and times in a contest",
    (_site, actor) => demand(actor, "student"),
  ),
  ownStep("delete", "/contests/:slug/participation", "Leave a contest, before any submission", leaveContest),
  ownStep(
    "post",
    "/contests/:slug/virtual",
    "Start a finished contest on a clock of your own",
    startVirtually,
  ),
  ownStep("post", "/contests/:slug/virtual/end", "End your virtual run early", endVirtually),
  route(
    {
      who: "instructor",
      method: "get",
      path: "/contests/:slug/participants",
      summary: "List a contest's participants",
      query: pageQuery.extend({
        search: z
          .string()
          .optional()
          .describe("Part of a name, an organization, a member or a real name that you see."),
      }),
      response: z.object({ rows: z.array(entrant), nextPage }),
    },
    ({ site, actor, params, query }) => {
      const { rows, nextPage } = listEntrants(site, actor, params.slug, query);
      return { rows: rows.map(entrantJson), nextPage };
    },
  ),
  route(
    {
      who: "instructor",
      method: "post",
      path: "/contests/:slug/participants/list",
      summary: "Enter everyone on a list, or no one",
      body: z.object({ list: z.string().describe("Usernames; for teams, lines of `Name: user1, user2`.") }),
      response: addition,
    },
    ({ site, actor, params, body }) => ({ added: addByList(site, actor, params.slug, body.list) }),
  ),
  route(
    {
      who: "instructor",
      method: "post",
      path: "/contests/:slug/participants/course",
      summary: "Enter the students of a course that you teach, each alone",
      body: z.object({ course: z.string().describe("Its slug.") }),
      response: addition,
    },
    ({ site, actor, params, body }) => ({ added: addByCourse(site, actor, params.slug, body.course) }),
  ),
  route(
    {
      ...one,
      method: "patch",
      summary: "Change a participant's team name, organization, guest mark or extra time",
      body: z
        .object({
          teamName: z.string(),
          organization: z.string(),
          guest: z.boolean(),
          extraMinutes: z.number(),
          confirm,
        })
        .partial(),
    },
    ({ site, actor, params, body }) => entrantJson(changeEntrant(site, actor, params.slug, params.id, body)),
  ),
  route(
    {
      ...one,
      method: "delete",
      summary: "Remove a participant who has not submitted",
      query: z.object({ confirm }),
      body: z.strictObject({ confirm }),
    },
    ({ site, actor, params, query, body }) =>
      entrantJson(removeEntrant(site, actor, params.slug, params.id, { ...query, ...body })),
  ),
  route(
    {
      ...one,
      method: "delete",
      path: `${one.path}/members/:name`,
      summary: "Take one member out of a team. What they submitted stays with it, and its code is replaced",
      params: { ...one.params, name: z.string().describe("As in the participant's `members`.") },
    },
    ({ site, actor, params: { slug, id, name } }) => entrantJson(removeMember(site, actor, slug, id, name)),
  ),
  route(
    {
      who: "instructor",
      method: "post",
      path: "/contests/:slug/accounts",
      summary: "Generate accounts and enter them. The passwords are given only this once",
      status: 201,
      body: z.object({
        prefix: z.string().default(DEFAULT_PREFIX),
        count: z.number().optional(),
        teams: z.string().optional().describe("Instead of `count`: a team's name on each line."),
      }),
      response: z.object({
        accounts: z.array(
          z.object({ username: z.string(), password: z.string(), name: z.string().nullable() }),
        ),
      }),
    },
    async ({ site, actor, params, body }) => ({
      accounts: await generateAccounts(site, actor, params.slug, body),
    }),
  ),
];
