import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { SupervisorPool } from "./pool.js";

const LIMITS = {
  cpuMs: 5000,
  wallMs: 30_000,
  memoryKiB: 64 * 1024,
  outputBytes: 4096,
  tasks: 1,
  diskBytes: 65_536,
};

// It must be able to write in its scratch folder, and unable to read a file outside.
const SCRIPT = 'echo ok > own && read word < own && ! true < "$1" && echo "$word"';

export function reasonOf(error: unknown): string {
  return error instanceof Error ? String(error.cause ?? error.message).slice(0, 2000) : String(error);
}

/** Tries a tier for real. Returns why it does not work here, or undefined if it does. */
export async function probe(pool: SupervisorPool, workFolder: string): Promise<string | undefined> {
  try {
    const outside = join(workFolder, "probe");
    await writeFile(outside, "");
    const { output, stderr, exitCode, signal, exceeded } = await pool.run({
      argv: ["/bin/sh", "-c", SCRIPT, "probe", outside],
      env: {},
      limits: LIMITS,
    });
    if (exitCode === 0 && output?.head.toString() === "ok\n") return undefined;
    return `a test command ended with ${exceeded ?? signal ?? `status ${exitCode}`} ${stderr}`.trim();
  } catch (error) {
    return reasonOf(error);
  }
}
