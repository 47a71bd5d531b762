import { z } from "zod";
import { type ComparedProgram, compareSubmissions } from "../../../actions/courses/diff.js";
import { VERDICTS } from "../../../rules/judging/verdict.js";
import { idParams, type Route, route } from "../route.js";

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
  mark: z.enum(["added", "removed"]).optional(),
  before: z.number().optional().describe("Its number in the older source."),
  after: z.number().optional(),
  text: z.string(),
});

function draftJson({ source: _, ...rest }: ComparedProgram & { source?: string }): z.input<typeof draft> {
  return { ...rest, createdAt: new Date(rest.createdAt).toISOString() };
}

export const DIFF_ROUTES: readonly Route[] = [
  route(
    {
      method: "get",
      path: "/submissions/:id/diff",
      summary: "Compare a program with another by the same person on the same problem",
      who: "student",
      params: idParams,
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
        others: others.map(draftJson),
        changes: changes
          ? { ...changes, before: draftJson(changes.before), after: draftJson(changes.after) }
          : null,
      };
    },
  ),
];
