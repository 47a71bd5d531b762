import * as z from "zod";

const scalar = z.union([z.string(), z.number(), z.boolean()]).transform((value) => String(value).trim());

/** Any single value, as text. These formats write `1000` and `"1s"` under one key. */
export const setting = scalar.transform((text) => text || undefined).optional();

/** A list of values, or one on its own. */
export const settings = z
  .union([scalar.transform((text) => [text]), z.array(scalar.optional())])
  .transform((texts) => texts.flatMap((text) => text || []))
  .default([]);
