import { z } from "zod";
import { readLeaderboard } from "../../../actions/submissions/leaderboard.js";
import { readProfile } from "../../../actions/submissions/profiles.js";
import { iso } from "../../../resources/json.js";
import { listedSubmissionJson, listedSubmissionSchema } from "../../../resources/submission-json.js";
import { nextPage, pageQuery, type Route, route } from "../route.js";

const cell = z.object({
  problem: z.string(),
  score: z.number().nullable().describe("The best so far; null until the problem is tried."),
  kind: z.string().nullable().describe("The kind of the submission that first reached it."),
  submission: z.number().nullable().describe("That submission's id; null for all but its owner and staff."),
});

export const standing = z.object({
  rank: z.number(),
  user: z.string().describe("The username, or the nickname if that is private."),
  solved: z.number(),
  score: z.number(),
  cells: z.array(cell),
});

export const board = z.object({
  rows: z.array(standing),
  me: z.object({ rank: z.number(), page: z.number() }).nullable().describe("Null unless you are ranked."),
  nextPage,
});

export const LEADERBOARD_ROUTES: Route[] = [
  route(
    {
      method: "get",
      path: "/leaderboard",
      summary: "Rank students by the sum of their best scores; a tie goes to whoever got there first",
      who: "anyone",
      query: pageQuery,
      response: board,
    },
    ({ site, actor, query }) => readLeaderboard(site, actor, query),
  ),
  route(
    {
      method: "get",
      path: "/users/:username",
      summary: "Get a user's rank, scores and score over time",
      who: "anyone",
      response: standing.extend({
        rank: z
          .number()
          .nullable()
          .describe("Null for staff and unlisted students, and until a submission is judged."),
        staff: z.boolean(),
        username: z.string().nullable().describe("A private username, for its owner and their staff."),
        history: z.array(z.object({ at: z.iso.datetime(), score: z.number() })),
        submissions: z
          .array(listedSubmissionSchema)
          .nullable()
          .describe("The latest few; null for all but their owner and staff."),
      }),
    },
    ({ site, actor, params }) => {
      const profile = readProfile(site, actor, params.username);
      return {
        ...profile,
        history: profile.steps.map(({ at, score }) => ({ at: iso(at), score })),
        submissions: profile.submissions?.map(listedSubmissionJson) ?? null,
      };
    },
  ),
];
