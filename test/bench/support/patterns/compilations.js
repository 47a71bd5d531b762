import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { digestOf } from "../../../../dist/src/blobs/blobs.js";
import { readRecord, writeRecord } from "./kept.js";

/**
 * Makes a sandbox compile each source only once, across runs. `spared.ms` adds up the CPU time of the
 * compilations that it skips, which a student would have waited for.
 */
export function keepCompilations(sandbox, work) {
  const spared = { ms: 0 };
  const run = sandbox.run.bind(sandbox);
  sandbox.run = async (command, turn) => {
    const { argv, files, keepIn } = command;
    if (!keepIn || !files) return run(command, turn);
    const sources = files.map(({ name, from }) => [name, digestOf(readFileSync(from))]);
    const folder = join(work, "compiled", digestOf(JSON.stringify([argv, sources])));
    const kept = readRecord(`${folder}.json`);
    if (kept) {
      if (kept.exitCode === 0) cpSync(folder, keepIn, { recursive: true });
      spared.ms += kept.cpuMs;
      return { ...kept, stderr: Buffer.from(kept.stderr) };
    }
    const made = await run(command, turn);
    if (made.exceeded || made.exitCode === undefined) return made;
    if (made.exitCode === 0) cpSync(keepIn, folder, { recursive: true });
    writeRecord(`${folder}.json`, { ...made, output: undefined, stderr: made.stderr.toString() });
    return made;
  };
  return spared;
}
