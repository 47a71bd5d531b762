import { existsSync } from "node:fs";
import { Blobs } from "../blobs/blobs.js";
import { withTemporaryFolder } from "../files/temporary.js";
import type * as building from "../packages/build.js";
import { typedModuleOf } from "../packages/building/modules.js";
import { WorkPool } from "../pool/work-pool.js";
import { message } from "../rules/message.js";
import { kindOf } from "../rules/problems/kinds/index.js";
import type { BuiltProblem, ModuleInfo, ProblemSpec, TestCase } from "../rules/problems/problem.js";
import type { Study } from "../rules/problems/study.js";
import { Refusal } from "../rules/refusal.js";
import { userCacheFolder } from "./cache.js";
import { isPath, type OpenPackage, withPackage } from "./packages.js";
import { lazyRunner } from "./runner.js";
import type { StoredProblem } from "./stored-problem.js";
import { openStores, type Stores } from "./stores.js";
import type { Terminal } from "./terminal.js";

/** Loaded on use, since a command that only asks the module builds nothing. */
const buildProblem: typeof building.buildProblem = async (...args) =>
  (await import("../packages/build.js")).buildProblem(...args);

export const PROBLEM_HELP = "a slug, or the path of a package: a folder, zip or XML file";

export const TRUST_OPTION = [
  "--trust-code",
  "run the package's problem.ts outside the sandbox, which is faster",
] as const;

/** What the PROBLEM argument stands for, whether it is a package or a problem on a site. */
export interface NamedProblem extends Pick<ProblemSpec, "groups" | "comparison" | "module" | "checker"> {
  readonly name: string;
  /** Holds the module, and the tests once they are built. */
  readonly blobs: Blobs;
  /** Works on those blobs, and has the command's one runner. */
  readonly pool: WorkPool;
  /** The tests that exist without building. */
  readonly storedTests: readonly (TestCase & { inputPath: string })[];
  /** All of it, unless it has a problem.ts and is yet to be built. */
  readonly built?: BuiltProblem;
  /** What its site has found out about it. */
  readonly study?: Study;
  /** Builds every test, which takes a while. */
  whole(signal?: AbortSignal): Promise<BuiltProblem>;
}

/** The problem of this slug in the data folder, if there is one. */
export async function onSite(
  terminal: Terminal,
  name: string,
  options?: { unlessFolder: boolean },
): Promise<StoredProblem | undefined> {
  if (isPath(name) || !existsSync(terminal.dataFolder)) return undefined;
  return (await import("./stored-problem.js")).storedProblem(terminal.dataFolder, name, options);
}

export async function withProblem<Value>(
  terminal: Terminal,
  name: string,
  work: (problem: NamedProblem) => Promise<Value>,
  signal?: AbortSignal,
): Promise<Value> {
  const stored = await onSite(terminal, name);
  if (stored)
    return withPool(terminal, stored, (pool) =>
      work({ ...fromBuilt(name, stored, pool), study: stored.study }),
    );
  return withPackage(terminal, name, (opened) =>
    withPool(terminal, openStores(userCacheFolder()), async (pool) =>
      work(await fromPackage(terminal, opened, pool, signal)),
    ),
  );
}

/** A pool that leaves nothing behind. */
export function withScratchPool<Value>(
  terminal: Terminal,
  work: (pool: WorkPool) => Promise<Value>,
): Promise<Value> {
  return withTemporaryFolder((scratch) => withPool(terminal, openStores(scratch), work));
}

/** Runs the problem's module on one-off data, which stays out of every cache. */
export async function withModule<Value>(
  { name, module, pool }: NamedProblem,
  work: (module: ModuleInfo, pool: WorkPool) => Promise<Value>,
): Promise<Value> {
  if (!module) throw new Refusal("unavailable", "package.command.noModule", { problem: name });
  return pool.withScratch((scratch) => work(module, scratch));
}

export function referenceAnswer(problem: NamedProblem, input: Buffer): Promise<Buffer> {
  return withModule(problem, async (module, pool) => {
    const { answer } = await pool.admit(module, await pool.blobs.put(input));
    return pool.blobs.read(answer);
  });
}

export function showProgress(
  terminal: Terminal,
  key: string,
  problem: string,
): (done: number, total: number) => void {
  return (done, total) =>
    terminal.progress(done < total ? `${terminal.say(message(key, { problem }))} ${done}/${total}` : "");
}

function fromBuilt(name: string, built: BuiltProblem, pool: WorkPool): NamedProblem {
  const { spec } = built;
  const { blobs } = pool;
  const storedTests = spec.tests.map((test) => ({
    ...test,
    inputPath: blobs.path(test.input),
  }));
  return { ...spec, name, blobs, pool, storedTests, built, whole: async () => built };
}

async function fromPackage(
  terminal: Terminal,
  { pkg, options }: OpenPackage,
  pool: WorkPool,
  early?: AbortSignal,
): Promise<NamedProblem> {
  const { slug: name, groups, comparison } = pkg;
  const onProgress = showProgress(terminal, "package.command.building", name);
  const whole = (signal?: AbortSignal): Promise<BuiltProblem> =>
    buildProblem(pkg, pool, { ...options, onProgress, signal });
  // A typed module is of use without its tests, which are many and slow to make.
  const module = await typedModuleOf(pkg, pool, options.trusted);
  if (!module || pkg.checker || !kindOf(pkg).judgesOutputs) return fromBuilt(name, await whole(early), pool);
  return { name, groups, comparison, module, blobs: pool.blobs, pool, storedTests: [], whole };
}

export async function withPool<Value>(
  { dataFolder }: Terminal,
  { blobsFolder, cacheFolder }: Stores,
  work: (pool: WorkPool) => Promise<Value>,
): Promise<Value> {
  const runner = lazyRunner(dataFolder);
  const pool = new WorkPool({ blobs: new Blobs(blobsFolder), cacheFolder, runner: runner.open });
  try {
    return await work(pool);
  } finally {
    await runner.close();
    await pool.close();
  }
}

/** All of a problem, with its statement and solutions. */
export async function withBuiltProblem<Value>(
  terminal: Terminal,
  name: string,
  work: (slug: string, built: BuiltProblem, blobs: Blobs) => Promise<Value>,
): Promise<Value> {
  const stored = await onSite(terminal, name);
  if (stored) return work(name, stored, new Blobs(stored.blobsFolder));
  return withPackage(terminal, name, ({ pkg, options }) =>
    withPool(terminal, openStores(userCacheFolder()), async (pool) => {
      const onProgress = showProgress(terminal, "package.command.building", pkg.slug);
      return work(pkg.slug, await buildProblem(pkg, pool, { ...options, onProgress }), pool.blobs);
    }),
  );
}
