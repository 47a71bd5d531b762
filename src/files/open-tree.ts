import { createReadStream } from "node:fs";
import { open, readdir, readFile, readlink, realpath, stat } from "node:fs/promises";
import { basename, isAbsolute, join, parse, posix, relative, resolve, sep } from "node:path";
import type { Readable } from "node:stream";
import { IMPORT_LIMITS, type ImportLimits, MIB } from "../rules/limits.js";
import { Refusal } from "../rules/refusal.js";
import { resolveLinks, type TreeMember } from "./links.js";
import { archiveKindOf, HEAD_BYTES, LEAVES_FOLDER, LITTER } from "./names.js";
import { bytesOf, CHUNK_BYTES, FileTree, type TreeFile } from "./tree.js";
import { type ListedFile, listZip, tooManyFiles } from "./unzip.js";
import type { ZipSource } from "./zip-entries.js";

interface OpenTree {
  readonly tree: FileTree;
  /** The tree's files cannot be read afterwards. */
  close(): Promise<void>;
}

const TOOLS_FOLDER = /(?:^|\/)(?:\.git|node_modules)(?:\/|$)/;
const ZIP_NAME = /\.(?:zip|kpp)$/i;
const LONGEST_LINK = 4096;

function isUnwanted(path: string): boolean {
  return LITTER.test(path) || TOOLS_FOLDER.test(path);
}

function fileAt(name: string, path: string, size: number): TreeFile {
  const highWaterMark = Math.min(CHUNK_BYTES, size + 1);
  const open = async (): Promise<Readable> => createReadStream(path, { highWaterMark });
  return { name, size, path, open, read: () => readFile(path) };
}

async function membersOfFolder(root: string, limits: ImportLimits): Promise<TreeMember[]> {
  const members: TreeMember[] = [];
  async function list(folder: string, prefix: string): Promise<void> {
    for (const entry of await readdir(folder, { withFileTypes: true })) {
      const name = prefix + entry.name;
      const path = join(folder, entry.name);
      if (isUnwanted(name)) continue;
      if (entry.isDirectory()) await list(path, `${name}/`);
      else if (entry.isFile()) members.push([name, fileAt(name, path, (await stat(path)).size)]);
      else if (entry.isSymbolicLink()) {
        const target = await readlink(path);
        members.push([name, (isAbsolute(target) ? relative(folder, target) : target).replaceAll(sep, "/")]);
      }
      if (members.length > limits.files) throw tooManyFiles(limits.files);
    }
  }
  await list(root, "");
  return members;
}

export async function treeOfZip(name: string, source: ZipSource, limits: ImportLimits): Promise<FileTree> {
  const outside: string[] = [];
  const byPath = new Map<string, ListedFile>();
  for (const file of await listZip(name, source, limits.files)) {
    if (file.name.endsWith("/") || isUnwanted(file.name)) continue;
    if (LEAVES_FOLDER.test(file.name)) {
      outside.push(file.name);
      continue;
    }
    const path = posix.normalize(file.name).normalize();
    const earlier = byPath.get(path);
    if (earlier && earlier.checksum !== file.checksum)
      throw new Refusal("invalid", "files.twice", { name: path });
    byPath.set(path, file);
  }
  const members: TreeMember[] = [];
  for (const [path, file] of byPath) {
    if (!file.isLink) members.push([path, file.name === path ? file : { ...file, name: path }]);
    else members.push([path, file.size > LONGEST_LINK ? "" : (await bytesOf(file)).toString().normalize()]);
  }
  const { files, badLinks } = resolveLinks(members, limits);
  return new FileTree(parse(name).name, files, [...outside, ...badLinks]);
}

export function archiveTooLarge(limits: ImportLimits): Refusal {
  return new Refusal("too_large", "files.archiveTooLarge", { limit: limits.archiveBytes / MIB });
}

/** Lists a folder, a zip or one other file, unpacking nothing. `name` is what an upload was called. */
export async function openTree(
  path: string,
  limits: ImportLimits = IMPORT_LIMITS,
  name: string = basename(resolve(path)),
): Promise<OpenTree> {
  const found = await stat(path).catch(() => undefined);
  if (found?.isDirectory()) {
    const { files, badLinks } = resolveLinks(await membersOfFolder(await realpath(path), limits), limits);
    return { tree: new FileTree(name, files, badLinks), close: () => Promise.resolve() };
  }
  if (!found?.isFile()) throw new Refusal("not_found", "files.missing", { name: path });
  if (found.size > limits.archiveBytes) throw archiveTooLarge(limits);

  const handle = await open(path);
  try {
    const kind = archiveKindOf((await handle.read(Buffer.alloc(HEAD_BYTES), 0, HEAD_BYTES, 0)).buffer);
    if (kind && kind !== "zip") throw new Refusal("invalid", "files.otherArchive", { name, kind });
    const tree =
      kind || ZIP_NAME.test(name)
        ? await treeOfZip(name, handle, limits)
        : new FileTree(parse(name).name, new Map([[name, fileAt(name, resolve(path), found.size)]]));
    return { tree, close: () => handle.close() };
  } catch (error) {
    await handle.close();
    throw error;
  }
}
