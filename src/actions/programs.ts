import { withoutBom } from "../files/text.js";
import type { LanguageStatus } from "../languages/types.js";
import { type Actor, demand } from "../rules/access.js";
import { LIMITS } from "../rules/limits.js";
import { type Message, message } from "../rules/message.js";
import type { ProblemSpec } from "../rules/problem.js";
import { Refusal } from "../rules/refusal.js";
import type { ProgramWork } from "../rules/work.js";
import { demandWay, findProblem } from "./problems.js";
import type { Site } from "./site.js";
import { viewSubmission } from "./submissions.js";
import { refuseIfTooFrequent, submit } from "./submit.js";
import { fetchVersion } from "./versions.js";

export interface SentProgram {
  readonly language: string;
  readonly source: Buffer;
}

/** The languages that students may use here, or on a problem that takes `only` some; if there is none, why. */
export async function offeredLanguages(
  site: Site,
  only?: readonly string[],
): Promise<{ languages: LanguageStatus[]; obstacle?: Message }> {
  const { sandbox, languages } = (await site.runner()).status;
  if (!sandbox.tier) return { languages: [], obstacle: sandbox.obstacle };
  const offered = languages
    .filter(({ available }) => available !== false)
    .filter(({ id }) => only?.includes(id) ?? true);
  if (offered.length > 0) return { languages: offered };
  const obstacle = only
    ? message("program.noneOfItsLanguages", { languages: only.join(", ") })
    : message("program.noLanguages");
  return { languages: [], obstacle };
}

/** Checks a program's language and size, and gives the source to compile. */
export async function checkedSource(
  site: Site,
  spec: Pick<ProblemSpec, "languages">,
  { language, source }: SentProgram,
): Promise<Buffer> {
  if (source.length > LIMITS.sourceBytes)
    throw new Refusal("too_large", "program.tooLarge", { kib: LIMITS.sourceBytes / 1024 });
  const { languages, obstacle } = await offeredLanguages(site, spec.languages);
  if (obstacle) throw new Refusal("conflict", "program.notOffered", { reason: obstacle });
  if (!languages.some(({ id }) => id === language)) {
    throw new Refusal("invalid", "program.unknownLanguage", {
      language,
      languages: languages.map(({ id }) => id).join(", "),
    });
  }
  const text = withoutBom(source);
  if (text.toString().trim() === "") throw new Refusal("invalid", "program.empty");
  return text;
}

/** Queues a program for judging, and returns the submission's id. */
export async function submitProgram(
  site: Site,
  actor: Actor,
  slug: string,
  sent: SentProgram,
): Promise<number> {
  demand(actor, "student");
  const problem = findProblem(site, actor, slug);
  demandWay(problem, "program");
  const { spec } = fetchVersion(site, problem.versionId);
  refuseIfTooFrequent(site, actor);
  const source = await site.blobs.put(await checkedSource(site, spec, sent));
  const work: ProgramWork = { kind: "program", language: sent.language, source };
  return submit(site, actor, () => {
    const { id, versionId } = findProblem(site, actor, slug);
    return { problemId: id, attemptId: null, versionId, work };
  });
}

/** A program that the actor submitted, to edit again. */
export async function earlierProgram(site: Site, actor: Actor, id: number): Promise<SentProgram> {
  const { userId, work } = viewSubmission(site, actor, id);
  if (userId !== actor?.id || work.kind !== "program") throw new Refusal("not_found", "result.notFound");
  return { language: work.language, source: await site.blobs.read(work.source) };
}
