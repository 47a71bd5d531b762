import { fingerprintOf, slugOf } from "../../importers/slugs.js";
import { type Actor, demand, OPERATOR } from "../../rules/accounts/access.js";
import type { Course } from "../../rules/courses/course.js";
import { message } from "../../rules/message.js";
import { Refusal } from "../../rules/refusal.js";
import { freeSlug, isSlug, typedSlug } from "../../rules/slugs.js";
import { checkedZone } from "../../rules/times.js";
import { courseById, courseBySlug, insertCourse, saveEnrolment } from "../../store/courses/courses.js";
import { slugsOfCoursesTitled } from "../../store/courses/settings.js";
import { audit } from "../operations/audit.js";
import { checkedTitle } from "../problems/authoring/texts.js";
import type { Site } from "../site.js";

interface NewCourse {
  readonly slug: string;
  readonly title: string;
  /** By default, the server's. */
  readonly timeZone?: string;
}

/** Its creator becomes its instructor. Nobody can join it by code until that is switched on. */
export function createCourse(site: Site, actor: Actor, wanted: NewCourse): Course {
  demand(actor, "instructor");
  const title = checkedTitle(wanted.title);
  const slug = typedSlug(wanted.slug);
  if (!slug) throw new Refusal("invalid", "problem.badSlug");
  const timeZone = checkedZone(wanted.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone);
  return site.db.transaction(() => {
    if (courseBySlug(site.db, slug)) throw new Refusal("conflict", "courseSetup.error.slugTaken", { slug });
    const id = insertCourse(site.db, { slug, title, timeZone, joinCode: null, leaderboard: "nicknames" });
    if (actor.id !== OPERATOR.id) saveEnrolment(site.db, id, { userId: actor.id, role: "instructor" });
    audit(site, actor, message("courseSetup.audit.created", { slug }));
    return courseById(site.db, id);
  });
}

/** Without a slug, it gets a free one made from its title. */
export async function createTitledCourse(
  site: Site,
  actor: Actor,
  wanted: Omit<NewCourse, "slug"> & { readonly slug?: string },
): Promise<Course> {
  demand(actor, "instructor");
  const isTaken = (slug: string): boolean => courseBySlug(site.db, slug) !== undefined;
  const slug = wanted.slug?.trim() || freeSlug(await slugOf(wanted.title, "course"), isTaken);
  return createCourse(site, actor, { ...wanted, slug });
}

/**
 * For the command line: the slug of the course that has this slug or title, or else the one
 * that a new course of this name should get, which is the same each time.
 */
export async function courseSlugFor(site: Site, typed: string): Promise<string> {
  const title = checkedTitle(typed);
  const name = title.normalize("NFKC").toLowerCase();
  if (courseBySlug(site.db, name)) return name;
  const titled = slugsOfCoursesTitled(site.db, title);
  if (titled.length > 1)
    throw new Refusal("conflict", "courseSetup.error.ambiguous", { title, slugs: titled.join(", ") });
  if (titled[0]) return titled[0];
  const hyphenated = name.replaceAll(" ", "-");
  // Pinyin and dropped signs could give two names one slug, and so put a class in the wrong course.
  return isSlug(hyphenated) ? hyphenated : `${await slugOf(name, "course")}-${fingerprintOf(name)}`;
}
