// The work folder. Each record is written whole, so a run can be stopped at any moment.
import { existsSync, linkSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Blobs } from "../../../../dist/src/blobs/blobs.js";

export function readRecord(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined;
}

export function writeRecord(path, record) {
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${process.pid}`;
  writeFileSync(draft, JSON.stringify(record, undefined, 1));
  renameSync(draft, path);
}

export function keptBlobs(work) {
  return new Blobs(join(work, "files"));
}

/** Gives `to` each file of `from` that the value names. */
export function linkFiles(value, from, to) {
  for (const digest of new Set(JSON.stringify(value).match(/\b[0-9a-f]{64}\b/g))) {
    if (!existsSync(from.path(digest)) || existsSync(to.path(digest))) continue;
    mkdirSync(dirname(to.path(digest)), { recursive: true });
    linkSync(from.path(digest), to.path(digest));
  }
}
