import type { z } from "zod";
import { type Change, mapFields, type Range, type Stored } from "./fields.js";
import { HELP_KINDS, type Help } from "./judging/help.js";
import type { Message } from "./message.js";
import { Refusal } from "./refusal.js";
import { parseTime } from "./times.js";

/** NaN unless it is a plain decimal, in digits of either width. */
export function typedNumber(typed: string): number {
  const text = typed.normalize("NFKC").trim();
  return /^(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : Number.NaN;
}

export function checkedNumber(value: number, { least, most, whole }: Range, field: Message): number {
  if (value >= least && value <= most && (!whole || Number.isInteger(value))) return value;
  const key = whole ? "contestSetup.error.count" : "homework.error.number";
  throw new Refusal("invalid", key, { field, least, most });
}

/** Checks each field alone. A time without an offset is read in `zone`. */
export function changed<Schema extends z.ZodObject>(
  schema: Schema,
  before: Partial<Stored<Schema>>,
  change: Change<Schema>,
  { zone, label }: { zone?: string; label(name: string): Message },
): Stored<Schema> {
  return mapFields(schema, change, ({ name, kind, nullable, range }, wanted) => {
    const was: unknown = Reflect.get(before, name);
    if (kind === "time" && (wanted !== undefined || was === undefined)) {
      const typed = String(wanted ?? "");
      return nullable && typed.trim() === "" ? null : parseTime(typed, zone, label(name));
    }
    if (wanted === undefined) return was;
    if (kind === "help") return { ...(was as Help), ...wanted };
    return range && typeof wanted === "number" ? checkedNumber(wanted, range, label(name)) : wanted;
  });
}

/** Each setting as the audit log shows it. */
export function inWords(schema: z.ZodObject, settings: object): Record<string, string> {
  return mapFields(schema, settings, ({ kind }, value) => {
    if (kind === "time" && typeof value === "number") return new Date(value).toISOString();
    if (kind === "help") return HELP_KINDS.filter((help) => (value as Help)[help]).join(", ");
    return [value].flat().join(", ");
  });
}
