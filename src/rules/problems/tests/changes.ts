import { keyOf } from "../../judging/programs.js";
import { type Message, message } from "../../message.js";
import { Refusal } from "../../refusal.js";
import type { VersionSources } from "../authoring/sources.js";
import { kindOf } from "../kinds/index.js";
import type { Digest, Materials, ProblemSpec, TestCase } from "../problem.js";
import { untestedGroups } from "../states.js";
import {
  editedTests,
  emptyGroups,
  type Move,
  reconciled,
  type TestEdits,
  titled,
  withEdits,
} from "./edits.js";
import { testNamer } from "./names.js";

/** Other tests together with what they follow from, such as the calls of a function problem and its solver. */
export interface Rewrite extends VersionSources {
  readonly kind: "rewrite";
  /** The version that it was made from. */
  readonly versionId: number;
  readonly what: Message;
  /** Saved even if no version is made. */
  readonly materials?: Partial<Materials>;
}

export type TestOperation =
  | Rewrite
  /** The names are only wishes until the change is applied. */
  | { readonly kind: "add"; readonly tests: readonly TestCase[] }
  | { readonly kind: "move"; readonly moves: readonly Move[] }
  | { readonly kind: "remove"; readonly names: readonly string[] };

/** A change that has been validated and solved but not yet applied, as plain JSON. */
export interface TestChange {
  readonly slug: string;
  /** The module that validated and solved it. */
  readonly module?: Digest;
  readonly operation: TestOperation;
  /** Files of an upload that were left out and why, and other warnings from preparing it. */
  readonly skipped: readonly Message[];
}

export interface TestOutcome {
  /** The problem's version afterwards. */
  readonly version: number;
  /** Each test that was asked for; `changed` is false if it was already so. */
  readonly tests: readonly (TestCase & { readonly changed: boolean })[];
  readonly summary: Message;
  readonly warnings: readonly Message[];
}

type Effect = Pick<TestOutcome, "tests" | "warnings"> & { readonly edits: TestEdits };

/**
 * What a change does to a problem's edits. Refuses one that no longer fits, or that empties a group:
 * only a problem that is `unused` may lose the last of the tests that were added to one.
 */
export function effectOf(
  change: TestChange,
  packageSpec: ProblemSpec,
  stored: TestEdits,
  unused = false,
): Effect {
  const { operation } = change;
  const edits = reconciled(packageSpec, stored);
  const before = editedTests(packageSpec, edits);
  if (change.module !== packageSpec.module?.digest) throw stale();
  if (operation.kind === "rewrite")
    return rewriting(operation, withEdits(packageSpec, edits), change, unused);
  const places =
    operation.kind === "add" ? operation.tests : operation.kind === "move" ? operation.moves : [];
  if (places.some(({ group }) => !packageSpec.groups.some(({ name }) => name === group))) throw stale();
  const effect =
    operation.kind === "add"
      ? adding(operation.tests, before, edits)
      : operation.kind === "move"
        ? moving(operation.moves, before, edits)
        : removing(operation.names, before, edits);

  const after = editedTests(packageSpec, effect.edits);
  const emptyBefore = emptyGroups(packageSpec.groups, before);
  const mayEmpty = [...emptyBefore, ...(unused ? emptyGroups(packageSpec.groups, packageSpec.tests) : [])];
  const group = emptyGroups(packageSpec.groups, after).find((name) => !mayEmpty.includes(name));
  if (group !== undefined) throw new Refusal("conflict", "tests.error.lastOfGroup", { group });
  return {
    ...effect,
    edits: kindOf(packageSpec).handsOutTests
      ? withOwnVisibility(packageSpec, edits, effect.edits)
      : effect.edits,
    warnings: [...change.skipped, ...effect.warnings, ...givenAway(before, after)],
  };
}

/** An output-only problem hands out a test whether or not its author would, so that is not stored as a choice. */
function withOwnVisibility(spec: ProblemSpec, was: TestEdits, now: TestEdits): TestEdits {
  const own = new Map(editedTests(spec, was, false).map(({ name, visibility }) => [name, visibility]));
  const stored = <Test extends Move>(test: Test): Test =>
    test.visibility === "handout" ? { ...test, visibility: own.get(test.name) ?? "secret" } : test;
  return { ...now, added: now.added.map(stored), moved: now.moved.map(stored) };
}

