import { z } from "zod";
import { VISIBILITIES } from "../../../../rules/problems/problem.js";
import { slugParams } from "../../route.js";

export const testParams = slugParams.extend({ name: z.string() });

export const testJson = z.object({
  name: z.string(),
  group: z.string(),
  visibility: z.enum(VISIBILITIES),
  inputBytes: z.number(),
  recipe: z.object({ generator: z.string(), size: z.number(), seed: z.number() }).optional(),
});
