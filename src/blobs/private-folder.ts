// Under Landlock a program can ask whether any path exists, though it cannot list a folder. A file that is named
// by its content would confirm a guess of that content, so such files lie in a folder with a random name.

import { randomBytes } from "node:crypto";
import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { unless } from "./disuse.js";

/** Holds the folder with the random name, which is written nowhere else and so cannot be lost. */
const HOLDER = "private";
const RANDOM_NAME = /^[0-9a-f]{32}$/;
/** What an unpacked backup, or an earlier release, leaves in the open. */
const STORED_NAME = /^([0-9a-f]{2}|drawings|surveys|.+\.draft)$/;
const NOT_EMPTY = ["ENOTEMPTY", "EEXIST"];

function namesIn(folder: string, pattern = /^/): string[] {
  return (unless(["ENOENT"], () => readdirSync(folder)) ?? []).filter((name) => pattern.test(name)).sort();
}

function flush(folder: string): void {
  const fd = openSync(folder, "r");
  try {
    fsyncSync(fd);
  } finally {
    closeSync(fd);
  }
}

/** There are several only where one copy of a site was laid over another. */
function privateFoldersIn(store: string): string[] {
  return namesIn(join(store, HOLDER), RANDOM_NAME).map((name) => join(store, HOLDER, name));
}

/** A folder cannot be renamed over one that holds something, so of processes that start together one wins. */
function makePrivateFolder(store: string): string {
  const [holder, draft] = [join(store, HOLDER), join(store, `${randomBytes(16).toString("hex")}.new`)];
  const name = randomBytes(16).toString("hex");
  mkdirSync(join(draft, name), { recursive: true, mode: 0o700 });
  unless(NOT_EMPTY, () => renameSync(draft, holder));
  rmSync(draft, { recursive: true, force: true });
  const [folder = join(holder, name)] = privateFoldersIn(store);
  // The holder may have had nothing in it but a stray file.
  mkdirSync(folder, { recursive: true });
  for (const parent of [holder, store, dirname(store)]) unless(["EACCES"], () => flush(parent));
  return folder;
}

/** Only by renaming, so each file is always whole in one place. Another process may be doing the same. */
function merge(from: string, to: string): void {
  unless(["ENOENT", ...NOT_EMPTY], () => renameSync(from, to));
  if (!existsSync(from)) return;
  for (const name of namesIn(from)) merge(join(from, name), join(to, name));
  unless(["ENOENT", ...NOT_EMPTY], () => rmdirSync(from));
}

/** Where a store's files are kept. It is made if need be, and whatever lies in the open is moved into it. */
export function openPrivateFolder(store: string): string {
  const [folder = makePrivateFolder(store), ...others] = privateFoldersIn(store);
  const exposed = namesIn(store, STORED_NAME);
  for (const other of others) merge(other, folder);
  for (const name of exposed) merge(join(store, name), join(folder, name));
  if (others.length + exposed.length > 0) for (const changed of [folder, store]) flush(changed);
  return folder;
}

/** Every folder in which a store may have files, for a reader that must change nothing. */
export function foldersOfStore(store: string): string[] {
  return [...privateFoldersIn(store), store];
}
