import assert from "node:assert";
import { join } from "node:path";
import pLimit from "p-limit";
import {
  type BuiltProblem,
  type ModuleInfo,
  type ProblemSpec,
  SAMPLE_GROUP,
  type TestCase,
  type TestFiles,
} from "../rules/problem.js";
import { Refusal } from "../rules/refusal.js";
import type { PackageTest } from "./cases.js";
import { buildContent } from "./content.js";
import { keptTestDrawing } from "./drawings.js";
import type { CompiledModule, StoredFile } from "./jobs.js";
import type { ProblemPackage } from "./load.js";
import type { Workshop } from "./workshop.js";

type OnProgress = (done: number, total: number) => void;

const FILES_AT_ONCE = 4;

/** Puts all of a package into the blobs. The same package always gives the same result. */
export async function buildProblem(
  pkg: ProblemPackage,
  workshop: Workshop,
  onProgress?: OnProgress,
): Promise<BuiltProblem> {
  const spec = await buildSpec(pkg, workshop, onProgress);
  const { module } = spec;
  // Drawn now, while the threads are up, so that no reader has to start one.
  for (const test of spec.tests) {
    if (module && test.visibility === "sample") await keptTestDrawing(workshop, module, test);
  }
  return { content: await buildContent(pkg, workshop, module), spec, materials: { solutions: [] } };
}

async function buildSpec(
  pkg: ProblemPackage,
  workshop: Workshop,
  onProgress?: OnProgress,
): Promise<ProblemSpec> {
  const module = await moduleOf(pkg, workshop);
  const described = module?.groups ?? [];
  const { time_limit, memory, output } = pkg.settings.limits;
  return {
    timeLimitMs: Math.round(time_limit * 1000),
    memoryLimitMiB: memory,
    outputLimitMiB: output,
    ...(pkg.fileName && { fileName: pkg.fileName }),
    comparison: pkg.comparison,
    groups: pkg.groups.map((group) => {
      const label = described.find(({ name }) => name === group.name)?.label;
      return label ? { ...group, label } : group;
    }),
    defaultGroup: defaultGroupOf(pkg, module),
    tests: await buildTests(pkg, workshop, module, onProgress),
    ...(module && { module: { digest: module.digest, generators: module.generators, size: module.size } }),
    personal: pkg.personal,
  };
}

/** The package's compiled module, if it has one. A misspelt group would escape its limits, so it is refused. */
export async function moduleOf(pkg: ProblemPackage, workshop: Workshop): Promise<CompiledModule | undefined> {
  if (!pkg.hasModule) return undefined;
  const module = await workshop.compile(pkg.folder);
  const scored = pkg.groups.slice(1).map(({ name }) => name);
  const stray = module.groups.find(({ name }) => !scored.includes(name));
  if (stray) {
    throw new Refusal("invalid", "package.moduleUnknownGroup", {
      group: stray.name,
      groups: scored.join(", "),
    });
  }
  return module;
}

function defaultGroupOf(pkg: ProblemPackage, module: CompiledModule | undefined): string {
  const group = module?.groups.findLast(({ unrestricted }) => unrestricted) ?? pkg.groups.at(-1);
  assert(group, "A package always has a scored group");
  return group.name;
}

async function buildTests(
  pkg: ProblemPackage,
  workshop: Workshop,
  module: ModuleInfo | undefined,
  onProgress?: OnProgress,
): Promise<TestCase[]> {
  // Enough to keep every thread busy, yet few enough that a student's job never waits behind a whole build.
  const generating = pLimit(2 * workshop.workers);
  const reading = pLimit(FILES_AT_ONCE);
  const tests: TestCase[] = [];
  const failures: unknown[] = [];
  let done = 0;

  async function build(test: PackageTest, index: number): Promise<void> {
    if (failures.length > 0) return;
    try {
      const { name, group } = test;
      const files = await testFiles(pkg, workshop, module, test);
      const visibility = group === SAMPLE_GROUP ? "sample" : "secret";
      tests[index] = { name, group, visibility, ...files, ...("recipe" in test && { recipe: test.recipe }) };
      onProgress?.(++done, pkg.tests.length);
    } catch (error) {
      failures.push(error);
    }
  }

  onProgress?.(0, pkg.tests.length);
  // The largest go first, so that no thread is left alone with a long job at the end.
  const size = (test: PackageTest): number => ("recipe" in test ? test.recipe.size : 0);
  const largestFirst = [...pkg.tests.entries()].sort(([, one], [, other]) => size(other) - size(one));
  await Promise.all(
    largestFirst.map(([index, test]) => ("recipe" in test ? generating : reading)(build, test, index)),
  );
  if (failures.length > 0) throw failures[0];
  return tests;
}

async function testFiles(
  pkg: ProblemPackage,
  workshop: Workshop,
  module: ModuleInfo | undefined,
  test: PackageTest,
): Promise<TestFiles> {
  const store = (file: string): Promise<StoredFile> => workshop.storeTestData(join(pkg.folder, file));
  if ("inputFile" in test && test.answerFile) {
    const [input, answer] = await Promise.all([store(test.inputFile), store(test.answerFile)]);
    return { input: input.digest, answer: answer.digest, inputBytes: input.bytes };
  }
  assert(module, "Loading refuses a test that needs a missing module");
  if ("recipe" in test) return workshop.generate(module, test.recipe, test.group);
  const input = await store(test.inputFile);
  return inFile(test.inputFile, workshop.admit(module, input.digest, test.group));
}

/** Makes a refusal of this work name the file that it was about. */
export async function inFile<Value>(file: string, work: Promise<Value>): Promise<Value> {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(error.code, "package.inFile", { file, reason: error.reason });
  }
}
