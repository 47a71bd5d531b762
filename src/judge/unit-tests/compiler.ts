// The tests that are shown run in a build that lacks the others, so that nothing they print can give those away.
import { readFile } from "node:fs/promises";
import pLimit from "p-limit";
import type { Blobs } from "../../blobs/blobs.js";
import type { Compilation, Compiler, Execution, Program, Source } from "../../languages/types.js";
import { message } from "../../rules/message.js";
import type { ProblemSpec } from "../../rules/problems/problem.js";
import { FRAMEWORKS, type FrameworkId, type UnitTests } from "../../rules/problems/unit-tests/frameworks.js";
import type { Turn } from "../../sandbox/types.js";
import { LARGEST_BATCH, runBatch } from "./batches.js";
import { dialectOf } from "./dialects/index.js";
import { compileSuite } from "./suite.js";

const ERROR_LINE = /\berror\b|undefined reference|^ +(symbol|location|required|found):/;
const MOST_ERROR_LINES = 6;
const LONGEST_ERROR_LINE = 160;

interface Case {
  readonly id: string;
  readonly shown: boolean;
  /** Equal for tests that may share a process. */
  readonly terms: string;
}

interface Builds {
  readonly shown: Program;
  readonly hidden: Program;
}

export type TestedSpec = Partial<Pick<ProblemSpec, "tests" | "requiredFiles">> & {
  readonly unitTests: UnitTests;
};

async function casesOf({ tests = [] }: TestedSpec, blobs: Blobs): Promise<Case[]> {
  const ids = await blobs.readEach(tests.map(({ name, input }) => [name, input]));
  return tests.map(({ visibility, timeLimitMs, memoryLimitMiB }, index) => {
    const shown = visibility === "sample";
    return { id: String(ids[index]?.[1]), shown, terms: [shown, timeLimitMs, memoryLimitMiB].join() };
  });
}

/** Runs a test whose id is in the file `input`. Those that can follow it in its process do, and are remembered. */
function testRunner(builds: Builds, framework: FrameworkId, cases: readonly Case[]): Program["run"] {
  const known = new Map<string, Execution>();
  const { batches } = dialectOf(framework);
  const inTurn = pLimit(batches ? 1 : Number.POSITIVE_INFINITY);
  return async (input, limits, turn) => {
    const id = await readFile(input, "utf8");
    const index = cases.findIndex((one) => one.id === id);
    const { shown, terms } = cases[index] ?? {};
    return inTurn(async () => {
      while (!known.has(id)) {
        const later = batches
          ? cases.slice(index + 1).filter((one) => one.terms === terms && !known.has(one.id))
          : [];
        const ids = [id, ...later.map((one) => one.id)].slice(0, LARGEST_BATCH);
        const ran = await runBatch(shown ? builds.shown : builds.hidden, framework, ids, limits, turn);
        for (const [place, execution] of ran.entries()) known.set(ids[place] ?? id, execution);
      }
      return known.get(id) as Execution;
    });
  };
}

/** A submission can make a C++ compiler recite the code that includes it, so little of that log is passed on. */
function withHiddenErrors({ log, cause }: Compilation): Compilation {
  const lines = log.split("\n").filter((line) => ERROR_LINE.test(line));
  const told = lines.slice(0, MOST_ERROR_LINES).map((line) => line.slice(0, LONGEST_ERROR_LINE));
  return { log: told.join("\n"), cause: cause ?? message("framework.hiddenDoNotCompile") };
}

/** Compiles a submission to a unit-test problem. Its program's input is a test's id, and its output a message. */
export async function compileForUnitTests(
  spec: TestedSpec,
  { language, source }: { readonly language: string; readonly source: Source },
  { compiler, blobs }: { readonly compiler: Compiler; readonly blobs: Blobs },
  turn?: Turn,
): Promise<Compilation> {
  const { framework, bodies } = spec.unitTests;
  if (language !== spec.unitTests.language)
    return { log: "", cause: message("framework.wrongLanguage", { framework: FRAMEWORKS[framework].name }) };
  const files = Object.fromEntries(await blobs.readEach(Object.entries(spec.unitTests.files)));
  const suite = { unitTests: { ...spec.unitTests, files }, requiredFiles: spec.requiredFiles ?? [] };
  const cases = await casesOf(spec, blobs);
  const shownIds = new Set(cases.filter(({ shown }) => shown).map(({ id }) => id));
  const secret = bodies.filter(({ tests }) => !tests.some((id) => shownIds.has(id)));

  const first = await compileSuite(suite, source, secret, compiler, turn);
  const shown = first.program;
  if (!shown) return first;
  let hidden: Program | undefined;
  try {
    const needsWhole = secret.length > 0 && shownIds.size < cases.length;
    const whole = needsWhole ? await compileSuite(suite, source, [], compiler, turn) : first;
    hidden = whole.program;
    if (!hidden) return withHiddenErrors(whole);
  } finally {
    if (!hidden) await shown.discard();
  }
  const builds = { shown, hidden };
  const discard = async (): Promise<void> => {
    await Promise.all([...new Set(Object.values(builds))].map((build) => build.discard()));
  };
  return { ...first, program: { ...shown, run: testRunner(builds, framework, cases), discard } };
}
