import { describe, expect, it } from "vitest";
import { execute } from "../../src/languages/execute.js";
import { readDefinitions } from "../../src/languages/table.js";

const [c] = await readDefinitions();
const LIMITS = { timeLimitMs: 1000, memoryLimitMiB: 256, outputLimitMiB: 8 };
const BASE = {
  wallMs: 1300,
  memoryKiB: 1000,
  stderr: Buffer.alloc(0),
  output: { head: Buffer.alloc(0), bytes: 0 },
};

const ended = (cpuMs) => ({ ...BASE, cpuMs, exitCode: 0 });
const outOfCpu = { ...BASE, cpuMs: 1205, exceeded: "cpu" };
const outOfClock = (cpuMs, wallMs = 3500) => ({ ...BASE, cpuMs, wallMs, exceeded: "wall" });

describe("a late run", () => {
  it.each([
    ["at the limit is in time", [ended(1000)], undefined],
    ["just over is tried again", [ended(1100), ended(990)], undefined],
    ["just over three times is TLE", [ended(1100), ended(1001), ended(1050)], "TLE"],
    ["far over is not tried again", [outOfCpu], "TLE"],
    ["that was starved is tried again", [outOfClock(400), ended(800)], undefined],
    ["that was starved twice is not said to sleep", [outOfClock(400), outOfClock(900, 14_000)], "TLE"],
    ["that slept is not tried again", [outOfClock(2)], "TLE", "language.cause.waiting"],
    [
      "that computed and then slept is TLE",
      [outOfClock(400), outOfClock(400, 14_000)],
      "TLE",
      "language.cause.waiting",
    ],
  ])("%s", async (_, runs, verdict, cause) => {
    let tries = 0;
    const result = await execute(async () => runs[tries++], c, LIMITS, { folders: [] });
    expect([result.verdict, result.cause?.key, tries]).toEqual([verdict, cause, runs.length]);
  });
});
