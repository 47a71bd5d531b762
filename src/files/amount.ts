import { lstat, readdir } from "node:fs/promises";
import { join } from "node:path";
import type { Amount } from "../rules/operations/tidying.js";

/** Of a file, or of all those below a folder. What its owner deletes meanwhile counts for nothing. */
export async function amountAt(path: string, total: Amount = { files: 0, bytes: 0 }): Promise<Amount> {
  const found = await lstat(path).catch(() => undefined);
  if (found?.isDirectory()) {
    for (const name of await readdir(path).catch(() => [])) await amountAt(join(path, name), total);
  } else if (found) {
    total.files++;
    total.bytes += found.size;
  }
  return total;
}
