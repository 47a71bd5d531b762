import { posix } from "node:path";
import { fileMeant } from "../../../rules/problems/authoring/file-names.js";
import type { IllustratedDocument } from "../../../rules/problems/drawing.js";
import type { Digest, Document } from "../../../rules/problems/problem.js";
import { Refusal } from "../../../rules/refusal.js";
import { isShownImage } from "../../../statements/assets.js";
import { mentionsIn, pathOf, withRenamedFiles } from "../../../statements/mentions.js";
import { without } from "./files.js";

type Files = Document["files"];

function filesNamedIn(text: string, files: Files): string[] {
  return mentionsIn(text).flatMap(({ source }) => fileMeant(files, pathOf(source) ?? "") ?? []);
}

/** The images that a document asks for and cannot show. */
export function missingPictures({
  markdown,
  files,
  figures = {},
}: IllustratedDocument): { language: string; name: string }[] {
  return Object.entries(markdown).flatMap(([language, text]) => {
    const paths = mentionsIn(text).flatMap(({ source, isImage }) => (isImage && pathOf(source)) || []);
    return [...new Set(paths)]
      .filter((path) => !Object.hasOwn(figures, path) && !isShownImage(fileMeant(files, path) ?? ""))
      .map((name) => ({ language, name }));
  });
}

/** The name itself, or else the first of fig-ja.png, fig-ja-2.png and so on that is free. */
function freeName(name: string, language: string, isFree: (name: string) => boolean): string {
  const { name: stem, ext } = posix.parse(name);
  let free = name;
  for (let copy = 1; !isFree(free); copy++) free = `${stem}-${language}${copy > 1 ? `-${copy}` : ""}${ext}`;
  return free;
}

/**
 * One language's text and the document's files, after uploads and removals. The languages share the files,
 * so nothing that another one shows is touched: an upload under such a name gets one of its own.
 * An upload that the text does not name is shown or linked at its end.
 */
export function withUploads(
  document: Document,
  language: string,
  text: string,
  { uploads, remove = [] }: { readonly uploads: Files; readonly remove?: readonly string[] },
): { text: string; files: Files } {
  const others = Object.entries(without(document.markdown, [language]));
  const users = new Map(
    others.flatMap(([other, theirs]) => filesNamedIn(theirs, document.files).map((name) => [name, other])),
  );
  const needed = remove.find((name) => users.has(name));
  if (needed)
    throw new Refusal("conflict", "edit.error.fileInUse", {
      name: needed,
      language: users.get(needed) ?? "",
    });

  const theirs = new Set([...users.keys(), ...Object.values(without(document.pdfs, [language]))]);
  const files: Record<string, Digest> = without(document.files, remove);
  const names = new Map<string, string>();
  for (const [name, digest] of Object.entries(uploads)) {
    const isFree = (free: string): boolean =>
      (free === name || !Object.hasOwn(uploads, free)) &&
      (!theirs.has(free) || !Object.hasOwn(files, free) || files[free] === digest);
    const free = freeName(name, language, isFree);
    names.set(name, free);
    files[free] = digest;
  }

  const renamed = withRenamedFiles(text, (path) => {
    const name = fileMeant({ ...files, ...uploads }, path);
    return name && (names.get(name) ?? name);
  });
  const named = [...filesNamedIn(renamed, files), document.pdfs?.[language]];
  const links = [...names.values()]
    .filter((name) => !named.includes(name))
    .map((name) => `${isShownImage(name) ? "!" : ""}[${name}](${name})\n`);
  return { text: [renamed, ...links].filter(Boolean).join("\n\n"), files };
}
