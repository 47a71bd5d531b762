import { existsSync, statSync, utimesSync } from "node:fs";
import { HOUR_MS } from "../rules/durations.js";

// A file's time of modification says when it was last used, to every process that might delete it.

/** Whether the file is there. If so, it is safe from tidying for days to come. */
export function markUsed(path: string): boolean {
  if (!existsSync(path)) return false;
  const now = new Date();
  try {
    if (now.getTime() - statSync(path).mtimeMs < HOUR_MS) return true;
    utimesSync(path, now, now);
  } catch {
    // It has just gone, or can only be read.
  }
  // If it is still there after the mark, whoever takes it away will see the mark.
  return existsSync(path);
}

const held = new Set<string>();

/** Like `markUsed`, again and again for as long as this process lives. */
export function keepInUse(path: string): boolean {
  if (held.size === 0) setInterval(() => held.forEach(markUsed), 24 * HOUR_MS).unref();
  held.add(path);
  return markUsed(path);
}
