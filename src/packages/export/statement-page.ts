import { readFileSync, statSync } from "node:fs";
import { posix } from "node:path";
import { katex } from "@mdit/plugin-katex";
import MarkdownIt from "markdown-it";
import cjkFriendly from "markdown-it-cjk-friendly";
import type { Blobs } from "../../blobs/blobs.js";
import { FIGURE_LINE } from "../../rules/problems/drawing.js";
import {
  type BuiltProblem,
  type ProblemContent,
  type ProblemSpec,
  shownFile,
} from "../../rules/problems/problem.js";
import type { ExportedFile } from "./entries.js";
import { SAMPLE_MARK } from "./sample-marks.js";

const IMAGE_TYPES: Readonly<Record<string, string>> = { jpg: "jpeg", svg: "svg+xml" };
const LONGEST_SAMPLE = 4096;
const STYLE =
  "body{max-width:50em;margin:auto;padding:1em;font-family:sans-serif;line-height:1.5}img{max-width:100%}table{border-collapse:collapse}td,th{border:1px solid;padding:.2em .5em}";

// MathML needs no stylesheet or font beside the page.
const renderer = new MarkdownIt().use(cjkFriendly).use(katex, {
  delimiters: "all",
  allowInlineWithSpace: true,
  output: "mathml",
  throwOnError: false,
  logger: () => "ignore",
});
const { escapeHtml } = renderer.utils;

function htmlOf(text: string, files: ProblemContent["statement"]["files"], blobs: Blobs): string {
  const digests = new Map(Object.entries(files).map(([name, file]) => [renderer.normalizeLink(name), file]));
  const tokens = renderer.parse(text.replace(FIGURE_LINE, ""), {});
  for (const image of tokens.flatMap(({ children }) => children ?? [])) {
    const url = posix.normalize(image.attrGet("src") ?? "");
    const digest = digests.get(url);
    if (!digest) continue;
    const extension = posix.extname(url).slice(1).toLowerCase();
    const bytes = readFileSync(blobs.path(digest), "base64");
    image.attrSet("src", `data:image/${IMAGE_TYPES[extension] ?? extension};base64,${bytes}`);
  }
  return renderer.renderer.render(tokens, renderer.options, {});
}

/** DOMjudge offers every sample for download, so one that is too long to read is left out here. */
function samplesOf({ tests, interactor }: ProblemSpec, blobs: Blobs): string[] {
  return tests
    .filter(({ visibility }) => visibility === "sample" && !interactor)
    .map((test) => {
      const paths = [shownFile(test, "input"), shownFile(test, "answer")].map((file) => blobs.path(file));
      if (paths.some((path) => statSync(path).size > LONGEST_SAMPLE)) return "";
      const cells = paths.map((path) => `<td><pre>${escapeHtml(readFileSync(path, "utf8"))}</pre></td>`);
      return `<table><tr>${cells.join("")}</tr></table>\n`;
    });
}

function withSamples(html: string, samples: readonly string[]): string {
  const rest = [...samples];
  const placed = html.replace(SAMPLE_MARK, (_, mark) =>
    rest.splice(0, mark === "nextsample" ? 1 : rest.length).join(""),
  );
  return placed + rest.join("");
}

/** DOMjudge shows one file and reads no Markdown, so it gets a page with every language and picture, or the PDF. */
export function statementPage(
  { content: { title, statement }, spec }: BuiltProblem,
  blobs: Blobs,
): ExportedFile[] {
  const { markdown, files, pdfs = {} } = statement;
  const pdf = files[pdfs.en ?? Object.values(pdfs)[0] ?? ""];
  const texts = Object.entries(markdown).filter(([, text]) => text.trim() !== "");
  if (texts.length === 0) return pdf ? [{ name: "problem.pdf", digest: pdf }] : [];
  const titleIn = (tag: string): string => escapeHtml(title[tag] ?? Object.values(title)[0] ?? "");
  const samples = samplesOf(spec, blobs);
  const articles = texts.map(
    ([tag, text]) =>
      `<article lang="${escapeHtml(tag)}">\n<h1>${titleIn(tag)}</h1>\n${withSamples(htmlOf(text, files, blobs), samples)}</article>\n`,
  );
  const head = `<!doctype html>\n<meta charset="utf-8">\n<title>${titleIn("en")}</title>\n<style>${STYLE}</style>\n`;
  return [{ name: "problem.html", content: head + articles.join("<hr>\n") }];
}
