import { withoutComments } from "../../../languages/highlight.js";
import { isCodeOf } from "../../../languages/layout.js";
import { hasCandidates } from "../../../packages/study/solver.js";
import { type Actor, demand, isStaff } from "../../../rules/accounts/access.js";
import { type Message, message } from "../../../rules/message.js";
import { authorProgramsOf } from "../../../rules/problems/authoring/programs.js";
import { Refusal, refuseFor } from "../../../rules/refusal.js";
import { type ProgramWork, storedFilesOf } from "../../../rules/submissions/work.js";
import { acceptedPrograms } from "../../../store/judging/judged-programs.js";
import { materialsOf, type Problem } from "../../../store/problems/problems.js";
import { mayOversee, overseenOnProblem } from "../../courses/oversight.js";
import type { Site } from "../../site.js";
import { findSubmission } from "../../submissions/submissions.js";
import { languageTableOf } from "../install-packages.js";
import { patternStateOf, studied } from "../study/state.js";
import { fetchVersion } from "../versions.js";
import { type Changes, demandSameVersion, type EditedProblem, readDraft, saveDraft } from "./draft.js";
import { withPrograms } from "./module.js";
import { withChoice } from "./pattern/carry-over.js";

const MOST_OFFERED = 3;
const MOST_SEARCHED = 1000;

export function obstacleToAdopting(site: Site, problem: Problem): Message | undefined {
  const { status, reference, pending } = patternStateOf(site, problem.id);
  const { spec } = fetchVersion(site, problem.versionId);
  const mayHaveOne = pending && hasCandidates({ spec, materials: materialsOf(site.db, problem.id) });
  if (status === "unsuited") return message("patternPage.prospect.never");
  if (status === "typed" || reference || mayHaveOne) return message("patternPage.solver.hasOne");
  return spec.included && message("patternPage.solver.partial");
}

function acceptedProgram(site: Site, actor: Actor, id: number): ProgramWork | undefined {
  return isStaff(actor) && mayOversee(site, actor, { id })
    ? acceptedPrograms(site.db, [id])[0]?.work
    : undefined;
}

export function mayBecomeSolver(site: Site, actor: Actor, problem: Problem, id: number): boolean {
  return acceptedProgram(site, actor, id) !== undefined && !obstacleToAdopting(site, problem);
}

/** The newest few submissions that could become the solver, each with its language's id. */
export function solverCandidates(
  site: Site,
  actor: Actor,
  problem: Problem,
): { id: number; language: string }[] {
  if (obstacleToAdopting(site, problem)) return [];
  return acceptedPrograms(site.db, overseenOnProblem(site, actor, problem.id, MOST_SEARCHED))
    .slice(-MOST_OFFERED)
    .reverse()
    .map(({ submission: id, work }) => ({ id, language: work.language }));
}

/**
 * Makes an accepted submission its problem's solver, and gives the problem's slug. The problem gets a copy that
 * names nobody and has no comments, since all staff read it, exports hold it, and it outlives its author's erasure.
 */
export async function adoptSolver(site: Site, actor: Actor, id: number): Promise<string> {
  demand(actor, "instructor");
  const { problem } = findSubmission(site, actor, id);
  await studied(site, problem.id);
  refuseFor("conflict", obstacleToAdopting(site, problem));
  const sent = acceptedProgram(site, actor, id);
  if (!sent) throw new Refusal("conflict", "patternPage.solver.notAccepted");
  const read = readDraft(site, actor, problem.slug);
  const { language } = sent;
  const extensions = (await languageTableOf(site)).find((each) => each.id === language)?.extensions ?? [];
  const [extension = ""] = extensions;
  const files = new Map<string, string>();
  const main = (sent.files && sent.main) ?? `solver${extension}`;
  for (const [name, bytes] of await site.blobs.readEach(storedFilesOf({ ...sent, main })))
    if (isCodeOf(name, { extensions }))
      files.set(name, await site.blobs.put(withoutComments(String(bytes), extension.slice(1))));
  const solver = { language, main, files: Object.fromEntries(files) };
  const programs = { ...authorProgramsOf(read.spec), solver, solverFileName: read.spec.fileName };
  const { spec, edits } = await withPrograms(site, read, programs, read.spec.checker ? "keep" : "refuse");
  const what = message("edit.change.program", { role: message("edit.role.solver") });
  const change = (draft: EditedProblem): Changes => {
    demandSameVersion(read, draft);
    return { spec: withChoice(read, spec, { solver: true }), edits };
  };
  saveDraft(site, actor, problem.slug, what, change, readDraft);
  return problem.slug;
}
