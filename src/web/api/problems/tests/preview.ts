import { z } from "zod";
import type { RejudgePreview } from "../../../../rules/judging/rejudge.js";
import { VERDICTS } from "../../../../rules/judging/verdict.js";

const mark = z.object({ verdict: z.enum(VERDICTS), score: z.number() });

export const previewJson = z
  .object({
    changes: z
      .array(z.object({ submission: z.number(), user: z.string(), before: mark, after: mark }))
      .describe("In a dry run: the programs whose verdict or score would change."),
    elsewhere: z.number().describe("In a dry run: how many more would change in other courses."),
    unaffected: z.number().describe("In a dry run: how many programs would keep theirs."),
    unknown: z.number().describe("In a dry run: how many have no result yet, or could not be tried."),
    kept: z
      .number()
      .describe("In a dry run of a change of tests: how many are left out, as their contest is over."),
  })
  .partial();

export function previewAsJson(preview?: RejudgePreview): z.input<typeof previewJson> {
  if (!preview) return {};
  const { changes, elsewhere, unaffected, unknown, kept } = preview;
  return { changes: [...changes], elsewhere, unaffected, unknown, kept };
}
