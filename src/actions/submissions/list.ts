import type { ListedSubmission } from "../../resources/submission-json.js";
import { type Account, type Actor, demand, hasRole, isStaff } from "../../rules/accounts/access.js";
import { VERDICTS } from "../../rules/judging/verdict.js";
import { fetchPage, type Page, type PageRequest } from "../../rules/paging.js";
import { asOverseer } from "../../store/courses/oversight.js";
import { findSubmissions, type SubmissionQuery } from "../../store/submissions/list.js";
import { userKnownAs, withKnownNames } from "../accounts/privacy/names.js";
import { visitContest } from "../contests/find.js";
import { participantsCalled } from "../contests/people/search.js";
import { isOverseer } from "../courses/oversight.js";
import { problemsFor } from "../problems/problem-for.js";
import type { Site } from "../site.js";
import { glimpseOf } from "./hidden-results.js";

export const VERDICT_FILTERS = [...VERDICTS, "partial"] as const;

interface SubmissionFilter extends Pick<SubmissionQuery, "verdict"> {
  /** A slug. */
  readonly problem?: string;
  readonly user?: string;
  /** A slug. */
  readonly contest?: string;
  /** With `contest`: a name of a participant or of a member, or part of one. */
  readonly participant?: string;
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

function scopeOf(site: Site, account: Account, filter: SubmissionFilter): Partial<SubmissionQuery> {
  const staff = isStaff(account);
  if (!filter.contest)
    return isOverseer(site, account)
      ? { overseer: asOverseer(account, site.now()) }
      : { studentId: account.id };
  const { contest, participant } = visitContest(site, account, filter.contest);
  if (!staff) return { participantIds: participant ? [participant.id] : [] };
  if (!filter.participant?.trim()) return { contestId: contest.id };
  return {
    participantIds: participantsCalled(site, account, contest.id, filter.participant).map(({ id }) => id),
  };
}

/** One's own, those that one oversees, and in a contest's list one's team's; all on problems that one may see. */
export function listSubmissions(
  site: Site,
  actor: Actor,
  filter: SubmissionFilter,
  request: PageRequest,
): Page<ListedSubmission> {
  demand(actor, "student");
  const username = filter.user?.trim();
  const user = username ? userKnownAs(site, actor, username) : undefined;
  if (username && !user) return fetchPage(request, () => []);
  const scope = scopeOf(site, actor, filter);
  const problems = problemsFor(site, actor);
  const problem = problems.find(({ slug }) => slug === filter.problem);
  if (filter.problem && !problem) return fetchPage(request, () => []);
  const query = {
    problemId: problem?.id,
    verdict: filter.verdict,
    userId: user?.id,
    ...scope,
    problemIds: hasRole(actor, "admin") ? undefined : problems.map(({ id }) => id),
    staff: isStaff(actor),
    now: site.now(),
  };
  return fetchPage(request, (limit, offset) =>
    withKnownNames(site, actor, findSubmissions(site.db, query, limit, offset)).map((row) =>
      row.withheld ? { ...row, status: glimpseOf(site, row.id).status } : row,
    ),
  );
}
