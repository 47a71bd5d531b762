import { type Actor, isStaff } from "../../../rules/accounts/access.js";
import type { Locale } from "../../../rules/message.js";
import { keyOfSort, type ProblemFilter, searchable, sortedByValue } from "../../../rules/problems/library.js";
import type { Site } from "../../site.js";
import { searchProblems } from "../search/search.js";
import type { ListedProblem } from "./listed-problem.js";
import { listingsFor } from "./listing.js";

const MOST_SOURCES = 30;

export interface Browsing {
  /** Whose titles are sorted. */
  readonly locale?: Locale;
  /** The order where none is asked for, and among equals. */
  readonly usually?: "number" | "slug";
}

function shownDifficulty({ difficulty, estimatedDifficulty }: ListedProblem): number | undefined {
  return difficulty ?? estimatedDifficulty;
}

function narrowed(problems: ListedProblem[], filter: ProblemFilter): ListedProblem[] {
  const { progress, difficulty } = filter;
  const tags = [filter.tag ?? []].flat().filter(Boolean);
  const source = searchable(filter.source ?? "").trim();
  let left = problems;
  if (progress) left = left.filter((problem) => problem.progress === progress);
  if (difficulty) left = left.filter((problem) => shownDifficulty(problem) === difficulty);
  for (const tag of tags) left = left.filter((problem) => problem.tags.includes(tag));
  return source ? left.filter(({ searched }) => searched.source.includes(source)) : left;
}

/** The one with that number comes first, then what the index finds, then those with the words inside a longer one. */
function found(site: Site, problems: ListedProblem[], search: string): ListedProblem[] {
  const byId: (ListedProblem | undefined)[] = [];
  for (const problem of problems) byId[problem.id] = problem;
  const best: ListedProblem[] = [];
  const take = (id: number): void => {
    const problem = byId[id];
    if (problem) best.push(problem);
    byId[id] = undefined;
  };
  const indexed = searchProblems(site, search, (id) => byId[id]);
  const typed = searchable(search);
  const number = Number(typed.match(/^#?\s*(\d+)$/)?.[1]);
  const numbered = number ? problems.find((problem) => problem.number === number) : undefined;
  if (numbered) take(numbered.id);
  for (const id of indexed) take(id);
  const words = typed.split(/\s+/);
  for (const { id, searched } of problems)
    if (byId[id] && words.every((word) => searched.names.includes(word))) take(id);
  return best;
}

/** `all` is the actor's list with no filter, and `matching` what the filter leaves, in its order. */
export function browseProblems(
  site: Site,
  actor: Actor,
  filter: ProblemFilter,
  { locale = "en", usually = "slug" }: Browsing = {},
): { all: ListedProblem[]; matching: ListedProblem[] } {
  const key = filter.sort && keyOfSort(filter.sort);
  const descending = filter.sort !== key;
  const order = key === "title" ? locale : key === "number" || key === "slug" ? key : usually;
  const listings = listingsFor(site, actor, order);
  const all = listings.filter(({ state }) => state !== "archived");
  const inState = filter.state && isStaff(actor) && listings.filter(({ state }) => state === filter.state);
  let matching = narrowed(inState || all, filter);
  const search = filter.search?.trim();
  if (search) {
    const best = found(site, matching, search);
    const among = key && new Set(best);
    matching = among ? matching.filter((problem) => among.has(problem)) : best;
  }
  if (key === "difficulty") matching = sortedByValue(matching, shownDifficulty, descending);
  else if (key === "solved") matching = sortedByValue(matching, ({ solvedBy }) => solvedBy, descending);
  else if (descending) matching = [...matching].reverse();
  return { all, matching };
}

/** What a filter offers. It comes from the reader's own list, so it names nothing that they may not see. */
export function choicesAmong(problems: readonly ListedProblem[]): { tags: string[]; sources: string[] } {
  const tags = new Set<string>();
  const sources = new Map<string, number>();
  for (const problem of problems) {
    for (const tag of problem.tags) tags.add(tag);
    if (problem.source) sources.set(problem.source, (sources.get(problem.source) ?? 0) + 1);
  }
  const commonest = sortedByValue([...sources.keys()], (source) => sources.get(source), true);
  return { tags: [...tags], sources: commonest.slice(0, MOST_SOURCES) };
}
