// What a command sees of the host's files.
import { lstatSync, readdirSync, readlinkSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";

const SYSTEM = [
  ...["bin", "lib", "lib64"].flatMap((name) => [`/${name}`, `/usr/${name}`]),
  "/usr/libexec",
  "/usr/include",
  "/usr/local/lib",
  "/usr/local/lib64",
  "/usr/local/include",
  "/etc/alternatives",
  "/etc/ld.so.cache",
];
const MOST_LINKS = 40;

/** A real file or folder to expose whole or, with a target, a symbolic link on the way to one. */
export type ExposedPaths = readonly (readonly [path: string, target: string])[];

export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(join(folder, sep));
}

function kindOf(path: string): "link" | "real" | "missing" {
  try {
    return lstatSync(path).isSymbolicLink() ? "link" : "real";
  } catch {
    return "missing";
  }
}

/** Like realpath, but it notes the links that it passes, and the path need not exist. */
function follow(path: string, links = new Map<string, string>(), passed = 0): string {
  return path.split(sep).reduce((real, name) => {
    const next = join(real, name);
    if (passed > MOST_LINKS || kindOf(next) !== "link") return next;
    const target = readlinkSync(next);
    links.set(next, target);
    return follow(resolve(dirname(next), target), links, passed + 1);
  }, sep as string);
}

/**
 * Landlock can only allow, so a folder with something hidden in it is exposed entry by entry.
 * A toolchain that is named inside a hidden folder stays exposed.
 */
export function planView(toolchains: readonly string[], hidden: readonly string[]): ExposedPaths {
  const links = new Map<string, string>();
  const secrets = hidden.map((path) => follow(resolve(path)));
  const around = (path: string): string[] => {
    const kind = kindOf(path);
    if (kind === "link") links.set(path, readlinkSync(path));
    if (kind !== "real" || secrets.includes(path)) return [];
    if (!secrets.some((secret) => isWithin(secret, path))) return [path];
    return readdirSync(path).flatMap((name) => around(join(path, name)));
  };
  const exposed = [...new Set([...SYSTEM, ...toolchains].flatMap((path) => around(follow(path, links))))];
  const entries = [...exposed.map((path) => [path, ""] as const), ...links];
  return entries.filter(([path]) => !exposed.some((folder) => folder !== path && isWithin(path, folder)));
}
