import { type Actor, demand, isStaff } from "../rules/access.js";
import { fetchPage, type Page, type PageRequest } from "../rules/paging.js";
import { VERDICTS } from "../rules/verdict.js";
import { findSubmissions, type ListedSubmission, type SubmissionQuery } from "../store/submission-list.js";
import { userByName } from "../store/users.js";
import type { Site } from "./site.js";

export const VERDICT_FILTERS = [...VERDICTS, "partial"] as const;

export interface SubmissionFilter extends Pick<SubmissionQuery, "problem" | "verdict"> {
  readonly user?: string;
}

/** A language that the site no longer has goes by its id. */
export async function withLanguageNames(
  site: Site,
  rows: readonly ListedSubmission[],
): Promise<(ListedSubmission & { languageName: string | null })[]> {
  const names = new Map((await site.runner()).status.languages.map(({ id, name }) => [id, name]));
  return rows.map((row) => ({
    ...row,
    languageName: row.language && (names.get(row.language) ?? row.language),
  }));
}

/** Staff see everybody's. A student sees their own, except those of a problem that is now hidden. */
export function listSubmissions(
  site: Site,
  actor: Actor,
  filter: SubmissionFilter,
  request: PageRequest,
): Page<ListedSubmission> {
  demand(actor, "student");
  const username = filter.user?.trim();
  const user = username ? userByName(site.db, username) : undefined;
  if (username && !user) return fetchPage(request, () => []);
  const query = {
    problem: filter.problem,
    verdict: filter.verdict,
    userId: user?.id,
    studentId: isStaff(actor) ? undefined : actor.id,
    now: site.now(),
  };
  return fetchPage(request, (limit, offset) => findSubmissions(site.db, query, limit, offset));
}
