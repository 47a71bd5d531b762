import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { withTemporaryFolder } from "../../files/temporary.js";
import type { FileTree } from "../../files/tree.js";
import type { ModuleInfo } from "../../rules/problem.js";
import { Refusal } from "../../rules/refusal.js";
import { scriptsIn } from "../confined/scripts-in.js";
import type { CompiledModule } from "../jobs.js";
import { MODULE_FILE } from "../layout.js";
import type { ProblemPackage } from "../package.js";
import type { Workshop } from "../workshop.js";

/** The package's compiled problem.ts, if it has one. A misspelt group would escape its limits, so it is refused. */
export async function typedModuleOf(
  { typed, groups }: ProblemPackage,
  workshop: Workshop,
  trusted = false,
): Promise<CompiledModule | undefined> {
  if (!typed) return undefined;
  const module = await (trusted ? compileTrusted(typed, workshop) : workshop.compileConfined(typed));
  const scored = groups.slice(1).map(({ name }) => name);
  const stray = module.groups.find(({ name }) => !scored.includes(name));
  if (stray) {
    throw new Refusal("invalid", "package.moduleUnknownGroup", {
      group: stray.name,
      groups: scored.join(", "),
    });
  }
  return module;
}

async function compileTrusted(tree: FileTree, workshop: Workshop): Promise<CompiledModule> {
  const path = tree.get(MODULE_FILE)?.path;
  if (path?.endsWith(MODULE_FILE)) return workshop.compile(dirname(path));
  return withTemporaryFolder(async (folder) => {
    for (const [name, script] of await scriptsIn(tree)) {
      await mkdir(dirname(join(folder, name)), { recursive: true });
      await writeFile(join(folder, name), script);
    }
    return workshop.compile(folder);
  });
}

/** The part that a problem's version keeps. */
export function moduleInfoOf({ digest, confined, generators, size }: CompiledModule): ModuleInfo {
  return { digest, ...(confined && { confined }), generators, size };
}