function stale(): Refusal {
  return new Refusal("conflict", "tests.error.stale");
}

function rewriting({ spec, edits }: Rewrite, was: ProblemSpec, change: TestChange, unused: boolean): Effect {
  const next = withEdits(spec, edits);
  const group = untestedGroups(next).find((name) => !untestedGroups(was).includes(name));
  if (group !== undefined && !unused) throw new Refusal("conflict", "tests.error.lastOfGroup", { group });
  const before = new Set(was.tests.map(keyOf));
  const tests = next.tests.map((test) => ({ ...test, changed: !before.has(keyOf(test)) }));
  return { edits, tests, warnings: change.skipped };
}

function adding(offered: readonly TestCase[], before: readonly TestCase[], edits: TestEdits): Effect {
  const identity = ({ input, group, visibility }: TestCase): string => `${input} ${visibility} ${group}`;
  const known = new Map(before.map((test) => [identity(test), test]));
  const nameOf = testNamer(before);
  const added = [...edits.added];
  const tests = offered.map((wanted) => {
    const twin = known.get(identity(wanted));
    if (twin) return { ...twin, changed: false };
    const test = { ...wanted, name: nameOf(wanted.name) };
    known.set(identity(test), test);
    added.push(test);
    return { ...test, changed: true };
  });
  const warnings = tests.flatMap(({ name, changed, inputBytes }) => {
    if (!changed) return message("tests.warning.alreadyThere", { name });
    return inputBytes === 0 ? message("tests.warning.empty", { name }) : [];
  });
  return { edits: { ...edits, added }, tests, warnings };
}

function moving(moves: readonly Move[], before: readonly TestCase[], edits: TestEdits): Effect {
  const current = new Map(before.map((test) => [test.name, test]));
  const tests = moves.map((move) => {
    const test = current.get(move.name);
    if (test?.input !== move.input) throw stale();
    const next = titled({ ...test, ...move }, move.title);
    return { ...next, changed: keyOf(next) !== keyOf(test) };
  });
  const byName = new Map(moves.map((move) => [move.name, move]));
  const own = new Set(edits.added.map(({ name }) => name));
  const added = edits.added.map((test) => titled({ ...test, ...byName.get(test.name) }));
  const earlier = new Map(edits.moved.map((move) => [move.name, move]));
  const moved = [
    ...edits.moved.filter(({ name }) => !byName.has(name)),
    ...moves.filter(({ name }) => !own.has(name)).map((move) => ({ ...earlier.get(move.name), ...move })),
  ];
  return { edits: { ...edits, added, moved }, tests, warnings: [] };
}

function removing(names: readonly string[], before: readonly TestCase[], edits: TestEdits): Effect {
  const gone = new Set(names);
  const tests = before.filter(({ name }) => gone.has(name)).map((test) => ({ ...test, changed: true }));
  if (tests.length < gone.size) throw stale();
  const own = new Set(edits.added.map(({ name }) => name));
  return {
    edits: {
      ...edits,
      added: edits.added.filter(({ name }) => !gone.has(name)),
      moved: edits.moved.filter(({ name }) => !gone.has(name)),
      removed: [...edits.removed, ...[...gone].filter((name) => !own.has(name))],
    },
    tests,
    warnings: [],
  };
}

/** Warns of handed-out tests whose answer students can read, or could until now, in a sample. */
function givenAway(before: readonly TestCase[], after: readonly TestCase[]): Message[] {
  const shown = (tests: readonly TestCase[]): Map<Digest, string> =>
    new Map(tests.filter((test) => test.visibility === "sample").map(({ input, name }) => [input, name]));
  const handedOut = (tests: readonly TestCase[]): TestCase[] =>
    tests.filter(({ visibility }) => visibility === "handout");
  const shownBefore = shown(before);
  const warned = new Set(
    handedOut(before).flatMap(({ input, name }) => (shownBefore.has(input) ? name : [])),
  );
  const samples = shown([...before, ...after]);
  return handedOut(after).flatMap(({ name, input }) => {
    const sample = samples.get(input);
    if (sample === undefined || warned.has(name)) return [];
    return message(sample === name ? "tests.warning.wasSample" : "tests.warning.equalsSample", {
      name,
      sample,
    });
  });
}
