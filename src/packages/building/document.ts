import { bytesOf, type TreeFile, textOf } from "../../files/tree.js";
import type { WorkPool } from "../../pool/work-pool.js";
import { type Message, message } from "../../rules/message.js";
import type { Digest, Document } from "../../rules/problems/problem.js";
import type { PageText } from "../../statements/page.js";
import type { DocumentPage, DocumentSource } from "../package.js";
import { isFaultOfPackage, orSkipped } from "../skipping.js";

const MOST_INPUT_BYTES = 256 * 1024;

/** Converts a statement's or editorial's pages and stores the files that they use. Each fault costs a note. */
export async function buildDocument(
  source: DocumentSource,
  pool: WorkPool,
  skipped: Message[],
): Promise<Document> {
  const markdown: Record<string, string> = {};
  const pdfs: Record<string, string> = {};
  const files = new Map<string, Digest>();

  async function addPdf(language: string, file: TreeFile): Promise<void> {
    const name = `document.${language}.pdf`;
    files.set(name, await pool.blobs.put(await bytesOf(file)));
    pdfs[language] = name;
  }

  async function addText(text: PageText, file: string): Promise<void> {
    const converted = await pool.convertPage(text).catch(async (error: unknown) => {
      if (!isFaultOfPackage(error)) throw error;
      skipped.push(message("statement.shownAsSource", { file, reason: error.reason }));
      return pool.convertPage({ ...text, format: "text" });
    });
    if (converted.markdown) markdown[text.language] = converted.markdown;
    const notes = new Map(converted.notes.map((reason) => [JSON.stringify(reason), reason]));
    for (const reason of notes.values()) skipped.push(message("package.inFile", { file, reason }));
    for (const [name, used] of converted.used) {
      const found = typeof used === "string" ? source.files.get(used) : used;
      const bytes = found && ("open" in found ? await orNote(bytesOf(found), name, skipped) : found);
      if (bytes) files.set(name, await pool.blobs.put(bytes));
    }
  }

  for (const page of source.pages) {
    const { language, format, sections } = page;
    const file = sections[0]?.file;
    if (!file) continue;
    if (format === "pdf") await orNote(addPdf(language, file), file.name, skipped);
    else if (!Object.hasOwn(markdown, language)) {
      const text = await orNote(readPage({ ...page, format }, source.files), file.name, skipped);
      if (text) await orNote(addText(text, file.name), file.name, skipped);
    }
  }
  return { markdown, files: Object.fromEntries(files), ...(Object.keys(pdfs).length > 0 && { pdfs }) };
}

export function orNote<Value>(
  work: Promise<Value>,
  file: string,
  skipped: Message[],
): Promise<Value | undefined> {
  return orSkipped(work, skipped, { key: "statement.leftOut", file });
}

async function readPage(
  { language, format, sections }: DocumentPage & Pick<PageText, "format">,
  files: DocumentSource["files"],
): Promise<PageText> {
  const inputs = new Map<string, string>();
  for (const [name, file] of format === "latex" ? files : []) {
    if (/\.(tex|txt)$/.test(name) && file.size <= MOST_INPUT_BYTES) inputs.set(name, await textOf(file));
  }
  const texts = sections.map(async ({ heading, file }) => ({ heading, text: await textOf(file) }));
  return { language, format, sections: await Promise.all(texts), files: [...files.keys()], inputs };
}
