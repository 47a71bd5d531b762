import { existsSync } from "node:fs";
import { Blobs } from "../blobs/blobs.js";
import { withTemporaryFolder } from "../files/temporary.js";
import { buildProblem } from "../packages/build.js";
import { typedModuleOf } from "../packages/building/modules.js";
import { Workshop } from "../packages/workshop.js";
import { message } from "../rules/message.js";
import type { BuiltProblem, ModuleInfo, ProblemSpec, TestCase } from "../rules/problem.js";
import { Refusal } from "../rules/refusal.js";
import { userCacheFolder } from "./cache.js";
import { isPath, type OpenPackage, withPackage } from "./packages.js";
import { lazyRunner } from "./runner.js";
import type { StoredProblem } from "./site.js";
import { openStores, type Stores } from "./stores.js";
import type { Terminal } from "./terminal.js";

export const PROBLEM_HELP = "a slug, or the path of a package: a folder, zip or XML file";

export const TRUST_OPTION = [
  "--trust-code",
  "run the package's problem.ts outside the sandbox, which is faster",
] as const;

/** What the PROBLEM argument stands for, whether it is a package or a problem on a site. */
export interface Problem
  extends Pick<ProblemSpec, "groups" | "comparison" | "module" | "checker" | "interactor"> {
  readonly name: string;
  /** Holds the module, and the tests once they are built. */
  readonly blobs: Blobs;
  /** Works on those blobs, and has the command's one runner. */
  readonly workshop: Workshop;
  /** The tests that exist without building. */
  readonly storedTests: readonly (TestCase & { inputPath: string })[];
  /** Builds every test, which takes a while. */
  build(signal?: AbortSignal): Promise<ProblemSpec>;
}

/** The problem of this slug in the data folder, if there is one. */
export async function onSite(
  terminal: Terminal,
  name: string,
  options?: { unlessFolder: boolean },
): Promise<StoredProblem | undefined> {
  if (isPath(name) || !existsSync(terminal.dataFolder)) return undefined;
  return (await import("./site.js")).storedProblem(terminal.dataFolder, name, options);
}

export async function withProblem<Value>(
  terminal: Terminal,
  name: string,
  work: (problem: Problem) => Promise<Value>,
  signal?: AbortSignal,
): Promise<Value> {
  const stored = await onSite(terminal, name);
  if (stored)
    return withWorkshop(terminal, stored, (workshop) => work(fromSpec(name, stored.spec, workshop)));
  return withPackage(terminal, name, (opened) =>
    withWorkshop(terminal, openStores(userCacheFolder()), async (workshop) =>
      work(await fromPackage(terminal, opened, workshop, signal)),
    ),
  );
}

/** A workshop that leaves nothing behind. */
export function withScratchWorkshop<Value>(
  terminal: Terminal,
  work: (workshop: Workshop) => Promise<Value>,
): Promise<Value> {
  return withTemporaryFolder((scratch) => withWorkshop(terminal, openStores(scratch), work));
}

/** Runs the problem's module on one-off data, which stays out of every cache. */
export async function withModule<Value>(
  { name, module, workshop }: Problem,
  work: (module: ModuleInfo, workshop: Workshop) => Promise<Value>,
): Promise<Value> {
  if (!module) throw new Refusal("unavailable", "package.command.noModule", { problem: name });
  return workshop.withScratch((scratch) => work(module, scratch));
}

export function referenceAnswer(problem: Problem, input: Buffer): Promise<Buffer> {
  return withModule(problem, async (module, workshop) => {
    const { answer } = await workshop.admit(module, await workshop.blobs.put(input));
    return workshop.blobs.read(answer);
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

function fromSpec(name: string, spec: ProblemSpec, workshop: Workshop): Problem {
  const { blobs } = workshop;
  const storedTests = spec.tests.map((test) => ({
    ...test,
    inputPath: blobs.path(test.input),
  }));
  return { ...spec, name, blobs, workshop, storedTests, build: async () => spec };
}

async function fromPackage(
  terminal: Terminal,
  { pkg, options }: OpenPackage,
  workshop: Workshop,
  early?: AbortSignal,
): Promise<Problem> {
  const { slug: name, groups, comparison } = pkg;
  const onProgress = showProgress(terminal, "package.command.building", name);
  const build = async (signal?: AbortSignal): Promise<ProblemSpec> =>
    (await buildProblem(pkg, workshop, { ...options, onProgress, signal })).spec;
  // A typed module is of use without its tests, which are many and slow to make.
  const module = await typedModuleOf(pkg, workshop, options.trusted);
  if (!module || pkg.checker || pkg.interactor) return fromSpec(name, await build(early), workshop);
  return { name, groups, comparison, module, blobs: workshop.blobs, workshop, storedTests: [], build };
}

export async function withWorkshop<Value>(
  { dataFolder }: Terminal,
  { blobsFolder, cacheFolder }: Stores,
  work: (workshop: Workshop) => Promise<Value>,
): Promise<Value> {
  const runner = lazyRunner(dataFolder);
  const workshop = new Workshop({ blobs: new Blobs(blobsFolder), cacheFolder, runner: runner.open });
  try {
    return await work(workshop);
  } finally {
    await runner.close();
    await workshop.close();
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
    withWorkshop(terminal, openStores(userCacheFolder()), async (workshop) => {
      const onProgress = showProgress(terminal, "package.command.building", pkg.slug);
      return work(pkg.slug, await buildProblem(pkg, workshop, { ...options, onProgress }), workshop.blobs);
    }),
  );
}
