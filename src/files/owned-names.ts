import { randomUUID } from "node:crypto";
import { stat } from "node:fs/promises";
import { hostname } from "node:os";
import { join } from "node:path";
import { getEnvironmentData, setEnvironmentData } from "node:worker_threads";
import { DAY_MS } from "../rules/durations.js";

/** Tells this process from an earlier one with the same id, as in a container. Its threads inherit it. */
const THIS_RUN = (getEnvironmentData("assay.run") as string | undefined) ?? randomUUID();
setEnvironmentData("assay.run", THIS_RUN);
const HOST = encodeURIComponent(hostname());

/** A new name for something temporary, which says whose it is. */
export function ownedName(): string {
  return [HOST, process.pid, THIS_RUN, randomUUID()].join("+");
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Only age tells whether what another host made in a shared folder is still in use. */
export async function isAbandoned(folder: string, name: string): Promise<boolean> {
  const [host, pid, run] = name.split("+");
  if (host === HOST) return Number(pid) === process.pid ? run !== THIS_RUN : !isRunning(Number(pid));
  const found = await stat(join(folder, name)).catch(() => undefined);
  return found !== undefined && Date.now() - found.mtimeMs > DAY_MS;
}
