import type { Message } from "../../rules/message.js";
import type { Page } from "../package.js";
import { Assets } from "./assets.js";
import { type Heading, headingIn } from "./headings.js";
import { fenced, relinkMarkdown } from "./markdown.js";

/** A page with its files read, so that it can cross to a thread. */
export interface PageText {
  readonly language: string;
  readonly format: Exclude<Page["format"], "pdf">;
  readonly sections: readonly { readonly heading?: Heading; readonly text: string }[];
  /** The names of the files that it may use. */
  readonly files: readonly string[];
  /** What LaTeX may `\input`, by name. */
  readonly inputs: ReadonlyMap<string, string>;
}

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
    default:
      return (text) => fenced(text);
  }
}
