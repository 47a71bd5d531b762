import type { DocumentName, Sample } from "../../actions/statements.js";
import { type Drawing, FIGURE_LINE, type IllustratedDocument } from "../../rules/drawing.js";
import { closestLanguage, inLocale, type Locale } from "../../rules/message.js";
import { renderMarkdown } from "../markdown.js";

/** The ICPC format's marks for where samples go. Those left over go at the end. */
const SAMPLE_MARK = /^[ \t]*\{\{(nextsample|remainingsamples)\}\}[ \t]*$/m;

/** Text, and what follows it. */
interface Part {
  readonly html: string;
  readonly figure?: { readonly caption?: string; readonly drawing: Drawing };
  readonly samples?: readonly (Sample & { number: number })[];
}

export interface LaidOutDocument {
  /** Undefined when there is no text in any language. */
  readonly language?: string;
  readonly parts: readonly Part[];
}

export function layOut(
  slug: string,
  name: DocumentName,
  document: IllustratedDocument,
  locale: Locale,
  samples: readonly Sample[] = [],
): LaidOutDocument {
  const waiting = samples.map((sample, index) => ({ ...sample, number: index + 1 }));
  const pieces = inLocale(document.markdown, locale).split(SAMPLE_MARK);
  const html = (text = ""): string =>
    renderMarkdown(text, `/problems/${encodeURIComponent(slug)}/files/${name}`);
  const parts: Part[] = [];
  for (let index = 0; index < pieces.length; index += 2) {
    const rest = (pieces[index] ?? "").split(FIGURE_LINE);
    while (rest.length > 1) {
      const [text, caption, file = ""] = rest.splice(0, 3);
      const drawing = document.figures?.[file];
      parts.push({ html: html(text), figure: drawing && { caption, drawing } });
    }
    parts.push({
      html: html(rest[0]),
      samples: waiting.splice(0, pieces[index + 1] === "nextsample" ? 1 : waiting.length),
    });
  }
  return { language: closestLanguage(document.markdown, locale), parts };
}
