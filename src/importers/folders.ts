import { FileTree, type TreeFile } from "../files/tree.js";
import { append } from "../rules/lists.js";
import { naturally } from "../rules/natural-order.js";
import { Refusal } from "../rules/refusal.js";

/** The folders at the top of a tree, in natural order, without hidden ones. */
export function foldersOf(tree: FileTree): FileTree[] {
  const folders = new Map<string, [string, TreeFile][]>();
  for (const [path, file] of tree.entries()) {
    const slash = path.indexOf("/");
    if (slash > 0 && !path.startsWith("."))
      append(folders, path.slice(0, slash), [path.slice(slash + 1), file]);
  }
  const links = new FileTree("", new Map(), tree.badLinks);
  return [...folders]
    .sort(([one], [other]) => naturally(one, other))
    .map(([name, files]) => new FileTree(name, new Map(files), links.below(name).badLinks));
}

/** The files at the top of a tree whose names match. */
export function filesNamed(tree: FileTree, pattern: RegExp): [name: string, file: TreeFile][] {
  return tree.entries().filter(([path]) => !path.includes("/") && pattern.test(path));
}

export function hasFolder(tree: FileTree, folder: string): boolean {
  return tree.paths.some((path) => path.startsWith(`${folder}/`));
}

/** A file that the settings in `file` name. Those written on Windows may differ in slashes and letter case. */
export function namedFile(tree: FileTree, name: string, file: string): TreeFile {
  const path = name.replaceAll("\\", "/").replace(/^\.\//, "").normalize();
  const exact = tree.get(path);
  if (exact) return exact;
  const [near = "", rival] = tree.paths.filter((other) => other.toLowerCase() === path.toLowerCase());
  const found = rival ? undefined : tree.get(near);
  if (!found) throw new Refusal("invalid", "importer.missingFile", { file, name });
  return found;
}
