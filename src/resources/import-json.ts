import { type ImportedProblem, type ImportReport, importedSlugs } from "../rules/problems/imports.js";
import type { Say } from "./catalogue.js";

type ResultJson =
  | (Omit<ImportedProblem, "title" | "notes"> & { title: string; notes: string[] })
  | { name: string; outcome: "refused"; reason: string };

/** As the API and `assay import --json` give it. */
export function importJson(
  report: ImportReport,
  say: Say,
): { problems: string[]; results: ResultJson[]; notes: string[] } {
  return {
    problems: importedSlugs(report),
    results: report.results.map((result) =>
      result.outcome === "refused"
        ? { ...result, reason: say(result.reason) }
        : { ...result, title: say(result.title), notes: result.notes.map((note) => say(note)) },
    ),
    notes: report.notes.map((note) => say(note)),
  };
}
