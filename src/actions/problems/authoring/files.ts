import type { NamedFile } from "../../../files/uploads.js";
import { uploadName } from "../../../rules/problems/authoring/file-names.js";
import type { Digest } from "../../../rules/problems/problem.js";
import { Refusal } from "../../../rules/refusal.js";
import type { Site } from "../../site.js";

export interface FileChanges {
  /** Each replaces a file of its name. */
  readonly files?: readonly NamedFile[];
  readonly remove?: readonly string[];
}

export async function storeFiles(
  site: Site,
  files: readonly NamedFile[] = [],
): Promise<Record<string, Digest>> {
  const stored = new Map<string, Digest>();
  for (const file of files) {
    const name = uploadName(file.name);
    if (!name || name.length > 80) throw new Refusal("invalid", "edit.error.name", { name: file.name });
    if (stored.has(name)) throw new Refusal("invalid", "edit.error.nameTaken", { name });
    stored.set(name, await site.blobs.put(file.bytes));
  }
  return Object.fromEntries(stored);
}

export function without<Value>(
  named: Readonly<Record<string, Value>> = {},
  names: readonly string[] = [],
): Record<string, Value> {
  return Object.fromEntries(Object.entries(named).filter(([name]) => !names.includes(name)));
}
