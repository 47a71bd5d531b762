import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { openTree } from "../files/open-tree.js";
import { withTemporaryFolder } from "../files/temporary.js";
import { planSettings } from "../packages/plan-settings.js";
import { readSettings } from "../packages/settings.js";
import {
  MODULE_FILE,
  PLAN_FILE,
  SECRET_GROUP,
  SECRET_SETTINGS,
  SETTINGS_FILE,
} from "../rules/problems/package-files.js";
import { isTrusted } from "./packages.js";
import { type NamedProblem, withProblem, withScratchPool } from "./problem.js";
import type { Terminal } from "./terminal.js";

/** The groups that a package's module names, if it has lost all of their folders. */
async function lostGroups(terminal: Terminal, folder: string): Promise<string[]> {
  if (![SETTINGS_FILE, MODULE_FILE].every((file) => existsSync(join(folder, file)))) return [];
  const { tree } = await openTree(folder);
  if (
    tree.paths.some(
      (file) => file.startsWith("data/secret/") && file !== SECRET_SETTINGS && !file.includes("/."),
    )
  )
    return [];
  const trusted = isTrusted(terminal, folder);
  const { groups } = await withScratchPool(terminal, (pool) =>
    trusted ? pool.compile(folder) : pool.compileConfined(tree),
  );
  return groups.map(({ name }) => name).filter((name) => name !== SECRET_GROUP);
}

/**
 * As `withProblem`, but also takes a package folder that has only its samples left. It could not be
 * scored, so it is loaded from a copy in which its groups are back, without any test.
 */
export async function withProblemHoweverBare<Value>(
  terminal: Terminal,
  name: string,
  work: (problem: NamedProblem) => Promise<Value>,
  signal?: AbortSignal,
): Promise<Value> {
  const folder = resolve(name);
  const groups = await lostGroups(terminal, folder);
  if (groups.length === 0) return withProblem(terminal, name, work, signal);
  return withTemporaryFolder(async (scratch) => {
    const copy = join(scratch, basename(folder));
    // By its tree, which has no link that leads outside.
    for (const [name, file] of (await openTree(folder)).tree.entries()) {
      await mkdir(dirname(join(copy, name)), { recursive: true });
      await writeFile(join(copy, name), await file.open());
    }
    for (const group of groups) {
      await mkdir(join(copy, "data/secret", group), { recursive: true });
      await writeFile(join(copy, "data/secret", group, "test_group.yaml"), "max_score: 1");
    }
    if (existsSync(join(copy, PLAN_FILE))) {
      const { file_io } = await readSettings((await openTree(copy)).tree, PLAN_FILE, planSettings);
      await writeFile(join(copy, PLAN_FILE), JSON.stringify({ file_io }));
    }
    return withProblem({ ...terminal, trustCode: isTrusted(terminal, folder) }, copy, work, signal);
  });
}
