import { bytesOf } from "../files/tree.js";
import type { WorkPool } from "../pool/work-pool.js";
import { type Message, message } from "../rules/message.js";
import { type Drawing, FIGURE_LINE, type IllustratedDocument } from "../rules/problems/drawing.js";
import type { Digest, ModuleInfo, ProblemContent } from "../rules/problems/problem.js";
import { buildDocument, orNote } from "./building/document.js";
import { drawFigure, figuresIn } from "./building/figures.js";
import { withoutDefinitions } from "./export/sample-marks.js";
import type { DocumentSource, ProblemPackage } from "./package.js";

const NOTHING: DocumentSource = { pages: [], files: new Map() };

/** What readers see of a package, with notes on what could not be kept. */
export async function buildContent(
  pkg: ProblemPackage,
  pool: WorkPool,
  module?: ModuleInfo,
): Promise<{ content: ProblemContent; skipped: Message[] }> {
  const { title, tags, source, difficulty } = pkg;
  const skipped: Message[] = [];

  async function illustrate(from: DocumentSource, folder: string): Promise<IllustratedDocument> {
    const document = await buildDocument(from, pool, skipped);
    const texts = Object.values(document.markdown);
    if (!pkg.typed || !module) {
      const undrawn = new Set(
        texts.flatMap((text) => [...text.matchAll(FIGURE_LINE)].map(([, , name]) => name)),
      );
      for (const name of undrawn) skipped.push(message("drawing.figure.notDrawn", { file: folder + name }));
      return document;
    }
    const figures: Record<string, Drawing | undefined> = {};
    for (const name of new Set(texts.flatMap((text) => figuresIn(text, folder)))) {
      figures[name] = await drawFigure(pool, module, folder + name, from.files.get(name));
    }
    return { ...document, ...(Object.keys(figures).length > 0 && { figures }) };
  }

  const statement = withoutDefinitions(await illustrate(pkg.statement, "statement/"));
  const editorial = await illustrate(pkg.editorial ?? NOTHING, "solution/");
  const stored: [string, Digest][] = [];
  for (const [name, file] of Object.entries(pkg.attachments ?? {})) {
    const bytes = await orNote(bytesOf(file), name, skipped);
    if (bytes) stored.push([name, await pool.blobs.put(bytes)]);
  }
  const attachments = stored.length > 0 && { attachments: Object.fromEntries(stored) };
  const starters = new Map<string, Record<string, Digest>>();
  for (const [language, files] of Object.entries(pkg.starters ?? {})) {
    const digests = new Map<string, Digest>();
    for (const [name, file] of Object.entries(files))
      digests.set(name, await pool.blobs.put(await bytesOf(file)));
    starters.set(language, Object.fromEntries(digests));
  }
  return {
    content: {
      title,
      tags,
      ...(source && { source }),
      ...(difficulty && { difficulty }),
      statement,
      editorial,
      ...attachments,
      ...(starters.size > 0 && { starters: Object.fromEntries(starters) }),
    },
    skipped,
  };
}
