import { readArea } from "../../../resources/catalogue.js";
import { LOCALES } from "../../../rules/message.js";
import { Refusal } from "../../../rules/refusal.js";
import { isBusy } from "../../../store/exclusive.js";
import {
  hasUnindexed,
  indexChanged,
  problemsWith,
  type SearchedPart,
  type SearchedTexts,
  type Term,
} from "../../../store/problems/search.js";
import type { Site } from "../../site.js";
import { proseOf, wordsOf } from "./words.js";

const LONGEST_QUERY = 200;

/** How the reader meets a problem; undefined if they may not know of it. */
type Sight = (id: number) => { readonly sealed: boolean } | undefined;

let topics: { readonly tag: string; readonly names: readonly string[] }[] | undefined;

/** The tags that pages show in the reader's language, and whose name in some language has these words. */
function tagsCalled(words: string): string[] {
  if (/^[ -~]*$/.test(words)) return [];
  if (!topics) {
    const areas = LOCALES.map((locale) => readArea(locale, "topic") as Record<string, string>);
    topics = Object.entries(readArea("en", "topic") as Record<string, string>).map(([key, tag]) => ({
      tag: wordsOf(tag),
      names: areas.map((area) => wordsOf(area[key] ?? "")),
    }));
  }
  return topics.filter(({ names }) => names.some((name) => name.includes(words))).map(({ tag }) => tag);
}

function termsOf(query: string): Term[] {
  return [...new Set(query.split(/[\s,，、;；]+/))].flatMap((typed) => {
    const words = wordsOf(typed);
    // “C++” is whole, and is not the start of “cat”.
    return words ? { words, isPrefix: /[\p{L}\p{N}]$/u.test(typed), tags: tagsCalled(words) } : [];
  });
}

function partsOf({ slug, title, tags, source, statement }: SearchedTexts): Record<SearchedPart, string> {
  return {
    names: wordsOf([slug, ...Object.values(title)].join(" ")),
    topics: wordsOf([...tags, source].join(" ")),
    statement: wordsOf(Object.values(statement).map(proseOf).join(" ")),
  };
}

function catchUp({ db }: Site): void {
  try {
    if (hasUnindexed(db)) indexChanged(db, partsOf);
  } catch (error) {
    // Reading goes on while another process holds the lock. The next search catches up.
    if (!isBusy(error)) throw error;
  }
}

/**
 * The ids of the problems in the reader's sight that have every word of a query: first by title or slug, then by
 * tag or source, then by statement. What is hidden from the reader bears on neither the list nor its order.
 */
export function searchProblems(site: Site, query: string, sight: Sight): number[] {
  if (query.length > LONGEST_QUERY) throw new Refusal("invalid", "finding.tooLong", { most: LONGEST_QUERY });
  const terms = termsOf(query);
  if (terms.length === 0) return [];
  catchUp(site);
  const having = (...parts: SearchedPart[]): number[] => problemsWith(site.db, terms, parts);
  const seen = having("names", "topics", "statement").filter((id) => sight(id));
  if (seen.length === 0) return [];
  const sealed = new Set(seen.filter((id) => sight(id)?.sealed));
  const withoutTopics = new Set(sealed.size > 0 ? having("names", "statement") : []);
  const found = new Set(seen.filter((id) => !sealed.has(id) || withoutTopics.has(id)));
  const best = [...having("names"), ...having("names", "topics").filter((id) => !sealed.has(id))];
  return [...new Set([...best.filter((id) => found.has(id)), ...found])];
}
