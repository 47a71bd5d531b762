// A pattern that was saved on the site, and a solver that was adopted there, outlast their problem's package.

import { digestOf } from "../../../../blobs/blobs.js";
import { ACCEPTED } from "../../../../packages/promises.js";
import { solverChoiceOf } from "../../../../packages/study/solver.js";
import { readAnyPattern } from "../../../../patterns/any.js";
import { type Message, message } from "../../../../rules/message.js";
import { authorProgramsOf } from "../../../../rules/problems/authoring/programs.js";
import type { AuthorPrograms, InputPattern } from "../../../../rules/problems/jury.js";
import type { BuiltProblem, ProblemSpec, SiteChoices } from "../../../../rules/problems/problem.js";
import { isStudied, programsWithSolver } from "../../../../rules/problems/study.js";
import { withEdits } from "../../../../rules/problems/tests/edits.js";
import { problemBySlug, testSourcesOf } from "../../../../store/problems/problems.js";
import type { Site } from "../../../site.js";
import { isAuthorsFault } from "../../tests/batch.js";
import { demandFits } from "../answers.js";
import type { EditedProblem } from "../draft.js";
import { withPrograms } from "../module.js";
import { demandGroups, withLabels } from "./groups.js";

interface CarriedOver {
  readonly spec: ProblemSpec;
  /** What had to be dropped. */
  readonly notes: Message[];
}

function releaseOf({ spec, materials }: BuiltProblem): string {
  return digestOf(JSON.stringify([spec, materials.solutions]));
}

/** Notes on a changed `spec` which of its parts are now the site's own. */
export function withChoice(read: EditedProblem, spec: ProblemSpec, choice: SiteChoices): ProblemSpec {
  const over = read.problem.origin === "folder" ? releaseOf(read) : undefined;
  return { ...spec, chosenHere: { over, ...read.spec.chosenHere, ...choice } };
}

/** A folder's own pattern is changed on disk. */
export function mayChangePattern({ problem, spec }: EditedProblem): boolean {
  return problem.origin !== "folder" || !authorProgramsOf(spec).pattern || !!spec.chosenHere?.pattern;
}

/** The release's programs with the best solver: its own, a solution of its own, or else the adopted one. */
async function solverFor(
  { pool }: Site,
  release: EditedProblem,
  stored: ProblemSpec,
): Promise<{ programs: AuthorPrograms; adopted?: true; fault?: Message }> {
  const own = authorProgramsOf(release.spec);
  if (own.solver) return { programs: own };
  const choice = await solverChoiceOf(release, pool);
  const { solver, solverFileName } = authorProgramsOf(stored);
  if (choice.reference || !solver || !stored.chosenHere?.solver)
    return { programs: programsWithSolver(release.spec, choice) };
  const solutions = [{ name: solver.main, folder: ACCEPTED, program: solver }];
  const heard = await solverChoiceOf({ spec: release.spec, materials: { solutions } }, pool);
  return heard.reference || heard.provisional
    ? { programs: { ...own, solver, solverFileName }, adopted: true }
    : { programs: own, fault: heard.whyNoSolver };
}

async function withPattern(
  site: Site,
  release: EditedProblem,
  programs: AuthorPrograms,
  pattern: InputPattern,
): Promise<ProblemSpec> {
  const read = readAnyPattern(pattern.text);
  demandGroups(release.spec, read);
  await demandFits(site, release.spec, pattern);
  const { spec, edits } = withLabels(release, read);
  const draft = { ...release, spec, current: withEdits(spec, edits) };
  return (await withPrograms(site, draft, { ...programs, pattern }, "proven")).spec;
}

/** The spec of a problem's next release, with those of the site's choices that it lacks and that suit its tests. */
export async function carryOver(
  site: Site,
  slug: string,
  built: BuiltProblem,
  origin: "folder" | "import",
): Promise<CarriedOver> {
  const problem = problemBySlug(site.db, slug);
  const notes: Message[] = [];
  if (!problem || !isStudied(built.spec)) return { spec: built.spec, notes };
  const { packageSpec: stored, edits } = testSourcesOf(site.db, problem.id);
  const { chosenHere } = stored;
  if (!chosenHere) return { spec: built.spec, notes };
  if (problem.origin === "folder" && chosenHere.over === releaseOf(built)) return { spec: stored, notes };

  const release = { ...built, problem, edits, current: withEdits(built.spec, edits) };
  const over = origin === "folder" ? releaseOf(built) : undefined;
  const { programs, adopted, fault } = await solverFor(site, release, stored);
  if (fault) notes.push(message("patternPage.carried.solverDropped", { reason: fault }));
  const pattern = chosenHere.pattern && !programs.pattern ? authorProgramsOf(stored).pattern : undefined;
  try {
    if (pattern) {
      const spec = await withPattern(site, release, programs, pattern);
      return { spec: { ...spec, chosenHere: { over, solver: adopted, pattern: true } }, notes };
    }
  } catch (error) {
    if (!isAuthorsFault(error)) throw error;
    notes.push(message("patternPage.carried.patternDropped", { text: pattern?.text.trimEnd() ?? "" }));
  }
  if (!adopted) return { spec: built.spec, notes };
  const { spec } = await withPrograms(site, release, programs, "proven");
  return { spec: { ...spec, chosenHere: { over, solver: true } }, notes };
}
