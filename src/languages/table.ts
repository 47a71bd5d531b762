import { readFile } from "node:fs/promises";
import { extname } from "node:path";
import { parse } from "yaml";
import * as z from "zod";
import { withoutBom } from "../files/text.js";
import { shipped } from "../resources/paths.js";
import { MINUTE_MS } from "../rules/durations.js";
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

async function readEntries(file: string): Promise<Map<string, z.output<typeof changes>[string]>> {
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
  for (const [id, change] of configFile ? await readEntries(configFile) : []) {
    // The variants of a command must not outlive it.
    const stale = "compile" in change || "run" in change ? NO_VARIANTS : {};
    entries.set(id, { ...entries.get(id), ...stale, ...change });
  }
  return [...entries]
    .filter(([, settings]) => settings.enabled !== false)
    .map(([id, settings]) => ({ id, ...checked(usableEntry, settings, configFile ?? table, [id]) }));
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
