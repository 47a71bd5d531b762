import { z } from "zod";
import { VISIBILITIES } from "../../../../rules/problems/problem.js";

export const testJson = z.object({
  name: z.string(),
  title: z
    .union([z.string(), z.record(z.string(), z.string())])
    .optional()
    .describe("What students know it by."),
  group: z.string(),
  visibility: z.enum(VISIBILITIES),
  inputBytes: z.number(),
  recipe: z.object({ generator: z.string(), size: z.number(), seed: z.number() }).optional(),
});
