import { posix } from "node:path";
import { fileHolding, textOf } from "../../files/tree.js";
import type { DocumentPage, DocumentSource } from "../../packages/package.js";
import { message } from "../../rules/message.js";
import { languageOfText } from "../defaults.js";
import type { LooseFiles } from "./loose-files.js";

const FORMATS: Readonly<Record<string, DocumentPage["format"]>> = {
  ".md": "mixed",
  ".html": "html",
  ".htm": "html",
  ".txt": "text",
  ".pdf": "pdf",
};
const STATEMENT = "(problem|statement|description|task|题面|题目|題目|題面)([-_.][a-z_-]{2,7})?";
const DOCUMENT = new RegExp(String.raw`\.(md|html?|pdf)$|^(${STATEMENT}|readme)\.txt$`, "i");
/** An editorial must never pass for the statement. */
const NOT_STATEMENT = /sol|editorial|tutorial|answer|analysis|licen[cs]e|change|解/i;

function isStatement(path: string, problem: string): boolean {
  const stem = posix.parse(path).name;
  return new RegExp(`^${STATEMENT}$`, "i").test(stem) || stem.toLowerCase() === problem.toLowerCase();
}

/** The statement that lies beside the tests, and the title that it starts with. */
export async function statementAmong(
  files: LooseFiles,
  problem: string,
): Promise<{ statement: DocumentSource; title?: string }> {
  const documents = files.takeEntries(DOCUMENT);
  const unsuspected = documents.filter(([path]) => !NOT_STATEMENT.test(path.replaceAll(problem, "")));
  const named = unsuspected.filter(([path]) => isStatement(path, problem));
  const chosen = named.length > 0 ? named : unsuspected.length === 1 ? unsuspected : [];
  const pages: DocumentPage[] = [];
  let title: string | undefined;
  for (const entry of documents) {
    const [path, file] = entry;
    const format = FORMATS[posix.extname(path).toLowerCase()];
    if (!format || !chosen.includes(entry)) {
      files.skipped.push(message("importer.plain.notStatement", { file: path }));
      continue;
    }
    const text = format === "pdf" ? "" : await textOf(file);
    const [line = "", heading] = (format === "mixed" && /^\s*# +(.+)\n/.exec(text)) || [];
    const isTitle =
      heading &&
      !/^(description|background|statement|problem|[题題]目(描述|背景|敘述))$/i.test(heading.trim());
    if (isTitle) title ??= heading.trim();
    const page = isTitle ? fileHolding(file.name, text.slice(line.length)) : file;
    pages.push({ language: languageOfText(text || path + problem), format, sections: [{ file: page }] });
  }
  const images = pages.length > 0 ? files.takeEntries(/\.(png|jpe?g|gif|svg|webp|bmp)$/i) : [];
  return { statement: { pages, files: new Map(images) }, title };
}
