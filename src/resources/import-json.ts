import { z } from "zod";
import { IMPORT_OUTCOMES, type ImportReport, importedSlugs } from "../rules/problems/imports.js";
import { PROSPECTS, type Prospect, prospectMessage } from "../rules/problems/prospects.js";
import type { Say } from "./catalogue.js";

const name = z.string().describe("What the archive calls the problem.");

export const prospectSchema = z
  .object({ state: z.enum(PROSPECTS), text: z.string() })
  .describe("Whether students get counterexamples (`ready`), and if not, what would give them.");

export function prospectJson(state: Prospect, say: Say): z.input<typeof prospectSchema> {
  return { state, text: say(prospectMessage(state)) };
}

export const importSchema = z.object({
  problems: z.array(z.string()).describe("The slugs of those that are now on the site."),
  results: z.array(
    z.union([
      z.object({
        name,
        outcome: z.enum(IMPORT_OUTCOMES),
        slug: z.string(),
        title: z.string(),
        draft: z.boolean(),
        held: z.boolean().describe("It stays a draft even with `publish`; the notes say why."),
        tests: z.number(),
        notes: z.array(z.string()).describe("What was left out or assumed."),
        counterexamples: prospectSchema.optional(),
      }),
      z.object({ name, outcome: z.literal("refused"), reason: z.string() }),
    ]),
  ),
  list: z.string().optional().describe("The slug of the training list that came with them."),
  notes: z.array(z.string()).describe("About the archive as a whole."),
});

/** As the API and `assay import --json` give it. */
export function importJson(report: ImportReport, say: Say): z.input<typeof importSchema> {
  return {
    problems: importedSlugs(report),
    results: report.results.map((result) => {
      if (result.outcome === "refused") return { ...result, reason: say(result.reason) };
      const { title, notes, prospect, ...rest } = result;
      const counterexamples = prospect && prospectJson(prospect, say);
      return { ...rest, title: say(title), notes: notes.map((note) => say(note)), counterexamples };
    }),
    list: report.list,
    notes: report.notes.map((note) => say(note)),
  };
}
