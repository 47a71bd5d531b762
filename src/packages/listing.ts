import { readdir, realpath, stat } from "node:fs/promises";
import { isAbsolute, join, relative, sep } from "node:path";
import { Refusal } from "../rules/refusal.js";

const IGNORED = /^(\..*|__MACOSX|node_modules)$/;

export function isInside(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return !isAbsolute(route) && route.split(sep)[0] !== "..";
}

/** Every file of a package, by its path from the top, with `/`. Links may only lead within the package. */
export async function listFiles(folder: string): Promise<string[]> {
  const root = await realpath(folder);
  const files: string[] = [];

  async function walk(here: string, prefix: string, above: readonly string[]): Promise<void> {
    for (const entry of await readdir(here, { withFileTypes: true })) {
      if (IGNORED.test(entry.name)) continue;
      const file = prefix + entry.name;
      const path = join(here, entry.name);
      const target = entry.isSymbolicLink() ? await realpath(path).catch(() => undefined) : path;
      if (!target || !isInside(root, target) || above.includes(target)) {
        throw new Refusal("invalid", "package.badLink", { file });
      }
      const kind = entry.isSymbolicLink() ? await stat(target) : entry;
      if (kind.isDirectory()) await walk(target, `${file}/`, [...above, target]);
      else if (kind.isFile()) files.push(file);
    }
  }

  await walk(root, "", [root]);
  return files.sort();
}
