import type { Actor } from "../../../../rules/accounts/access.js";
import type { Message } from "../../../../rules/message.js";
import { authorProgramsOf } from "../../../../rules/problems/authoring/programs.js";
import type { Prospect } from "../../../../rules/problems/prospects.js";
import { revisionOf } from "../../../revisions.js";
import type { Site } from "../../../site.js";
import { awaitStudies, prospectOf } from "../../study/prospect.js";
import { type PatternState, patternStateOf } from "../../study/state.js";
import { readDraft } from "../draft.js";
import { type InputReport, reportsOf } from "./reports.js";

export const PATTERN_ORIGINS = ["learned", "ctd", "written"] as const;

export interface ProblemPattern extends Pick<PatternState, "status" | "text" | "pending"> {
  readonly origin?: (typeof PATTERN_ORIGINS)[number];
  readonly prospect: Prospect;
  readonly hasSolver: boolean;
  /** Why its own solutions cannot be the solver. */
  readonly whyNoSolver?: Message;
  readonly reports: InputReport[];
  readonly revision: string;
}

/** A problem that someone looks at is studied ahead of the others. */
export async function readProblemPattern(site: Site, actor: Actor, slug: string): Promise<ProblemPattern> {
  await awaitStudies(site, [readDraft(site, actor, slug).problem.id]);
  const { problem, spec } = readDraft(site, actor, slug);
  const { status, text, pending, reference, whyNoSolver, fromCtd } = patternStateOf(site, problem.id);
  const { pattern, solver } = authorProgramsOf(spec);
  const origin = pattern ? "written" : fromCtd ? "ctd" : "learned";
  return {
    status,
    text,
    pending,
    origin: text === undefined ? undefined : origin,
    prospect: prospectOf(site, problem),
    hasSolver: status === "typed" || (pending ? solver : reference) !== undefined,
    whyNoSolver,
    reports: reportsOf(site, actor, problem.id),
    revision: revisionOf(text),
  };
}
