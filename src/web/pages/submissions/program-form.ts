import { isUtf8 } from "node:buffer";
import type { Request } from "express";
import type { Site } from "../../../actions/site.js";
import { earlierProgram, type SentProgram } from "../../../actions/submissions/programs.js";
import { viewSubmission } from "../../../actions/submissions/submissions.js";
import { isBinary, withoutBom } from "../../../files/text.js";
import type { Trial } from "../../../judge/trial.js";
import { languageOfFile } from "../../../languages/table.js";
import type { LanguageInfo } from "../../../languages/types.js";
import { LIMITS } from "../../../rules/limits.js";
import { message } from "../../../rules/message.js";
import { Refusal } from "../../../rules/refusal.js";
import { uploadedFiles } from "../../bodies.js";
import { field, queryText } from "../../forms.js";

/** What the program form opens with. Without a source, it is a draft or a starter. */
export interface ProgramForm {
  readonly language?: string;
  readonly source?: string;
  /** The source came from bytes that are not UTF-8. */
  readonly garbled?: boolean;
  /** The source is an earlier submission's. */
  readonly linked?: boolean;
  readonly input?: string;
  readonly trial?: Trial;
}

function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

export function formHolding({ language, source }: SentProgram): ProgramForm {
  const bytes = withoutBom(source);
  return { language, source: withLineFeeds(bytes.toString()), garbled: !isUtf8(bytes) };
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
    source: withLineFeeds(field(request, "source")),
    input: withLineFeeds(field(request, "input")),
  };
}

/** A chosen file, byte for byte, unless other work was typed beside it; else the typed text. */
export function sentProgram(request: Request, languages: readonly LanguageInfo[]): SentProgram {
  const typed = typedForm(request);
  const [file, another] = uploadedFiles(request);
  if (!file) return { language: typed.language, source: Buffer.from(typed.source) };
  if (another) throw new Refusal("invalid", "program.oneFile");
  if (isBinary(withoutBom(file.bytes)))
    throw new Refusal("invalid", "result.then", {
      first: message("program.binary"),
      second: message("program.sourceOnly"),
    });
  if (file.bytes.length > LIMITS.sourceBytes)
    throw new Refusal("too_large", "program.tooLarge", { kib: LIMITS.sourceBytes / 1024 });

  // Of two languages with one extension, the selected one wins.
  const selectedFirst = [...languages.filter(({ id }) => id === typed.language), ...languages];
  // Notepad adds its own extension.
  const language = languageOfFile(selectedFirst, file.name.replace(/\.txt$/i, ""))?.id ?? typed.language;
  const sent = { language, source: file.bytes };
  const dispensable = ["", formHolding(sent).source, ...languages.map(({ starter }) => starter)];
  if (!dispensable.some((text) => text?.trim() === typed.source.trim()))
    throw new Refusal("invalid", "program.fileAndText", { name: file.name });
  return sent;
}
