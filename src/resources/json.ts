import { z } from "zod";
import { isTime, type TimeName } from "../rules/fields.js";

export const iso = (time: number): string => new Date(time).toISOString();

type Dated<Item> = {
  [Name in keyof Item]: Name extends TimeName ? string | Exclude<Item[Name], number> : Item[Name];
};

export function withIsoTimes<Item extends object>(item: Item): Dated<Item> {
  const entries = Object.entries(item).map(([name, value]) => [
    name,
    isTime(name) && typeof value === "number" ? iso(value) : value,
  ]);
  return Object.fromEntries(entries);
}

export const nextPage = z
  .number()
  .nullable()
  .describe("Pass it as ?page= to get more; null on the last page.");

export const warnings = z
  .array(z.object({ kind: z.string(), problem: z.string().optional(), message: z.string() }))
  .optional();
