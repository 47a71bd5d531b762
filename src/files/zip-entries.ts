import { readSync } from "node:fs";
import type { FileHandle } from "node:fs/promises";
import { pipeline, Readable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { crc32, createInflateRaw, inflateRawSync, constants as zlib } from "node:zlib";
import type { Entry } from "yauzl";
import { CHUNK_BYTES, type TreeFile } from "./tree.js";

export type ZipSource = Buffer | FileHandle;

const STORED = 0;
const DEFLATED = 8;
/** Up to this size, unpacking takes less time than the hand-overs to a thread. */
const INLINE_BYTES = 256 * 1024;
const LOCAL_HEADER = { signature: 0x04034b50, nameLengthAt: 26, extraLengthAt: 28, bytes: 30 };

export function canUnpack({ compressionMethod }: Entry): boolean {
  return compressionMethod === STORED || compressionMethod === DEFLATED;
}

/** Shorter than asked for at the end of the zip. */
export function bytesAt(source: ZipSource, position: number, length: number): Buffer {
  if (Buffer.isBuffer(source)) return source.subarray(position, position + length);
  const bytes = Buffer.allocUnsafe(length);
  return bytes.subarray(0, readSync(source.fd, bytes, 0, length, position));
}

function startOfData(source: ZipSource, { relativeOffsetOfLocalHeader: start }: Entry): number {
  const { signature, nameLengthAt, extraLengthAt, bytes } = LOCAL_HEADER;
  const header = bytesAt(source, start, bytes);
  if (header.readUInt32LE(0) !== signature) throw new Error("no local header");
  return start + bytes + header.readUInt16LE(nameLengthAt) + header.readUInt16LE(extraLengthAt);
}

async function* packedChunks(source: ZipSource, entry: Entry): AsyncGenerator<Buffer> {
  const start = startOfData(source, entry);
  const end = start + entry.compressedSize;
  if (Buffer.isBuffer(source)) return yield source.subarray(start, end);
  for (let position = start; position < end; position += CHUNK_BYTES) {
    const chunk = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, end - position));
    const { bytesRead } = await source.read(chunk, 0, chunk.length, position);
    if (bytesRead < chunk.length) throw new Error("cut short");
    yield chunk;
  }
}

function chunkSizeFor({ uncompressedSize }: Entry): number {
  return Math.min(CHUNK_BYTES, uncompressedSize + zlib.Z_MIN_CHUNK);
}

async function* streamed(source: ZipSource, entry: Entry, damaged: () => Error): AsyncGenerator<Buffer> {
  const packed = packedChunks(source, entry);
  // A failure reaches the reader through the pipeline's last stream.
  const chunks: AsyncIterable<Buffer> =
    entry.compressionMethod === STORED
      ? packed
      : pipeline(packed, createInflateRaw({ chunkSize: chunkSizeFor(entry) }), () => {});
  let size = 0;
  let checksum = 0;
  try {
    for await (const chunk of chunks) {
      size += chunk.length;
      if (size > entry.uncompressedSize) break;
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
  } catch {
    throw damaged();
  }
  if (size !== entry.uncompressedSize || checksum !== entry.crc32) throw damaged();
}

async function whole(source: ZipSource, entry: Entry, damaged: () => Error): Promise<Buffer> {
  await nextTurn();
  let bytes: Buffer;
  try {
    bytes = bytesAt(source, startOfData(source, entry), entry.compressedSize);
    const options = { chunkSize: chunkSizeFor(entry), maxOutputLength: entry.uncompressedSize + 1 };
    if (entry.compressionMethod === DEFLATED) bytes = inflateRawSync(bytes, options);
  } catch {
    throw damaged();
  }
  if (bytes.length !== entry.uncompressedSize || crc32(bytes) !== entry.crc32) throw damaged();
  return bytes;
}

/**
 * An entry is stopped as soon as it outgrows its stated size, so limits on stated sizes hold while unpacking.
 * yauzl's own streams move 16 KiB at a time, and check no checksum.
 */
export function readersOf(
  source: ZipSource,
  entry: Entry,
  damaged: () => Error,
): Pick<TreeFile, "open" | "read"> {
  const open = async (): Promise<Readable> =>
    Readable.from(streamed(source, entry, damaged), { objectMode: false });
  const isSmall = Math.max(entry.compressedSize, entry.uncompressedSize) <= INLINE_BYTES;
  return isSmall ? { open, read: () => whole(source, entry, damaged) } : { open };
}
