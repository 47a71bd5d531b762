import type { Blobs } from "../blobs/blobs.js";
import type { Source } from "../languages/types.js";
import type { StoredSource } from "../rules/submissions/work.js";

/** All that was handed in, as a compiler takes it. */
export async function readSource({ source, main, files }: StoredSource, blobs: Blobs): Promise<Source> {
  if (main === undefined || !files) return blobs.read(source);
  return { main, files: new Map(await blobs.readEach([[main, source], ...Object.entries(files)])) };
}
