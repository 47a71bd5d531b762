import type { Blobs } from "../../blobs/blobs.js";
import type { Compiler, RunLimits, Source } from "../../languages/types.js";
import type { TestFiles } from "../../rules/problems/problem.js";
import type { UnitTests } from "../../rules/problems/unit-tests/frameworks.js";
import { Refusal } from "../../rules/refusal.js";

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

export async function discoverTests(
  _files: ReadonlyMap<string, Buffer>,
  _solution: Source,
  _limits: RunLimits,
  _tools: { readonly compiler: Compiler; readonly blobs: Blobs },
): Promise<Discovery> {
  throw new Refusal("invalid", "framework.unknown");
}
