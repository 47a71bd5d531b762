import type { Message } from "../rules/message.js";
import { Assets } from "./assets.js";
import { headingIn } from "./headings.js";
import { plainText, relinkMarkdown } from "./markdown.js";
import type { PageText } from "./page.js";

export interface ConvertedPage extends Pick<Assets, "used"> {
  readonly markdown: string;
  readonly notes: readonly Message[];
}

type Converter = (text: string) => string;

/** Turns a page of any format into Markdown that holds no HTML. */
export async function convertPage(page: PageText): Promise<ConvertedPage> {
  const assets = new Assets(page.files);
  const convert = await converterFor(page, assets);
  const sections = page.sections.flatMap(({ heading, text }) => {
    const body = convert(text);
    if (body.trim() === "") return [];
    return heading ? `## ${headingIn(page.language, heading)}\n\n${body}` : body;
  });
  const markdown = sections.map((section) => `${section.trimEnd()}\n`).join("\n");
  return { markdown, used: assets.used, notes: assets.notes };
}

async function converterFor(page: PageText, assets: Assets): Promise<Converter> {
  switch (page.format) {
    case "markdown":
      return (text) => relinkMarkdown(text, assets);
    case "text":
      return plainText;
    case "latex":
      return (await import("./latex/from-latex.js")).latexConverter(page, assets);
    default: {
      const { fromHtml, fromMixed } = await import("./html/from-html.js");
      return (text) => (page.format === "html" ? fromHtml : fromMixed)(text, assets);
    }
  }
}
