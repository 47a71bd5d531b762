import querystring from "node:querystring";
import { footnote } from "@mdit/plugin-footnote";
import MarkdownIt from "markdown-it";

/** Markdown allows no space in a destination, but people write their files' names as they are. */
const SPACED_NAME = String.raw`(?:[^\n<>()"]|\([^\n()]{0,40}\)){1,200}?\.(?:svg|png|jpe?g|gif|webp|bmp|pdf|zip|txt|csv)`;
const DESTINATION = new RegExp(String.raw`${SPACED_NAME}(?=(?:\s+"[^"\n]*")?\s*\))`, "iy");

/** An inline image or link, or else a definition, with its destination. */
export const MENTION = new RegExp(
  String.raw`(!?)\[((?:[^[\]\n]|\[[^[\]\n]*\]){0,1000})\]\(\s*(<[^<>\n]*>|(?:[^\s()]|\([^\s()]*\))+|${SPACED_NAME})(\s+"[^"\n]*")?\s*\)|^( {0,3}\[[^\]\n]+\]:[ \t]*)(\S+)`,
  "gim",
);
const NOT_A_FILE = /^([a-z][a-z\d+.-]*:|[/#])/i;

/** A plugin that reads `![A run](my figure.png)` as an image. */
export function spacedNames({ helpers, utils }: MarkdownIt): void {
  const strict = helpers.parseLinkDestination;
  const parseLinkDestination: typeof strict = (text, start, end) => {
    DESTINATION.lastIndex = start;
    const [name] = DESTINATION.exec(text) ?? [];
    const found = strict(text, start, end);
    return name?.includes(" ")
      ? { ...found, ok: true, pos: start + name.length, str: utils.unescapeAll(name) }
      : found;
  };
  Object.assign(helpers, { parseLinkDestination });
}

const parser = new MarkdownIt().use(footnote).use(spacedNames);
// The usual check would hide Hydro's `file://` names.
parser.validateLink = (): boolean => true;
parser.normalizeLink = (url): string => url;

interface FileMention {
  readonly source: string;
  readonly isImage: boolean;
}

/** The images and links of a text. What only looks like one, inside code, is none. */
export function mentionsIn(text: string): FileMention[] {
  const tokens = parser.parse(text, {}).flatMap(({ children }) => children ?? []);
  return tokens.flatMap((token) => {
    const source = token.attrGet("src") ?? token.attrGet("href");
    return source ? { source, isImage: token.type === "image" } : [];
  });
}

/** Of a destination as MENTION captures it. */
export function sourceOf(written: string): string {
  return parser.utils.unescapeAll(written.replace(/^<(.*)>$/, "$1"));
}

/** Only the escapes are unescaped: given a stray `%`, the library would garble a name's other letters. */
export function decoded(text: string): string {
  return text.replace(/(%[\da-f]{2})+/gi, (run) => querystring.unescape(run));
}

/** The file that a source asks for, unless it leads to another page or site. */
export function pathOf(source: string): string | undefined {
  return NOT_A_FILE.test(source) ? undefined : decoded(source.replace(/^\.\/|[?#].*/gs, ""));
}

/** Points the images and links of a text at other files. `rename` gives nothing for a path that stays. */
export function withRenamedFiles(text: string, rename: (path: string) => string | undefined): string {
  const sources = new Set(mentionsIn(text).map(({ source }) => source));
  return text.replace(MENTION, (whole, bang, words, written, title = "", label, defined): string => {
    const source = sourceOf(written ?? defined);
    const path = sources.has(source) ? pathOf(source) : undefined;
    const name = path && rename(path);
    if (!name || name === path) return whole;
    return label ? label + name : `${bang}[${words}](${name}${title})`;
  });
}
