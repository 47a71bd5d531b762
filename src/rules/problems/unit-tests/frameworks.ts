import type { Digest } from "../../digest.js";

/** Versions store these ids, and `languages/frameworks.yaml` says how each is run. */
export const FRAMEWORKS = {
  pytest: { name: "pytest", language: "python3" },
  unittest: { name: "unittest", language: "python3" },
  junit5: { name: "JUnit 5", language: "java" },
  "node-test": { name: "node:test", language: "javascript" },
  doctest: { name: "doctest", language: "cpp" },
  catch2: { name: "Catch2", language: "cpp" },
} as const;

export type FrameworkId = keyof typeof FRAMEWORKS;

/** The part of a test file that only these tests use. It is taken out while other tests are shown. */
export interface TestBody {
  readonly file: string;
  readonly from: number;
  readonly to: number;
  /** The framework's ids. */
  readonly tests: readonly string[];
}

/** An instructor's tests. Each test's input is the framework's id for it, and its answer is empty. */
export interface UnitTests<File = Digest> {
  readonly framework: FrameworkId;
  readonly language: string;
  /** The test files, and the helpers and data that they use. */
  readonly files: Readonly<Record<string, File>>;
  /** Those of `files` that hold tests. */
  readonly testFiles: readonly string[];
  readonly bodies: readonly TestBody[];
}
