import { isUtf8 } from "node:buffer";
import { win32 } from "node:path";
import type { Request } from "express";
import { findProblem } from "../../../actions/problems/problems.js";
import { type Starter, startersOf } from "../../../actions/problems/starters.js";
import type { Site } from "../../../actions/site.js";
import {
  earlierProgram,
  offeredLanguages,
  type SentProgram,
  unpackProgram,
} from "../../../actions/submissions/programs.js";
import { viewSubmission } from "../../../actions/submissions/submissions.js";
import { ARCHIVE_NAME } from "../../../files/names.js";
import { isBinary, withoutBom } from "../../../files/text.js";
import type { NamedFile } from "../../../files/uploads.js";
import { type Sifted, withoutTxt } from "../../../judge/handing-in/sift.js";
import { demandWithinLimits } from "../../../judge/handing-in/terms.js";
import type { Trial } from "../../../judge/trial.js";
import { languageOfFile } from "../../../languages/table.js";
import { type Message, message } from "../../../rules/message.js";
import { Refusal } from "../../../rules/refusal.js";
import { type CodeFile, packed, unpacked } from "../../../rules/submissions/code-files.js";
import { uploadedFiles } from "../../bodies.js";
import { field, queryText } from "../../forms.js";
import { asBytes, typedFiles, withLineFeeds } from "./file-fields.js";

/** What the program form opens with. Without a source, it is a draft or a starter. */
export interface ProgramForm {
  readonly language?: string;
  /** Its files, packed. */
  readonly source?: string;
  /** The source came from bytes that are not UTF-8. */
  readonly garbled?: boolean;
  /** The source is an earlier submission's. */
  readonly linked?: boolean;
  readonly input?: string;
  readonly trial?: Trial;
  /** What was left out of the uploads. */
  readonly notes?: readonly Message[];
}

export function formHolding({ language, files = [] }: SentProgram): ProgramForm {
  const decoded = files.map(({ name, bytes }) => ({ name, bytes: withoutBom(bytes) }));
  const texts = decoded.map(({ name, bytes }) => ({ name, text: withLineFeeds(bytes.toString()) }));
  return { language, source: packed(texts), garbled: decoded.some(({ bytes }) => !isUtf8(bytes)) };
}

/** `?from=` names an earlier submission, and `?language=` another for it. `?run=counterexample` fills the own input. */
export async function linkedForm(site: Site, request: Request): Promise<ProgramForm> {
  const from = queryText(request, "from");
  if (!from) return {};
  const id = Number(from) || 0;
  const earlier = await earlierProgram(site, request.actor, id);
  const language = queryText(request, "language") || earlier.language;
  const form = { ...formHolding({ ...earlier, language }), linked: true };
  if (queryText(request, "run") !== "counterexample") return form;
  return { ...form, input: viewSubmission(site, request.actor, id).explanation.counterexample?.input };
}

export function typedForm(request: Request): Required<Pick<ProgramForm, "language" | "source" | "input">> {
  return {
    language: field(request, "language"),
    source: packed(typedFiles(request)),
    input: withLineFeeds(field(request, "input")),
  };
}

/** Each offered language's starter on a problem, and its usual one. */
export async function startersAt(site: Site, request: Request<{ slug: string }>): Promise<Starter[]> {
  const { languages } = await offeredLanguages(site);
  const own = await startersOf(site, findProblem(site, request.actor, request.params.slug), languages);
  const usual = languages.map(({ id, starter }) => ({
    language: id,
    files: unpacked(starter),
    written: false,
  }));
  return [...own, ...usual];
}

/** Whether two programs hold the same code, whatever their files are called. */
export function isSameCode(one: readonly CodeFile[], other: readonly CodeFile[]): boolean {
  const codeOf = (files: readonly CodeFile[]): string =>
    JSON.stringify(files.flatMap(({ text }) => text.trim() || []).sort());
  return codeOf(one) === codeOf(other);
}

async function loneUpload(
  site: Site,
  file: NamedFile,
  selected: string,
  starters: readonly Starter[],
): Promise<Sifted> {
  if (isBinary(withoutBom(file.bytes)))
    throw new Refusal("invalid", "result.then", {
      first: message("program.binary"),
      second: message("program.sourceOnly"),
    });
  demandWithinLimits([file.bytes.length]);
  const { languages } = await offeredLanguages(site);
  // Of two languages with one extension, the selected one wins.
  const selectedFirst = [...languages.filter(({ id }) => id === selected), ...languages];
  const name = withoutTxt(win32.basename(file.name), languages);
  const language = languageOfFile(selectedFirst, name)?.id ?? selected;
  const namesMatter = starters.find((starter) => starter.language === language)?.files[0]?.name;
  return { language, files: [{ name: namesMatter ? name : "", bytes: file.bytes }], notes: [] };
}

/** The chosen files, byte for byte, unless other work was typed beside them; else the typed text. */
export async function sentProgram(site: Site, request: Request<{ slug: string }>): Promise<Sifted> {
  const language = field(request, "language");
  const typed = typedFiles(request);
  const uploads = uploadedFiles(request);
  const [file, another] = uploads;
  if (!file) return { language, files: asBytes(typed), notes: [] };
  const starters = await startersAt(site, request);
  const sent =
    another || ARCHIVE_NAME.test(file.name)
      ? await unpackProgram(site, request.actor, request.params.slug, uploads, { preferred: language })
      : await loneUpload(site, file, language, starters);
  const dispensable = [[], unpacked(formHolding(sent).source ?? ""), ...starters.map(({ files }) => files)];
  if (!dispensable.some((files) => isSameCode(files, typed)))
    throw new Refusal("invalid", "program.fileAndText", { name: file.name });
  return sent;
}
