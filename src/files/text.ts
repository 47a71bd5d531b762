import { getBOMEncoding, legacyHookDecode, TextDecoder } from "@exodus/bytes/encoding.js";

/** Converts a file that starts with a byte order mark to UTF-8. Any other keeps its bytes: nothing is guessed. */
export function withoutBom(bytes: Buffer): Buffer {
  return getBOMEncoding(bytes) ? Buffer.from(legacyHookDecode(bytes)) : bytes;
}

const LF = 0x0a;
const CR = 0x0d;
const LONGEST_BOM = 3;

/** No text holds a NUL, once it is in UTF-8. */
export function isBinary(bytes: Buffer): boolean {
  return bytes.includes(0);
}

/** Works on bytes, so text in any encoding passes through unharmed. */
function withLineFeeds(bytes: Buffer): Buffer {
  if (!bytes.includes(CR)) return bytes;
  const changed = Buffer.allocUnsafe(bytes.length);
  let filled = 0;
  for (let index = 0; index < bytes.length; index++) {
    const byte = bytes[index] as number;
    changed[filled++] = byte === CR ? LF : byte;
    if (byte === CR && bytes[index + 1] === LF) index++;
  }
  return changed.subarray(0, filled);
}

/** Test data as it is stored: no byte order mark, LF line ends and a final newline. Binary data is kept as it is. */
export function asTestData(bytes: Buffer): Buffer {
  const decoded = withoutBom(bytes);
  if (isBinary(decoded)) return bytes;
  const text = withLineFeeds(decoded);
  return text.length === 0 || text.at(-1) === LF ? text : Buffer.concat([text, Buffer.of(LF)]);
}

/** `withoutBom` for a stream. */
export async function* chunksWithoutBom(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let head: Buffer | undefined = Buffer.alloc(0);
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (let chunk of chunks) {
    if (head) {
      head = head.length === 0 ? chunk : Buffer.concat([head, chunk]);
      if (head.length < LONGEST_BOM) continue;
      const encoding = getBOMEncoding(head);
      if (encoding) decoder = new TextDecoder(encoding);
      chunk = head;
      head = undefined;
    }
    yield decoder ? Buffer.from(decoder.decode(chunk, { stream: true })) : chunk;
  }
  if (head) yield withoutBom(head);
  else if (decoder) yield Buffer.from(decoder.decode());
}

/** The line ends of `asTestData` for a stream of text. */
export async function* chunksWithLineFeeds(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let last = LF;
  for await (const chunk of chunks) {
    yield withLineFeeds(last === CR && chunk[0] === LF ? chunk.subarray(1) : chunk);
    last = chunk.at(-1) ?? last;
  }
  if (last !== LF && last !== CR) yield Buffer.of(LF);
}
