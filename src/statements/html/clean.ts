import { escapeUTF8 } from "entities";
import { htmlTagNames } from "html-tag-names";
import sanitize, { type Attributes, type Tag } from "sanitize-html";

const KNOWN = new Set([...htmlTagNames, "xml"]);
const TAG = /<(?:\/?([a-z][\w:-]*)((?:\s(?:"[^"<]*"|[^<>])*?)?)\/?>|(?![!?]))/gi;
const BARE_ATTRIBUTES = /\b(nowrap|border|noshade|hidden|open|controls|allowfullscreen)\b|=/;
/** Polygon's page repeats what the judge shows by itself, and a typeset formula repeats its TeX. */
const REPEATED = /(^|\s)(header|sample-tests|katex-html|MathJax_Preview)(\s|$)/;
const KEPT =
  "p div br hr h2 h3 h4 h5 h6 blockquote ul ol li dl dt dd pre code b strong i em s sub sup a img span " +
  "table caption thead tbody tfoot tr th td figcaption annotation math";
const RENAMED = {
  h1: "h2",
  tt: "code",
  kbd: "code",
  samp: "code",
  var: "i",
  cite: "i",
  u: "i",
  del: "s",
  strike: "s",
  xmp: "pre",
  center: "div",
  figure: "div",
  section: "div",
  details: "div",
  summary: "dt",
};
/** Word and Polygon say with styles and classes what others say with tags. */
const STYLED: readonly [RegExp, string][] = [
  [/section-title/, "h2"],
  [/vertical-align:\s*super|upper-index/, "sup"],
  [/vertical-align:\s*sub|lower-index/, "sub"],
  [/tex-font-style-tt/, "code"],
  [/(?<!-)font-weight:\s*(bold|[6-9]00)|tex-font-style-bf/, "b"],
  [/(?<!-)font-style:\s*italic|tex-font-style-it/, "i"],
];

/** Authors leave the `<` of `vector<int>` and `a<b` unescaped, which a parser would swallow. */
export function isTag(name = "", attributes = ""): boolean {
  const named = KNOWN.has(name.toLowerCase()) || /^(\w+:\w+|m[a-z]{1,9}|semantics|annotation)$/.test(name);
  return named && name !== "map" && (attributes.trim() === "" || BARE_ATTRIBUTES.test(attributes));
}

function styled(tagName: string, attribs: Attributes): Tag {
  const found = STYLED.find(([pattern]) => pattern.test(`${attribs.style} ${attribs.class}`))?.[1];
  return { tagName: found && (tagName === "span" || found === "h2") ? found : tagName, attribs };
}

/** Only the tags and attributes that Markdown has a use for. */
export function cleanHtml(html: string): string {
  const repaired = html
    .replace(/<script type="math\/tex(; *mode=display)?"[^>]*>(.*?)<\/script>/gis, (_all, display, tex) =>
      formulaElement(tex, Boolean(display)),
    )
    .replace(TAG, (tag, name, attributes) => (isTag(name, attributes) ? tag : `&lt;${tag.slice(1)}`));
  return sanitize(repaired, {
    allowedTags: KEPT.split(" "),
    allowedAttributes: {
      a: ["href"],
      img: ["src", "alt"],
      ol: ["start"],
      code: ["class"],
      math: ["display"],
      // The filter below sees only the attributes that are allowed.
      div: ["class"],
      span: ["class", "data-tex", "data-display"],
      td: ["rowspan", "colspan"],
      th: ["rowspan", "colspan"],
    },
    allowedSchemes: ["http", "https", "mailto", "file"],
    allowedSchemesByTag: { img: ["http", "https", "file", "data"] },
    nonTextTags: "script style textarea option title xml noscript iframe svg template".split(" "),
    transformTags: { ...RENAMED, span: styled, div: styled },
    exclusiveFilter: ({ attribs }) => REPEATED.test(attribs.class ?? ""),
  }).replace(/(?<![\u00a0 ])\u00a0(?![\u00a0 ])/g, " ");
}

/** Text that is known to hold no formula. Each delimiter is set apart, so that none finds its pair. */
export function literalHtml(text: string): string {
  return escapeUTF8(text).replace(/[$\\]/g, "<span>$&</span>");
}

export function formulaElement(tex: string, display: boolean): string {
  const start = `<span data-tex="${escapeUTF8(tex)}"`;
  return display ? `<div>${start} data-display="1">f</span></div>` : `${start}>f</span>`;
}
