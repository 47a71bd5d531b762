import { z } from "zod";
import type { Say } from "../../../resources/catalogue.js";
import { VERDICTS } from "../../../rules/judging/verdict.js";
import { BATCH_OUTCOMES } from "../../../rules/problems/batch.js";
import type { BatchPlan } from "./batch.js";

const mark = z.object({ verdict: z.enum(VERDICTS), score: z.number() });

export const batchSchema = z
  .object({
    revision: z.string().describe("Send a dry run's back, and the change is made only if it still holds."),
    problems: z.array(
      z.object({
        slug: z.string(),
        outcome: z.enum(BATCH_OUTCOMES),
        reason: z.string().optional().describe("Why it is refused."),
        differences: z
          .array(z.object({ field: z.string(), before: z.string(), after: z.string() }))
          .describe("The values are in words."),
        consequences: z.array(z.string()).describe("These need `confirm`."),
        notes: z.array(z.string()),
        rejudged: z.number().describe("How many submissions are rejudged."),
        preview: z
          .object({
            changes: z
              .array(z.object({ submission: z.number(), user: z.string(), before: mark, after: mark }))
              .readonly(),
            elsewhere: z.number().optional().describe("How many more would change in other courses."),
            unaffected: z.number(),
            unknown: z.number().describe("How many have no result yet, or could not be tried."),
            kept: z.number().optional().describe("How many are left out, as their contest is over."),
          })
          .optional()
          .describe("In a dry run: whose verdict or score would change."),
      }),
    ),
  })
  .meta({ id: "ProblemBatch" });

export function batchJson({ revision, rows }: BatchPlan, say: Say): z.input<typeof batchSchema> {
  const problems = rows.map((row) => ({
    ...row,
    reason: row.reason && say(row.reason),
    differences: row.differences.map(({ field, before, after }) => ({
      field,
      before: say(before),
      after: say(after),
    })),
    consequences: row.consequences.map(say),
    notes: row.notes.map(say),
  }));
  return batchSchema.parse({ revision, problems });
}
