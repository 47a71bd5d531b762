// Each warm reference solver against its C++ solution, on the worst case where it fares worst.
// Both read the input from a file. The C++ time is that of its process, less that of a program that
// does nothing, because starting a process from Node takes longer than the smaller solutions do.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { closeSync, copyFileSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Blobs } from "../../dist/src/blobs/blobs.js";
import { WorkPool } from "../../dist/src/pool/work-pool.js";
import { shipped } from "../../dist/src/resources/paths.js";

const SLUGS = ["ludo-line", "flyer-board", "magic-chessboard"];
const SEEDS = [1, 2, 3];
const WARM_UPS = 10;
const RUNS = 15;

function medianMs(run, answer) {
  const times = Array.from({ length: WARM_UPS + RUNS }, () => {
    const start = performance.now();
    const output = run();
    const time = performance.now() - start;
    assert.equal(output, answer);
    return time;
  });
  return times.slice(WARM_UPS).sort((one, other) => one - other)[RUNS >> 1];
}

function runOn(program, inputPath) {
  const input = openSync(inputPath);
  try {
    return execFileSync(program, { stdio: [input, "pipe", "inherit"], encoding: "utf8" });
  } finally {
    closeSync(input);
  }
}

async function measureSolver(slug, pool, scratch) {
  const { blobs } = pool;
  const program = join(scratch, slug);
  execFileSync("g++", ["-O2", "-o", program, shipped("problems", slug, "submissions/accepted/solution.cpp")]);
  const idle = join(scratch, "idle");
  execFileSync("g++", ["-O2", "-o", idle, "-xc++", "-"], { input: "int main() {}" });
  const module = await pool.compile(shipped("problems", slug));
  copyFileSync(blobs.path(module.digest), `${program}.mjs`);
  const { default: solver } = await import(pathToFileURL(`${program}.mjs`));

  const cases = [];
  for (const seed of SEEDS) {
    const test = await pool.generate(module, { generator: "worst", size: module.size.max, seed });
    const [input, answer] = [blobs.path(test.input), readFileSync(blobs.path(test.answer), "utf8")];
    cases.push({
      measured: medianMs(() => solver.solve(readFileSync(input)), answer),
      baseline: medianMs(() => runOn(program, input), answer) - medianMs(() => runOn(idle, input), ""),
    });
  }
  assert(
    cases.every(({ baseline }) => baseline > 0),
    `${slug}: the machine is too noisy to time the C++ solution`,
  );
  const [worst] = cases.sort((one, other) => other.measured / other.baseline - one.measured / one.baseline);
  return { name: `${slug}: warm solver against C++ -O2`, ...worst, unit: "ms", target: 2 };
}

export default async function measure() {
  const scratch = mkdtempSync(join(tmpdir(), "assay-bench-"));
  const pool = new WorkPool({
    blobs: new Blobs(join(scratch, "blobs")),
    cacheFolder: join(scratch, "cache"),
  });
  try {
    const results = [];
    for (const slug of SLUGS) results.push(await measureSolver(slug, pool, scratch));
    return results;
  } finally {
    await pool.close();
    rmSync(scratch, { recursive: true, force: true });
  }
}
