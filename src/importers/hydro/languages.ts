import { unsupported } from "../../packages/settings.js";
import { message } from "../../rules/message.js";
import type { Rates } from "../../rules/problems/jury.js";
import { languageCalled, versionsCalled } from "../programs.js";
import { type HydroTestData, noteUnread } from "./config.js";

const RATES = [
  ["time", "time_limit_rate"],
  ["memory", "memory_limit_rate"],
] as const;
const HIGHEST_RATE = 100;

function noteMissing({ file, languages, skipped }: HydroTestData, name: string, names: string[]): void {
  const missing = names.filter((called) => !languageCalled(called, languages));
  if (missing.length > 0)
    skipped.push(message("importer.otherLanguages", { file, name, languages: missing.join(", ") }));
}

export function languagesOf(data: HydroTestData): string[] | undefined {
  const { langs } = data.config;
  if (langs.length === 0) return undefined;
  const ids = new Set(langs.flatMap((name) => versionsCalled(name, data.languages)));
  if (ids.size === 0) throw unsupported(data.file, `langs: ${langs.join(", ")}`);
  noteMissing(data, "langs", langs);
  return [...ids];
}

/** Where several of Hydro's languages are one here, a student could choose the most generous. */
export function ratesOf(data: HydroTestData): Rates | undefined {
  const rates: Record<string, Rates[string]> = {};
  for (const [limit, key] of RATES) {
    const stated = data.config[key];
    if (typeof stated !== "object" || !stated) {
      noteUnread(data, key);
      continue;
    }
    noteMissing(data, key, Object.keys(stated));
    for (const [called, value] of Object.entries(stated)) {
      const [id] = versionsCalled(called, data.languages);
      const rate = Math.min(Number(value), HIGHEST_RATE);
      if (!(rate > 0))
        data.skipped.push(message("importer.noEffect", { file: data.file, name: `${key}.${called}` }));
      else if (id) rates[id] = { ...rates[id], [limit]: Math.max(rate, rates[id]?.[limit] ?? 0) };
    }
  }
  return Object.keys(rates).length > 0 ? rates : undefined;
}
