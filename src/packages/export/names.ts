import { posix } from "node:path";

const LEGAL = /^\w[\w.-]{0,199}$/;
const LONGEST_STEM = 80;

/** The format allows only lower-case letters and digits. */
export function packageName(slug: string): string {
  return slug.toLowerCase().replace(/[^a-z0-9]/g, "") || "problem";
}

function legalStem(name: string): string {
  return name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[^\w-]+/g, "-")
    .slice(0, LONGEST_STEM)
    .replace(/^-+|-+$/g, "");
}

export function isLegalPath(path: string): boolean {
  return path.split("/").every((part) => LEGAL.test(part));
}

function legalPart(part: string): string {
  if (LEGAL.test(part)) return part;
  const { name, ext } = posix.parse(part);
  const extension = legalStem(ext.replace("c++", "cpp"));
  return (legalStem(name) || "file") + (extension && `.${extension}`);
}

/** A legal path for each, unlike the others even in letter case. One that is legal already stays, if it can. */
export function legalPaths(paths: readonly string[]): (path: string) => string {
  const taken = new Set<string>();
  const chosen = new Map<string, string>();
  for (const path of new Set([...paths.filter(isLegalPath), ...paths])) {
    const legal = path.split("/").map(legalPart).join("/");
    const { dir, name, ext } = posix.parse(legal);
    let unique = legal;
    for (let copy = 2; taken.has(unique.toLowerCase()); copy++)
      unique = posix.join(dir, `${name}-${copy}${ext}`);
    taken.add(unique.toLowerCase());
    chosen.set(path, unique);
  }
  return (path) => chosen.get(path) ?? path;
}

/** A legal name that sorts at its place among `count` others. */
export function numbered(name: string, index: number, count: number): string {
  const number = String(index + 1).padStart(String(count).length, "0");
  return [number, legalStem(name)].filter(Boolean).join("-");
}

/** Whether the names may stand as they are, for folders that are taken in lexicographic order. */
export function areLegalAndSorted(names: readonly string[]): boolean {
  const distinct = new Set(names.map((name) => name.toLowerCase())).size === names.length;
  return (
    distinct && names.every((name, index) => name === legalStem(name) && name > (names[index - 1] ?? ""))
  );
}
