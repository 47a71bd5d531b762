import { resolve } from "node:path";
import { InvalidArgumentError } from "commander";
import { blobName } from "../actions/operations/backups/format.js";
import { message } from "../rules/message.js";
import type { Digest } from "../rules/problems/problem.js";
import type { OnProgress } from "../rules/progress.js";
import { Refusal } from "../rules/refusal.js";
import { printable } from "./printable.js";
import type { Terminal } from "./terminal.js";

const NAMES_SHOWN = 10;
const PROGRESS_MS = 100;
const STOP_SIGNALS = ["SIGINT", "SIGTERM"] as const;

export function backupPath(text: string): string {
  if (text === "-" || text === "") throw new InvalidArgumentError("A backup is a named file, not a stream.");
  return resolve(text);
}

export function progressOf(terminal: Terminal, key: string): OnProgress {
  let shownAt = 0;
  return (done, total) => {
    if (Date.now() - shownAt < PROGRESS_MS) return;
    shownAt = Date.now();
    terminal.progress(message(key, { done, total }));
  };
}

/** Lets `work` remove what it has half written when the command is told to stop. */
export async function stoppable<Value>(work: (signal: AbortSignal) => Promise<Value>): Promise<Value> {
  const stopping = new AbortController();
  const stop = (): void => stopping.abort();
  for (const name of STOP_SIGNALS) process.once(name, stop);
  try {
    return await work(stopping.signal);
  } catch (error) {
    throw stopping.signal.aborted ? new Refusal("unavailable", "backup.stopped") : error;
  } finally {
    for (const name of STOP_SIGNALS) process.off(name, stop);
  }
}

/** Says nothing if there are no names. */
export function tellNames(terminal: Terminal, key: string, names: readonly string[]): void {
  if (names.length === 0) return;
  terminal.tell(message(key, { total: names.length }));
  for (const name of names.slice(0, NAMES_SHOWN)) terminal.tell(`  ${printable(name)}`);
  if (names.length > NAMES_SHOWN) terminal.tell("  …");
}

export function tellLost(terminal: Terminal, lost: readonly Digest[]): void {
  tellNames(terminal, "backup.lost", lost.map(blobName));
}
