import { isDeepStrictEqual } from "node:util";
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
  let inside = problems.filter(({ id }) => byId[id]);
  for (const word of typed.split(/\s+/))
    inside = inside.filter(({ searched }) => searched.names.includes(word));
  return best.concat(inside);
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
  const all = isStaff(actor) ? listings.filter(({ state }) => state !== "archived") : listings;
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

function offersAlike(one: ListedProblem, other: ListedProblem | undefined): boolean {
  if (one === other) return true;
  return (
    one.source === other?.source && (one.tags === other?.tags || isDeepStrictEqual(one.tags, other?.tags))
  );
}

/** What a filter offers. It comes from the reader's own list, so it names nothing that they may not see. */
export function choicesAmong(
  site: Site,
  problems: readonly ListedProblem[],
): { tags: string[]; sources: string[] } {
  const key = `${problems.length} ${problems[0]?.id} ${problems.at(-1)?.id}`;
  const known = site.caches.listChoices.get(key);
  if (known && problems.every((problem, index) => offersAlike(problem, known.from[index]))) return known;
  const tags = new Set<string>();
  const sources = new Map<string, number>();
  for (const problem of problems) {
    for (const tag of problem.tags) tags.add(tag);
    if (problem.source) sources.set(problem.source, (sources.get(problem.source) ?? 0) + 1);
  }
  const commonest = sortedByValue([...sources.keys()], (source) => sources.get(source), true);
  const choices = { from: problems, tags: [...tags], sources: commonest.slice(0, MOST_SOURCES) };
  site.caches.listChoices.set(key, choices);
  return choices;
}
