import { z } from "zod";
import { compareSubmissions } from "../../../actions/courses/diff.js";
import { withIsoTimes } from "../../../resources/json.js";
import { VERDICTS } from "../../../rules/judging/verdict.js";
import { type Route, route } from "../route.js";

const draft = z.object({
  id: z.number(),
  createdAt: z.iso.datetime(),
  verdict: z.enum(VERDICTS).nullable().describe("Null while it is not judged, or withheld."),
  score: z.number().nullable(),
  partial: z.boolean(),
  withheld: z.boolean(),
  voided: z.boolean(),
});

const line = z.object({
  file: z.string().optional().describe("Set if either program has several files."),
  mark: z.enum(["added", "removed"]).optional(),
  before: z.number().optional().describe("Its number in the older source."),
  after: z.number().optional(),
  text: z.string(),
});

export const DIFF_ROUTES: readonly Route[] = [
  route(
    {
      method: "get",
      path: "/submissions/:id/diff",
      summary: "Compare a program with another by the same person on the same problem",
      who: "student",
      query: z.object({
        against: z.coerce.number().int().optional().describe("By default, the program before it."),
      }),
      response: z.object({
        others: z.array(draft).describe("What it can be compared with, the newest first."),
        changes: z
          .object({
            before: draft.describe("The older of the two."),
            after: draft,
            added: z.number(),
            removed: z.number(),
            hunks: z.array(z.array(line)),
            rough: z.boolean().describe("Too much changed to match the lines up."),
            cut: z.boolean().describe("The hunks stop early."),
          })
          .nullable()
          .describe("Null for a first program."),
      }),
    },
    async ({ site, actor, params, query }) => {
      const { others, changes } = await compareSubmissions(site, actor, params.id, query.against);
      return {
        others: others.map(withIsoTimes),
        changes: changes
          ? { ...changes, before: withIsoTimes(changes.before), after: withIsoTimes(changes.after) }
          : null,
      };
    },
  ),
];
