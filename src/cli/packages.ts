import { existsSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { openTree } from "../files/open-tree.js";
import type { FileTree } from "../files/tree.js";
import { readLanguageTable } from "../languages/table.js";
import type { BuildOptions } from "../packages/build.js";
import { MODULE_FILE, SETTINGS_FILE } from "../packages/layout.js";
import { findPackages, loadPackage } from "../packages/load.js";
import type { ProblemPackage } from "../packages/package.js";
import { PACKAGES_FOLDER, TESTLIB_FILE } from "../resources/data-folder.js";
import { shipped } from "../resources/paths.js";
import { Refusal } from "../rules/refusal.js";
import { languagesFile } from "./runner.js";
import type { Terminal } from "./terminal.js";

export interface OpenPackage {
  readonly pkg: ProblemPackage;
  readonly path: string;
  /** All that the path holds. */
  readonly tree: FileTree;
  readonly options: Pick<BuildOptions, "trusted" | "testlibFile">;
}

export function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

/** A bare word is a path only if a package or an archive of that name is here. */
export function isPath(name: string): boolean {
  const marks = [SETTINGS_FILE, "problem.xml", "domjudge-problem.ini"];
  return (
    basename(name) !== name ||
    /^\.\.?$/.test(name) ||
    isFile(name) ||
    marks.some((mark) => existsSync(join(name, mark)))
  );
}

function folderOfSlug({ dataFolder }: Terminal, slug: string): string {
  const folders = [join(dataFolder, PACKAGES_FOLDER), shipped("problems")].flatMap(findPackages);
  const folder = folders.find((path) => basename(path) === slug) ?? (existsSync(slug) ? slug : undefined);
  if (folder) return folder;
  const problems = [...new Set(folders.map((path) => basename(path)))].join(", ");
  throw new Refusal("not_found", "package.command.unknownProblem", { problem: slug, problems });
}

async function onlyProblem({ dataFolder }: Terminal, tree: FileTree, path: string): Promise<ProblemPackage> {
  const languages = await readLanguageTable(languagesFile(dataFolder));
  // Only this format has such a file, so the others' readers need not be loaded.
  if (tree.get(MODULE_FILE)) return loadPackage(tree, languages);
  const { findProblems } = await import("../importers/find.js");
  const [found, another] = await findProblems(tree, languages);
  if (!found) throw new Refusal("not_found", "package.notAPackage", { path });
  if (another) throw new Refusal("bad_request", "package.command.manyPackages", { path });
  return found.read();
}

/** A folder is its owner's own; code in an archive is a stranger's, unless the owner says otherwise. */
export async function withPackage<Value>(
  terminal: Terminal,
  name: string,
  work: (opened: OpenPackage) => Promise<Value>,
): Promise<Value> {
  const path = isPath(name) ? name : folderOfSlug(terminal, name);
  const { tree, close } = await openTree(path);
  try {
    const pkg = await onlyProblem(terminal, tree, path);
    const trusted = terminal.trustCode || !isFile(path);
    return await work({
      pkg,
      path,
      tree,
      options: { trusted, testlibFile: join(terminal.dataFolder, TESTLIB_FILE) },
    });
  } finally {
    await close();
  }
}
