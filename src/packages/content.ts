import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type Drawing, FIGURE_LINE, type IllustratedDocument } from "../rules/drawing.js";
import type { ModuleInfo, ProblemContent } from "../rules/problem.js";
import { Refusal } from "../rules/refusal.js";
import { keptDrawing } from "./drawings.js";
import type { ProblemPackage } from "./load.js";
import { readText } from "./settings.js";
import type { Workshop } from "./workshop.js";

const IMAGE = /\.(svg|png|jpe?g|gif|webp)$/i;
const FIGURE_IN_TEXT = /!\[.*\]\(([^()\n]+\.in)\)/;

export async function buildContent(
  pkg: ProblemPackage,
  workshop: Workshop,
  module?: ModuleInfo,
): Promise<ProblemContent> {
  const { name, keywords, source } = pkg.settings;
  const [statement, editorial] = await Promise.all([
    buildDocument(pkg, workshop, module, "statement/", /^problem(?:\.([\w-]+))?\.md$/),
    buildDocument(pkg, workshop, module, "solution/", /^solution(?:\.([\w-]+))?\.md$/),
  ]);
  return { title: name, tags: keywords, ...(source && { source }), statement, editorial };
}

async function buildDocument(
  pkg: ProblemPackage,
  workshop: Workshop,
  module: ModuleInfo | undefined,
  folder: string,
  page: RegExp,
): Promise<IllustratedDocument> {
  const names = pkg.files.filter((file) => file.startsWith(folder)).map((file) => file.slice(folder.length));
  const markdown = names
    .filter((name) => page.test(name))
    .map(async (name): Promise<[string, string]> => {
      const text = await readText(pkg.folder, folder + name);
      return [page.exec(name)?.[1] ?? "en", text.replaceAll("\r\n", "\n")];
    });
  const files = names
    .filter((name) => IMAGE.test(name))
    .map(async (name) => [name, await workshop.blobs.put(await readFile(join(pkg.folder, folder, name)))]);
  const [pages, images] = await Promise.all([Promise.all(markdown), Promise.all(files)]);
  const figures: Record<string, Drawing | undefined> = {};
  for (const name of new Set(pages.flatMap(([, text]) => figuresIn(text, folder)))) {
    figures[name] = await drawFigure(pkg, workshop, module, folder + name);
  }
  return {
    markdown: Object.fromEntries(pages),
    files: Object.fromEntries(images),
    ...(Object.keys(figures).length > 0 && { figures }),
  };
}

function figuresIn(text: string, folder: string): string[] {
  const stray = FIGURE_IN_TEXT.exec(text.replace(FIGURE_LINE, ""));
  if (stray) throw new Refusal("invalid", "drawing.figure.notAlone", { file: folder + stray[1] });
  return [...text.matchAll(FIGURE_LINE)].map(([, , name = ""]) => name);
}

/** A fault of the figure stops the build; a fault of the module's `draw` costs only the picture. */
async function drawFigure(
  pkg: ProblemPackage,
  workshop: Workshop,
  module: ModuleInfo | undefined,
  file: string,
): Promise<Drawing | undefined> {
  if (!pkg.files.includes(file)) throw new Refusal("invalid", "drawing.figure.missing", { file });
  const input = Buffer.from(await readText(pkg.folder, file));
  const { drawing, illegal, failure } = module ? await keptDrawing(workshop, module, input) : {};
  if (illegal) throw new Refusal("invalid", "package.inFile", { file, reason: illegal });
  if (!drawing && !failure) throw new Refusal("invalid", "drawing.figure.notDrawn", { file });
  return drawing;
}
