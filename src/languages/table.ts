import { readFile } from "node:fs/promises";
import { extname } from "node:path";
import { parse } from "yaml";
import * as z from "zod";
import { withoutBom } from "../files/text.js";
import { shipped } from "../resources/paths.js";
import { MINUTE_MS } from "../rules/durations.js";
import { baseOf } from "../rules/problems/dialects.js";
import { Refusal } from "../rules/refusal.js";
import { CAUSES } from "./causes.js";
import type { LanguageInfo } from "./types.js";

const word = z.union([z.string(), z.number().transform(String)]);
const words = z.array(word);
const command = z
  .union([z.string().transform((line) => line.trim().split(/\s+/)), words])
  .pipe(z.array(z.string().min(1)).min(1));
const variables = z.record(z.string().regex(/^\w+$/), word).default({});
const fileName = z.string().regex(/^\w[\w.+-]*$/);
const libraryNames = z
  .union([z.string().transform((line): string[] => line.match(/[^\s,]+/g) ?? []), words])
  .pipe(z.array(fileName))
  .default([]);
const pattern = z.string().transform((source, context) => {
  try {
    return new RegExp(source, "m");
  } catch (error) {
    context.addIssue((error as Error).message);
    return z.NEVER;
  }
});
const causes = z
  .array(
    z.strictObject({
      cause: z.enum(CAUSES),
      signal: z.string().optional(),
      always: z.boolean().optional(),
      pattern,
    }),
  )
  .default([]);

export const aidSchema = z.strictObject({
  name: fileName,
  files: z.array(fileName).default([]),
  script: z.string(),
  afterSelfTest: z.boolean().optional(),
  compile: words.default([]),
  sanitized: words.default([]),
  run: words.default([]),
});

const toolchain = z.strictObject({
  program: z.string().min(1),
  ask: words.optional(),
  answer: pattern.prefault("^(/.+)"),
  executable: z.union([z.string().transform((path) => [path]), words]).default(["{answer}"]),
  needs: words.default([]),
  expose: words.default([]),
});

const entry = z.strictObject({
  enabled: z.literal(true).optional(),
  name: word,
  extensions: z
    .array(
      z
        .string()
        .toLowerCase()
        .regex(/^\.[\w+]+$/),
    )
    .min(1),
  install: z.string().optional(),
  timeFactor: z.number().min(1).max(100).default(1),
  extraMs: z.int().min(0).max(MINUTE_MS).default(0),
  extraMemoryMiB: z.int().min(0).default(0),
  onDemand: z.boolean().default(false),
  toolchain,
  runtime: toolchain.optional(),
  naming: z.literal("java").optional(),
  env: variables,
  version: command.default(["{tool}", "--version"]),
  compile: command.optional(),
  compileSeveral: command.optional(),
  dialects: z.array(command).default([]),
  rewrites: z.array(z.strictObject({ pattern, to: z.string() })).default([]),
  retries: z.array(z.strictObject({ when: pattern, flags: words })).default([]),
  standalone: z.boolean().default(false),
  run: command,
  commands: words.optional(),
  sanitized: z.strictObject({ compile: command, run: command, env: variables }).optional(),
  aids: z.array(aidSchema).default([]),
  libraries: libraryNames,
  frameworks: libraryNames,
  librarySearch: z
    .strictObject({ script: fileName, variable: z.string(), install: z.string(), env: variables })
    .optional(),
  noise: pattern.optional(),
  threadCrash: pattern.optional(),
  compileCauses: causes,
  causes,
  starter: z.string().default(""),
  selfTest: z.string(),
});

const usableEntry = entry.refine(({ libraries, librarySearch }) => librarySearch || libraries.length === 0, {
  path: ["libraries"],
  error: "Only Python takes libraries",
});

const changes = z.record(
  z.string().regex(/^[a-z][a-z0-9_+-]{0,31}$/),
  z.looseObject({ enabled: z.boolean().optional() }),
);

const NO_VARIANTS = {
  commands: undefined,
  sanitized: undefined,
  compileSeveral: undefined,
  standalone: undefined,
  retries: undefined,
};

