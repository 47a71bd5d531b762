import type { Request } from "express";
import { browseProblems, choicesAmong } from "../../../actions/problems/library/browse.js";
import type { ListedProblem } from "../../../actions/problems/library/listed-problem.js";
import type { Site } from "../../../actions/site.js";
import { naturally } from "../../../rules/natural-order.js";
import { type Page, pageAmong } from "../../../rules/paging.js";
import { DIFFICULTIES } from "../../../rules/problems/difficulty.js";
import { keyOfSort, PROGRESS, type Sort } from "../../../rules/problems/library.js";
import { STATES } from "../../../rules/problems/states.js";
import { requestedPage } from "../../forms.js";
import { wordedTag } from "../../topics.js";
import { filterOf } from "./filter.js";

/** With no more than these, the filters would only push the list off a phone's screen. */
const FEW_PROBLEMS = 8;
const OFFERED_SORTS: readonly Sort[] = ["number", "-number", "title", "difficulty", "-difficulty", "-solved"];

interface Heading {
  /** What a click on it asks for. */
  readonly sort: Sort;
  readonly order?: "ascending" | "descending";
}

export interface ListView {
  readonly problems: Page<ListedProblem>;
  readonly count: number;
  readonly filter: ReturnType<typeof filterOf>;
  readonly filtered: boolean;
  /** One of the filters that are folded away is in use. */
  readonly unfolded: boolean;
  readonly many: boolean;
  readonly estimates: boolean;
  readonly tags: readonly { tag: string; name: string; chosen: boolean }[];
  readonly sources: readonly string[];
  readonly difficulties: readonly number[];
  readonly progresses: readonly string[];
  readonly states: readonly string[];
  readonly sorts: readonly { sort: Sort; words: string }[];
  readonly headings: Readonly<Record<"number" | "title" | "difficulty" | "solved", Heading>>;
}

function heading(first: Sort, current: Sort | undefined): Heading {
  const key = keyOfSort(first);
  if (!current || keyOfSort(current) !== key) return { sort: first };
  return current === key ? { sort: `-${key}`, order: "ascending" } : { sort: key, order: "descending" };
}

/** The list as the request asks for it, and `all` that it would hold with no filter. */
export function listView(site: Site, request: Request): { list: ListView; all: ListedProblem[] } {
  const { actor, locale, say } = request;
  const filter = filterOf(request);
  const { all, matching } = browseProblems(site, actor, filter, { locale, usually: "number" });
  const { tags, sources } = choicesAmong(site, filter.state === "archived" ? [...all, ...matching] : all);
  const page = requestedPage(request);
  // An old link may ask for a page that the list no longer reaches.
  const lastPage = Math.max(1, Math.ceil(matching.length / page.limit));
  const problems = pageAmong({ ...page, page: Math.min(page.page, lastPage) }, matching);
  const narrowed = Boolean(filter.tag.length || filter.source || filter.difficulty || filter.progress);
  const current = filter.sort ?? (filter.search ? undefined : "number");
  const list = {
    problems,
    count: matching.length,
    filter,
    filtered: narrowed || Boolean(filter.search || filter.state),
    unfolded: narrowed || Boolean(filter.state),
    many: all.length > FEW_PROBLEMS,
    estimates: problems.rows.some(({ estimatedDifficulty }) => estimatedDifficulty),
    tags: [...new Set([...tags, ...filter.tag])]
      .map((tag) => ({ tag, name: say(wordedTag(tag)), chosen: filter.tag.includes(tag) }))
      .sort((one, other) => naturally(one.name, other.name)),
    sources,
    difficulties: DIFFICULTIES,
    progresses: PROGRESS,
    states: STATES,
    sorts: [...new Set([...OFFERED_SORTS, filter.sort ?? "number"])].map((sort) => ({
      sort,
      words: sort.startsWith("-") ? `falling.${keyOfSort(sort)}` : `rising.${sort}`,
    })),
    headings: {
      number: heading("number", current),
      title: heading("title", current),
      difficulty: heading("difficulty", current),
      solved: heading("-solved", current),
    },
  };
  return { list, all };
}
