import { isBinary, withoutBom } from "../../../../files/text.js";
import { type NamedFile, unpackUploads } from "../../../../files/uploads.js";
import { uploadName } from "../../../../rules/problems/authoring/file-names.js";
import { Refusal, refuseFor } from "../../../../rules/refusal.js";
import { checkSize } from "../source.js";

const MOST_FILES = 50;
const LONGEST_PATH = 120;
/** What running the tests by hand leaves behind. */
const LEFTOVER = /(^|\/)(\.[^/]*|__pycache__|node_modules)(\/|$)|\.(pyc|class|o)$/;
/** What a browser adds to the name of a second download. */
const COPY_NUMBER = / ?\(\d+\)(?=\.[\w.]+$)/;

/** Uploads as a problem keeps them: a zip unpacked, without the folder that it was made from. */
export async function unpacked(uploads: readonly NamedFile[] = []): Promise<NamedFile[]> {
  const files: NamedFile[] = [];
  for (const upload of uploads) {
    const listing = await unpackUploads([upload]);
    refuseFor("invalid", listing.skipped[0]);
    const kept = listing.files.filter(({ name }) => !LEFTOVER.test(name));
    const top = kept[0]?.name.match(/^[^/]+\//)?.[0] ?? "";
    const isWrapped = kept.every(({ name }) => name.startsWith(top));
    for (const { name, bytes } of kept)
      files.push({ name: name.slice(isWrapped ? top.length : 0).replace(COPY_NUMBER, ""), bytes });
  }
  return files;
}

/** The name that a framework expects of a test file that was pasted without one. */
export function usualTestFileName(text: string): string {
  if (/^\s*#\s*include\s*[<"]/m.test(text)) return "test_solution.cpp";
  if (text.includes("org.junit")) return `${/^[\w ]*\bclass\s+(\w+)/m.exec(text)?.[1] ?? "Tests"}.java`;
  return text.includes("node:test") ? "solution.test.js" : "test_solution.py";
}

/** Of two files with one name, the later stays. */
export function checkedFiles(files: readonly NamedFile[]): Map<string, Buffer> {
  const checked = new Map<string, Buffer>();
  for (const { name, bytes } of files) {
    const parts = name.trim().split("/").map(uploadName);
    const path = parts.join("/");
    if (parts.includes("") || path.length > LONGEST_PATH)
      throw new Refusal("invalid", "unit.error.fileName", { name });
    const text = withoutBom(bytes);
    checked.set(path, checkSize(isBinary(text) ? bytes : text));
  }
  if (checked.size > MOST_FILES) throw new Refusal("too_large", "unit.error.manyFiles", { most: MOST_FILES });
  const paths = [...checked.keys()].sort();
  const folder = paths.find((path) => paths.some((other) => other.startsWith(`${path}/`)));
  if (folder) throw new Refusal("invalid", "unit.error.fileName", { name: folder });
  return new Map([...checked].sort(([one], [other]) => (one < other ? -1 : 1)));
}
