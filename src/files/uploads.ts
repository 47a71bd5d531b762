import { posix, win32 } from "node:path";
import { LIMITS, MIB } from "../rules/limits.js";
import { type Message, message } from "../rules/message.js";
import { Refusal } from "../rules/refusal.js";
import { ARCHIVE_NAME, archiveKindOf, LEAVES_FOLDER, LITTER } from "./names.js";
import { bytesOf, fileHolding } from "./tree.js";
import { type ListedFile, listZip, tooManyFiles } from "./unzip.js";

export interface NamedFile {
  name: string;
  bytes: Buffer;
}

interface Listing {
  readonly upload: NamedFile;
  readonly wanted: readonly ListedFile[];
}

export function isArchive({ name, bytes }: NamedFile): boolean {
  return ARCHIVE_NAME.test(name) || archiveKindOf(bytes) !== undefined;
}

async function listUpload(upload: NamedFile): Promise<ListedFile[]> {
  const name = upload.name.replaceAll("\\", "/");
  if (LITTER.test(name)) return [];
  if (isArchive(upload)) return listZip(name, upload.bytes);
  return [fileHolding(name, upload.bytes)];
}

function reasonToSkip({ name, isLink }: ListedFile): Message | undefined {
  if (LEAVES_FOLDER.test(name)) return message("files.skipped.outside", { name });
  if (isLink) return message("files.skipped.link", { name });
  if (ARCHIVE_NAME.test(name)) return message("files.skipped.nested", { name });
  return undefined;
}

/** A zip that shares a path with another upload is unpacked into a folder named after it. */
function keptApart(listings: readonly Listing[]): ListedFile[] {
  const uses = new Map<string, number>();
  for (const { name } of listings.flatMap(({ wanted }) => wanted)) uses.set(name, (uses.get(name) ?? 0) + 1);
  return listings.flatMap(({ upload, wanted }) => {
    if (!isArchive(upload) || wanted.every(({ name }) => uses.get(name) === 1)) return wanted;
    const folder = win32.parse(upload.name).name.replace(/^\.*$/, "zip");
    return wanted.map((file) => ({ ...file, name: `${folder}/${file.name}` }));
  });
}

/** The files of an upload, with zips expanded in memory. Limits are checked before anything is unpacked. */
export async function unpackUploads(
  files: readonly NamedFile[],
): Promise<{ files: NamedFile[]; skipped: Message[] }> {
  const listings: Listing[] = [];
  const skipped: Message[] = [];
  let count = 0;
  for (const upload of files) {
    const listed = (await listUpload(upload)).filter(({ name }) => !name.endsWith("/") && !LITTER.test(name));
    count += listed.length;
    if (count > LIMITS.files) throw tooManyFiles();
    skipped.push(...listed.flatMap((file) => reasonToSkip(file) ?? []));
    // Only a file's own name is shown.
    if (listed.some((file) => file.isGarbled && /\P{ASCII}[^/]*$/u.test(file.name)))
      skipped.push(message("files.garbled", { name: upload.name }));
    listings.push({ upload, wanted: listed.filter((file) => !reasonToSkip(file)) });
  }
  const wanted = keptApart(listings);
  if (wanted.reduce((total, file) => total + file.size, 0) > LIMITS.unpackedBytes) {
    throw new Refusal("too_large", "files.tooLarge", { limit: LIMITS.unpackedBytes / MIB });
  }

  const unpacked: NamedFile[] = [];
  for (const file of wanted) {
    unpacked.push({
      name: posix.normalize(file.name).normalize(),
      bytes: await bytesOf(file, LIMITS.unpackedBytes),
    });
  }
  return { files: unpacked, skipped };
}
