import type { ProblemPackage } from "../packages/package.js";
import { Refusal } from "../rules/refusal.js";

/** What HUSTOJ, Hydro and Luogu do unless told otherwise, with room for the large answers that they allow. */
export const USUAL_SETTINGS = {
  timeLimit: 1000,
  memoryLimitMiB: 256,
  outputLimitMiB: 64,
  comparison: { caseSensitive: true, lines: "trimmed" },
  tags: [],
  personal: [],
  solutions: [],
} as const satisfies Partial<ProblemPackage>;

const LONGEST_TIME_MS = 600_000;
const MOST_MEMORY_MIB = 65_536;

/** Where a value came from: its file, its key and how it was written. */
export interface WrittenSetting {
  readonly file: string;
  readonly name: string;
  readonly value: string;
}

export function badSetting({ file, name, value }: WrittenSetting): Refusal {
  return new Refusal("invalid", "importer.badSetting", { file, name, value: value.slice(0, 80) });
}

export function missingSetting(file: string, name: string): Refusal {
  return new Refusal("invalid", "importer.missingSetting", { file, name });
}

function amountOf(setting: WrittenSetting, units: Readonly<Record<string, number>>, most: number): number {
  const [, number, unit = ""] =
    /^(\d+(?:\.\d*)?|\.\d+)\s*([a-z]*)$/.exec(setting.value.trim().toLowerCase()) ?? [];
  const amount = Number(number) * (Object.hasOwn(units, unit) ? (units[unit] ?? 0) : 0);
  if (!(amount > 0 && amount <= most)) throw badSetting(setting);
  // Binary fractions must not round 1.1 s up to 1101 ms.
  return Math.max(1, Math.ceil(amount - 1e-6));
}

/** From `1.5s`, `500 ms` or a bare number of `unit`. */
export function millisecondsOf(setting: WrittenSetting, unit: "s" | "ms"): number {
  const units = { s: 1000, ms: 1, us: 0.001 };
  return amountOf(setting, { ...units, "": units[unit] }, LONGEST_TIME_MS);
}

/** From `256m`, `1 GiB` or a bare number of `unit`. */
export function mebibytesOf(setting: WrittenSetting, unit: "b" | "k" | "m"): number {
  const sizes = { b: 2 ** -20, k: 2 ** -10, m: 1, g: 1024 };
  const spellings = Object.entries(sizes).flatMap(([letter, size]) =>
    ["", "b", "ib"].map((end) => [letter + end, size]),
  );
  return amountOf(setting, { ...Object.fromEntries(spellings), "": sizes[unit] }, MOST_MEMORY_MIB);
}

/** Undefined if it is not set. */
export function pointsOf(file: string, name: string, value = ""): number | undefined {
  if (value.trim() === "") return undefined;
  if (!/^\s*\d{1,9}(\.\d*)?\s*$/.test(value)) throw badSetting({ file, name, value });
  return Number(value);
}

/** The only clue that these formats give to a text's language is its script. */
export function languageOfText(text: string): string {
  return /\p{Script=Han}/u.test(text) ? "zh" : "en";
}
