import { withoutBom } from "../../files/text.js";
import { takenLanguages } from "../../judge/drivers.js";
import type { LanguageStatus } from "../../languages/types.js";
import { type Actor, demand } from "../../rules/accounts/access.js";
import { LIMITS } from "../../rules/limits.js";
import { type Message, message } from "../../rules/message.js";
import { commonLanguages } from "../../rules/problems/restrictions.js";
import { Refusal } from "../../rules/refusal.js";
import type { ProgramWork } from "../../rules/submissions/work.js";
import { entryFor } from "../contests/entry.js";
import type { MetProblem } from "../problems/problem-for.js";
import { demandWay, findProblem } from "../problems/problems.js";
import { fetchVersion } from "../problems/versions.js";
import type { Site } from "../site.js";
import { checkableAmong, demandRulesKept } from "./source-rules.js";
import { viewSubmission } from "./submissions.js";
import { type Receipt, refuseIfTooFrequent, submit } from "./submit.js";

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
  const here = sandbox.tier ? languages.filter(({ available }) => available !== false) : [];
  const elsewhere = site.fleet.languages.filter(({ id }) => !here.some((language) => language.id === id));
  if (!sandbox.tier && elsewhere.length === 0) return { languages: [], obstacle: sandbox.obstacle };
  const offered = [...here, ...elsewhere].filter(({ id }) => only?.includes(id) ?? true);
  if (offered.length > 0) return { languages: offered };
  const obstacle = only
    ? message("program.noneOfItsLanguages", { languages: only.join(", ") })
    : message("program.noLanguages");
  return { languages: [], obstacle };
}

/** The only ones that it takes from this actor now, if there is a limit. */
export async function languagesOf(site: Site, problem: MetProblem): Promise<readonly string[] | undefined> {
  const { spec } = fetchVersion(site, problem.versionId);
  const known =
    spec.included || spec.functions
      ? [...(await site.runner()).status.languages, ...site.fleet.languages]
      : [];
  return commonLanguages(
    await checkableAmong(site, spec, await takenLanguages(spec, known, site.blobs)),
    problem.languages,
  );
}

function demandLanguage({ languages }: MetProblem, language: string): void {
  if (languages && !languages.includes(language))
    throw new Refusal("invalid", "bound.language", { language, languages: languages.join(", ") });
}

/** Checks a program's language and size, and gives the source to compile. */
export async function checkedSource(
  site: Site,
  { language, source }: SentProgram,
  problem?: MetProblem,
): Promise<Buffer> {
  if (source.length > LIMITS.sourceBytes)
    throw new Refusal("too_large", "program.tooLarge", { kib: LIMITS.sourceBytes / 1024 });
  if (problem) demandLanguage(problem, language);
  const { languages, obstacle } = await offeredLanguages(site, problem && (await languagesOf(site, problem)));
  if (obstacle) throw new Refusal("conflict", "program.notOffered", { reason: obstacle });
  if (!languages.some(({ id }) => id === language)) {
    throw new Refusal("invalid", "program.unknownLanguage", {
      language,
      languages: languages.map(({ id }) => id).join(", "),
    });
  }
  const text = withoutBom(source);
  if (text.toString().trim() === "") throw new Refusal("invalid", "program.empty");
  if (problem) await demandRulesKept(site, problem, language, text);
  return text;
}

/** Queues a program for judging. Naming a contest makes sure that it counts there, or is refused. */
export async function submitProgram(
  site: Site,
  actor: Actor,
  slug: string,
  sent: SentProgram,
  contest?: string,
): Promise<Receipt> {
  demand(actor, "student");
  const met = findProblem(site, actor, slug);
  entryFor(site, actor, met, contest);
  demandWay(met, "program");
  refuseIfTooFrequent(site, actor);
  const source = await site.blobs.put(await checkedSource(site, sent, met));
  const work: ProgramWork = { kind: "program", language: sent.language, source };
  return submit(site, actor, (now) => {
    const problem = findProblem(site, actor, slug, now);
    const entry = entryFor(site, actor, problem, contest);
    demandLanguage(problem, sent.language);
    return { problem, entry, attemptId: null, versionId: (entry ?? problem).versionId, work };
  });
}

/** A program that the actor submitted, to edit again. */
export async function earlierProgram(site: Site, actor: Actor, id: number): Promise<SentProgram> {
  const { userId, work } = viewSubmission(site, actor, id);
  if (userId !== actor?.id || work.kind !== "program") throw new Refusal("not_found", "result.notFound");
  return { language: work.language, source: await site.blobs.read(work.source) };
}
