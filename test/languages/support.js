import { join } from "node:path";
import { Runner } from "../../src/languages/runner.js";
import { afterFile } from "../support/after-file.js";
import { folderWith } from "../support/folders.js";
import { TOOL_CACHE } from "../support/tool-cache.js";

export const LIMITS = { timeLimitMs: 1000, memoryLimitMiB: 256, outputLimitMiB: 8 };

export async function openRunner(options) {
  const runner = await Runner.open({
    cacheFolder: TOOL_CACHE,
    slots: 2,
    environment: process.env,
    ...options,
  });
  afterFile(() => runner.close());
  return runner;
}

/** Skips a test whose toolchain or sandbox this machine lacks, except in CI. A failed self-test is a failure. */
export async function needs(runner, id, skip) {
  await runner.prepare([id]);
  const { obstacle } = runner.status.languages.find((language) => language.id === id);
  if (!obstacle) return;
  if (process.env.CI === "true" || obstacle.key === "language.selfTestFailed")
    throw new Error(JSON.stringify(obstacle));
  skip();
}

/** Compiles and runs a program that should print 7, given "3 4". */
export async function attempt(runner, id, source, { input = "3 4\n", ...limits } = {}) {
  const { program, ...compilation } = await runner.compile(id, Buffer.from(source));
  if (!program) return { ...compilation, verdict: "CE" };
  try {
    const run = await program.run(join(folderWith({ input }), "input"), { ...LIMITS, ...limits });
    return { ...run, verdict: run.verdict ?? (run.output.head.toString().trim() === "7" ? "AC" : "WA") };
  } finally {
    await program.discard();
  }
}

/** It starts at the first of the files. */
export function sourcesOf(files) {
  const entries = Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]);
  return { main: entries[0][0], files: new Map(entries) };
}
