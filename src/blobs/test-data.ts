import { asTestData, chunksWithLineFeeds, chunksWithoutBom, isBinary } from "../files/text.js";
import { bytesOf, CHUNK_BYTES, type TreeFile } from "../files/tree.js";
import type { Digest } from "../rules/problems/problem.js";
import type { Blobs } from "./blobs.js";

const CARRIAGE_RETURN = 0x0d;

class NotText extends Error {}

export interface StoredData {
  readonly digest: Digest;
  readonly bytes: number;
  /** It is not the file byte for byte. */
  readonly tidied: boolean;
}

/** Stores a file of any size as `asTestData` would have it. */
export async function storeTestData(blobs: Blobs, file: TreeFile): Promise<StoredData> {
  if (file.size <= CHUNK_BYTES) {
    const given = await bytesOf(file);
    const data = asTestData(given);
    return { digest: await blobs.put(data), bytes: data.length, tidied: !data.equals(given) };
  }
  // A lone CR becomes LF, which leaves the size as it was.
  let hadReturn = false;
  async function* onlyText(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      if (isBinary(chunk)) throw new NotText();
      hadReturn ||= chunk.includes(CARRIAGE_RETURN);
      yield chunk;
    }
  }
  try {
    const stored = await blobs.putStream(chunksWithLineFeeds(onlyText(chunksWithoutBom(await file.open()))));
    return { ...stored, tidied: hadReturn || stored.bytes !== file.size };
  } catch (error) {
    if (!(error instanceof NotText)) throw error;
    return { ...(await blobs.putStream(await file.open())), tidied: false };
  }
}
