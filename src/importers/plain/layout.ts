import type { FileTree } from "../../files/tree.js";
import { PATTERN_FILE } from "../../rules/problems/package-files.js";
import { foldersOf } from "../folders.js";
import { matchesIn } from "../pairs.js";

export const SAMPLE_FOLDER = /^(samples?|examples?|样例|樣例|範例)$/i;
/** A folder whose name says nothing of the problem or of a group. */
export const DATA_FOLDER =
  /^(data|tests?|test[-_ ]?(data|cases?)|cases|secret|in|out|(in|out)puts?|answers?|ans|expected|数据|测试数据|測資)$/i;
const GROUP_FOLDER =
  /^((sub(task)?|group|batch|set|g|st|子任务|子任務)[-_ ]?\d+.*|\d{1,2}([-_].*)?|tiny|small|medium|large|big|huge|easy|hard|full)$/i;

/**
 * The folders that each hold a problem's tests: the tree itself, or else those within it,
 * where their names are neither those of groups nor of tests.
 */
export function problemFolders(tree: FileTree, name: string = tree.name): { name: string; tree: FileTree }[] {
  // With a pattern, a problem needs no tests.
  if (tree.get(PATTERN_FILE)) return [{ name, tree }];
  const holdsPattern = (folder: FileTree): boolean =>
    !DATA_FOLDER.test(folder.name) && folder.paths.some((path) => path.split("/").at(-1) === PATTERN_FILE);
  if (foldersOf(tree).some(holdsPattern)) return foldersOf(tree).flatMap((folder) => problemFolders(folder));
  const { matches } = matchesIn(tree.entries());
  if (matches.length === 0) return [];
  const used = new Set(matches.map(({ input }) => /^([^/]*)\//.exec(input.name)?.[1]));
  const folders = foldersOf(tree).filter((folder) => used.has(folder.name));
  const [only, second] = folders;
  if (used.has(undefined) || !only) return [{ name, tree }];
  if (
    !second &&
    tree.paths.every((path) => path.startsWith(`${only.name}/`) || path.startsWith(".")) &&
    !SAMPLE_FOLDER.test(only.name)
  )
    return problemFolders(only, DATA_FOLDER.test(only.name) ? name : only.name);

  const isPart = (folder: FileTree): boolean =>
    SAMPLE_FOLDER.test(folder.name) || DATA_FOLDER.test(folder.name);
  const testPerFolder =
    matches.length === folders.length &&
    new Set(matches.map(({ input }) => input.name.replace(/.*\//s, ""))).size === 1;
  const isOne =
    folders.some(isPart) || folders.every((folder) => GROUP_FOLDER.test(folder.name)) || testPerFolder;
  if (isOne) return [{ name, tree }];
  const inner = folders.flatMap((folder) => problemFolders(folder));
  // Files beside a lone folder of tests, such as a statement or a checker, are that problem's.
  return inner.length === 1 && tree.paths.some((path) => !path.includes("/")) ? [{ name, tree }] : inner;
}
