import { extname } from "node:path";
import type { Response } from "express";
import type { DocumentName, Sample } from "../../../actions/problems/statements.js";
import type { Site } from "../../../actions/site.js";
import { closestLanguage, LOCALES, type Locale } from "../../../rules/message.js";
import { type Drawing, FIGURE_LINE, type IllustratedDocument } from "../../../rules/problems/drawing.js";
import type { Document } from "../../../rules/problems/problem.js";
import { isShownImage } from "../../../statements/assets.js";
import { sendDownload } from "../../downloads.js";
import { renderMarkdown } from "../../markdown.js";

/** The ICPC format's marks for where samples go. Those left over go at the end. */
const SAMPLE_MARK = /^[ \t]*\{\{(nextsample|remainingsamples)\}\}[ \t]*$/gm;
/** The text is rendered whole, so that footnotes and link definitions reach across it, then cut at these. */
const CUT = /<p>\ue000(\d+)<\/p>\n/;

/** What follows a piece of text. */
interface Insert {
  readonly figure?: { readonly caption?: string; readonly drawing: Drawing };
  readonly samples?: readonly (Sample & { number: number })[];
}

interface LaidOutDocument {
  /** Undefined when there is no text in any language. */
  readonly language?: string;
  /** Empty if the site's own languages reach them all. */
  readonly choices: readonly { readonly tag: string; readonly name: string; readonly chosen: boolean }[];
  readonly pdf?: string;
  readonly onlyPdf: boolean;
  readonly parts: readonly (Insert & { readonly html: string })[];
}

function filesUrl(slug: string, name: DocumentName): string {
  return `/problems/${encodeURIComponent(slug)}/files/${name}`;
}

/** A document in the language that was asked for, or else the closest to the reader's. */
export function chooseText(
  slug: string,
  name: DocumentName,
  { markdown, pdfs }: Document,
  locale: Locale,
  wanted?: string,
): { language?: string; languages: string[]; markdown: string; pdf?: string } {
  const all = { ...markdown, ...pdfs };
  const languages = Object.keys(all).sort();
  const language = languages.find((tag) => tag === wanted) ?? closestLanguage(all, locale);
  const pdf = pdfs?.[language ?? ""];
  return {
    language,
    languages,
    markdown: markdown[language ?? ""] ?? "",
    pdf: pdf && `${filesUrl(slug, name)}/${encodeURIComponent(pdf)}`,
  };
}

export function ownName(tag: string): string {
  try {
    return new Intl.DisplayNames([tag], { type: "language" }).of(tag) ?? tag;
  } catch {
    return tag;
  }
}

export function layOut(
  site: Site,
  slug: string,
  name: DocumentName,
  document: IllustratedDocument,
  locale: Locale,
  samples: readonly Sample[] = [],
  wanted?: string,
): LaidOutDocument {
  const { language, languages, markdown, pdf } = chooseText(slug, name, document, locale, wanted);
  const waiting = samples.map((sample, index) => ({ ...sample, number: index + 1 }));
  const inserts: (() => Insert)[] = [];
  const cut = (insert: () => Insert): string => `\n\ue000${inserts.push(insert) - 1}\n`;
  const text = markdown
    .replace(SAMPLE_MARK, (_line, mark) =>
      cut(() => ({ samples: waiting.splice(0, mark === "nextsample" ? 1 : waiting.length) })),
    )
    .replace(FIGURE_LINE, (_line, caption, file) => {
      const drawing = document.figures?.[file];
      return cut(() => ({ figure: drawing && { caption, drawing } }));
    });
  const pieces = renderMarkdown(text, filesUrl(slug, name), site.caches.html).split(CUT);
  const parts = pieces.flatMap((html, index) =>
    index % 2 === 0 ? { html, ...(inserts[Number(pieces[index + 1])]?.() ?? { samples: waiting }) } : [],
  );
  const reached = new Set(LOCALES.map((each) => chooseText(slug, name, document, each).language));
  const choices = languages.length > reached.size ? languages : [];
  return {
    language,
    choices: choices.map((tag) => ({ tag, name: ownName(tag), chosen: tag === language })),
    pdf,
    onlyPdf: markdown === "",
    parts,
  };
}

/** Images and PDFs are shown. Anything else is only downloaded. */
export async function sendDocumentFile(response: Response, name: string, path: string): Promise<void> {
  const isPdf = /\.pdf$/i.test(name);
  if (!isPdf && !isShownImage(name)) return sendDownload(response, { name, path });
  // An SVG opened by itself is a document, and must not run scripts as this site. Browsers show no PDF in a sandbox.
  const policy = isPdf
    ? "script-src 'none'; frame-ancestors 'self'"
    : "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox";
  response.set("Content-Security-Policy", policy);
  response.type(extname(name)).sendFile(path, { dotfiles: "allow", cacheControl: false });
}
