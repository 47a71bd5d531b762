import { z } from "zod";
import { withFirstFailure } from "../rules/disclosure.js";
import { type Result, VERDICTS } from "../rules/verdict.js";
import type { Say } from "./catalogue.js";

const excerpt = z.object({ before: z.string(), token: z.string(), after: z.string() });

const usage = { timeMs: z.number().optional(), memoryKiB: z.number().optional() };

/** A Result as scripts read it, from the API and from `--json`. */
export const resultSchema = z.object({
  verdict: z.enum(VERDICTS).describe("AC only when the problem is solved. JE is the judge's own fault."),
  score: z.number().describe("From 0 to 100."),
  partial: z
    .boolean()
    .optional()
    .describe("Nothing sent was wrong, but some inputs are unanswered. The verdict is WA."),
  message: z.string(),
  compilerLog: z.string().optional(),
  groups: z
    .array(
      z.object({
        name: z.string(),
        outcome: z.enum(["passed", "failed", "open", "blocked"]),
        score: z.number(),
        maxScore: z.number(),
        ...usage,
      }),
    )
    .readonly(),
  tests: z.array(
    z.object({
      name: z.string(),
      group: z.string(),
      verdict: z.enum(VERDICTS),
      ...usage,
      note: z.string().optional(),
      log: z.string().optional().describe("What the program wrote to stderr."),
      difference: z
        .object({
          line: z.number(),
          expected: excerpt,
          actual: excerpt,
          summary: z.string(),
          hint: z.string().optional(),
        })
        .optional(),
    }),
  ),
});

export function resultJson(result: Result, say: Say): z.input<typeof resultSchema> {
  return {
    ...result,
    message: say(withFirstFailure(result).message),
    tests: result.tests.map(({ note, difference, ...test }) => ({
      ...test,
      note: note && say(note),
      difference: difference && {
        ...difference,
        summary: say(difference.summary),
        hint: difference.hint && say(difference.hint),
      },
    })),
  };
}
