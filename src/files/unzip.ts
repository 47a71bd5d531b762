import { isUtf8 } from "node:buffer";
import yauzl, { type Entry } from "yauzl";
import { LIMITS } from "../rules/limits.js";
import { Refusal } from "../rules/refusal.js";
import type { TreeFile } from "./tree.js";
import { openZip, readersOf, type ZipSource } from "./zip-entries.js";

/** A file whose size is known before its bytes are unpacked. */
export interface ListedFile extends TreeFile {
  /** Its bytes are the path that it leads to. */
  readonly isLink?: boolean;
  readonly checksum?: number;
}

const UTF8_NAME_FLAG = 0x800;
const UNICODE_PATH_FIELD = 0x7075;
const FILE_TYPE_BITS = 0o170000;
const SYMBOLIC_LINK = 0o120000;
/** Leaves room for each file's folder, and for the twin of both that macOS adds. */
const ENTRIES_PER_FILE = 4;

export function tooManyFiles(limit: number = LIMITS.files): Refusal {
  return new Refusal("too_large", "files.tooMany", { limit });
}

/** Lists a zip without unpacking it. Names come as they are, with `/`; a folder's ends in one. */
export async function listZip(
  name: string,
  source: ZipSource,
  mostFiles: number = LIMITS.files,
): Promise<ListedFile[]> {
  try {
    const zip = await openZip(source);
    if (zip.entryCount > ENTRIES_PER_FILE * mostFiles) throw tooManyFiles(mostFiles);
    const listed: ListedFile[] = [];
    for await (const entry of zip.eachEntry()) {
      if (entry.isEncrypted()) throw new Refusal("invalid", "files.encrypted", { name });
      if (!entry.canDecodeFileData()) throw new Refusal("invalid", "files.compression", { name });
      const { name: file, isGarbled } = nameOf(entry);
      const damaged = (): Refusal => new Refusal("invalid", "files.damaged", { name, file });
      listed.push({
        name: file,
        isGarbled,
        size: entry.uncompressedSize,
        checksum: entry.crc32,
        isLink: ((entry.externalFileAttributes >>> 16) & FILE_TYPE_BITS) === SYMBOLIC_LINK,
        ...readersOf(source, zip, entry, damaged),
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
  return { name, isGarbled: true };
}
