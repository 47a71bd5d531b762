import type { ProblemSpec, TestCase } from "../problem.js";
import type { TestEdits } from "../tests/edits.js";

/** What a version is made from. They stay apart, so that importing again keeps the tests added here. */
export interface VersionSources {
  readonly spec: ProblemSpec;
  readonly edits: TestEdits;
}

type Placed = Pick<TestCase, "group" | "visibility">;

/** Changes every test, wherever it is kept. */
export function mapTests(
  { spec, edits }: VersionSources,
  change: (test: TestCase) => TestCase,
): VersionSources {
  return {
    spec: { ...spec, tests: spec.tests.map(change) },
    edits: { ...edits, added: edits.added.map(change), setAside: edits.setAside?.map(change) },
  };
}

/** Changes where every test is, those that were moved included. */
export function mapPlaces(
  sources: VersionSources,
  change: (place: Placed) => Partial<Placed>,
): VersionSources {
  const { spec, edits } = mapTests(sources, (test) => ({ ...test, ...change(test) }));
  return { spec, edits: { ...edits, moved: edits.moved.map((move) => ({ ...move, ...change(move) })) } };
}
