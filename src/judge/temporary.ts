import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Lends `work` a file that holds `content`. Thousands are tried and none is kept, so they stay out of the blobs. */
export async function withTemporaryFile<Value>(
  content: string | Uint8Array,
  work: (path: string) => Promise<Value>,
): Promise<Value> {
  const folder = await mkdtemp(join(tmpdir(), "assay-file-"));
  try {
    await writeFile(join(folder, "file"), content);
    return await work(join(folder, "file"));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** A file's path, or the bytes themselves. */
export type Data = string | Uint8Array;

export function withPath<Value>(data: Data, work: (path: string) => Promise<Value>): Promise<Value> {
  return typeof data === "string" ? work(data) : withTemporaryFile(data, work);
}
