import type { Message } from "../../../rules/message.js";
import type { AuthorPrograms } from "../../../rules/problems/jury.js";
import { isStudied, programsWithSolver, type Reference, type Study } from "../../../rules/problems/study.js";
import { problemById, problemBySlug } from "../../../store/problems/problems.js";
import type { Site } from "../../site.js";
import { fetchVersion } from "../versions.js";
import { knownStudy, studied } from "./studying.js";

export { forgetStudy, studied } from "./studying.js";

export interface PatternState {
  /**
   * `typed`: a problem.ts does all that a pattern would. `unsuited`: its kind gets no counterexamples.
   * `none`: no pattern fits. `written`: its version holds one, which was written or confirmed.
   */
  readonly status: "typed" | "unsuited" | "learning" | "none" | "learned" | "written";
  readonly text?: string;
  /** The learned pattern has the form and bounds of a .ctd validator. */
  readonly fromCtd?: true;
  /** The pattern is being learned or the solver chosen, so the fields below say nothing yet. */
  readonly pending: boolean;
  readonly reference?: Reference;
  /** Why its solutions cannot be the solver, if it has any. */
  readonly whyNoSolver?: Message;
  /** Of its own solutions. */
  readonly jurors: number;
  /** A search can make inputs and answer them. */
  readonly explains: boolean;
}

/** It checks no one's right to it. The topic `study:ID` is published when it changes. */
export function patternStateOf(site: Site, problemId: number): PatternState {
  const { versionId } = problemById(site.db, problemId);
  const { spec } = fetchVersion(site, versionId);
  if (!isStudied(spec)) {
    const typed = isStudied({ ...spec, module: undefined });
    return { status: typed ? "typed" : "unsuited", pending: false, jurors: 0, explains: typed };
  }
  const study = knownStudy(site, versionId);
  const written = spec.module?.programs?.pattern?.text;
  const found = study?.pattern === undefined ? "none" : "learned";
  return {
    status: written !== undefined ? "written" : study ? found : "learning",
    text: written ?? study?.pattern,
    fromCtd: study?.fromCtd,
    pending: !study,
    reference: study?.reference,
    whyNoSolver: study?.whyNoSolver,
    jurors: study?.jurors.length ?? 0,
    explains: study?.reference !== undefined && (study.described?.generators.length ?? 0) > 0,
  };
}

/** Nothing while it is yet to be made, or may come out better another time. */
export function studyOfSlug(site: Site, slug: string): Study | undefined {
  const problem = problemBySlug(site.db, slug);
  const study = problem && knownStudy(site, problem.versionId);
  return study?.provisional ? undefined : study;
}

/** Whether a new test needs no answer, since a solution that was found to be right writes it. */
export function hasFoundSolver(site: Site, problemId: number): boolean {
  return patternStateOf(site, problemId).reference?.writesAnswers === true;
}

/** A problem's own programs, with the solver that was found for it if it has none. A pattern is saved beside them. */
export async function programsToConfirm(site: Site, problemId: number): Promise<AuthorPrograms> {
  const { versionId } = problemById(site.db, problemId);
  return programsWithSolver(fetchVersion(site, versionId).spec, await studied(site, problemId, versionId));
}
