import type { FileTree } from "../files/tree.js";
import { readSettings } from "../packages/settings.js";
import { type ListDescription, listDescription } from "../rules/training/list.js";
import { LIST_FILE } from "../rules/training/list-file.js";

export function readListFile(tree: FileTree, path: string = LIST_FILE): Promise<ListDescription> {
  return readSettings(tree, path, listDescription);
}

/** The list of an archive, also where it was unpacked and zipped again inside a folder. */
export async function listIn(tree: FileTree): Promise<ListDescription | undefined> {
  const path = tree.paths.find((each) => each.replace(/^[^/]+\//, "") === LIST_FILE);
  return path === undefined ? undefined : readListFile(tree, path);
}
