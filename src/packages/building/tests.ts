import { readFile, stat } from "node:fs/promises";
import pLimit from "p-limit";
import { type StoredData, storeTestData } from "../../blobs/test-data.js";
import { fileHolding, type TreeFile } from "../../files/tree.js";
import type { WorkPool } from "../../pool/work-pool.js";
import {
  hasSolver,
  type ModuleInfo,
  SAMPLE_GROUP,
  type TestCase,
  type TestDisplay,
  type TestFiles,
} from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";
import { inFile } from "../in-file.js";
import type { PackageTest, ProblemPackage, ScriptedTest } from "../package.js";
import { type ProgramStore, storedFiles } from "./store.js";

const FILES_AT_ONCE = 8;
/** A smaller file is read in less time than it takes to look it up. */
const REMEMBERED_BYTES = 128 * 1024;

/** A big file of a folder is read again only once it has been touched. */
async function storeFile(pool: WorkPool, file: TreeFile): Promise<StoredData> {
  const { blobs } = pool;
  if (!file.path || file.size <= REMEMBERED_BYTES) return storeTestData(blobs, file);
  const { size, ino, mtimeMs, ctimeMs } = await stat(file.path);
  return pool.memo.get<StoredData>(
    ["store", file.path, size, ino, mtimeMs, ctimeMs],
    ({ digest, tidied }) => tidied !== undefined && blobs.has(digest),
    () => storeTestData(blobs, file),
  );
}

/** What a program printed: an input, `mark` and the answer. */
async function splitAt(mark: string, printed: Buffer, file: string, { blobs }: WorkPool): Promise<TestFiles> {
  const at = printed.lastIndexOf(mark);
  if (at < 0) throw new Refusal("invalid", "package.noAnswer", { file });
  const input = await storeTestData(blobs, fileHolding(file, printed.subarray(0, at)));
  const answer = await storeTestData(blobs, fileHolding(file, printed.subarray(at + mark.length)));
  return { input: input.digest, answer: answer.digest, inputBytes: input.bytes };
}

function caseOf(test: PackageTest, files: TestFiles): TestCase {
  const { name, group, shown, handout, points, timeLimitMs, memoryLimitMiB, comparison, checkerArgs } = test;
  const terms = Object.entries({ points, timeLimitMs, memoryLimitMiB, comparison, checkerArgs });
  const unshown = handout ? "handout" : "secret";
  return {
    name,
    group,
    visibility: group === SAMPLE_GROUP || shown ? "sample" : unshown,
    ...files,
    ...("recipe" in test && { recipe: test.recipe }),
    ...Object.fromEntries(terms.filter(([, value]) => value !== undefined)),
  };
}

/** What its package says students see of a test. */
async function displayOf(
  { title, display, fullFeedback, hint }: PackageTest,
  pool: WorkPool,
): Promise<TestDisplay> {
  return {
    ...(title && { title }),
    ...(display && { display: await storedFiles(pool.blobs, display) }),
    ...(fullFeedback !== undefined && { fullFeedback }),
    ...(hint && { hint }),
  };
}

interface Options {
  readonly onProgress?: (done: number, total: number) => void;
  readonly signal?: AbortSignal;
  /** Collects the files that were not stored byte for byte. */
  readonly tidied?: Set<TreeFile>;
}

export async function buildTests(
  pkg: ProblemPackage,
  programs: ProgramStore,
  module: ModuleInfo | undefined,
  { onProgress, signal, tidied }: Options,
): Promise<TestCase[]> {
  const { pool } = programs;
  // Links make many tests of one file.
  const stored = new Map<TreeFile, Promise<StoredData>>();
  async function store(file: TreeFile): Promise<StoredData> {
    const storing = stored.get(file) ?? storeFile(pool, file);
    stored.set(file, storing);
    const data = await storing;
    if (data.tidied) tidied?.add(file);
    return data;
  }

  async function printedFor({ name, command }: ScriptedTest): Promise<Omit<StoredData, "tidied">> {
    const stdin = command.stdin && (await store(command.stdin)).digest;
    return inFile(name, pool.printedBy(await programs.compiled(command.program), command.args, stdin));
  }

  async function filesOf(test: PackageTest): Promise<TestFiles> {
    if ("recipe" in test) {
      if (!module) throw new Refusal("invalid", "package.planWithoutModule");
      return pool.generate(module, test.recipe, test.group);
    }
    const file = "input" in test ? test.input.name : test.name;
    const input = "input" in test ? await store(test.input) : await printedFor(test);
    const mark = "command" in test && test.command.answerAfter;
    if (mark) return splitAt(mark, await readFile(pool.blobs.path(input.digest)), file, pool);
    if (test.answer)
      return { input: input.digest, answer: (await store(test.answer)).digest, inputBytes: input.bytes };
    if (!hasSolver(module)) throw new Refusal("invalid", "package.noAnswer", { file });
    const admit = (): Promise<TestFiles> => inFile(file, pool.admit(module, input.digest, test.group));
    return pool.memo.get<TestFiles>(
      ["admit", module.digest, input.digest, test.group],
      (kept) => pool.blobs.has(kept.input) && pool.blobs.has(kept.answer),
      admit,
    );
  }

  const tests: TestCase[] = [];
  const failures: unknown[] = [];
  let done = 0;
  async function build(test: PackageTest, index: number): Promise<void> {
    if (failures.length > 0) return;
    try {
      signal?.throwIfAborted();
      tests[index] = { ...caseOf(test, await filesOf(test)), ...(await displayOf(test, pool)) };
      onProgress?.(++done, pkg.tests.length);
    } catch (error) {
      failures.push(error);
    }
  }

  // Enough to keep every thread busy, yet few enough that a student's job never waits behind a whole build.
  const running = pLimit(2 * pool.workers);
  const reading = pLimit(FILES_AT_ONCE);
  onProgress?.(0, pkg.tests.length);
  // The largest go first, so that no thread is left alone with a long job at the end.
  const size = (test: PackageTest): number => ("recipe" in test ? test.recipe.size : 0);
  const largestFirst = [...pkg.tests.entries()].sort(([, one], [, other]) => size(other) - size(one));
  await Promise.all(
    largestFirst.map(([index, test]) =>
      ("input" in test && test.answer ? reading : running)(build, test, index),
    ),
  );
  if (failures.length > 0) throw failures[0];
  return tests;
}
