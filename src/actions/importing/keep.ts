import { isDeepStrictEqual } from "node:util";
import type { ProblemPackage } from "../../packages/package.js";
import type { Account } from "../../rules/access.js";
import type { ImportedProblem } from "../../rules/imports.js";
import { type Localized, type Message, message } from "../../rules/message.js";
import type { BuiltProblem } from "../../rules/problem.js";
import { untestedGroups } from "../../rules/problem-states.js";
import { insertAuditEntry } from "../../store/audit.js";
import { memberOf } from "../../store/courses/courses.js";
import {
  contentOf,
  materialsOf,
  type Problem,
  problemById,
  problemBySlug,
  problemsByUuid,
  saveCourseOfProblem,
  saveSettings,
  testSourcesOf,
} from "../../store/problems.js";
import { versionById } from "../../store/versions.js";
import { copyProblem } from "../authoring/lifecycle.js";
import type { Site } from "../site.js";
import { storeProblem } from "../versions.js";

export interface Placement {
  readonly fileName: string;
  readonly slug?: string;
  readonly draft?: boolean;
  /** The course that new problems are private to. */
  readonly courseId: number | null;
  /** The slugs that this import has filled: two problems of one archive never replace each other. */
  readonly filled: ReadonlySet<string>;
}

function shareTitle(one: Localized, other: Localized): boolean {
  return Object.values(one).some((title) => Object.values(other).includes(title));
}

/** An instructor who forgets to choose their course again must not publish a twin of its problem. */
function mayReplace(site: Site, actor: Account, { slug, courseId }: Problem, placement: Placement): boolean {
  if (placement.filled.has(slug)) return false;
  if (courseId === null || placement.courseId !== null) return courseId === placement.courseId;
  return memberOf(site.db, courseId, actor.id)?.role === "instructor";
}

/** The slug of the problem that this is a new version of, or else a free one. */
function slugFor(
  site: Site,
  actor: Account,
  wanted: string,
  { content, materials }: BuiltProblem,
  placement: Placement,
): string {
  const isOpen = (problem: Problem): boolean => mayReplace(site, actor, problem, placement);
  const twins = materials.uuid ? problemsByUuid(site.db, materials.uuid).filter(isOpen) : [];
  const twin = twins.find(({ slug }) => slug === wanted) ?? (placement.slug ? undefined : twins[0]);
  if (twin) return twin.slug;
  for (let copy = 1; ; copy++) {
    const slug = copy === 1 ? wanted : `${wanted}-${copy}`;
    const holder = problemBySlug(site.db, slug);
    if (!holder) return slug;
    const { uuid } = materialsOf(site.db, holder.id);
    const isSame = uuid && materials.uuid ? uuid === materials.uuid : shareTitle(holder.title, content.title);
    if (isSame && isOpen(holder)) return slug;
  }
}

function storedForm(site: Site, id: number): BuiltProblem {
  const { packageSpec: spec } = testSourcesOf(site.db, id);
  return { content: contentOf(site.db, id), spec, materials: materialsOf(site.db, id) };
}

/** A measured time limit may land a step away from one import to the next. */
function isUnchanged(stored: BuiltProblem, built: BuiltProblem, { timeLimit }: ProblemPackage): boolean {
  const { timeLimitMs } = stored.spec;
  const leeway = typeof timeLimit === "number" ? 0 : timeLimit.stepMs;
  return (
    Math.abs(timeLimitMs - built.spec.timeLimitMs) <= leeway &&
    isDeepStrictEqual(stored, JSON.parse(JSON.stringify({ ...built, spec: { ...built.spec, timeLimitMs } })))
  );
}

/** Adds a built problem or a new version of it. Call it inside a transaction. */
export function keepProblem(
  site: Site,
  actor: Account,
  pkg: ProblemPackage,
  built: BuiltProblem,
  placement: Placement,
): Omit<ImportedProblem, "name"> {
  const wanted = placement.slug ?? pkg.slug;
  const slug = slugFor(site, actor, wanted, built, placement);
  const known = problemBySlug(site.db, slug);
  const isSame = known && isUnchanged(storedForm(site, known.id), built, pkg);
  const edited = known?.origin === "browser" && !isSame && copyProblem(site, actor, slug);
  const change = message("import.change", { file: placement.fileName });
  const id = isSame ? known.id : storeProblem(site, actor, { slug, origin: "import", change }, built);
  if (!known) saveCourseOfProblem(site.db, id, placement.courseId);

  const problem = problemById(site.db, id);
  const { tests, groups } = versionById(site.db, problem.versionId).spec;
  const [untested] = untestedGroups({ tests, groups });
  const draft = problem.hidden || tests.length === 0 || placement.draft === true;
  if (draft !== problem.hidden) saveSettings(site.db, id, { ...problem, hidden: draft });

  const outcome = known ? (isSame && draft === known.hidden ? "unchanged" : "updated") : "added";
  if (outcome !== "unchanged") {
    const entry = message(`import.audit.${outcome}`, { slug, file: placement.fileName });
    insertAuditEntry(site.db, actor, entry, site.now());
  }
  const notes: Message[] = [];
  if (!known && slug !== wanted) notes.push(message("import.note.slugTaken", { wanted, slug }));
  if (tests.length === 0) notes.push(message("import.note.noTests"));
  else if (untested !== undefined) notes.push(message("import.note.untestedGroup", { group: untested }));
  if (edited) notes.push(message("import.note.editsCopied", { copy: edited.slug }));
  if (known?.archived) notes.push(message("import.note.archived"));
  if (known?.origin === "folder" && !isSame) notes.push(message("import.note.detached"));
  return { outcome, slug, title: built.content.title, draft, tests: tests.length, notes };
}
