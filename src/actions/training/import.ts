import { isDeepStrictEqual } from "node:util";
import { slugOf } from "../../importers/slugs.js";
import type { Account } from "../../rules/accounts/access.js";
import { inLocale, message } from "../../rules/message.js";
import type { ImportReport, ImportResult } from "../../rules/problems/imports.js";
import { Refusal } from "../../rules/refusal.js";
import { freeSlug } from "../../rules/slugs.js";
import type { ListDescription, TrainingList } from "../../rules/training/list.js";
import { problemNamesIn, withSlugs } from "../../rules/training/list-file.js";
import { listBySlug } from "../../store/training/lists.js";
import { problemsFor } from "../problems/problem-for.js";
import type { Site } from "../site.js";
import { checkedAbout, checkedListTitle, checkedSections } from "./content.js";
import { addList, changeList, homeOfNewList } from "./edit.js";

interface Choices {
  readonly course?: string;
  readonly replace?: boolean;
  readonly publish?: boolean;
  readonly draft?: boolean;
}

type Arrival = Pick<ImportReport, "list" | "notes">;

/** Another list is never overwritten unasked, and the same one is never doubled. */
async function keep(
  site: Site,
  actor: Account,
  list: ListDescription,
  choices: Choices,
): Promise<TrainingList | undefined> {
  const { course, replace, publish, draft } = choices;
  const courseId = homeOfNewList(site, actor, course);
  const content = {
    title: checkedListTitle(list.title, "en"),
    about: checkedAbout(list.about ?? {}, "en"),
    sections: checkedSections(list.sections ?? [], problemsFor(site, actor), "en"),
  };
  const wanted = list.slug ?? (await slugOf(inLocale(content.title, "en"), "list"));
  const isOther = (slug: string): boolean => {
    const held = listBySlug(site.db, slug);
    if (!held) return false;
    const isMeant = (replace && slug === wanted) || isDeepStrictEqual(held, { ...held, ...content });
    return held.courseId !== courseId || !isMeant;
  };
  const slug = isOther(wanted) ? freeSlug(wanted, isOther) : wanted;
  const known = listBySlug(site.db, slug);
  const hidden = draft === true || (!publish && (known?.hidden ?? true));
  if (!known) return listBySlug(site.db, addList(site, actor, { ...list, slug, course, hidden }));
  changeList(site, actor, slug, { about: {}, sections: [], ...list, hidden });
  return listBySlug(site.db, slug);
}

/** Makes the list of an archive whose problems have just been imported. They stay if the list is refused. */
export async function importList(
  site: Site,
  actor: Account,
  list: ListDescription,
  results: readonly ImportResult[],
  choices: Choices,
): Promise<Arrival> {
  const arrived = results.filter((result) => result.outcome !== "refused");
  if (arrived.length === 0) return { notes: [] };
  const slugs = new Map(arrived.map(({ name, slug }) => [name, slug]));
  const names = problemNamesIn(list).filter((name) => !slugs.has(name));
  try {
    const kept = await keep(site, actor, withSlugs(list, slugs), choices);
    if (!kept) return { notes: [] };
    const { slug, title, hidden } = kept;
    const notes = [message(hidden ? "sharing.draft" : "sharing.published", { slug, title })];
    if (names.length > 0) notes.push(message("sharing.lacks", { names: names.join(", ") }));
    return { list: slug, notes };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { notes: [message("sharing.refused", { reason: error.reason })] };
  }
}
