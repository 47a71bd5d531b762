import { type FileTree, fileHolding, type TreeFile, textOf } from "../../files/tree.js";
import { tagOfCode } from "../../packages/language-tags.js";
import type { DocumentPage, DocumentSource } from "../../packages/package.js";
import type { Localized } from "../../rules/message.js";

const FORMATS: Readonly<Record<string, DocumentPage["format"]>> = {
  md: "markdown",
  tex: "latex",
  html: "html",
  txt: "text",
  pdf: "pdf",
};
const PICTURE = /\.(png|jpe?g|svg)$/i;
const MOST_DIALOGUES = 10;

/** A language's PDF, and the first of its texts in the order of FORMATS. */
function pagesOf(folder: FileTree, stem: string): DocumentPage[] {
  const pages = new Map<string, DocumentPage>();
  for (const [extension, format] of Object.entries(FORMATS)) {
    const named = new RegExp(`^${stem}(?:\\.(?!key\\.)([a-z]{2,3}(?:-\\w+)*))?\\.${extension}$`);
    for (const [path, file] of folder.entries()) {
      const match = named.exec(path);
      const language = tagOfCode(match?.[1] ?? "en");
      const slot = `${language} ${format === "pdf"}`;
      if (match && !pages.has(slot)) pages.set(slot, { language, format, sections: [{ file }] });
    }
  }
  return [...pages.values()];
}

/** From the first of these folders that has a page. */
export function documentIn(tree: FileTree, folders: readonly string[], stem: string): DocumentSource {
  const folder = folders.map((path) => tree.below(path)).find((inside) => pagesOf(inside, stem).length > 0);
  if (!folder) return { pages: [], files: new Map() };
  const files = folder.entries().filter(([path]) => folder !== tree || !path.includes("/"));
  return { pages: pagesOf(folder, stem), files: new Map(files) };
}

/** An editorial may show the statement's pictures too. */
export function editorialIn(tree: FileTree, statement: DocumentSource): DocumentSource {
  const usual = documentIn(tree, ["solution", "problem_statement"], "solution");
  const { pages, files } = usual.pages.length > 0 ? usual : documentIn(tree, [""], "editorial");
  const pictures = [...statement.files].filter(([name]) => pages.length > 0 && PICTURE.test(name));
  return { pages, files: new Map([...pictures, ...files]) };
}

/** Adds the samples' dialogues to each page, with what the judge says on the left and the program's lines indented. */
export async function withDialogues(statement: DocumentSource, tree: FileTree): Promise<DocumentSource> {
  const files = tree
    .below("data/sample")
    .entries()
    .filter(([path]) => path.endsWith(".interaction"));
  const dialogues = await Promise.all(files.slice(0, MOST_DIALOGUES).map(([, file]) => textOf(file)));
  const lines = dialogues.map((text) => text.trimEnd().replace(/^</gm, "→ ").replace(/^>/gm, "    ← "));
  const quoted: Partial<Record<DocumentPage["format"], (text: string) => string>> = {
    markdown: (text) => text.replace(/^/gm, "    ").concat("\n\n---\n"),
    latex: (text) => `\\begin{verbatim}\n${text.replaceAll("\\end{verbatim}", "")}\n\\end{verbatim}\n`,
  };
  const pages = statement.pages.map((page): DocumentPage => {
    const quote = quoted[page.format];
    if (!quote || lines.length === 0) return page;
    const file = fileHolding(
      "data/sample",
      lines
        .map(quote)
        .join("\n")
        .replace(/\n---\n$/, ""),
    );
    return { ...page, sections: [...page.sections, { heading: "notes", file }] };
  });
  return { ...statement, pages };
}

/** What `\problemname` says in each language. */
export async function titlesIn({ pages }: DocumentSource): Promise<Localized | undefined> {
  const titles: Record<string, string> = {};
  for (const { language, format, sections } of pages) {
    const source = format === "latex" && sections[0] ? await textOf(sections[0].file) : "";
    const plain = /^%+ *plainproblemname: *(.+)/m.exec(source)?.[1];
    const marked = /^[^%\n]*\\problemname\{((?:[^{}\n]|\{[^{}\n]*\})*)\}/m.exec(source)?.[1];
    const title = (plain ?? marked?.replace(/\\[a-z]+(?=\{)|\\(?=\W)|(?<!\\)[{}$]/gi, ""))?.trim();
    if (title) titles[language] = title;
  }
  return Object.keys(titles).length > 0 ? titles : undefined;
}

export function attachmentsOf(tree: FileTree): Record<string, TreeFile> | undefined {
  const files = tree.below("attachments").entries();
  if (files.length === 0) return undefined;
  return Object.fromEntries(files.map(([path, file]) => [path.replaceAll("/", "-"), file]));
}