/** Any other id may be one that a site defined before Assay did, so a whole entry of a site's stands alone. */
const FIRST_SHIPPED = new Set(["c", "cpp", "python3", "java", "javascript", "typescript", "rust"]);
const REQUIRED = ["name", "extensions", "toolchain", "run", "selfTest"];

type Settings = z.output<typeof changes>[string];
export type Aid = z.output<typeof aidSchema>;
export type Definition = z.output<typeof entry> & { readonly id: string };

function badConfig(file: string, detail: string): Refusal {
  return new Refusal("invalid", "language.badConfig", { file, detail });
}

function checked<Value>(schema: z.ZodType<Value>, data: unknown, file: string, under: string[]): Value {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const name = z.core.toDotPath([...under, ...(issue?.path ?? [])]);
  throw badConfig(file, [name, issue?.message].filter(Boolean).join(": "));
}

async function readEntries(file: string): Promise<Map<string, Settings>> {
  let data: unknown;
  try {
    data = parse(withoutBom(await readFile(file)).toString(), { merge: true, logLevel: "error" });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code !== "ENOENT") throw badConfig(file, message.replace(/:?\n.*/s, ""));
  }
  return new Map(Object.entries(checked(changes, data ?? {}, file, [])));
}

/** The shipped table, with each key that the site's file sets for a language replaced. */
export async function readDefinitions(configFile?: string): Promise<Definition[]> {
  const table = shipped("languages", "languages.yaml");
  const entries = await readEntries(table);
  const wanted = configFile ? await readEntries(configFile) : new Map<string, Settings>();
  const added = new Set<string>();
  for (const [id, change] of wanted) {
    if (!FIRST_SHIPPED.has(id) && REQUIRED.every((key) => key in change)) {
      added.add(id);
      entries.delete(id);
    }
    // The variants of a command must not outlive it.
    const stale = "compile" in change || "run" in change ? NO_VARIANTS : {};
    entries.set(id, { ...entries.get(id), ...stale, ...change });
  }
  const isOff = (id: string): boolean => entries.get(wanted.has(id) ? id : baseOf(id))?.enabled === false;
  const definitions = [...entries]
    .filter(([id]) => !isOff(id))
    .map(([id, settings]) => ({ id, ...checked(usableEntry, settings, configFile ?? table, [id]) }));
  return withAddedFirst(definitions, added);
}

/** A file is in the first language that has its extension, and a later release must not take that from a site's own. */
function withAddedFirst(definitions: readonly Definition[], added: ReadonlySet<string>): Definition[] {
  const ordered: Definition[] = [];
  for (const definition of definitions) {
    const isRival = ({ id, extensions }: Definition): boolean =>
      !FIRST_SHIPPED.has(id) &&
      !added.has(id) &&
      extensions.some((end) => definition.extensions.includes(end));
    const rival = added.has(definition.id) ? ordered.findIndex(isRival) : -1;
    ordered.splice(rival < 0 ? ordered.length : rival, 0, definition);
  }
  return ordered;
}

export function infoOf(definition: Definition): LanguageInfo {
  const { id, name, extensions, starter, timeFactor, extraMs, extraMemoryMiB } = definition;
  return { id, name, extensions, starter, timeFactor, extraMs, extraMemoryMiB };
}

/** Touches no toolchain. */
export async function readLanguageTable(configFile?: string): Promise<LanguageInfo[]> {
  return (await readDefinitions(configFile)).map(infoOf);
}

export function languageOfFile<Language extends Pick<LanguageInfo, "extensions">>(
  languages: readonly Language[],
  fileName: string,
): Language | undefined {
  return languages.find(({ extensions }) => extensions.includes(extname(fileName).toLowerCase()));
}

export function allowedMs(
  language: Pick<LanguageInfo, "timeFactor" | "extraMs">,
  timeLimitMs: number,
): number {
  return Math.round(timeLimitMs * language.timeFactor + language.extraMs);
}

/** Replaces each `{name}` that `values` has, and leaves the rest. */
export function filled(template: string, values: Readonly<Record<string, string | number>>): string {
  return template.replace(/\{(\w+)\}/g, (whole, name: string) =>
    Object.hasOwn(values, name) ? String(values[name]) : whole,
  );
}
