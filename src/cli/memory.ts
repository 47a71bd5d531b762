import { setFlagsFromString } from "node:v8";

/** Left alone, V8 lets garbage pile up to four times the live heap before it collects. */
export function collectOften(): void {
  setFlagsFromString("--heap-growing-percent=30");
}

/** Gives back the 30 MiB or so that starting up took, which V8 would hold for two more minutes. */
export async function releaseGarbage(): Promise<void> {
  if (!process.features.inspector) return;
  const { Session } = await import("node:inspector/promises");
  const session = new Session();
  session.connect();
  await session.post("HeapProfiler.collectGarbage");
  session.disconnect();
}
