import { setTimeout } from "node:timers/promises";
import { codeIn } from "../../../judge/sources.js";
import type { Actor } from "../../../rules/accounts/access.js";
import type { AssignedProblem, Member } from "../../../rules/courses/course.js";
import type { Likeness, SimilarityRanking } from "../../../rules/courses/similarity.js";
import { LIMITS } from "../../../rules/limits.js";
import { Refusal } from "../../../rules/refusal.js";
import type { ListedCode } from "../../../rules/submissions/code-files.js";
import { contentKey } from "../../../rules/submissions/work.js";
import { assignedProblems } from "../../../store/courses/assignments.js";
import { saveStarterCode, starterCodeOf } from "../../../store/courses/similarity.js";
import type { Site } from "../../site.js";
import { sourceFile } from "../../submissions/files.js";
import { findSubmission } from "../../submissions/submissions.js";
import { findAssignment, seatIn } from "../find.js";
import { classWorkOf, programsOfClass, type StudentProgram, type Subject } from "./class-work.js";
import { ClassComparison } from "./comparison.js";

interface SimilarityScope {
  readonly slug: string;
  readonly assignment: string;
}

export interface SimilarityOverview extends Omit<Subject, "problem"> {
  readonly problems: readonly AssignedProblem[];
}

interface SimilarPair extends Omit<Likeness, "submissionIds"> {
  /** The one that was sent first comes first. */
  readonly programs: readonly [StudentProgram, StudentProgram];
  /** Their files are the same, byte for byte. */
  readonly identical: boolean;
}

interface SimilarReport extends Pick<SimilarityRanking, "pairsCompared" | "usual"> {
  /** How many have handed in a program. */
  readonly students: number;
  readonly pairs: readonly SimilarPair[];
  readonly tooShort: readonly Member[];
  readonly cut: readonly StudentProgram[];
}

export interface Similar {
  readonly starter: string;
  /** With `progress`, it is the last one, if there was any. */
  readonly report?: SimilarReport;
  readonly progress?: ClassComparison["progress"];
}

export function similarOverview(site: Site, actor: Actor, place: SimilarityScope): SimilarityOverview {
  const seat = seatIn(site, actor, place.slug, "assistant");
  const assignment = findAssignment(site, seat, place.assignment);
  return { seat, assignment, problems: assignedProblems(site.db, assignment.id) };
}

/** Without a slug, the assignment's first problem. */
export function subjectIn({ seat, assignment, problems }: SimilarityOverview, slug?: string): Subject {
  const problem = slug ? problems.find((each) => each.slug === slug) : problems[0];
  if (!problem) throw new Refusal("not_found", "similar.noSuchProblem", { slug: slug ?? "" });
  return { seat, assignment, problem };
}

const inOrderSent = (one: StudentProgram, other: StudentProgram): SimilarPair["programs"] =>
  one.submissionId < other.submissionId ? [one, other] : [other, one];

/** A ranking may be older than the class, so it speaks only of programs that are still there. */
function reportOf(ranking: SimilarityRanking, students: readonly StudentProgram[][]): SimilarReport {
  const byId = new Map(students.flat().map((program) => [program.submissionId, program]));
  const pairs = ranking.pairs.flatMap(({ submissionIds, similarity, matches }): SimilarPair[] => {
    const [one, other] = submissionIds.map((id) => byId.get(id));
    if (!one || !other) return [];
    const programs = inOrderSent(one, other);
    const ordered = programs[0] === one ? matches : matches.map(([here, there]) => [there, here] as const);
    const identical = contentKey(one) === contentKey(other);
    return [{ programs, similarity, identical, matches: ordered.toSorted(([a], [b]) => a[0] - b[0]) }];
  });
  return {
    students: students.length,
    pairsCompared: ranking.pairsCompared,
    usual: ranking.usual,
    pairs,
    tooShort: students.flatMap(([own]) => (own && ranking.tooShort.includes(own.userId) ? own.student : [])),
    cut: ranking.cut.flatMap((id) => byId.get(id) ?? []),
  };
}

/** Compares the class's programs if they have changed. After `patienceMs`, it tells how far that has got. */
export async function readSimilar(site: Site, subject: Subject, patienceMs?: number): Promise<Similar> {
  const { seat, assignment, problem } = subject;
  const students = programsOfClass(site, subject);
  const work = await classWorkOf(site, subject, students);
  // Each member of staff has their own, as they may not all read the same work.
  const key = `${assignment.id} ${problem.problemId} ${seat.account.id}`;
  const comparison = site.caches.comparisons.get(key) ?? new ClassComparison();
  site.caches.comparisons.set(key, comparison);

  const changed = (): void => site.events.publishPrivately([seat.account.id], `course:${seat.course.id}`);
  const updated = comparison.update(site.pool, work, changed);
  try {
    await (patienceMs === undefined
      ? updated
      : Promise.race([updated, setTimeout(patienceMs, 0, { ref: false })]));
  } catch (error) {
    // Now that someone has heard of the failure, the next request tries again.
    site.caches.comparisons.delete(key);
    throw error;
  }
  const { ranking, progress } = comparison;
  const starter = starterCodeOf(site.db, assignment.id, problem.problemId);
  return { starter, progress, report: ranking && reportOf(ranking, students) };
}

interface SideBySide extends Subject, Pick<SimilarReport, "usual"> {
  readonly sides: readonly (StudentProgram & { readonly code: ListedCode[]; readonly extension: string })[];
  /** Missing if these two are not a listed pair: a link may outlive its ranking. */
  readonly pair?: SimilarPair;
}

export async function readSideBySide(
  site: Site,
  overview: SimilarityOverview,
  ids: readonly number[],
): Promise<SideBySide> {
  for (const { slug } of overview.problems) {
    const subject = subjectIn(overview, slug);
    const [one, other] = programsOfClass(site, subject)
      .flat()
      .filter(({ submissionId }) => ids.includes(submissionId));
    if (!one || !other) continue;
    // The link came from the last ranking, so a newer one is not waited for.
    const report = (await readSimilar(site, subject, 0)).report ?? (await readSimilar(site, subject)).report;
    const sides = inOrderSent(one, other).map(async (program) => ({
      ...program,
      code: await codeIn(site.blobs, program),
      extension: (await sourceFile(site, findSubmission(site, overview.seat.account, program.submissionId)))
        .extension,
    }));
    const pair = report?.pairs.find(({ programs }) =>
      programs.every(({ submissionId }) => ids.includes(submissionId)),
    );
    return { ...subject, sides: await Promise.all(sides), pair, usual: report?.usual };
  }
  throw new Refusal("not_found", "similar.noSuchPair");
}

export function setStarterCode(site: Site, { assignment, problem }: Subject, code: string): void {
  if (Buffer.byteLength(code) > LIMITS.sourceBytes)
    throw new Refusal("too_large", "similar.starter.tooLarge", { kib: LIMITS.sourceBytes / 1024 });
  saveStarterCode(site.db, assignment.id, problem.problemId, code);
}
