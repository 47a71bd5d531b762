import { isUtf8 } from "node:buffer";
import { crc32 } from "node:zlib";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { LIMITS } from "../rules/limits.js";
import { Refusal } from "../rules/refusal.js";

/** A file whose size is known before its bytes are unpacked. */
export interface ListedFile {
  readonly name: string;
  readonly size: number;
  readonly isLink?: boolean;
  /** The zip does not say how the name is encoded, so it may read as nonsense. */
  readonly isGarbled?: boolean;
  read(): Promise<Buffer>;
}

const UTF8_NAME_FLAG = 0x800;
const UNICODE_PATH_FIELD = 0x7075;
const FILE_TYPE_BITS = 0o170000;
const SYMBOLIC_LINK = 0o120000;
/** Leaves room for each file's folder, and for the twin of both that macOS adds. */
const MOST_ENTRIES = 4 * LIMITS.files;

export function tooManyFiles(): Refusal {
  return new Refusal("too_large", "files.tooMany", { limit: LIMITS.files });
}

/** Lists a zip without unpacking it. Names come as they are, with `/`; a folder's ends in one. */
export async function listZip(name: string, bytes: Buffer): Promise<ListedFile[]> {
  const unusable = (error: unknown): never => {
    throw error instanceof Refusal ? error : new Refusal("invalid", "files.notZip", { name });
  };
  try {
    // Left to decode names, yauzl would give up on the whole zip at the first unsafe one.
    const zip = await yauzl.fromBufferPromise(bytes, { decodeStrings: false });
    if (zip.entryCount > MOST_ENTRIES) throw tooManyFiles();
    const listed: ListedFile[] = [];
    for await (const entry of zip.eachEntry()) {
      if (entry.isEncrypted()) throw new Refusal("invalid", "files.encrypted", { name });
      listed.push({
        ...nameOf(entry),
        size: entry.uncompressedSize,
        isLink: ((entry.externalFileAttributes >>> 16) & FILE_TYPE_BITS) === SYMBOLIC_LINK,
        read: () => readEntry(zip, entry).catch(unusable),
      });
    }
    return listed;
  } catch (error) {
    return unusable(error);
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

/** yauzl stops an entry that outgrows its stated size, but leaves the checksum to its caller. */
async function readEntry(zip: ZipFile, entry: Entry): Promise<Buffer> {
  const bytes = Buffer.alloc(entry.uncompressedSize);
  let filled = 0;
  let checksum = 0;
  const chunks: AsyncIterable<Buffer> = await zip.openReadStreamPromise(entry);
  for await (const chunk of chunks) {
    filled += chunk.copy(bytes, filled);
    checksum = crc32(chunk, checksum);
  }
  if (checksum !== entry.crc32) throw new Error("checksum mismatch");
  return bytes;
}
