import { type FileTree, textOf } from "../../files/tree.js";
import { MIB } from "../../rules/limits.js";
import { Refusal } from "../../rules/refusal.js";

const SCRIPT = /^(?!(?:data|submissions)\/).*\.(?:[cm]?[jt]s|json)$/s;
const MOST_MIB = 8;

/** The text of every file that a package's module could import, by path. */
export async function scriptsIn(tree: FileTree): Promise<Map<string, string>> {
  const files = tree.entries().filter(([path]) => SCRIPT.test(path));
  if (files.reduce((total, [, { size }]) => total + size, 0) > MOST_MIB * MIB)
    throw new Refusal("too_large", "jury.scriptsTooLarge", { mib: MOST_MIB });
  const scripts = new Map<string, string>();
  for (const [path, file] of files) scripts.set(path, await textOf(file));
  return scripts;
}
