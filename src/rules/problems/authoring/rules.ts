import { z } from "zod";
import type { ProblemSpec } from "../problem.js";
import { checkedRules, sourceRules } from "../source-rules.js";

export const ruleSettings = z.object({
  sourceRules: sourceRules.describe("What a source must and must not contain. Empty for no rule."),
  libraries: z.array(z.string()).describe("Those of the site's libraries that programs may import."),
  ignorePrompts: z.boolean().describe("The prompts of Python's input() do not count as output."),
});

export type RuleSettings = Readonly<z.output<typeof ruleSettings>>;

export function rulesOf({
  sourceRules = {},
  libraries = [],
  ignorePrompts = false,
}: ProblemSpec): RuleSettings {
  return { sourceRules, libraries: [...libraries], ignorePrompts };
}

/** As a version keeps them, where what is unset is left out. */
export function storedRules(wanted: Partial<RuleSettings>): Pick<ProblemSpec, keyof RuleSettings> {
  const libraries = [...new Set(wanted.libraries)].sort();
  return {
    sourceRules: checkedRules(wanted.sourceRules),
    libraries: libraries.length > 0 ? libraries : undefined,
    ignorePrompts: wanted.ignorePrompts || undefined,
  };
}
