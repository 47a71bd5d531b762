import { type ImportLimits, MIB } from "../rules/limits.js";
import { Refusal } from "../rules/refusal.js";
import type { TreeFile } from "./tree.js";
import { tooManyFiles } from "./unzip.js";

/** A path with `/`, and the file there or the relative path that a link there leads to. */
export type TreeMember = readonly [path: string, content: TreeFile | string];

class Folder {
  readonly children = new Map<string, Folder | TreeFile | string>();
  constructor(readonly parent?: Folder) {}
}

/** As many as Linux follows in one path. */
const MOST_HOPS = 40;
export const MOST_DEPTH = 64;
/** Links to folders can multiply paths without adding a file. */
const STEPS_PER_FILE = 8;

function planted(members: Iterable<TreeMember>): Folder {
  const root = new Folder();
  for (const [path, content] of members) {
    const clash = (): Refusal => new Refusal("invalid", "files.twice", { name: path });
    const parts = path.split("/");
    if (parts.length > MOST_DEPTH) throw new Refusal("too_large", "files.tooDeep", { limit: MOST_DEPTH });
    const base = parts.pop() ?? "";
    let folder = root;
    for (const part of parts) {
      const inner = folder.children.get(part) ?? new Folder(folder);
      if (!(inner instanceof Folder)) throw clash();
      folder.children.set(part, inner);
      folder = inner;
    }
    if (folder.children.has(base)) throw clash();
    folder.children.set(base, content);
  }
  return root;
}

function follow(from: Folder, target: string, hops = { left: MOST_HOPS }): Folder | TreeFile | undefined {
  if (target === "" || target.startsWith("/") || hops.left-- === 0) return undefined;
  let reached: Folder | TreeFile | undefined = from;
  for (const part of target.split("/")) {
    if (!(reached instanceof Folder)) return undefined;
    if (part === "" || part === ".") continue;
    const next: Folder | TreeFile | string | undefined =
      part === ".." ? reached.parent : reached.children.get(part);
    reached = typeof next === "string" ? follow(reached, next, hops) : next;
  }
  return reached;
}

/** Follows links among the members alone, never on the disk, and counts all that they lead to against the limits. */
export function resolveLinks(
  members: Iterable<TreeMember>,
  limits: ImportLimits,
): { files: Map<string, TreeFile>; badLinks: string[] } {
  const files = new Map<string, TreeFile>();
  const badLinks: string[] = [];
  let bytes = 0;
  let steps = 0;

  function walk(folder: Folder, prefix: string, above: readonly Folder[]): void {
    if (above.length > MOST_DEPTH) throw new Refusal("too_large", "files.tooDeep", { limit: MOST_DEPTH });
    for (const [name, child] of folder.children) {
      const path = prefix + name;
      const found = typeof child === "string" ? follow(folder, child) : child;
      if (!found || (found instanceof Folder && above.includes(found))) badLinks.push(path);
      else if (found instanceof Folder) walk(found, `${path}/`, [...above, found]);
      else {
        files.set(path, found);
        bytes += found.size;
      }
      if (files.size > limits.files || ++steps > STEPS_PER_FILE * limits.files)
        throw tooManyFiles(limits.files);
      if (bytes > limits.unpackedBytes)
        throw new Refusal("too_large", "files.tooLarge", { limit: limits.unpackedBytes / MIB });
    }
  }

  const root = planted(members);
  walk(root, "", [root]);
  return { files, badLinks };
}
