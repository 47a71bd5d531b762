import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { openTree } from "../files/open-tree.js";
import type { FileTree } from "../files/tree.js";
import { findPackages, loadPackage } from "../importers/icpc/load.js";
import { readLanguageTable } from "../languages/table.js";
import type { LanguageInfo } from "../languages/types.js";
import type { BuildOptions } from "../packages/build.js";
import type { ProblemPackage } from "../packages/package.js";
import { PACKAGES_FOLDER, TESTLIB_FILE } from "../resources/data-folder.js";
import { BUNDLED_FOLDERS } from "../resources/paths.js";
import { MODULE_FILE, PATTERN_FILE, SETTINGS_FILE } from "../rules/problems/package-files.js";
import { Refusal } from "../rules/refusal.js";
import { isWithin } from "../sandbox/view.js";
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
  const marks = [SETTINGS_FILE, PATTERN_FILE, "problem.xml", "domjudge-problem.ini"];
  return (
    basename(name) !== name ||
    /^\.\.?$/.test(name) ||
    isFile(name) ||
    marks.some((mark) => existsSync(join(name, mark)))
  );
}

function folderOfSlug({ dataFolder }: Terminal, slug: string): string {
  const folders = [join(dataFolder, PACKAGES_FOLDER), ...BUNDLED_FOLDERS].flatMap(findPackages);
  const folder = folders.find((path) => basename(path) === slug) ?? (existsSync(slug) ? slug : undefined);
  if (folder) return folder;
  const problems = [...new Set(folders.map((path) => basename(path)))].join(", ");
  throw new Refusal("not_found", "package.command.unknownProblem", { problem: slug, problems });
}

export function languagesOf({ dataFolder }: Terminal): Promise<LanguageInfo[]> {
  return readLanguageTable(languagesFile(dataFolder));
}

async function onlyProblem(terminal: Terminal, tree: FileTree, path: string): Promise<ProblemPackage> {
  const languages = await languagesOf(terminal);
  // Only this format has such a file, so the others' readers need not be loaded.
  if (tree.get(MODULE_FILE)) return loadPackage(tree, languages);
  const { findProblems } = await import("../importers/find.js");
  const [found, another] = await findProblems(tree, languages);
  if (!found) throw new Refusal("not_found", "package.notAPackage", { path });
  if (another) throw new Refusal("bad_request", "package.command.manyPackages", { path });
  return found.read();
}

/** Whether the package at a path is bundled, lies among the site's own, or is vouched for by the owner. */
export function isTrusted({ dataFolder, trustCode }: Terminal, path: string): boolean {
  if (trustCode) return true;
  const real = realpathSync(path);
  const isAmong = (parent: string): boolean => findPackages(parent).some((one) => realpathSync(one) === real);
  if (BUNDLED_FOLDERS.some(isAmong)) return true;
  // For a command that is run inside a package, the default data folder may have come with that package.
  const above = dirname(dataFolder);
  if (!existsSync(above) || !isWithin(realpathSync(above), real))
    return isAmong(join(dataFolder, PACKAGES_FOLDER));
  const file = languagesFile(dataFolder);
  if (existsSync(file)) throw new Refusal("bad_request", "cli.ownLanguages", { file });
  return false;
}

/** Names the way out, where it is the sandbox that keeps a module from working. */
function withTrustHint(error: unknown): never {
  if (!(error instanceof Refusal)) throw error;
  const { key, values } = error.reason;
  const isUnresolved =
    key === "package.doesNotCompile" && String(values?.detail).startsWith("Could not resolve");
  const cannotRun = key === "language.unavailable" && values?.language === "JavaScript";
  throw isUnresolved || cannotRun
    ? new Refusal(error.code, "cli.trustCodeHint", { reason: error.reason })
    : error;
}

export async function withPackage<Value>(
  terminal: Terminal,
  name: string,
  work: (opened: OpenPackage) => Promise<Value>,
): Promise<Value> {
  const path = isPath(name) ? name : folderOfSlug(terminal, name);
  const { tree, close } = await openTree(path);
  try {
    const trusted = isTrusted(terminal, path);
    const pkg = await onlyProblem(terminal, tree, path);
    const options = { trusted, testlibFile: join(terminal.dataFolder, TESTLIB_FILE) };
    const working = work({ pkg, path, tree, options });
    return await (trusted || !pkg.typed ? working : working.catch(withTrustHint));
  } finally {
    await close();
  }
}
