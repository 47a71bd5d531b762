import type { Request } from "express";
import { DIFFICULTIES } from "../../../rules/problems/difficulty.js";
import { PROGRESS, type ProblemFilter, SORTS } from "../../../rules/problems/library.js";
import { STATES } from "../../../rules/problems/states.js";
import { queryText } from "../../forms.js";

/** What a page's address asks of the problem list. A choice that does not exist is left out. */
export function filterOf(request: Request): ProblemFilter & { readonly tag: string[] } {
  const among = <Choice>(choices: readonly Choice[], name: string): Choice | undefined =>
    choices.find((choice) => String(choice) === queryText(request, name));
  const tags = [request.query.tag].flat().flatMap((tag) => (tag && typeof tag === "string" ? tag : []));
  return {
    search: queryText(request, "search").trim(),
    tag: [...new Set(tags)],
    source: queryText(request, "source").trim(),
    difficulty: among(DIFFICULTIES, "difficulty"),
    progress: among(PROGRESS, "progress"),
    state: among(STATES, "state"),
    sort: among(SORTS, "sort"),
  };
}
