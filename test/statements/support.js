import { convertPage } from "../../src/statements/convert.js";
import { renderMarkdown } from "../../src/web/markdown.js";

/** Converts one text. Gives its Markdown, the page that a reader gets, the stored names and the notes' keys. */
export async function convert(format, text, { language = "en", files = [], inputs = {}, heading } = {}) {
  const sections = [{ text, heading }];
  const page = await convertPage({
    language,
    format,
    sections,
    files,
    inputs: new Map(Object.entries(inputs)),
  });
  return {
    markdown: page.markdown.trimEnd(),
    html: renderMarkdown(page.markdown, "/files"),
    stored: [...page.used.keys()],
    notes: page.notes.map(({ key, values }) =>
      [key.replace("statement.", ""), ...Object.values(values ?? {})].join(" "),
    ),
  };
}
