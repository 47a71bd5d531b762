// Turns test files and a solution into a problem, for a package and for the editor alike.

import { digestOf } from "../blobs/blobs.js";
import { withoutBom } from "../files/text.js";
import { bytesOf, type TreeFile } from "../files/tree.js";
import {
  type Discovery,
  discoverTests,
  FailingSolution,
  type FoundTest,
} from "../judge/unit-tests/discover.js";
import type { Source } from "../languages/types.js";
import type { WorkPool } from "../pool/work-pool.js";
import { counted, type Message, message } from "../rules/message.js";
import { PLAN_FILE } from "../rules/problems/package-files.js";
import type { ExampleSolution, ProblemSpec, TestCase } from "../rules/problems/problem.js";
import { testNamer } from "../rules/problems/tests/names.js";
import {
  grouped,
  SCORED_GROUP,
  type UnitTestSettings,
  withSettings,
} from "../rules/problems/unit-tests/settings.js";
import { Refusal } from "../rules/refusal.js";
import type { PackagedUnitTests } from "./package.js";
import { ACCEPTED } from "./promises.js";

/** In a package's `unit_tests`, the key that stands for every test. */
const EVERY_TEST = "*";
const LONGEST_DETAIL = 500;

/** Files by their paths. */
export type Contents = ReadonlyMap<string, Buffer>;

/** A test as its file has it, before any setting. */
export interface NamedTest {
  readonly id: string;
  readonly test: TestCase;
}

export interface Found extends Omit<Discovery, "tests"> {
  readonly tests: readonly NamedTest[];
  readonly solution: ExampleSolution;
}

type UnitParts = Pick<
  ProblemSpec,
  "unitTests" | "requiredFiles" | "languages" | "groups" | "tests" | "defaultGroup"
>;

function named(tests: readonly FoundTest[]): NamedTest[] {
  const nameOf = testNamer([]);
  return tests.map(({ id, title, input, answer, inputBytes }) => ({
    id,
    test: {
      name: nameOf(title),
      group: SCORED_GROUP,
      visibility: "sample",
      input,
      answer,
      inputBytes,
      title,
    },
  }));
}

/** A lone file goes by the name that the tests use, whatever its own. */
function sourceOf(solution: Contents): Source {
  const [first, second] = solution;
  if (!first) throw new Refusal("invalid", "unit.error.noSolution");
  return second ? { main: first[0], files: solution } : first[1];
}

/** By halves, since hundreds of messages may not nest one inside the next. */
function onLines(lines: readonly Message[]): Message | string {
  if (lines.length < 2) return lines[0] ?? "";
  const half = lines.length >> 1;
  return message("unit.fails.lines", {
    first: onLines(lines.slice(0, half)),
    second: onLines(lines.slice(half)),
  });
}

function listingEveryTest(error: unknown): never {
  if (!(error instanceof FailingSolution)) throw error;
  const lines = error.tests.map(({ title, verdict, feedback, note }) => {
    if (verdict === "AC") return message("unit.fails.passed", { title });
    const detail = note ?? feedback?.trim().slice(0, LONGEST_DETAIL).replaceAll("\n", "\n    ");
    return message("unit.fails.failed", { title, detail: detail ?? message(`site.verdict.${verdict}`) });
  });
  const failed = error.tests.filter(({ verdict }) => verdict !== "AC").length;
  throw new Refusal("invalid", "unit.fails.heading", { failed, total: lines.length, lines: onLines(lines) });
}

