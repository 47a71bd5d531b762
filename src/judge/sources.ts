// A program's files as a compiler takes them, as they are stored, and as they travel in JSON.
import { type Blobs, digestOf } from "../blobs/blobs.js";
import { filesOf, mainFileOf } from "../languages/source.js";
import type { Source } from "../languages/types.js";
import { type ListedCode, listed } from "../rules/submissions/code-files.js";
import { type StoredSource, storedFilesOf } from "../rules/submissions/work.js";

/** Like a StoredSource, with each file in base64. */
export type CarriedSource = Pick<StoredSource, "main" | "files"> & { readonly source: string };

function withEach(source: Source, stand: (bytes: Buffer) => string): StoredSource {
  if (Buffer.isBuffer(source)) return { source: stand(source) };
  const others = filesOf(source).slice(1);
  const files = Object.fromEntries(others.map(([name, bytes]) => [name, stand(bytes)]));
  return { source: stand(mainFileOf(source)), main: source.main, ...(others.length > 0 && { files }) };
}

/** What it is stored as, though this stores nothing. */
export function storedFormOf(source: Source): StoredSource {
  return withEach(source, digestOf);
}

export async function storeSource(source: Source, blobs: Blobs): Promise<StoredSource> {
  for (const [, bytes] of filesOf(source)) await blobs.put(bytes);
  return storedFormOf(source);
}

/** All that was handed in, as a compiler takes it. */
export async function readSource({ source, main, files }: StoredSource, blobs: Blobs): Promise<Source> {
  if (main === undefined || !files) return blobs.read(source);
  return { main, files: new Map(await blobs.readEach([[main, source], ...Object.entries(files)])) };
}

export function carried(source: Source): CarriedSource {
  return withEach(source, (bytes) => bytes.toString("base64"));
}

export function uncarried({ source, main, files }: CarriedSource): Source {
  const decoded = (text: string): Buffer => Buffer.from(text, "base64");
  if (main === undefined || !files) return decoded(source);
  const others = Object.entries(files).map(([name, text]) => [name, decoded(text)] as const);
  return { main, files: new Map([[main, decoded(source)], ...others]) };
}

/** Bytes that are not UTF-8 become U+FFFD. */
export async function codeIn(blobs: Blobs, stored: StoredSource): Promise<ListedCode[]> {
  const files = await blobs.readEach(storedFilesOf(stored));
  return listed(files.map(([name, bytes]) => ({ name, text: new TextDecoder().decode(bytes) })));
}
