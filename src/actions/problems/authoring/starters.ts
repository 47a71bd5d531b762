import type { NamedFile } from "../../../files/uploads.js";
import { demandGoodNames, isBlank, tidiedFiles } from "../../../judge/handing-in/arrange.js";
import { usualName } from "../../../judge/handing-in/main-file.js";
import { isProvided } from "../../../judge/handing-in/terms.js";
import { isSafeName } from "../../../languages/layout.js";
import type { Actor } from "../../../rules/accounts/access.js";
import { LIMITS } from "../../../rules/limits.js";
import { type Message, message } from "../../../rules/message.js";
import type { ProblemSpec } from "../../../rules/problems/problem.js";
import { Refusal } from "../../../rules/refusal.js";
import { packed } from "../../../rules/submissions/code-files.js";
import { type Based, demandRevision } from "../../revisions.js";
import type { Site } from "../../site.js";
import { fileTermsOn, knownLanguages, siftUploads } from "../../submissions/handing-in.js";
import { checkedLanguage } from "../../submissions/programs.js";
import { starterIn } from "../starters.js";
import { editableDraft, saveDraft } from "./draft.js";
import { without } from "./files.js";

export interface HandingIn {
  /** Empty for all. */
  readonly languages: readonly string[];
  readonly requiredFiles: readonly string[];
}

export function handingInOf({ languages = [], requiredFiles = [] }: ProblemSpec): HandingIn {
  return { languages, requiredFiles };
}

function checkedRequired(typed: readonly string[], { included = {}, unitTests }: ProblemSpec): string[] {
  const names = [
    ...new Set(typed.map((name) => name.trim().normalize().replaceAll("\\", "/")).filter(Boolean)),
  ];
  if (names.length > LIMITS.sourceFiles)
    throw new Refusal("invalid", "code.tooMany", { most: LIMITS.sourceFiles });
  const provided = [...Object.values(included), unitTests].flatMap((part) => Object.keys(part?.files ?? {}));
  for (const name of names) {
    if (!isSafeName(name)) throw new Refusal("invalid", "code.badName", { name });
    if (names.some((other) => other !== name && other.toLowerCase() === name.toLowerCase()))
      throw new Refusal("invalid", "code.twice", { name });
    if (isProvided(name, provided)) throw new Refusal("invalid", "code.edit.included", { name });
    if (/\.(pdf|docx?|xlsx?|pptx?|png|jpe?g|zip|jar|exe|class)$/i.test(name))
      throw new Refusal("invalid", "code.edit.notText", { name });
  }
  return names;
}

/** Sets which languages a problem takes, and what a submission's files must be called. */
export async function saveHandingIn(
  site: Site,
  actor: Actor,
  slug: string,
  { revision, ...wanted }: Based & Partial<HandingIn>,
): Promise<void> {
  editableDraft(site, actor, slug);
  const known = [...new Set((await knownLanguages(site)).map(({ id }) => id))];
  saveDraft(site, actor, slug, message("code.edit.change.handingIn"), ({ spec }) => {
    const was = handingInOf(spec);
    demandRevision({ revision }, was);
    const languages = [...new Set(wanted.languages ?? was.languages)];
    const language = languages.find((id) => !known.includes(id) && !was.languages.includes(id));
    if (language !== undefined)
      throw new Refusal("invalid", "program.unknownLanguage", { language, languages: known.join(", ") });
    const requiredFiles = checkedRequired(wanted.requiredFiles ?? was.requiredFiles, spec);
    const unlessEmpty = (list: string[]): string[] | undefined => (list.length > 0 ? list : undefined);
    return {
      spec: { ...spec, languages: unlessEmpty(languages), requiredFiles: unlessEmpty(requiredFiles) },
    };
  });
}

export interface StarterChange extends Based {
  readonly language: string;
  /** With nothing in them, students get the usual starter. */
  readonly files: readonly NamedFile[];
  /** Files or a zip, in place of `files`. */
  readonly uploads?: readonly NamedFile[];
}

/** Replaces one language's starter code, and says what was left out of the uploads. */
export async function saveStarter(
  site: Site,
  actor: Actor,
  slug: string,
  wanted: StarterChange,
): Promise<Message[]> {
  const { current } = editableDraft(site, actor, slug);
  const language = await checkedLanguage(site, wanted.language);
  const terms = await fileTermsOn(site, current, language);
  const sifted = wanted.uploads?.length
    ? await siftUploads(site, current, wanted.uploads, [language])
    : undefined;
  const files = tidiedFiles(sifted?.files ?? wanted.files, terms);
  if (files.length > 1 || files[0]?.name) demandGoodNames(files, terms);
  // One that was saved untouched goes on following the problem.
  const usual = (await starterIn(site, current, undefined, language)).files;
  const isUsual = packed(files.map(({ name, bytes }) => ({ name, text: String(bytes) }))) === packed(usual);
  const stored = new Map<string, string>();
  for (const { name, bytes } of isUsual || files.every(isBlank) ? [] : files)
    stored.set(name || usualName(language), await site.blobs.put(bytes));
  saveDraft(site, actor, slug, message("code.edit.change.starter"), ({ content }) => {
    demandRevision(wanted, content.starters?.[language.id]);
    const starters =
      stored.size > 0
        ? { ...content.starters, [language.id]: Object.fromEntries(stored) }
        : without(content.starters, [language.id]);
    return { content: { ...content, starters: Object.keys(starters).length > 0 ? starters : undefined } };
  });
  return [...(sifted?.notes ?? [])];
}
