import { fingerprintOf } from "../../../packages/export/identity.js";
import type { ProblemPackage } from "../../../packages/package.js";
import type { Account } from "../../../rules/accounts/access.js";
import type { BuiltProblem } from "../../../rules/problems/problem.js";
import { memberOf } from "../../../store/courses/courses.js";
import {
  contentOf,
  materialsOf,
  type Problem,
  problemBySlug,
  problemsKnownAs,
  testSourcesOf,
} from "../../../store/problems/problems.js";
import type { Site } from "../../site.js";

export interface ImportTarget {
  readonly fileName: string;
  readonly slug?: string;
  readonly replace?: boolean;
  /** Without either, a new problem is a draft and a known one keeps its state. */
  readonly publish?: boolean;
  readonly draft?: boolean;
  /** The course that new problems are private to. */
  readonly courseId: number | null;
  /** The slugs that this import has filled: two problems of one archive never replace each other. */
  readonly filled: ReadonlySet<string>;
}

export interface Incoming {
  readonly pkg: ProblemPackage;
  /** What its format calls it, which need not be a slug. */
  readonly name: string;
  readonly built: BuiltProblem;
}

/** Without its instructors' tests. */
export function storedForm(site: Site, id: number): BuiltProblem {
  const { packageSpec: spec } = testSourcesOf(site.db, id);
  return { content: contentOf(site.db, id), spec, materials: materialsOf(site.db, id) };
}

/** An instructor who forgets to choose their course again must not publish a twin of its problem. */
function mayReplace(
  site: Site,
  actor: Account,
  { slug, courseId }: Problem,
  placement: ImportTarget,
): boolean {
  if (placement.filled.has(slug)) return false;
  if (courseId === null || placement.courseId !== null) return courseId === placement.courseId;
  return memberOf(site.db, courseId, actor.id)?.role === "instructor";
}

/** The slug of the problem that this is a new version of, or else a free one. A name or title proves nothing. */
export function slugFor(
  site: Site,
  actor: Account,
  { pkg, name, built }: Incoming,
  placement: ImportTarget,
): string {
  const wanted = placement.slug ?? pkg.slug;
  const key = pkg.uuid ?? fingerprintOf(name, built);
  const isOpen = (problem: Problem): boolean => mayReplace(site, actor, problem, placement);
  const same = problemsKnownAs(site.db, key).filter(isOpen);
  const known = same.find(({ slug }) => slug === wanted) ?? (placement.slug ? undefined : same[0]);
  if (known) return known.slug;
  // No fingerprint is stored for a folder's problem, or for one that an earlier release imported.
  const isSame = ({ id }: Problem): boolean =>
    same.some((one) => one.id === id) ||
    fingerprintOf(name, storedForm(site, id)) === key.replaceAll("-", "");
  for (let copy = 1; ; copy++) {
    const slug = copy === 1 ? wanted : `${wanted}-${copy}`;
    const holder = problemBySlug(site.db, slug);
    if (!holder || (isOpen(holder) && ((placement.replace && copy === 1) || isSame(holder)))) return slug;
  }
}
