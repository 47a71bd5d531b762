import type { Blobs } from "../../blobs/blobs.js";
import { shortened } from "../../languages/logs.js";
import type { Compiler, Execution, Program, RunLimits, Source } from "../../languages/types.js";
import type { TestResult } from "../../rules/judging/verdict.js";
import { message } from "../../rules/message.js";
import type { TestFiles } from "../../rules/problems/problem.js";
import { FRAMEWORKS, type TestBody, type UnitTests } from "../../rules/problems/unit-tests/frameworks.js";
import { Refusal } from "../../rules/refusal.js";
import { LARGEST_BATCH, runBatch, SKIPPED } from "./batches.js";
import { type Place, startOfLine } from "./dialect.js";
import { dialectOf } from "./dialects/index.js";
import { inspectTests } from "./inspect.js";
import { compileSuite, textsOf } from "./suite.js";
import { exchange } from "./wire.js";

const MOST_TESTS = 500;
/** JUnit knows its tests only once it has run them all. */
const LISTING_MS = 15_000;
const LOG_BYTES = 2000;

export interface FoundTest extends TestFiles {
  readonly id: string;
  readonly title: string;
}

export interface Discovery {
  readonly unitTests: UnitTests;
  /** What a submission must hold, its main file first. */
  readonly requiredFiles: readonly string[];
  /** In the order of the files. The solution passes them all. */
  readonly tests: readonly FoundTest[];
  /** The titles of those left out, because the framework skips them or expects them to fail. */
  readonly skipped: readonly string[];
  readonly slowestMs: number;
}

interface Listed extends Place {
  readonly id: string;
  readonly title: string;
}

interface TriedTest extends Pick<TestResult, "verdict" | "feedback" | "note"> {
  readonly title: string;
}

export class FailingSolution extends Refusal {
  constructor(
    /** Those that it passed too. */
    readonly tests: readonly TriedTest[],
    { title, verdict, feedback, note }: TriedTest,
  ) {
    const detail = note ?? feedback ?? "";
    super("invalid", "framework.solutionFails", {
      title,
      verdict: message(`site.verdict.${verdict}`),
      detail,
    });
  }
}

async function listTests(
  program: Program,
  unitTests: UnitTests<Buffer>,
  limits: RunLimits,
): Promise<Listed[]> {
  const { framework, testFiles: names } = unitTests;
  const roomy = { ...limits, timeLimitMs: Math.max(limits.timeLimitMs, LISTING_MS) };
  const { execution, reports } = await exchange(program, { framework, verb: "list", names }, roomy);
  const [[why] = []] = reports("unlisted");
  if (why !== undefined || execution.verdict) {
    const log = why ?? (execution.log || message(`site.verdict.${execution.verdict}`));
    throw new Refusal("invalid", "framework.notListed", { framework: FRAMEWORKS[framework].name, log });
  }
  const dialect = dialectOf(framework);
  const texts = textsOf(Object.entries(unitTests.files), dialect);
  const found = reports("found").flatMap(([id = "", file = "", where = "", title = "", context = ""]) => {
    const place = dialect.placeOf ? dialect.placeOf(file, where, texts) : { file, line: Number(where) };
    // The solution may have tests of its own, which students do not.
    const isGiven = [place?.file, ...id.split(/::| > /, 1)].some((name) => name && texts.has(name));
    return place && isGiven ? { id, title, context, ...place } : [];
  });
  if (found.length > MOST_TESTS)
    throw new Refusal("too_large", "framework.tooMany", { count: found.length, limit: MOST_TESTS });
  found.sort((one, other) => names.indexOf(one.file) - names.indexOf(other.file) || one.line - other.line);
  return withDistinctTitles(found);
}

/** Tests of one name are told apart by their class or file, or else by a number. */
function withDistinctTitles(tests: readonly (Listed & { readonly context: string })[]): Listed[] {
  return tests.map((test) => {
    const namesakes = tests.filter(({ title }) => title === test.title);
    const twins = namesakes.filter(({ context }) => context === test.context);
    const prefix = twins.length < namesakes.length ? `${test.context} › ` : "";
    const suffix = twins[0] === test ? "" : ` (${twins.indexOf(test) + 1})`;
    return { ...test, title: prefix + test.title + suffix };
  });
}

