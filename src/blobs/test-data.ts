import { asTestData, chunksWithLineFeeds, chunksWithoutBom, isBinary } from "../files/text.js";
import { bytesOf, CHUNK_BYTES, type TreeFile } from "../files/tree.js";
import type { Digest } from "../rules/problem.js";
import type { Blobs } from "./blobs.js";

class NotText extends Error {}

async function* onlyText(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  for await (const chunk of chunks) {
    if (isBinary(chunk)) throw new NotText();
    yield chunk;
  }
}

/** Stores a file of any size as `asTestData` would have it. */
export async function storeTestData(
  blobs: Blobs,
  file: TreeFile,
): Promise<{ digest: Digest; bytes: number }> {
  if (file.size <= CHUNK_BYTES) {
    const data = asTestData(await bytesOf(file));
    return { digest: await blobs.put(data), bytes: data.length };
  }
  try {
    return await blobs.putStream(chunksWithLineFeeds(onlyText(chunksWithoutBom(await file.open()))));
  } catch (error) {
    if (!(error instanceof NotText)) throw error;
    return blobs.putStream(await file.open());
  }
}
