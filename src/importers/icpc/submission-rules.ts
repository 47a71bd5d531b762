// Reads submissions/submissions.yaml.
import * as z from "zod";
import { CRASHES } from "../../packages/promises.js";
import { readSettings, text, verbatim } from "../../packages/settings.js";
import { orSkipped } from "../../packages/skipping.js";
import { message } from "../../rules/message.js";
import type { PackageSettings } from "./reading.js";

export const RULES_FILE = "submissions/submissions.yaml";
const MOST_WILDCARDS = 8;

const verdicts = z
  .array(z.enum(["AC", "WA", "TLE", "RTE"]))
  .transform((names) => names.flatMap((name) => (name === "RTE" ? CRASHES : name)))
  .optional();
const demands = z.strictObject({
  permitted: verdicts,
  required: verdicts,
  score: z
    .union([z.number().transform((score) => [score, score]), z.tuple([z.number(), z.number()])])
    .optional(),
  message: verbatim.optional(),
  use_for_time_limit: z.union([z.boolean(), z.enum(["lower", "upper"])]).optional(),
});
const own = demands.extend({
  language: text.optional(),
  entrypoint: text.optional(),
  authors: z.unknown().optional(),
  model_solution: z.boolean().optional(),
});

export type Demands = z.output<typeof demands>;

export interface Rule extends z.output<typeof own> {
  readonly pattern: string;
  /** By a pattern for tests or their folders. */
  readonly parts: readonly (readonly [string, Demands])[];
}

/** Whether a pattern with `*` and braces names this path, or a folder above it. */
export function matches(pattern: string, path: string): boolean {
  if (pattern.split("*").length > MOST_WILDCARDS) return false;
  let open = 0;
  const source = pattern.replace(/\/$/, "").replace(/\*+|\W/g, (sign) => {
    if (sign.startsWith("*")) return "[^/]*";
    if (sign === "{" && ++open) return "(?:";
    if (sign === "}" && open > 0 && open--) return ")";
    return sign === "," && open > 0 ? "|" : `\\${sign}`;
  });
  return open === 0 && new RegExp(`^${source}(/|$)`).test(path);
}

/** Beside its own keys, a rule has one for each set of tests that it says more of. */
function schemaFor(found: Record<string, Record<string, unknown>>): z.ZodType {
  const rules = Object.entries(found).map(([pattern, rule]) => {
    const parts = Object.keys(rule).filter(
      (key) => !(key in own.shape) && z.object({}).safeParse(rule[key]).success,
    );
    return [pattern, own.extend(Object.fromEntries(parts.map((key) => [key, demands])))];
  });
  return z.strictObject(Object.fromEntries(rules));
}

export async function rulesOf({ tree, skipped }: PackageSettings): Promise<Rule[]> {
  async function read(): Promise<Rule[]> {
    const found = await readSettings(
      tree,
      RULES_FILE,
      z.record(z.string(), z.record(z.string(), z.unknown())),
    );
    const checked = await readSettings(tree, RULES_FILE, schemaFor(found), skipped);
    return Object.entries(checked as Record<string, z.output<typeof own>>).map(([pattern, rule]) => ({
      ...rule,
      pattern,
      parts: Object.entries(rule).filter(([key]) => !(key in own.shape)) as [string, Demands][],
    }));
  }
  const rules = (await orSkipped(read(), skipped)) ?? [];
  const names = ["authors", "model_solution"].filter((key) => rules.some((rule) => key in rule));
  if (names.length > 0)
    skipped.push(message("package.skipped.unused", { names: `${names.join(", ")} (${RULES_FILE})` }));
  return rules;
}
