import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { withTemporaryFolder } from "../../files/temporary.js";
import type { FileTree } from "../../files/tree.js";
import { scriptsIn } from "../../pool/confined/scripts-in.js";
import type { CompiledModule } from "../../pool/jobs.js";
import type { WorkPool } from "../../pool/work-pool.js";
import { MODULE_FILE } from "../../rules/problems/package-files.js";
import type { ModuleInfo } from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";
import type { ProblemPackage } from "../package.js";

/** The package's compiled problem.ts, if it has one. A misspelt group would escape its limits, so it is refused. */
export async function typedModuleOf(
  { typed, groups }: ProblemPackage,
  pool: WorkPool,
  trusted = false,
): Promise<CompiledModule | undefined> {
  if (!typed) return undefined;
  const module = await (trusted ? compileTrusted(typed, pool) : pool.compileConfined(typed));
  const scored = groups.slice(1).map(({ name }) => name);
  const stray = module.groups.find(({ name }) => !scored.includes(name));
  if (stray)
    throw new Refusal("invalid", "package.moduleUnknownGroup", {
      group: stray.name,
      groups: scored.join(", "),
    });
  return module;
}

async function compileTrusted(tree: FileTree, pool: WorkPool): Promise<CompiledModule> {
  const path = tree.get(MODULE_FILE)?.path;
  if (path?.endsWith(MODULE_FILE)) return pool.compile(dirname(path));
  return withTemporaryFolder(async (folder) => {
    for (const [name, script] of await scriptsIn(tree)) {
      await mkdir(dirname(join(folder, name)), { recursive: true });
      await writeFile(join(folder, name), script);
    }
    return pool.compile(folder);
  });
}

/** The part that a problem's version keeps. */
export function moduleInfoOf({ digest, confined, generators, size }: CompiledModule): ModuleInfo {
  return { digest, ...(confined && { confined }), generators, size };
}
