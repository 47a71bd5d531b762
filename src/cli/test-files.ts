import { readdir, stat } from "node:fs/promises";
import { dirname, join, relative, resolve, sep } from "node:path";
import { tooManyFiles } from "../files/unzip.js";
import type { NamedFile } from "../files/uploads.js";
import { LIMITS, MIB } from "../rules/limits.js";
import { Refusal } from "../rules/refusal.js";
import { readArgumentFile } from "./terminal.js";

const STDIN_NAME = "stdin.in";

/** The file at a path, or those in and below a folder, without hidden ones such as .git. */
async function* filesAt(path: string): AsyncGenerator<{ path: string; size: number }> {
  const facts = await stat(path);
  if (!facts.isDirectory()) return yield { path, size: facts.size };
  for (const name of await readdir(path)) if (!name.startsWith(".")) yield* filesAt(join(path, name));
}

function commonFolder(paths: readonly string[]): string {
  let folder = dirname(paths[0] ?? "");
  const outside = (path: string): boolean => relative(folder, dirname(path)).split(sep)[0] === "..";
  while (paths.some(outside)) folder = dirname(folder);
  return folder;
}

/** Reads files, folders and `-` as one upload, named from the folder that holds them all. */
export async function readAsUpload(typedPaths: readonly string[]): Promise<NamedFile[]> {
  const paths = typedPaths.filter((path) => path !== "-").map((path) => resolve(path));
  const found = new Set<string>();
  let bytes = 0;
  for (const start of paths) {
    for await (const { path, size } of filesAt(start)) {
      bytes += found.has(path) ? 0 : size;
      if (found.add(path).size > LIMITS.files) throw tooManyFiles();
      if (bytes > LIMITS.unpackedBytes) {
        throw new Refusal("too_large", "files.tooLarge", { limit: LIMITS.unpackedBytes / MIB });
      }
    }
  }
  const folder = commonFolder(paths);
  const files: NamedFile[] = [];
  for (const path of found) files.push({ name: relative(folder, path), bytes: await readArgumentFile(path) });
  if (typedPaths.includes("-")) files.push({ name: STDIN_NAME, bytes: await readArgumentFile("-") });
  return files;
}
