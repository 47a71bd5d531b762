import type { DocumentName, Sample } from "../../actions/statements.js";
import { closestLanguage, inLocale, type Locale } from "../../rules/message.js";
import type { Document } from "../../rules/problem.js";
import { renderMarkdown } from "../markdown.js";

/** The ICPC format's marks for where samples go. Those left over go at the end. */
const SAMPLE_MARK = /^[ \t]*\{\{(nextsample|remainingsamples)\}\}[ \t]*$/m;

export interface LaidOutDocument {
  /** Undefined when there is no text in any language. */
  readonly language?: string;
  readonly parts: readonly { html: string; samples: readonly (Sample & { number: number })[] }[];
}

export function layOut(
  slug: string,
  name: DocumentName,
  document: Document,
  locale: Locale,
  samples: readonly Sample[] = [],
): LaidOutDocument {
  const waiting = samples.map((sample, index) => ({ ...sample, number: index + 1 }));
  const pieces = inLocale(document.markdown, locale).split(SAMPLE_MARK);
  const parts = [];
  for (let index = 0; index < pieces.length; index += 2) {
    parts.push({
      html: renderMarkdown(pieces[index] ?? "", `/problems/${encodeURIComponent(slug)}/files/${name}`),
      samples: waiting.splice(0, pieces[index + 1] === "nextsample" ? 1 : waiting.length),
    });
  }
  return { language: closestLanguage(document.markdown, locale), parts };
}
