import { z } from "zod";
import type { Say } from "../../resources/catalogue.js";
import { warnings, withIsoTimes } from "../../resources/json.js";
import type { Actor } from "../../rules/accounts/access.js";
import { type Contest, contestSettings } from "../../rules/contests/contest.js";
import type { Site } from "../site.js";
import { type Visit, visitOf } from "./find.js";
import { PHASES } from "./list.js";
import type { Entrant } from "./people/manage.js";
import { contestProblemsFor } from "./problems.js";
import { warningsOf } from "./warnings.js";

export const contestSummary = contestSettings
  .extend({
    entryCode: contestSettings.shape.entryCode.optional(),
    phase: z.enum(PHASES).describe("On your own clock, if you take part."),
    recorded: z.boolean().describe("Imported with its teams' results."),
    joined: z.boolean(),
  })
  .meta({ id: "ContestSummary" });

export const contestSchema = contestSummary
  .extend({
    problems: z
      .array(z.object({ label: z.string(), slug: z.string().nullable(), title: z.string() }))
      .describe("Those that you may know of."),
    warnings: warnings.describe("Only for staff."),
  })
  .meta({ id: "Contest" });

export function contestSummaryJson({
  contest,
  phase,
  participant,
  manages,
}: Visit): z.input<typeof contestSummary> {
  return contestSummary.parse({
    ...withIsoTimes(contest),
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
  contest: Contest,
): Promise<z.input<typeof contestSchema>> {
  const visit = visitOf(site, actor, contest);
  const problems = contestProblemsFor(site, actor, visit);
  const found = visit.manages ? await warningsOf(site, contest) : undefined;
  return {
    ...contestSummaryJson(visit),
    problems: problems.map(({ label, slug, title }) => ({ label, slug, title: say(title) })),
    warnings: found?.map(({ text, ...about }) => ({ ...about, message: say(text) })),
  };
}

export const entrant = z.object({
  id: z.number(),
  user: z.string().describe("As in the standings."),
  name: z.string(),
  members: z.array(z.string()),
  teamCode: z.string().nullable().describe("With it, others join a team that a contestant founded."),
  organization: z.string().nullable(),
  guest: z.boolean(),
  virtual: z.boolean(),
  extraMinutes: z.number(),
});

export function entrantJson(from: Entrant): z.input<typeof entrant> {
  const { id, key, name, members, teamCode, organization, unranked, virtualStart, extraMinutes } = from;
  const virtual = virtualStart !== null;
  return { id, user: key, name, members, teamCode, organization, guest: unranked, virtual, extraMinutes };
}