/** Runs the framework on the solution. What it finds is kept, as a folder's package is built at every start. */
export async function findUnitTests(
  files: Contents,
  solution: Contents,
  spec: ProblemSpec,
  pool: WorkPool,
): Promise<Found> {
  if (files.size === 0) throw new Refusal("invalid", "unit.error.noFiles");
  const { blobs } = pool;
  const source = sourceOf(solution);
  const digests = (contents: Contents): string[][] =>
    [...contents].map(([name, bytes]) => [name, digestOf(bytes)]);
  const { tests: former, groups, unitTests, requiredFiles, languages, ...terms } = spec;
  const { tests, ...discovery } = await pool.memo.get<Discovery>(
    ["unit tests", digests(files), digests(solution), terms],
    (kept) =>
      [
        ...Object.values(kept.unitTests.files),
        ...kept.tests.flatMap(({ input, answer }) => [input, answer]),
      ].every((digest) => blobs.has(digest)),
    async () =>
      discoverTests(files, source, spec, { compiler: await pool.runner(), blobs }).catch(listingEveryTest),
  );
  const [main = "", ...others] = discovery.requiredFiles;
  const given = [main, ...others].find((name) => files.has(name));
  if (given) throw new Refusal("invalid", "unit.error.solutionAmongTests", { name: given });

  const stored: [string, string][] = [];
  for (const [name, bytes] of solution)
    stored.push([solution.size > 1 ? name : main, await blobs.put(bytes)]);
  const start = stored.find(([name]) => name === main) ?? stored[0];
  const program = {
    language: discovery.unitTests.language,
    main: start?.[0] ?? main,
    files: Object.fromEntries(stored),
  };
  const name = `${ACCEPTED}/${main.replaceAll("/", "-")}`;
  return { ...discovery, tests: named(tests), solution: { name, folder: ACCEPTED, program } };
}

/** `tests` are those that were found, with their settings. */
export function unitParts({ unitTests, requiredFiles }: Found, tests: readonly TestCase[]): UnitParts {
  return {
    unitTests,
    requiredFiles,
    languages: [unitTests.language],
    ...grouped(tests),
    defaultGroup: SCORED_GROUP,
  };
}

export function skippedNotes({ skipped }: Found): Message[] {
  return counted("unit.note.skipped", skipped.length, { names: skipped.join(", ") });
}

/** An author may write a test's id or title, or only the name of its function or class. */
function isCalled(key: string, { id, test }: NamedTest): boolean {
  const parts = id.replace(/\[.*|\(.*/s, "").split(/::|[#.]/);
  return key === id || key === test.title || parts.includes(key);
}

/** A key that names no test is refused, since the test that it means to hide would be shown. */
function withPackageSettings(
  tests: readonly NamedTest[],
  settings: PackagedUnitTests["settings"],
): TestCase[] {
  const keys = Object.keys(settings).filter((key) => key !== EVERY_TEST);
  const names = new Set(tests.map(({ test }) => test.name));
  const applies = (key: string, found: NamedTest): boolean =>
    names.has(key) ? key === found.test.name : isCalled(key, found);
  const stray = keys.find((key) => !tests.some((found) => applies(key, found)));
  if (stray !== undefined)
    throw new Refusal("invalid", "unit.error.noSuchKey", {
      file: PLAN_FILE,
      name: stray,
      names: [...names].join(", "),
    });
  return tests.map((found) => {
    const own = [EVERY_TEST, ...keys.filter((key) => applies(key, found))].map((key) => settings[key]);
    return own.reduce((test: TestCase, each?: UnitTestSettings) => withSettings(test, each), found.test);
  });
}

async function contentsOf(files: Readonly<Record<string, TreeFile>>): Promise<Contents> {
  const contents = new Map<string, Buffer>();
  for (const [name, file] of Object.entries(files)) contents.set(name, withoutBom(await bytesOf(file)));
  return contents;
}

/** The tests that a package's files hold, and its solution as an example. */
export async function buildUnitTests(
  { files, solution, settings }: PackagedUnitTests,
  spec: ProblemSpec,
  pool: WorkPool,
  skipped: Message[],
): Promise<{ parts: UnitParts; solution: ExampleSolution }> {
  const found = await findUnitTests(await contentsOf(files), await contentsOf(solution), spec, pool);
  skipped.push(...skippedNotes(found));
  return { parts: unitParts(found, withPackageSettings(found.tests, settings)), solution: found.solution };
}
