import { chunksWithLineFeeds, chunksWithoutBom } from "../files/text.js";
import { FEED_LIMITS } from "../rules/contests/record.js";
import { MIB } from "../rules/limits.js";
import { Refusal } from "../rules/refusal.js";

const LF = 0x0a;

export function feedTooLarge(): Refusal {
  return new Refusal("too_large", "feed.error.tooLarge", { mib: FEED_LIMITS.bytes / MIB });
}

/** Calls `read` with each line and its number, holding only that line in memory. */
export async function forEachLine(
  chunks: AsyncIterable<Buffer>,
  read: (bytes: Buffer, line: number) => void,
): Promise<void> {
  let line = 1;
  let total = 0;
  let parts: Buffer[] = [];
  let held = 0;
  const hold = (part: Buffer): void => {
    parts.push(part);
    held += part.length;
    if (held > FEED_LIMITS.lineBytes)
      throw new Refusal("too_large", "feed.error.longLine", { line, mib: FEED_LIMITS.lineBytes / MIB });
  };
  for await (const chunk of chunksWithLineFeeds(chunksWithoutBom(chunks))) {
    total += chunk.length;
    if (total > FEED_LIMITS.bytes) throw feedTooLarge();
    let start = 0;
    for (let end = chunk.indexOf(LF); end >= 0; end = chunk.indexOf(LF, start)) {
      hold(chunk.subarray(start, end));
      read(Buffer.concat(parts), line++);
      parts = [];
      held = 0;
      start = end + 1;
    }
    hold(chunk.subarray(start));
  }
}
