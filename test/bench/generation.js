// Builds every bundled problem from an empty cache, threads' start-up and compiling included.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { Blobs } from "../../dist/src/blobs/blobs.js";
import { buildProblem } from "../../dist/src/packages/build.js";
import { WorkPool } from "../../dist/src/pool/work-pool.js";
import { bundledPackages } from "./support/packages.js";

const ROUNDS = 3;

async function coldBuild(packages, workers) {
  const scratch = mkdtempSync(join(tmpdir(), "assay-bench-"));
  const delay = monitorEventLoopDelay({ resolution: 1 });
  const pool = new WorkPool({
    blobs: new Blobs(join(scratch, "blobs")),
    cacheFolder: join(scratch, "cache"),
    workers,
  });
  try {
    delay.enable();
    const start = performance.now();
    await Promise.all(packages.map((pkg) => buildProblem(pkg, pool, { trusted: true })));
    return { ms: performance.now() - start, delayMs: delay.percentile(99) / 1e6 };
  } finally {
    delay.disable();
    await pool.close();
    rmSync(scratch, { recursive: true, force: true });
  }
}

function medianMs(builds) {
  return builds.map(({ ms }) => ms).sort((one, other) => one - other)[builds.length >> 1];
}

export default async function measure() {
  const packages = await bundledPackages();
  const [alone, paired] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    alone.push(await coldBuild(packages, 1));
    paired.push(await coldBuild(packages, 2));
  }
  return [
    {
      name: "cold build of all tests: two workers against one",
      measured: medianMs(paired),
      baseline: medianMs(alone),
      unit: "ms",
      target: 1 / 1.6,
    },
    {
      name: "event loop delay during that build, p99",
      measured: Math.max(...paired.map(({ delayMs }) => delayMs)),
      unit: "ms",
      target: 20,
    },
  ];
}
