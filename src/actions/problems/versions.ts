import type { Account } from "../../rules/accounts/access.js";
import { resultsThatHold } from "../../rules/judging/programs.js";
import type { PreviewRuns } from "../../rules/judging/rejudge.js";
import type { Message } from "../../rules/message.js";
import { kindOf } from "../../rules/problems/kinds/index.js";
import type { BuiltProblem } from "../../rules/problems/problem.js";
import { judgesAlike, untestedGroups } from "../../rules/problems/states.js";
import { withEdits } from "../../rules/problems/tests/edits.js";
import { type Renewal, renewed } from "../../rules/problems/tests/renewal.js";
import { pinVersion } from "../../store/contests/judging.js";
import { insertJob } from "../../store/judging/jobs.js";
import {
  contentOf,
  identityOf,
  materialsOf,
  type Problem,
  type ProblemOrigin,
  problemById,
  problemBySlug,
  saveEdits,
  savePackage,
  saveSettings,
  testSourcesOf,
} from "../../store/problems/problems.js";
import { insertVersion, type Version, versionById } from "../../store/problems/versions.js";
import { refreshBestScoresOfProblem } from "../../store/submissions/best-scores.js";
import { followersOf } from "../contests/pins.js";
import { protectFromContent, protectFromVersion } from "../courses/homework/protection.js";
import type { Site } from "../site.js";

export function fetchVersion(site: Site, id: number): Version {
  const version = site.caches.versions.get(id) ?? versionById(site.db, id);
  site.caches.versions.set(id, version);
  return version;
}

export type WholeProblem = BuiltProblem & { readonly identity: string };

/** The current version, so with its instructors' tests. */
export function wholeOf(site: Site, { id, versionId, difficulty }: Problem): WholeProblem {
  return {
    spec: fetchVersion(site, versionId).spec,
    content: { ...contentOf(site.db, id), difficulty: difficulty ?? undefined },
    materials: materialsOf(site.db, id),
    identity: identityOf(site.db, id),
  };
}

/** It checks no one's right to the problem. */
export function wholeProblem(site: Site, slug: string): WholeProblem | undefined {
  const problem = problemBySlug(site.db, slug);
  return problem && wholeOf(site, problem);
}

export function originOfProblem(site: Site, slug: string): ProblemOrigin | undefined {
  return problemBySlug(site.db, slug)?.origin;
}

/**
 * Makes the next version from the problem's stored package and edits, and queues every program to be
 * judged against it, unless no result can change. A contest that is over stays as it is. Call it inside
 * their transaction.
 */
export function publishVersion(
  site: Site,
  author: Account,
  problemId: number,
  change: Message,
  previewed?: PreviewRuns,
): Version {
  const { packageSpec, edits } = testSourcesOf(site.db, problemId);
  const spec = withEdits(packageSpec, edits);
  const problem = problemById(site.db, problemId);
  protectFromVersion(site, author, problem, spec);
  const only = kindOf(spec).onlyWay;
  const formerWays = edits.formerWays ?? problem.ways;
  const ways = only ?? formerWays;
  const hadChoice =
    only && problem.versionId && !kindOf(versionById(site.db, problem.versionId).spec).onlyWay;
  const remembered = only && (edits.formerWays ?? (hadChoice ? problem.ways : undefined));
  if (remembered !== edits.formerWays) saveEdits(site.db, problemId, { ...edits, formerWays: remembered });
  saveSettings(site.db, problemId, {
    ...problem,
    ways,
    hidden: problem.hidden || untestedGroups(spec).length > 0,
  });
  if (ways !== problem.ways) refreshBestScoresOfProblem(site.db, problemId);
  const { programs, contestIds } = followersOf(site, problemId, spec);
  const affected = programs.length > 0 && !judgesAlike(versionById(site.db, problem.versionId).spec, spec);
  const id = insertVersion(site.db, { problemId, spec, change, authorId: author.id, now: site.now() });
  for (const contestId of contestIds) pinVersion(site.db, contestId, problemId, id);
  for (const { id: submissionId, lane } of affected ? programs : []) {
    const runs = previewed?.bySubmission.get(submissionId);
    // Another change may have come between the preview and this version.
    const known = previewed && runs && resultsThatHold(runs, previewed.spec, spec);
    insertJob(site.db, { lane, submissionId, versionId: id, order: { kind: "update", known } });
  }
  // Not through the cache: the transaction may yet roll back, and the id be used again.
  return versionById(site.db, id);
}

interface Arrival {
  readonly slug: string;
  readonly origin: ProblemOrigin;
  readonly change: Message;
  /** From `renewAddedTests`, for a release that may bring other programs. */
  readonly renewal?: Renewal;
  readonly previewed?: PreviewRuns;
}

/** Adds or replaces a problem, with a new version only if judging changes. Call it inside a transaction. */
export function storeProblem(
  site: Site,
  author: Account,
  { slug, origin, change, renewal, previewed }: Arrival,
  built: BuiltProblem,
): number {
  const known = problemBySlug(site.db, slug);
  const before = known && testSourcesOf(site.db, known.id).packageSpec;
  if (known) protectFromContent(site, author, known, built.content);
  const id = savePackage(site.db, slug, origin, built);
  if (renewal) saveEdits(site.db, id, renewed(testSourcesOf(site.db, id).edits, renewal));
  if (JSON.stringify(before) !== JSON.stringify(built.spec))
    publishVersion(site, author, id, change, previewed);
  return id;
}
