import { mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { isAbandoned, ownedName } from "../../files/owned-names.js";

const ENDING = ".assay-unfinished";

export function isWorkspace(name: string): boolean {
  return name.endsWith(ENDING);
}

/** Lends a private folder inside `parent`, and removes those that killed processes left there. */
export async function withWorkspace<Value>(
  parent: string,
  work: (folder: string) => Promise<Value>,
): Promise<Value> {
  for (const name of (await readdir(parent)).filter(isWorkspace)) {
    // In a shared folder it may be another user's.
    if (await isAbandoned(parent, name)) await rm(join(parent, name), { recursive: true }).catch(() => {});
  }
  const folder = join(parent, ownedName() + ENDING);
  await mkdir(folder, { mode: 0o700 }).catch((error: Error) =>
    Promise.reject(Object.assign(error, { path: parent })),
  );
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
