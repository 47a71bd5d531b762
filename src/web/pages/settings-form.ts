import type { Request } from "express";
import type { z } from "zod";
import { type Change, mapFields, type Stored } from "../../rules/fields.js";
import { HELP_KINDS, type Help } from "../../rules/judging/help.js";
import { typedNumber } from "../../rules/settings.js";
import { clockTime } from "../../rules/times.js";
import { field, fieldList } from "../forms.js";

/** What a form's fields hold, sound or not. */
export type Form<Schema extends z.ZodObject, Sent = z.output<Schema>> = {
  readonly [Name in keyof Sent]: Name extends "help"
    ? Help
    : NonNullable<Sent[Name]> extends boolean | readonly string[]
      ? NonNullable<Sent[Name]>
      : string;
};

export function filledForm<Schema extends z.ZodObject>(
  schema: Schema,
  settings: Partial<Stored<Schema>>,
  zone: string,
): Form<Schema> {
  return mapFields(schema, settings, ({ kind }, value) => {
    if (kind === "time" && typeof value === "number") return clockTime(value, zone);
    if (kind === "array") return value ?? [];
    return kind === "help" || kind === "boolean" ? value : String(value ?? "");
  });
}

export function postedForm<Schema extends z.ZodObject>(schema: Schema, request: Request): Form<Schema> {
  const isTicked = (name: string): boolean => field(request, name) !== "";
  return mapFields(schema, {}, ({ name, kind }) => {
    if (kind === "help") return Object.fromEntries(HELP_KINDS.map((help) => [help, isTicked(help)]));
    if (kind === "array") return fieldList(request, name);
    return kind === "boolean" ? isTicked(name) : field(request, name);
  });
}

/** A time that is still as `shown` keeps its seconds, and its side of a clock change. */
export function changeOfForm<Schema extends z.ZodObject>(
  schema: Schema,
  form: Form<Schema>,
  shown: Partial<Form<Schema>> = {},
): Change<Schema> {
  return mapFields(schema, form, ({ name, kind, choices, nullable, blank = Number.NaN, percent }, value) => {
    if (choices) return choices.find((choice) => choice === value);
    if (kind === "time" && value === Reflect.get(shown, name)) return undefined;
    if (kind !== "number") return value;
    const text = percent ? String(value).replace(/[%％]\s*$/, "") : String(value);
    if (text.trim() === "") return nullable ? null : blank;
    return typedNumber(text);
  });
}
