import { existsSync, statSync } from "node:fs";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, dirname, join, parse, posix } from "node:path";
import { Blobs } from "../blobs/blobs.js";
import { buildProblem, moduleOf } from "../packages/build.js";
import { SETTINGS_FILE } from "../packages/layout.js";
import { findPackages, loadPackage, type ProblemPackage } from "../packages/load.js";
import { Workshop } from "../packages/workshop.js";
import { shipped } from "../resources/paths.js";
import { message } from "../rules/message.js";
import type { Comparison, Group, ModuleInfo, ProblemSpec } from "../rules/problem.js";
import { Refusal } from "../rules/refusal.js";
import { userCacheFolder } from "./cache.js";
import { lazyRunner } from "./runner.js";
import type { StoredProblem } from "./site.js";
import type { Terminal } from "./terminal.js";

export const PROBLEM_HELP = "a slug, or the path of a package folder or zip";

/** What the PROBLEM argument stands for, whether it is a package or a problem on a site. */
export interface Problem {
  readonly name: string;
  readonly groups: readonly Group[];
  readonly comparison: Comparison;
  readonly module?: ModuleInfo;
  /** Holds the module, and the tests once they are built. */
  readonly blobs: Blobs;
  /** Works on those blobs. */
  readonly workshop: Workshop;
  /** The tests that exist without building. */
  readonly storedTests: readonly { name: string; group: string; inputPath: string; answerPath: string }[];
  /** Builds every test, which takes a while. */
  build(signal?: AbortSignal): Promise<ProblemSpec>;
}

export async function withProblem<Value>(
  terminal: Terminal,
  name: string,
  work: (problem: Problem) => Promise<Value>,
): Promise<Value> {
  if (!isPath(name) && existsSync(terminal.dataFolder)) {
    const { storedProblem } = await import("./site.js");
    const stored = await storedProblem(terminal.dataFolder, name);
    if (stored) return withWorkshop(terminal, stored, (workshop) => work(fromSite(name, stored, workshop)));
  }
  return withPackage(terminal, name, (pkg) =>
    withWorkshop(terminal, foldersIn(userCacheFolder()), async (workshop) =>
      work(await fromPackage(terminal, pkg, workshop)),
    ),
  );
}

export async function withPackage<Value>(
  terminal: Terminal,
  name: string,
  work: (pkg: ProblemPackage) => Promise<Value>,
): Promise<Value> {
  if (isFile(name)) {
    return withScratchFolder(async (scratch) =>
      work(await loadPackage(await unzip(terminal, name, scratch))),
    );
  }
  return work(await loadPackage(isPath(name) ? name : folderOfSlug(terminal, name)));
}

/** A workshop that leaves nothing behind. */
export function withScratchWorkshop<Value>(
  terminal: Terminal,
  work: (workshop: Workshop) => Promise<Value>,
): Promise<Value> {
  return withScratchFolder((scratch) => withWorkshop(terminal, foldersIn(scratch), work));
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

export function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

/** A bare word is a path only if a package or an archive of that name is here. */
function isPath(name: string): boolean {
  return basename(name) !== name || existsSync(join(name, SETTINGS_FILE)) || isFile(name);
}

function folderOfSlug({ dataFolder }: Terminal, slug: string): string {
  const folders = [join(dataFolder, "problems"), shipped("problems")].flatMap(findPackages);
  const folder = folders.find((path) => basename(path) === slug);
  if (folder) return folder;
  const problems = [...new Set(folders.map((path) => basename(path)))].join(", ");
  throw new Refusal("not_found", "package.command.unknownProblem", { problem: slug, problems });
}

/** Gives the package's folder. The zip may wrap it in one directory. */
async function unzip(terminal: Terminal, path: string, scratch: string): Promise<string> {
  const { unpackUploads } = await import("../files/uploads.js");
  const { files, skipped } = await unpackUploads([{ name: basename(path), bytes: await readFile(path) }]);
  for (const reason of skipped) terminal.tell(reason);
  const tops = files.filter(({ name }) => name.replace(/^[^/]+\//, "") === SETTINGS_FILE);
  const [top] = tops;
  if (!top || basename(path) === SETTINGS_FILE)
    throw new Refusal("not_found", "package.notAPackage", { path });
  if (tops.length > 1) throw new Refusal("bad_request", "package.command.manyPackages", { path });

  const root = join(scratch, parse(path).name.replace(/^\.+/, ""));
  for (const { name, bytes } of files) {
    await mkdir(dirname(join(root, name)), { recursive: true });
    await writeFile(join(root, name), bytes);
  }
  return join(root, posix.dirname(top.name));
}

function fromSite(name: string, { spec }: StoredProblem, workshop: Workshop): Problem {
  const { blobs } = workshop;
  const storedTests = spec.tests.map((test) => ({
    ...test,
    inputPath: blobs.path(test.input),
    answerPath: blobs.path(test.answer),
  }));
  return { ...spec, name, blobs, workshop, storedTests, build: async () => spec };
}

async function fromPackage(terminal: Terminal, pkg: ProblemPackage, workshop: Workshop): Promise<Problem> {
  const { slug, folder, groups, comparison } = pkg;
  const onProgress = showProgress(terminal, "package.command.building", slug);
  return {
    name: slug,
    groups,
    comparison,
    module: await moduleOf(pkg, workshop),
    blobs: workshop.blobs,
    workshop,
    storedTests: pkg.tests.flatMap((test) =>
      "inputFile" in test && test.answerFile
        ? { ...test, inputPath: join(folder, test.inputFile), answerPath: join(folder, test.answerFile) }
        : [],
    ),
    async build(signal): Promise<ProblemSpec> {
      const { spec } = await buildProblem(pkg, workshop, (done, total) => {
        signal?.throwIfAborted();
        onProgress(done, total);
      });
      return spec;
    },
  };
}

type Folders = Pick<StoredProblem, "blobsFolder" | "cacheFolder">;

function foldersIn(folder: string): Folders {
  return { blobsFolder: join(folder, "blobs"), cacheFolder: join(folder, "cache") };
}

async function withWorkshop<Value>(
  { dataFolder }: Terminal,
  { blobsFolder, cacheFolder }: Folders,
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

async function withScratchFolder<Value>(work: (folder: string) => Promise<Value>): Promise<Value> {
  const folder = await mkdtemp(join(tmpdir(), "assay-"));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
