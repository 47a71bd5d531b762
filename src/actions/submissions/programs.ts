import { withoutBom } from "../../files/text.js";
import type { NamedFile } from "../../files/uploads.js";
import { takenLanguages } from "../../judge/drivers.js";
import { type Arranged, arrange } from "../../judge/handing-in/arrange.js";
import type { Sifted } from "../../judge/handing-in/sift.js";
import { demandWithinLimits } from "../../judge/handing-in/terms.js";
import { storeSource } from "../../judge/sources.js";
import type { LanguageStatus, ProgramSource } from "../../languages/types.js";
import { type Actor, demand } from "../../rules/accounts/access.js";
import { type Message, message } from "../../rules/message.js";
import { isDialect } from "../../rules/problems/dialects.js";
import { commonLanguages } from "../../rules/problems/restrictions.js";
import { Refusal } from "../../rules/refusal.js";
import { type ProgramWork, storedFilesOf } from "../../rules/submissions/work.js";
import { entryFor } from "../contests/entry.js";
import type { MetProblem } from "../problems/problem-for.js";
import { demandWay, findProblem } from "../problems/problems.js";
import { fetchVersion } from "../problems/versions.js";
import type { Site } from "../site.js";
import { fileTermsOn, knownLanguages, siftUploads } from "./handing-in.js";
import { checkableAmong, demandRulesKept } from "./source-rules.js";
import { viewSubmission } from "./submissions.js";
import { type Receipt, refuseIfTooFrequent, submit } from "./submit.js";

export interface SentProgram {
  readonly language: string;
  /** A lone file. */
  readonly source?: Buffer;
  /** In its place. */
  readonly files?: readonly NamedFile[];
  /** The one of them that it starts at, if the sender says. */
  readonly main?: string;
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
  const known = spec.included || spec.functions || spec.libraries ? await knownLanguages(site) : [];
  return commonLanguages(
    await checkableAmong(site, spec, await takenLanguages(spec, known, site.blobs)),
    problem.languages,
    withLibraries(spec.libraries, known),
  );
}

/** A dialect has libraries of its own, so it is left out unless the admin lists for it all that a problem allows. */
function withLibraries(
  allowed: readonly string[] = [],
  known: readonly LanguageStatus[],
): string[] | undefined {
  const lacks = ({ id, libraries }: LanguageStatus): boolean =>
    isDialect(id) &&
    !!libraries &&
    !allowed.every((name) => libraries.some((listed) => listed.name === name));
  return known.some(lacks) ? [...new Set(known.filter((one) => !lacks(one)).map(({ id }) => id))] : undefined;
}

function demandLanguage({ languages }: MetProblem, language: string): void {
  if (languages && !languages.includes(language))
    throw new Refusal("invalid", "bound.language", { language, languages: languages.join(", ") });
}

async function takenOn(site: Site, problem?: MetProblem): Promise<LanguageStatus[]> {
  const { languages, obstacle } = await offeredLanguages(site, problem && (await languagesOf(site, problem)));
  if (obstacle) throw new Refusal("conflict", "program.notOffered", { reason: obstacle });
  return languages;
}

export async function checkedLanguage(
  site: Site,
  language: string,
  problem?: MetProblem,
): Promise<LanguageStatus> {
  if (problem) demandLanguage(problem, language);
  const languages = await takenOn(site, problem);
  const found = languages.find(({ id }) => id === language);
  if (found) return found;
  const ids = languages.map(({ id }) => id).join(", ");
  throw new Refusal("invalid", "program.unknownLanguage", { language, languages: ids });
}

/** Checks the language and size of an author's program, and gives the source to compile. */
export async function checkedSource(site: Site, { language, source }: ProgramSource): Promise<Buffer> {
  demandWithinLimits([source.length]);
  await checkedLanguage(site, language);
  const text = withoutBom(source);
  if (text.toString().trim() === "") throw new Refusal("invalid", "program.empty");
  return text;
}

/** Checks a student's program against what its problem asks, and gives the source to compile. */
export async function checkedProgram(site: Site, sent: SentProgram, problem: MetProblem): Promise<Arranged> {
  const files = sent.files ?? [{ name: "", bytes: sent.source ?? Buffer.alloc(0) }];
  demandWithinLimits(files.map(({ bytes }) => bytes.length));
  const language = await checkedLanguage(site, sent.language, problem);
  const { spec } = fetchVersion(site, problem.versionId);
  const arranged = arrange(files, await fileTermsOn(site, spec, language), sent.main);
  await demandRulesKept(site, problem, language.id, arranged.source);
  return arranged;
}

/** Finds the program among uploads and their zips. It is in `language` if one is named, or else in that of its files. */
export async function unpackProgram(
  site: Site,
  actor: Actor,
  slug: string,
  uploads: readonly NamedFile[],
  { language, preferred }: { readonly language?: string; readonly preferred?: string },
): Promise<Sifted> {
  demand(actor, "student");
  const problem = findProblem(site, actor, slug);
  demandWay(problem, "program");
  const languages = language
    ? [await checkedLanguage(site, language, problem)]
    : await takenOn(site, problem);
  return siftUploads(site, fetchVersion(site, problem.versionId).spec, uploads, languages, preferred);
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
  const { source, main } = await checkedProgram(site, sent, met);
  const work: ProgramWork = {
    kind: "program",
    language: sent.language,
    main,
    ...(await storeSource(source, site.blobs)),
  };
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
  const files = await site.blobs.readEach(storedFilesOf(work));
  return { language: work.language, files: files.map(([name, bytes]) => ({ name, bytes })) };
}
