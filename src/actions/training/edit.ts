import { slugOf } from "../../importers/slugs.js";
import { type Account, type Actor, demand } from "../../rules/accounts/access.js";
import { inLocale, type Localized, message } from "../../rules/message.js";
import { Refusal } from "../../rules/refusal.js";
import { freeSlug, typedSlug } from "../../rules/slugs.js";
import {
  type ListContent,
  type ListDescription,
  problemIdsOf,
  type Section,
  type SectionDescription,
  type TrainingList,
  withUnseen,
} from "../../rules/training/list.js";
import {
  deleteListRow,
  insertList,
  listBySlug,
  listsOf,
  saveListContent,
  saveListOrder,
} from "../../store/training/lists.js";
import { seatIn } from "../courses/find.js";
import { audit } from "../operations/audit.js";
import { problemsFor } from "../problems/problem-for.js";
import { type Based, demandRevision } from "../revisions.js";
import type { Site } from "../site.js";
import { checkedAbout, checkedListTitle, checkedSections } from "./content.js";
import { editableList, knownProblems } from "./find.js";

interface InLanguage {
  /** Of the texts that name none. By default, English. */
  readonly language?: string;
}

export interface NewList extends ListDescription, InLanguage {
  /** A slug. Without one, the list is the site's. */
  readonly course?: string | null;
}

export interface ListChange extends Partial<Omit<ListDescription, "slug">>, InLanguage, Based {
  /** From 1, among the lists of its course or of the site. */
  readonly position?: number;
}

export interface DescribedList {
  readonly slug: string;
  readonly title: Localized;
  readonly about: Localized;
  readonly hidden: boolean;
  readonly sections: {
    title: Localized;
    about: Localized;
    problems: { problem: string; note: Localized }[];
  }[];
}

const EMPTY: ListContent = { title: {}, about: {}, hidden: false, sections: [] };

/** The id of the course that the actor makes a list for; null for the site. */
export function homeOfNewList(site: Site, actor: Actor, course?: string | null): number | null {
  if (course) return seatIn(site, actor, course, "instructor").course.id;
  demand(actor, "instructor");
  return null;
}

function sectionsAfter(
  site: Site,
  account: Account,
  before: TrainingList,
  described: readonly SectionDescription[],
  language: string,
): Section[] {
  const choices = problemsFor(site, account);
  const known = new Map(choices.map((problem) => [problem.id, problem]));
  const sections = checkedSections(described, choices, language);
  const held = new Set(problemIdsOf(before));
  const foreign = problemIdsOf({ sections })
    .flatMap((id) => (held.has(id) ? [] : (known.get(id) ?? [])))
    .find(({ courseId }) => courseId !== null && courseId !== before.courseId);
  if (foreign) throw new Refusal("invalid", "training.error.private", { slug: foreign.slug });
  return withUnseen(sections, before.sections, (id) => known.has(id));
}

function applyChange(site: Site, account: Account, list: TrainingList, change: ListChange): void {
  const { language = "en", sections } = change;
  saveListContent(site.db, list.id, {
    title: checkedListTitle(change.title ?? list.title, language),
    about: checkedAbout(change.about ?? list.about, language),
    hidden: change.hidden ?? list.hidden,
    sections: sections ? sectionsAfter(site, account, list, sections, language) : list.sections,
  });
}

/** Makes a list under a slug that is free. It can be called inside a transaction. */
export function addList(site: Site, actor: Actor, wanted: NewList & { readonly slug: string }): string {
  demand(actor, "student");
  return site.db.transaction(() => {
    const courseId = homeOfNewList(site, actor, wanted.course);
    const slug = typedSlug(wanted.slug);
    if (!slug) throw new Refusal("invalid", "problem.badSlug");
    if (isListSlugTaken(site, slug)) throw new Refusal("conflict", "training.error.taken", { slug });
    applyChange(site, actor, { ...EMPTY, id: insertList(site.db, slug, courseId), slug, courseId }, wanted);
    audit(site, actor, message("training.audit.created", { slug }));
    return slug;
  });
}

export function isListSlugTaken(site: Site, slug: string): boolean {
  return listBySlug(site.db, slug) !== undefined;
}

/** Gives its slug. */
export async function createList(site: Site, actor: Actor, wanted: NewList): Promise<string> {
  homeOfNewList(site, actor, wanted.course);
  const title = inLocale(checkedListTitle(wanted.title, "en"), "en");
  const slug =
    typedSlug(wanted.slug) ?? freeSlug(await slugOf(title, "list"), (each) => isListSlugTaken(site, each));
  return addList(site, actor, { ...wanted, slug });
}

/** What is left out stays as it is. */
export function changeList(site: Site, actor: Actor, slug: string, change: ListChange): void {
  site.db.transaction(() => {
    const { list, account } = editableList(site, actor, slug);
    demandRevision(change, list);
    applyChange(site, account, list, change);
    if (change.position !== undefined) {
      const others = listsOf(site.db, list.courseId).flatMap(({ id }) => (id === list.id ? [] : id));
      saveListOrder(site.db, others.toSpliced(Math.max(change.position - 1, 0), 0, list.id));
    }
    audit(site, account, message("training.audit.changed", { slug }));
  });
}

/** Its problems and their submissions stay. */
export function deleteList(site: Site, actor: Actor, slug: string): void {
  site.db.transaction(() => {
    const { list, account } = editableList(site, actor, slug);
    deleteListRow(site.db, list.id);
    audit(site, account, message("training.audit.deleted", { slug }));
  });
}

/** For those who may edit it: in every language, without the problems that they may not see. */
export function describeList(site: Site, actor: Actor, slug: string): DescribedList {
  const { list } = editableList(site, actor, slug);
  const known = knownProblems(site, actor, problemIdsOf(list));
  const sections = list.sections.map(({ title, about, entries }) => ({
    title,
    about,
    problems: entries.flatMap(({ problemId, note }) => {
      const problem = known.get(problemId);
      return problem ? [{ problem: problem.slug, note }] : [];
    }),
  }));
  return { slug, title: list.title, about: list.about, hidden: list.hidden, sections };
}
