import type { FileTree } from "../files/tree.js";
import type { LanguageInfo } from "../languages/types.js";
import { loadPackage } from "../packages/load.js";
import type { FoundProblem } from "./format.js";

export async function findProblems(tree: FileTree, languages: readonly LanguageInfo[]): Promise<FoundProblem[]> {
  return [{ name: tree.name, read: () => loadPackage(tree, languages) }];
}