async function bodiesOf(
  listed: readonly Listed[],
  { framework, files }: UnitTests<Buffer>,
): Promise<TestBody[]> {
  const dialect = dialectOf(framework);
  const texts = textsOf(Object.entries(files), dialect);
  const bodies: TestBody[] = [];
  for (const [file, text] of texts) {
    const here = listed.filter((test) => test.file === file);
    const bodyAt = await dialect.bodies(text, texts);
    let end = 0;
    for (const line of new Set(here.map((test) => test.line))) {
      const span = bodyAt(line);
      if (!span || span.from < end) continue;
      end = span.to;
      const within = here.filter((test) => test.line >= line && startOfLine(text, test.line) < span.to);
      bodies.push({ file, ...span, tests: within.map(({ id }) => id) });
    }
  }
  return bodies;
}

/** Runs every test as a submission's would be. Refuses if the solution fails any. */
async function tryAll(
  program: Program,
  { framework }: UnitTests<Buffer>,
  listed: readonly Listed[],
  limits: RunLimits,
): Promise<Execution[]> {
  const runs: Execution[] = [];
  const most = dialectOf(framework).batches ? LARGEST_BATCH : 1;
  while (runs.length < listed.length) {
    const ids = listed.slice(runs.length, runs.length + most).map(({ id }) => id);
    runs.push(...(await runBatch(program, framework, ids, limits)));
  }
  const tried = runs.flatMap(({ verdict: fault, output, log, cause }, index): TriedTest[] => {
    const verdict = fault ?? "AC";
    const feedback = verdict === "AC" ? undefined : output.head.toString() || log || undefined;
    return cause?.key === SKIPPED
      ? []
      : [{ title: listed[index]?.title ?? "", verdict, feedback, note: cause }];
  });
  const failed = tried.find(({ verdict }) => verdict !== "AC");
  if (failed) throw new FailingSolution(tried, failed);
  return runs;
}

/** Finds the tests in an instructor's files by running their framework with a solution, and stores what they need. */
export async function discoverTests(
  files: ReadonlyMap<string, Buffer>,
  solution: Source,
  limits: RunLimits,
  { compiler, blobs }: { readonly compiler: Compiler; readonly blobs: Blobs },
): Promise<Discovery> {
  const suite = inspectTests(files, solution);
  const { unitTests, requiredFiles } = suite;
  const { program, log, cause } = await compileSuite(suite, solution, [], compiler);
  if (!program)
    throw new Refusal("invalid", "framework.notCompiled", {
      log: shortened(log, LOG_BYTES) || (cause ?? ""),
    });
  try {
    const listed = await listTests(program, unitTests, limits);
    const runs = await tryAll(program, unitTests, listed, limits);
    const passed = listed.filter((_, index) => !runs[index]?.verdict);
    if (passed.length === 0) {
      const values = {
        framework: FRAMEWORKS[unitTests.framework].name,
        files: unitTests.testFiles.join(", "),
      };
      throw new Refusal("invalid", "framework.noTests", values);
    }
    const stored: Record<string, string> = {};
    for (const [name, bytes] of Object.entries(unitTests.files)) stored[name] = await blobs.put(bytes);
    const answer = await blobs.put("");
    const tests: FoundTest[] = [];
    for (const { id, title } of passed)
      tests.push({ id, title, input: await blobs.put(id), answer, inputBytes: Buffer.byteLength(id) });
    return {
      unitTests: { ...unitTests, files: stored, bodies: await bodiesOf(listed, unitTests) },
      requiredFiles,
      tests,
      skipped: listed.filter((test) => !passed.includes(test)).map(({ title }) => title),
      slowestMs: Math.ceil(Math.max(...runs.map(({ timeMs }) => timeMs))),
    };
  } finally {
    await program.discard();
  }
}
