import { z } from "zod";
import type { Site } from "../../../actions/site.js";
import { type SentProgram, unpackProgram } from "../../../actions/submissions/programs.js";
import type { NamedFile } from "../../../files/uploads.js";
import type { Say } from "../../../resources/catalogue.js";
import type { Actor } from "../../../rules/accounts/access.js";
import type { Message } from "../../../rules/message.js";
import { Refusal } from "../../../rules/refusal.js";

export const namedTexts = z
  .record(z.string(), z.string())
  .optional()
  .describe("In place of source: the text of each file, by its name. A form may upload them, or a zip.");

export const programFields = z.object({
  language: z
    .string()
    .optional()
    .describe("An id from GET /languages. With files, by default that of their names."),
  source: z.string().optional(),
  files: namedTexts,
  main: z.string().optional().describe("The name of source, or the one of files that the program starts at."),
  encoding: z.enum(["utf8", "base64"]).default("utf8").describe("base64 carries a source that is not UTF-8."),
});

type Fields = Partial<z.output<typeof programFields>>;

export function sentFiles({ source, files = {}, main = "", encoding }: Fields): NamedFile[] {
  const texts = [...(source === undefined ? [] : [[main, source] as const]), ...Object.entries(files)];
  return texts.map(([name, text]) => ({ name, bytes: Buffer.from(text, encoding) }));
}

export async function programIn(
  site: Site,
  actor: Actor,
  slug: string,
  body: Fields,
  uploads: readonly NamedFile[],
): Promise<SentProgram & { readonly notes?: readonly Message[] }> {
  const { language, source, main } = body;
  const hasFiles = body.files !== undefined || uploads.length > 0;
  if (hasFiles && source === undefined)
    return {
      ...(await unpackProgram(site, actor, slug, [...sentFiles(body), ...uploads], { language })),
      main,
    };
  if (hasFiles || language === undefined || source === undefined)
    throw new Refusal("invalid", "code.sourceOrFiles");
  return { language, files: sentFiles(body) };
}

export const leftOut = z.array(z.string()).optional().describe("Which of the files were left out, and why.");

export function notesOf(
  { notes = [] }: { readonly notes?: readonly Message[] },
  say: Say,
): string[] | undefined {
  return notes.length > 0 ? notes.map((note) => say(note)) : undefined;
}
