import { type FileTree, fileHolding, type TreeFile, textOf } from "../../files/tree.js";
import type { DocumentPage, DocumentSource } from "../../packages/package.js";
import { languageOfText } from "../defaults.js";
import { filesNamed } from "../folders.js";
import { sampleAsText } from "../samples.js";
import type { HydroCase } from "./subtasks.js";

export const STATEMENT_FILE = /^problem(?:_(\w+))?\.(md|html|pdf)$/;
/** A pair of fences labelled `input1` and `output1`, and a heading that has nothing else under it. */
const SAMPLE =
  /^(`{3,}) *input(\d+) *\n((?:(?!\1).*\n)*)\1\s*\n(`{3,}) *output\2 *\n((?:(?!\4).*\n)*)\4 *$/gm;
const FENCE = /^(`{3,}) *(?:in|out)put(\d+) *\n(?:(?!\1).*\n)*\1 *$/gm;
const FENCES = new RegExp(`(?:${FENCE.source}\\s*)+`, "gm");
const EMPTY_HEADING = /^#{1,6} .*\n\s*(?:\0\s*)+(?=^#|(?![\s\S]))/gm;
const MOST_SAMPLE_BYTES = 16 * 1024;

function tagOf(suffix: string | undefined, text: string): string {
  if (!suffix || !/^[a-z]{2}(_\w+)?$/i.test(suffix)) return languageOfText(text);
  if (/^zh/i.test(suffix)) return /tw|hk|hant/i.test(suffix) ? "zh-Hant" : "zh-Hans";
  return suffix.slice(0, 2).toLowerCase();
}

/** Some statements have all their inputs first, and then all their outputs. */
function inPairs(fences: string): string {
  const sorted = [...fences.matchAll(FENCE)].sort((one, other) => Number(one[2]) - Number(other[2]));
  return fences.replace(FENCE, () => sorted.shift()?.[0] ?? "");
}

function keyOf(input: string, answer: string): string {
  return JSON.stringify(
    [input, answer].map((text) =>
      text
        .trimEnd()
        .split("\n")
        .map((line) => line.trimEnd()),
    ),
  );
}

/** Hydro never judges a statement's samples, so some are wrong or cut short. Only one that is also a test can be trusted. */
async function smallTests(tests: readonly HydroCase[]): Promise<Map<string, HydroCase>> {
  const small = new Map<string, HydroCase>();
  for (const test of tests) {
    if (!test.answer || test.input.size + test.answer.size > MOST_SAMPLE_BYTES) continue;
    const key = keyOf(await textOf(test.input), await textOf(test.answer));
    if (!small.has(key)) small.set(key, test);
  }
  return small;
}

/** `shown` are the tests that the statement had as samples. The page shows them, so they leave the text. */
export async function statementOf(
  tree: FileTree,
  inline: string | undefined,
  tests: readonly HydroCase[],
): Promise<{ statement: DocumentSource; shown: Set<HydroCase> }> {
  const files = new Map(tree.below("additional_file").entries());
  const sources = filesNamed(tree, STATEMENT_FILE);
  if (sources.length === 0 && inline) sources.push(["problem.md", fileHolding("problem.yaml", inline)]);
  const shown = new Set<HydroCase>();
  const pages: DocumentPage[] = [];
  let small: Map<string, HydroCase> | undefined;
  for (const [name, source] of sources) {
    const [, suffix, extension] = STATEMENT_FILE.exec(name) ?? [];
    const written = extension === "pdf" ? "" : await textOf(source);
    for (const [key, text] of translationsIn(written) ?? [[suffix, written] as const]) {
      const language = tagOf(key, text);
      const pdf =
        extension === "pdf" ? source : files.get(/@\[pdf\]\(file:\/\/([^)?]+)/.exec(text)?.[1] ?? "");
      if (pdf) pages.push({ language, format: "pdf", sections: [{ file: pdf }] });
      if (extension === "pdf") continue;
      if (/``` *input\d/.test(text)) small ??= await smallTests(tests);
      const body = text
        .replace(/@\[pdf\]\(file:[^)]*\)/g, (embed) => (pdf ? "" : embed))
        .replace(FENCES, inPairs)
        .replace(SAMPLE, (_whole, _fence, number: string, input: string, _other, answer: string) => {
          const test = small?.get(keyOf(input, answer));
          if (test) shown.add(test);
          return test ? "\0" : sampleAsText("mixed", language, number, input, answer);
        })
        .replace(EMPTY_HEADING, "")
        .replaceAll("\0", "");
      pages.push({
        language,
        format: extension === "html" ? "html" : "mixed",
        sections: [{ file: fileHolding(source.name, body) }],
      });
    }
  }
  return { statement: { pages, files }, shown };
}

/** Hydro keeps a text in several languages as one JSON object. */
function translationsIn(text: string): [suffix: string, text: string][] | undefined {
  try {
    const entries = text.startsWith("{") ? Object.entries(JSON.parse(text)) : undefined;
    return entries?.map(([suffix, body]) => [suffix, String(body).replaceAll("\r\n", "\n")]);
  } catch {
    return undefined;
  }
}

/** The write-ups of `solution/`, one after another. */
export async function editorialOf(tree: FileTree): Promise<DocumentSource | undefined> {
  const sections = filesNamed(tree.below("solution"), /\.md$/i).map(([, file]) => ({ file }));
  if (!sections[0]) return undefined;
  const language = languageOfText(await textOf(sections[0].file));
  return {
    pages: [{ language, format: "mixed", sections }],
    files: new Map(tree.below("additional_file").entries()),
  };
}

/** The files for download: all but the statement's images. */
export function attachmentsOf({ files }: DocumentSource): Record<string, TreeFile> {
  return Object.fromEntries(
    [...files].filter(([name]) => !name.includes("/") && !/\.(png|jpe?g|gif|svg|webp|bmp)$/i.test(name)),
  );
}
