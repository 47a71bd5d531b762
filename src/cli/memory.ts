import { performance } from "node:perf_hooks";
import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { MIB } from "../rules/limits.js";

const REST_MS = 5000;
const IDLE_SHARE = 0.02;
const WORTH_RELEASING = 8 * MIB;

/** Left alone, V8 lets garbage pile up to four times the live heap before it collects. */
export function collectOften(): void {
  setFlagsFromString("--heap-growing-percent=30");
}

async function collectAll(): Promise<void> {
  const { Session } = await import("node:inspector/promises");
  const session = new Session();
  session.connect();
  await session.post("HeapProfiler.collectGarbage");
  session.disconnect();
}

/** Gives back the memory of a burst of work once the site is idle. V8 would hold it for two more minutes. */
export function releaseWhenIdle(): void {
  if (!process.features.inspector) return;
  let before = performance.eventLoopUtilization();
  let restingBytes = 0;
  setInterval(async () => {
    const { utilization } = performance.eventLoopUtilization(before);
    before = performance.eventLoopUtilization();
    if (utilization > IDLE_SHARE || getHeapStatistics().total_heap_size < restingBytes + WORTH_RELEASING)
      return;
    await collectAll();
    restingBytes = getHeapStatistics().total_heap_size;
  }, REST_MS).unref();
}
