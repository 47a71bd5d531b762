import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Blobs } from "../blobs/blobs.js";
import type { Document, ProblemContent } from "../rules/problem.js";
import type { ProblemPackage } from "./load.js";
import { readText } from "./settings.js";

const IMAGE = /\.(svg|png|jpe?g|gif|webp)$/i;

export async function buildContent(pkg: ProblemPackage, blobs: Blobs): Promise<ProblemContent> {
  const { name, keywords, source } = pkg.settings;
  const [statement, editorial] = await Promise.all([
    buildDocument(pkg, blobs, "statement/", /^problem(?:\.([\w-]+))?\.md$/),
    buildDocument(pkg, blobs, "solution/", /^solution(?:\.([\w-]+))?\.md$/),
  ]);
  return { title: name, tags: keywords, ...(source && { source }), statement, editorial };
}

async function buildDocument(
  pkg: ProblemPackage,
  blobs: Blobs,
  folder: string,
  page: RegExp,
): Promise<Document> {
  const names = pkg.files.filter((file) => file.startsWith(folder)).map((file) => file.slice(folder.length));
  const markdown = names
    .filter((name) => page.test(name))
    .map(async (name) => {
      const text = await readText(pkg.folder, folder + name);
      return [page.exec(name)?.[1] ?? "en", text.replaceAll("\r\n", "\n")];
    });
  const files = names
    .filter((name) => IMAGE.test(name))
    .map(async (name) => [name, await blobs.put(await readFile(join(pkg.folder, folder, name)))]);
  const [pages, images] = await Promise.all([Promise.all(markdown), Promise.all(files)]);
  return { markdown: Object.fromEntries(pages), files: Object.fromEntries(images) };
}
