import { isUtf8 } from "node:buffer";
import type { FileHandle } from "node:fs/promises";
import { pipeline, Readable } from "node:stream";
import { crc32, createInflateRaw } from "node:zlib";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { LIMITS } from "../rules/limits.js";
import { Refusal } from "../rules/refusal.js";
import { CHUNK_BYTES, type TreeFile } from "./tree.js";

/** A file whose size is known before its bytes are unpacked. */
export interface ListedFile extends TreeFile {
  /** Its bytes are the path that it leads to. */
  readonly isLink?: boolean;
  /** The zip does not say how the name is encoded, so it may read as nonsense. */
  readonly isGarbled?: boolean;
  readonly checksum?: number;
}

type Source = Buffer | FileHandle;

const UTF8_NAME_FLAG = 0x800;
const UNICODE_PATH_FIELD = 0x7075;
const FILE_TYPE_BITS = 0o170000;
const SYMBOLIC_LINK = 0o120000;
const STORED = 0;
const DEFLATED = 8;
/** Leaves room for each file's folder, and for the twin of both that macOS adds. */
const ENTRIES_PER_FILE = 4;

export function tooManyFiles(limit: number = LIMITS.files): Refusal {
  return new Refusal("too_large", "files.tooMany", { limit });
}

/** Lists a zip without unpacking it. Names come as they are, with `/`; a folder's ends in one. */
export async function listZip(
  name: string,
  source: Source,
  mostFiles: number = LIMITS.files,
): Promise<ListedFile[]> {
  try {
    // Left to decode names, yauzl would give up on the whole zip at the first unsafe one.
    const options = { decodeStrings: false };
    const zip = await (Buffer.isBuffer(source)
      ? yauzl.fromBufferPromise(source, options)
      : yauzl.fromFdPromise(source.fd, options));
    if (zip.entryCount > ENTRIES_PER_FILE * mostFiles) throw tooManyFiles(mostFiles);
    const listed: ListedFile[] = [];
    for await (const entry of zip.eachEntry()) {
      if (entry.isEncrypted()) throw new Refusal("invalid", "files.encrypted", { name });
      if (entry.compressionMethod !== STORED && entry.compressionMethod !== DEFLATED)
        throw new Refusal("invalid", "files.compression", { name });
      const named = nameOf(entry);
      const damaged = (): Refusal => new Refusal("invalid", "files.damaged", { name, file: named.name });
      listed.push({
        ...named,
        size: entry.uncompressedSize,
        checksum: entry.crc32,
        isLink: ((entry.externalFileAttributes >>> 16) & FILE_TYPE_BITS) === SYMBOLIC_LINK,
        open: async () => Readable.from(checkedChunks(source, zip, entry, damaged), { objectMode: false }),
      });
    }
    return listed;
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("invalid", "files.notZip", { name });
  }
}

function nameOf({ fileNameRaw, extraFields }: Entry): Pick<ListedFile, "name" | "isGarbled"> {
  // macOS writes UTF-8 names without setting the flag that says so.
  if (isUtf8(fileNameRaw) || extraFields.some(({ id }) => id === UNICODE_PATH_FIELD)) {
    return { name: yauzl.getFileNameLowLevel(UTF8_NAME_FLAG, fileNameRaw, extraFields, false) };
  }
  // In Big5 and GBK, the byte of a backslash can be the second half of a character.
  const name = yauzl
    .getFileNameLowLevel(0, fileNameRaw, extraFields, true)
    .replace(/(?<=\P{ASCII})\\/gu, "_")
    .replaceAll("\\", "/");
  return { name, isGarbled: /\P{ASCII}[^/]*$/u.test(name) };
}

async function* rangeOf(source: Source, start: number, end: number): AsyncGenerator<Buffer> {
  if (Buffer.isBuffer(source)) return yield source.subarray(start, end);
  for (let position = start; position < end; position += CHUNK_BYTES) {
    const chunk = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, end - position));
    const { bytesRead } = await source.read(chunk, 0, chunk.length, position);
    yield chunk.subarray(0, bytesRead);
  }
}

/** yauzl's own streams move 16 KiB at a time, which is several times slower. */
async function chunksOf(source: Source, zip: ZipFile, entry: Entry): Promise<AsyncIterable<Buffer>> {
  const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
  const packed = rangeOf(source, fileDataStart, fileDataStart + entry.compressedSize);
  if (entry.compressionMethod === STORED) return packed;
  const chunkSize = Math.min(CHUNK_BYTES, entry.uncompressedSize + 64);
  // A failure reaches the reader through the last stream.
  return pipeline(packed, createInflateRaw({ chunkSize }), () => {});
}

/** Stops an entry as soon as it outgrows its stated size, so limits on stated sizes hold while unpacking. */
async function* checkedChunks(
  source: Source,
  zip: ZipFile,
  entry: Entry,
  damaged: () => Refusal,
): AsyncGenerator<Buffer> {
  let size = 0;
  let checksum = 0;
  try {
    for await (const chunk of await chunksOf(source, zip, entry)) {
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
