import { digestOf } from "../../../blobs/blobs.js";
import { slownessOf } from "../../../packages/study/candidates.js";
import { hasCandidates } from "../../../packages/study/solver.js";
import { withSolver, withStudy } from "../../../packages/study/study.js";
import type { JuryProgram } from "../../../rules/problems/jury.js";
import { hasSolver, type ProblemSpec } from "../../../rules/problems/problem.js";
import { judgesAlike } from "../../../rules/problems/states.js";
import { isStudied, type Study } from "../../../rules/problems/study.js";
import { materialsOf, problemById } from "../../../store/problems/problems.js";
import { firstAcceptedPrograms } from "../../../store/problems/studies.js";
import type { Site } from "../../site.js";
import { fetchVersion } from "../versions.js";
import { knownStudy, studied } from "./studying.js";

const MOST_JURORS = 3;
const FIRST_SOLVERS = 8;

/** A later version that judges alike may have gained a solver or a pattern. */
function versionForHelp(site: Site, problemId: number, versionId?: number): number {
  const current = problemById(site.db, problemId).versionId;
  if (versionId === undefined || versionId === current) return current;
  const alike = judgesAlike(fetchVersion(site, versionId).spec, fetchVersion(site, current).spec);
  return alike ? current : versionId;
}

/** Accepted submissions fill the seats that the problem's own solutions leave. The quickest come first. */
async function jurorsOf(
  site: Site,
  problemId: number,
  spec: ProblemSpec,
  study: Study,
): Promise<readonly JuryProgram[]> {
  const { reference, jurors } = study;
  if (!reference || spec.included || reference.fileName !== spec.fileName) return jurors;
  const languages = (await site.runner()).status.languages.filter(({ available }) => available);
  const seated = new Set([reference.program, ...jurors].map(({ main, files }) => files[main]));
  const programs = firstAcceptedPrograms(site.db, problemId, FIRST_SOLVERS).flatMap(({ work }) => {
    const { language, source, main } = work;
    const extension = languages.find(({ id }) => id === language)?.extensions[0];
    if (!extension || seated.has(source)) return [];
    seated.add(source);
    const start = main ?? `main${extension}`;
    return { language, main: start, files: { ...work.files, [start]: source }, functions: spec.functions };
  });
  const bySpeed = (one: JuryProgram, other: JuryProgram): number =>
    slownessOf(one.language, languages) - slownessOf(other.language, languages) || 0;
  return [...jurors, ...programs.sort(bySpeed)].slice(0, MOST_JURORS).sort(bySpeed);
}

/**
 * A version, by default the current one, with its learned pattern, solver and jurors. It waits for the study.
 * Nothing that changes a score may rest on it.
 */
export async function specForHelp(site: Site, problemId: number, versionId?: number): Promise<ProblemSpec> {
  const id = versionForHelp(site, problemId, versionId);
  const study = await studied(site, problemId, id);
  const { spec } = fetchVersion(site, id);
  const helped = withStudy(spec, { ...study, jurors: await jurorsOf(site, problemId, spec, study) });
  // The jurors compile while the search is still looking for something to ask them.
  if (site.judges > 0) void site.pool.prepareForSearch(helped);
  return helped;
}

/** As `specForHelp`, with only what is known by now. It never waits, so it suits a page. */
export function knownSpecForHelp(site: Site, problemId: number, versionId?: number): ProblemSpec {
  const id = versionForHelp(site, problemId, versionId);
  const study = knownStudy(site, id);
  const { spec } = fetchVersion(site, id);
  return study ? withStudy(spec, study) : spec;
}

/** The current version, with an accepted solution as its solver if it has none. It may write tests' answers. */
export async function specWithSolver(site: Site, problemId: number): Promise<ProblemSpec> {
  const { versionId } = problemById(site.db, problemId);
  const { spec } = fetchVersion(site, versionId);
  if (hasSolver(spec.module) || !hasCandidates({ spec, materials: materialsOf(site.db, problemId) }))
    return spec;
  return withSolver(spec, await studied(site, problemId, versionId), site.pool);
}

/** As `specWithSolver`, for any version and with only what is known by now. */
export function knownSpecWithSolver(site: Site, problemId: number, versionId: number): Promise<ProblemSpec> {
  const study = knownStudy(site, versionForHelp(site, problemId, versionId));
  return withSolver(fetchVersion(site, versionId).spec, study, site.pool);
}

/** Names the solver, pattern and generators that a search of this problem has. Undefined if it has no solver. */
export function basisOf({ module }: ProblemSpec): string | undefined {
  if (!module?.programs?.solver) return undefined;
  const { solver, pattern, generators } = module.programs;
  return digestOf(JSON.stringify([solver, pattern?.text, generators])).slice(0, 16);
}

/** Whether a search may now have more to work with than one that was made on this basis. */
export function hasNewBasis(site: Site, problemId: number, versionId: number, basis?: string): boolean {
  const id = versionForHelp(site, problemId, versionId);
  const { spec } = fetchVersion(site, id);
  if (!isStudied(spec)) return false;
  const study = knownStudy(site, id);
  if (!study) return hasCandidates({ spec, materials: materialsOf(site.db, problemId) });
  const now = basisOf(withStudy(spec, study));
  return now !== undefined && now !== basis;
}
