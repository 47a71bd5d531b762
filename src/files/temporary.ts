import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isAbandoned, ownedName } from "./owned-names.js";

const ENDING = ".assay-unfinished";

export function isTemporary(name: string): boolean {
  return name.endsWith(ENDING);
}

async function lendFolder<Value>(parent: string, work: (folder: string) => Promise<Value>): Promise<Value> {
  const folder = join(parent, ownedName() + ENDING);
  await mkdir(folder, { mode: 0o700 }).catch((error: Error) =>
    Promise.reject(Object.assign(error, { path: parent })),
  );
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Lends `work` a private folder. If this process is killed, the next server to start removes it. */
export function withTemporaryFolder<Value>(work: (folder: string) => Promise<Value>): Promise<Value> {
  return lendFolder(tmpdir(), work);
}

/** The same inside `parent`, which is first rid of what killed processes left there. */
export async function withFolderIn<Value>(
  parent: string,
  work: (folder: string) => Promise<Value>,
): Promise<Value> {
  await removeAbandoned(parent);
  return lendFolder(parent, work);
}

/** Removes the temporary folders of processes that were killed. */
export async function removeAbandoned(parent: string = tmpdir()): Promise<void> {
  for (const name of (await readdir(parent)).filter(isTemporary)) {
    // In a shared folder it may be another user's.
    if (await isAbandoned(parent, name)) await rm(join(parent, name), { recursive: true }).catch(() => {});
  }
}

/** Lends `work` a file that holds `content`. */
export function withTemporaryFile<Value>(
  content: string | Uint8Array,
  work: (path: string) => Promise<Value>,
): Promise<Value> {
  return withTemporaryFolder(async (folder) => {
    await writeFile(join(folder, "file"), content);
    return work(join(folder, "file"));
  });
}

/** A file's path, or the bytes themselves. */
export type Data = string | Uint8Array;

export function withPath<Value>(data: Data, work: (path: string) => Promise<Value>): Promise<Value> {
  return typeof data === "string" ? work(data) : withTemporaryFile(data, work);
}
