import { z } from "zod";
import { HELP_KINDS, type Help } from "./judging/help.js";

export interface Range {
  readonly least: number;
  readonly most: number;
  readonly whole: boolean;
}

/** What a setting's schema does not say. */
interface Traits {
  /** An option that takes a `<file>` gives its text. */
  readonly flag?: readonly [usage: string, help: string];
  /** Its default in words, for the help of a command that creates. */
  readonly usually?: string;
  /** What its option is given for null, if not `none`. */
  readonly nullWord?: string;
  /** Checked apart from the schema, so that a refusal names the field in the reader's language. */
  readonly range?: Range;
  /** What a number's empty box means, unless it may be null. */
  readonly blank?: number;
  /** It may be typed with a percent sign. */
  readonly percent?: boolean;
}

const TRAITS = z.registry<Traits>();

export function setting<Schema extends z.ZodType>(schema: Schema, traits: Traits): Schema {
  const own = schema.clone();
  TRAITS.add(own, traits);
  return own;
}

export const helpSetting = z.partialRecord(z.enum(HELP_KINDS), z.boolean());

/** A time is known by its name. It is text in a schema, and a number once it is stored. */
export type TimeName = `${string}At`;
export const isTime = (name: string): boolean => name.endsWith("At");

export type Stored<Schema extends z.ZodObject, Sent = z.output<Schema>> = {
  readonly [Name in keyof Sent]: Name extends TimeName
    ? number | Extract<Sent[Name], null>
    : Name extends "help"
      ? Help
      : Sent[Name];
};

/** What is left out stays as it is. Times are as typed, and a blank one is null. */
export type Change<Schema extends z.ZodObject> = Readonly<Partial<z.output<Schema>>>;

interface Field extends Traits {
  readonly name: string;
  readonly kind: "time" | "help" | z.ZodType["type"];
  readonly nullable: boolean;
  readonly choices?: readonly string[];
}

export function fieldsOf({ shape }: z.ZodObject): Field[] {
  return Object.entries<z.ZodType>(shape).map(([name, schema]) => {
    const bare = schema instanceof z.ZodNullable ? (schema.unwrap() as z.ZodType) : schema;
    return {
      ...TRAITS.get(schema),
      name,
      kind: isTime(name) ? "time" : bare === helpSetting ? "help" : bare.type,
      nullable: bare !== schema,
      choices: bare instanceof z.ZodEnum ? bare.options.map(String) : undefined,
    };
  });
}

/** An object with a value for each field, made from the one that `source` has. The caller names its type. */
export function mapFields<Made>(
  schema: z.ZodObject,
  source: object,
  make: (field: Field, value: unknown) => unknown,
): Made {
  const entries = fieldsOf(schema).map((field) => [field.name, make(field, Reflect.get(source, field.name))]);
  return Object.fromEntries(entries);
}
