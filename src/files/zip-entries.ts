import { readSync } from "node:fs";
import type { FileHandle } from "node:fs/promises";
import { Readable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { crc32, inflateRawSync } from "node:zlib";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { CHUNK_BYTES, type TreeFile } from "./tree.js";

export type ZipSource = Buffer | FileHandle;

/** Up to this size, an entry is unpacked in a third of the time that a stream takes. */
const SMALL_BYTES = 256 * 1024;

/** Shorter than asked for at the end of the zip. */
export function bytesAt(source: ZipSource, position: number, length: number): Buffer {
  if (Buffer.isBuffer(source)) return source.subarray(position, position + length);
  const bytes = Buffer.allocUnsafe(length);
  return bytes.subarray(0, readSync(source.fd, bytes, 0, length, position));
}

async function* chunksAt(source: ZipSource, start: number, end: number): AsyncGenerator<Buffer> {
  for (let at = start; at < end; at += CHUNK_BYTES)
    yield await nextTurn(bytesAt(source, at, Math.min(CHUNK_BYTES, end - at)));
}

/** yauzl's own reader hands each header to a thread, and goes on reading a file that has been closed. */
class SourceReader extends yauzl.RandomAccessReader {
  constructor(private readonly source: ZipSource) {
    super();
  }

  override _readStreamForRange(start: number, end: number): Readable {
    return Readable.from(chunksAt(this.source, start, end), { objectMode: false });
  }

  override read(
    buffer: Buffer,
    offset: number,
    length: number,
    position: number,
    done: (error: Error | null, bytesRead?: number) => void,
  ): void {
    nextTurn()
      .then(() => bytesAt(this.source, position, length).copy(buffer, offset))
      .then((bytesRead) => done(null, bytesRead), done);
  }
}

/** Leaves names undecoded, or yauzl would give up on the whole zip at the first unsafe one. */
export async function openZip(source: ZipSource): Promise<ZipFile> {
  const size = Buffer.isBuffer(source) ? source.length : (await source.stat()).size;
  const options = { decodeStrings: false, autoClose: false };
  return yauzl.fromRandomAccessReaderPromise(new SourceReader(source), size, options);
}

/**
 * An entry is stopped as soon as it outgrows its stated size, so limits on stated sizes hold while unpacking.
 * yauzl checks no checksum.
 */
export function readersOf(
  source: ZipSource,
  zip: ZipFile,
  entry: Entry,
  damaged: () => Error,
): Pick<TreeFile, "open" | "read"> {
  async function* chunks(): AsyncGenerator<Buffer> {
    let checksum = 0;
    try {
      for await (const chunk of await zip.openReadStreamPromise(entry)) {
        checksum = crc32(chunk, checksum);
        yield chunk;
      }
    } catch {
      throw damaged();
    }
    if (checksum !== entry.crc32) throw damaged();
  }
  async function read(): Promise<Buffer> {
    try {
      const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
      const packed = bytesAt(source, fileDataStart, entry.compressedSize);
      const limits = { chunkSize: entry.uncompressedSize + 64, maxOutputLength: entry.uncompressedSize + 1 };
      const bytes = entry.compressionMethod === 0 ? packed : inflateRawSync(packed, limits);
      if (bytes.length === entry.uncompressedSize && crc32(bytes) === entry.crc32) return bytes;
    } catch {
      // Damaged, like an entry of the wrong size.
    }
    throw damaged();
  }
  const open = async (): Promise<Readable> => Readable.from(chunks(), { objectMode: false });
  return Math.max(entry.compressedSize, entry.uncompressedSize) <= SMALL_BYTES ? { open, read } : { open };
}
