import { FIGURE_LINE } from "../../rules/problems/drawing.js";
import { STARTER_FOLDER } from "../../rules/problems/package-files.js";
import type { Document, ProblemContent } from "../../rules/problems/problem.js";
import { codeOfTag } from "../language-tags.js";
import { type ExportedFile, OWN_FOLDER, storedFiles } from "./entries.js";
import type { ExportLayout } from "./layout.js";
import { legalPaths } from "./names.js";
import { withMarksDefined } from "./sample-marks.js";

/** The languages that a document is written in, by the format's codes. */
function languagesOf({ markdown, pdfs }: Document): Map<string, string> {
  return new Map(Object.keys({ ...pdfs, ...markdown }).map((tag) => [codeOfTag(tag), tag]));
}

/** The format demands a statement, so a problem without one gets an empty one. */
function statementOf({ statement, title }: ProblemContent): Document {
  if (languagesOf(statement).size > 0) return statement;
  return { ...statement, markdown: Object.fromEntries(Object.keys(title).map((tag) => [tag, ""])) };
}

/** For exactly the languages of the statement, as the format demands. */
export function titlesOf(content: ProblemContent): Record<string, string> {
  const { title } = content;
  const titles = [...languagesOf(statementOf(content))].map(([code, tag]) => [
    code,
    title[tag] ?? title.en ?? Object.values(title)[0],
  ]);
  return Object.fromEntries(titles);
}

/** A drawn figure is no image that another judge could show, so it is left out. */
function portable(text: string, renamed: ReadonlyMap<string, string>): string {
  const relinked = text.replace(
    /(?<=\]\(<?|\]: <?|(?:src|href)=")[^\s()<>"]+/g,
    (url) => renamed.get(url) ?? url,
  );
  const body = relinked.replace(FIGURE_LINE, "").trimEnd();
  return body && `${body}\n`;
}

function filesOfDocument(document: Document, folder: string, stem: string): ExportedFile[] {
  const { markdown, files, pdfs = {} } = document;
  const others = new Map(Object.entries(files));
  const rename = legalPaths([...others.keys()]);
  const renamed = new Map(
    [...others.keys()].flatMap((name) => [name, encodeURI(name)].map((url) => [url, rename(name)] as const)),
  );
  const pages = [...languagesOf(document)].flatMap(([code, tag]): ExportedFile[] => {
    const [text, pdf = ""] = [markdown[tag], pdfs[tag]];
    if (text !== undefined)
      return [{ name: `${folder}/${stem}.${code}.md`, content: portable(text, renamed) }];
    others.delete(pdf);
    return files[pdf] ? [{ name: `${folder}/${stem}.${code}.pdf`, digest: files[pdf] }] : [];
  });
  const beside = storedFiles(folder, Object.fromEntries(others), rename);
  return [...pages, ...beside.filter(({ name }) => !pages.some((page) => page.name === name))];
}

export function documentFiles(content: ProblemContent, { format }: ExportLayout): ExportedFile[] {
  const statement = statementOf(content);
  const { editorial, attachments = {} } = content;
  const flat = Object.fromEntries(
    Object.entries(attachments).map(([name, digest]) => [name.replaceAll("/", "-"), digest]),
  );
  return [
    ...filesOfDocument(
      format === "domjudge" ? withMarksDefined(statement) : statement,
      "statement",
      "problem",
    ),
    ...filesOfDocument(editorial, "solution", "solution"),
    ...Object.entries(content.starters ?? {}).flatMap(([language, files]) =>
      storedFiles(`${OWN_FOLDER}/${STARTER_FOLDER}/${language}`, files, (path) => path),
    ),
    ...storedFiles("attachments", flat, legalPaths(Object.keys(flat))),
  ];
}
