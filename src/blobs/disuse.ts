import { randomUUID } from "node:crypto";
import { lstatSync, renameSync, rmSync, type Stats } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { markUsed } from "../files/last-use.js";

/** A file has the last part for an instant before it is deleted. */
const HASHED_NAME = /^([0-9a-f]{64})(\.json)?(\.[-0-9a-f]+\.leaving)?$/;

/** Gives nothing if the step fails with one of these codes. */
export function unless<Value>(codes: readonly string[], step: () => Value): Value | undefined {
  try {
    return step();
  } catch (error) {
    if (!codes.includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
    return undefined;
  }
}

export function namesIn(folder: string): Promise<string[]> {
  return readdir(folder).catch((error) => (error.code === "ENOENT" ? [] : Promise.reject(error)));
}

function move(from: string, to: string): void {
  unless(["ENOENT"], () => renameSync(from, to));
}

/** Undefined if it is missing, or has been used since `cutoff`. */
export function disused(path: string, cutoff: number): Stats | undefined {
  const found = lstatSync(path, { throwIfNoEntry: false });
  return found && found.mtimeMs < cutoff ? found : undefined;
}

/**
 * Deletes a file unless it has been used since `cutoff`. It is moved aside for the last look, so a process that
 * calls `markUsed` at that moment either finds no file, and writes it anew, or has its mark seen.
 */
export function removeIfDisused(path: string, cutoff: number): boolean {
  const aside = `${path}.${randomUUID()}.leaving`;
  move(path, aside);
  const unused = disused(aside, cutoff) !== undefined;
  if (unused) rmSync(aside, { force: true });
  else move(aside, path);
  return unused;
}

/** The files that are named by a hash, in folders named by its first two digits. One that a crash left aside is put back. */
export async function* hashedFiles(folder: string): AsyncGenerator<{ hash: string; path: string }> {
  for (const shard of await namesIn(folder)) {
    if (!/^[0-9a-f]{2}$/.test(shard)) continue;
    for (const name of await namesIn(join(folder, shard))) {
      const [, hash, ending = "", leaving] = HASHED_NAME.exec(name) ?? [];
      if (!hash) continue;
      const path = `${folder}/${shard}/${hash}${ending}`;
      // It may replace a new copy, whose mark must not be lost.
      if (leaving && markUsed(path + leaving)) move(path + leaving, path);
      yield { hash, path };
    }
  }
}
