import { posix } from "node:path";
import { FileTree, fileHolding, textOf } from "../../files/tree.js";
import type { DocumentPage, DocumentSource } from "../../packages/package.js";
import type { Localized } from "../../rules/message.js";
import { HEADING_ORDER } from "../../statements/headings.js";
import { foldersOf } from "../folders.js";
import { elementsAt } from "../xml/element.js";
import type { PolygonPackage } from "./package.js";

type Section = DocumentPage["sections"][number];

/** The tutorial lies beside the statement, which must not be able to link to it. */
const PIECE = /^(tutorial|problem)[.-]/;
const FORMATS = new Map<string | undefined, DocumentPage["format"]>([
  ["text/html", "html"],
  ["application/pdf", "pdf"],
]);
const TAGS =
  "en zh ru uk ja ko fr de es pt it pl vi fa ar tr kk uz be az hy ka ro bg sr hr hu cs sk sv nl id th he hi lt lv et el".split(
    " ",
  );

/** Polygon names a language in English. */
function tagOf(language = ""): string {
  const names = new Intl.DisplayNames("en", { type: "language" });
  return TAGS.find((tag) => names.of(tag)?.toLowerCase() === language.toLowerCase()) ?? "und";
}

export function titleOf({ root }: PolygonPackage, fallback: string): Localized {
  const names = elementsAt(root, "names/name").flatMap(({ attributes: { language, value } }) =>
    value?.trim() ? [[tagOf(language), value.trim()]] : [],
  );
  return names.length > 0 ? Object.fromEntries(names) : { en: fallback };
}

/** Each language's pieces, such as `legend.tex`. Older packages have them only in a JSON file. */
async function piecesByLanguage(tree: FileTree): Promise<FileTree[]> {
  const folders = foldersOf(tree.below("statement-sections"));
  for (const folder of foldersOf(tree.below("statements"))) {
    const properties = folder.get("problem-properties.json");
    if (!properties || folders.some(({ name }) => name === folder.name)) continue;
    const texts = textsIn(await textOf(properties)).map(
      ([name, text]) => [`${name}.tex`, fileHolding(properties.name, text)] as const,
    );
    folders.push(new FileTree(folder.name, new Map([...folder.entries(), ...texts])));
  }
  return folders;
}

function textsIn(json: string): [name: string, text: string][] {
  try {
    const entries = Object.entries(JSON.parse(json));
    return entries.filter((entry): entry is [string, string] => typeof entry[1] === "string");
  } catch {
    // The HTML or the PDF takes its place.
    return [];
  }
}

/** An interactive problem's examples, which are no tests. */
async function dialoguesIn(pieces: FileTree): Promise<Section[]> {
  const sections: Section[] = [];
  for (const [name, judge] of pieces.entries().filter(([name]) => /^example\.\d+$/.test(name))) {
    const sides = [
      ["stdin", judge],
      ["stdout", pieces.get(`${name}.a`)],
    ] as const;
    for (const [stream, file] of sides) {
      if (!file) continue;
      const text = `\\texttt{${stream}}\n\n\\begin{verbatim}\n${await textOf(file)}\n\\end{verbatim}\n`;
      sections.push({ file: fileHolding(file.name, text) });
    }
  }
  return sections;
}

async function documentOf(
  { tree, root }: PolygonPackage,
  listed: string,
  sectionsIn: (pieces: FileTree) => Promise<Section[]>,
): Promise<DocumentSource> {
  const pages: DocumentPage[] = [];
  const folders: FileTree[] = [];
  for (const pieces of await piecesByLanguage(tree)) {
    const sections = await sectionsIn(pieces);
    if (sections.length > 0) pages.push({ language: tagOf(pieces.name), format: "latex", sections });
    folders.push(pieces);
  }
  for (const { attributes } of elementsAt(root, listed)) {
    const { language, path = "", type } = attributes;
    const [format, file] = [FORMATS.get(type), tree.get(path)];
    const written = pages.some((page) => page.language === tagOf(language) && page.format !== "pdf");
    if (!format || !file || (written && format !== "pdf")) continue;
    pages.push({ language: tagOf(language), format, sections: [{ file }] });
    if (format === "html") folders.push(tree.below(posix.dirname(path)));
  }
  const files = folders.flatMap((folder) => folder.entries()).filter(([name]) => !PIECE.test(name));
  return { pages, files: new Map(files) };
}

function sectionOf(pieces: FileTree, name: string, heading?: Section["heading"]): Section[] {
  const file = pieces.get(`${name}.tex`);
  return file?.size ? [{ heading, file }] : [];
}

export function statementOf(pkg: PolygonPackage, interactive: boolean): Promise<DocumentSource> {
  return documentOf(pkg, "statements/statement", async (pieces) => {
    const sections = [
      sectionOf(pieces, "legend"),
      ...HEADING_ORDER.map((name) => sectionOf(pieces, name, name)),
    ];
    if (interactive && sections.flat().length > 0)
      sections.splice(HEADING_ORDER.indexOf("interaction") + 2, 0, await dialoguesIn(pieces));
    return sections.flat();
  });
}

export function editorialOf(pkg: PolygonPackage): Promise<DocumentSource> {
  return documentOf(pkg, "tutorials/tutorial", async (pieces) => sectionOf(pieces, "tutorial"));
}
