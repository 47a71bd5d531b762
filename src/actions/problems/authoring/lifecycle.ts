import { slugOf } from "../../../importers/slugs.js";
import { type Account, type Actor, demand } from "../../../rules/accounts/access.js";
import { type Localized, type Message, message } from "../../../rules/message.js";
import {
  type BuiltProblem,
  FULL_SCORE,
  type ProblemSpec,
  SAMPLE_GROUP,
} from "../../../rules/problems/problem.js";
import { Refusal, refuseFor } from "../../../rules/refusal.js";
import { freeSlug, typedSlug } from "../../../rules/slugs.js";
import { contestById } from "../../../store/contests/contests.js";
import { contestIdsWith } from "../../../store/contests/judging.js";
import { isAssigned } from "../../../store/courses/assignments.js";
import {
  deleteProblemRows,
  hasSubmissions,
  type Problem,
  problemById,
  problemBySlug,
  saveCourseOfProblem,
  saveSettings,
} from "../../../store/problems/problems.js";
import { chosenCourseId } from "../../courses/private-problems.js";
import { audit } from "../../operations/audit.js";
import type { Site } from "../../site.js";
import { findProblem } from "../problems.js";
import { storeProblem } from "../versions.js";
import { readDraft } from "./draft.js";
import { STARTS, type StartName } from "./starts.js";
import { checkedLanguage, checkedTitle } from "./texts.js";

const FIRST_GROUP = "main";
const BLANK: ProblemSpec = {
  timeLimitMs: 1000,
  memoryLimitMiB: 256,
  outputLimitMiB: 64,
  comparison: { caseSensitive: true },
  groups: [
    { name: SAMPLE_GROUP, score: 0, requires: [] },
    { name: FIRST_GROUP, score: FULL_SCORE, requires: [] },
  ],
  defaultGroup: FIRST_GROUP,
  tests: [],
  personal: [],
};

/** Homework gives credit for each test that is passed, and beginners ask for their input. */
function forCourse(spec: ProblemSpec): ProblemSpec {
  const groups = spec.groups.map((group) =>
    group.score > 0 ? { aggregation: "sum" as const, ...group } : group,
  );
  return { ...spec, groups, ...(!spec.functions && !spec.unitTests && { ignorePrompts: true }) };
}

function isTaken(site: Site, slug: string): boolean {
  return problemBySlug(site.db, slug) !== undefined || site.packages.has(slug);
}

/** The one that was typed, or else a free one made from `suggestion`. */
function slugFor(site: Site, typed: string | undefined, suggestion: string): string {
  const slug = typedSlug(typed);
  if (!slug) return freeSlug(suggestion, (free) => isTaken(site, free));
  if (isTaken(site, slug)) throw new Refusal("conflict", "edit.error.slugTaken", { slug });
  return slug;
}

function addDraft(
  site: Site,
  author: Account,
  { slug, courseId }: Pick<Problem, "slug" | "courseId">,
  change: Message,
  built: BuiltProblem,
): Problem {
  const id = storeProblem(site, author, { slug, origin: "browser", change }, built);
  saveSettings(site.db, id, { hidden: true });
  saveCourseOfProblem(site.db, id, courseId);
  audit(site, author, message("tests.audit", { slug, what: change }));
  return problemById(site.db, id);
}

export async function createProblem(
  site: Site,
  actor: Actor,
  wanted: {
    readonly title: string;
    readonly language: string;
    readonly slug?: string;
    readonly course?: string;
    readonly kind?: StartName;
  },
): Promise<Problem> {
  demand(actor, "instructor");
  const title: Localized = { [checkedLanguage(wanted.language)]: checkedTitle(wanted.title) };
  const suggestion = await slugOf(wanted.title);
  const blank: ProblemSpec = { ...BLANK, ...STARTS[wanted.kind ?? "program"] };
  const empty = { markdown: {}, files: {} };
  const content = { title, tags: [], statement: empty, editorial: empty };
  const built = {
    content,
    spec: wanted.course ? forCourse(blank) : blank,
    materials: { solutions: [] },
  };
  return site.db.transaction(() => {
    const place = {
      slug: slugFor(site, wanted.slug, suggestion),
      courseId: chosenCourseId(site, actor, wanted.course),
    };
    return addDraft(site, actor, place, message("edit.change.created"), built);
  });
}

/** A draft with all of a problem but its submissions. A course's problem stays in its course. */
export function copyProblem(site: Site, actor: Actor, original: string, slug?: string): Problem {
  demand(actor, "instructor");
  return site.db.transaction(() => {
    const { content, current, materials } = readDraft(site, actor, original);
    const { courseId, difficulty } = findProblem(site, actor, original);
    const built = {
      content: { ...content, difficulty: difficulty ?? undefined },
      spec: current,
      materials: { ...materials, uuid: undefined },
    };
    const change = message("edit.change.copied", { slug: original });
    return addDraft(site, actor, { slug: slugFor(site, slug, `${original}-copy`), courseId }, change, built);
  });
}

export function obstacleToDeleting(site: Site, problem: Problem): Message | undefined {
  if (problem.origin === "folder") return message("edit.delete.folder");
  if (hasSubmissions(site.db, problem.id)) return message("edit.delete.submitted");
  const [contestId] = contestIdsWith(site.db, problem.id);
  if (contestId !== undefined)
    return message("contestSetup.delete.holdsProblem", { title: contestById(site.db, contestId).title });
  if (isAssigned(site.db, problem.id)) return message("homework.delete.holdsProblem");
  return problem.hidden ? undefined : message("edit.delete.notDraft");
}

export function deleteProblem(site: Site, actor: Actor, slug: string): void {
  demand(actor, "instructor");
  site.db.transaction(() => {
    const problem = findProblem(site, actor, slug);
    refuseFor("conflict", obstacleToDeleting(site, problem));
    deleteProblemRows(site.db, problem.id);
    audit(site, actor, message("edit.delete.done", { slug }));
  });
  site.events.publish("problems");
}
