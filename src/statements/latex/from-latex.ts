import { message } from "../../rules/message.js";
import type { Assets } from "../assets.js";
import { toMarkdown } from "../html/to-markdown.js";
import type { PageText } from "../page.js";
import { asMarkdown, type PageCounters } from "./commands.js";
import { Macros } from "./macros.js";
import { LatexReader } from "./reader.js";
import { parseLatex } from "./tokens.js";

/** Converts the sections of one page, which share their definitions and their numbering. */
export function latexConverter(page: PageText, assets: Assets): (text: string) => string {
  const tally: PageCounters = { footnotes: [], labels: new Map(), captions: 0, inputs: 0 };
  const macros = new Macros();
  return (text) => {
    const reader = new LatexReader({ page, assets, macros, tally });
    const earlier = tally.footnotes.length;
    const body = reader.html(parseLatex(text));
    const footnotes = tally.footnotes
      .map((note, index) => `<p>${asMarkdown(`[^${index + 1}]:`)} ${note.replaceAll("<br>", " ")}</p>`)
      .slice(earlier);
    if (reader.unknown.size > 0) {
      assets.notes.push(message("statement.unknownLatex", { names: [...reader.unknown].join(", ") }));
    }
    return toMarkdown(numbered(body + footnotes.join(""), tally), assets);
  };
}

/** Captions get their numbers only if the text refers to one. */
function numbered(html: string, { labels }: PageCounters): string {
  const refers = html.includes("<!--ref ");
  return html
    .replace(/<!--caption (\d+)-->/g, refers ? "($1) " : "")
    .replace(/<!--ref (\w*)-->/g, (_all, hex) =>
      String(labels.get(Buffer.from(hex, "hex").toString()) || "?"),
    );
}
