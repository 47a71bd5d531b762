// What confinement adds to running a C program that does nothing. Every way of running it is
// asked from Node over a pipe, in turns, and the figures are medians.
import { execFileSync, spawn } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Sandbox } from "../../dist/src/sandbox/sandbox.js";
import { TIERS } from "../../dist/src/sandbox/types.js";

const ROUNDS = 40;
const RUNS_PER_TURN = 25;
const BWRAP = "/usr/bin/bwrap";
const LIMITS = {
  cpuMs: 1000,
  wallMs: 5000,
  memoryKiB: 262_144,
  outputBytes: 65_536,
  tasks: 16,
  diskBytes: 65_536,
};

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const buildEmptyProgram = (path) =>
  execFileSync("cc", ["-O2", "-xc", "-o", path, "-"], { input: "int main(){}" });

function launched(launcher, argv) {
  const child = spawn(launcher, argv, { env: {}, stdio: ["pipe", "pipe", "inherit"] });
  const timesInside = [];
  let pending;
  child.stdout.on("data", (reply) => pending.resolve(timesInside.push(reply.readDoubleLE())));
  child.on("exit", () => pending?.reject(new Error(`${argv[0]} failed`)));
  const run = () =>
    new Promise((resolve, reject) => {
      pending = { resolve, reject };
      child.stdin.write("x");
    });
  return { run, times: [], timesInside, close: () => child.stdin.end() };
}

async function confined(cacheFolder, tier) {
  const sandbox = await Sandbox.open({
    cacheFolder,
    tier,
    slots: 1,
    toolchains: [],
    searchPath: process.env.PATH,
  });
  if (!sandbox.status.tier) return [];
  const programFolder = await sandbox.makeFolder();
  buildEmptyProgram(join(programFolder, "empty"));
  const run = async () => {
    const { exitCode } = await sandbox.run({
      argv: ["{program}/empty"],
      env: {},
      limits: LIMITS,
      programFolder,
    });
    if (exitCode !== 0) throw new Error(`A run with ${tier} failed`);
  };
  return [{ tier, run, times: [], close: () => sandbox.close() }];
}

async function takeTurns(ways) {
  for (let round = 0; round < ROUNDS; round++) {
    for (const { run, times } of ways) {
      for (let turn = 0; turn < RUNS_PER_TURN; turn++) {
        const start = performance.now();
        await run();
        times.push(performance.now() - start);
      }
    }
  }
}

export default async function measure() {
  const folder = mkdtempSync(join(tmpdir(), "assay-bench-"));
  const [launcher, empty] = [join(folder, "launcher"), join(folder, "empty")];
  execFileSync("cc", ["-O2", "-o", launcher, fileURLToPath(new URL("support/launcher.c", import.meta.url))]);
  buildEmptyProgram(empty);
  const bare = launched(launcher, [empty]);
  const wrapped = existsSync(BWRAP)
    ? [launched(launcher, [BWRAP, "--unshare-all", "--ro-bind", "/", "/", empty])]
    : [];
  const tiers = (await Promise.all(TIERS.map((tier) => confined(folder, tier)))).flat();
  const ways = [bare, ...tiers, ...wrapped];
  try {
    if (tiers.length === 0) throw new Error("This machine cannot confine programs.");
    await takeTurns(ways);
  } finally {
    await Promise.all(ways.map((way) => way.close()));
    rmSync(folder, { recursive: true, force: true });
  }
  const row = (name, times, baseline) => ({
    name,
    measured: median(times),
    baseline: median(baseline),
    unit: "ms",
  });
  return [
    ...tiers.flatMap(({ tier, times }) => [
      { ...row(`one confined run (${tier}), against fork, exec and wait`, times, bare.times), target: 2.2 },
      row("the same, against a baseline timed in C, without the pipe", times, bare.timesInside),
    ]),
    ...wrapped.map(({ times }) => row("bwrap --unshare-all, against fork, exec and wait", times, bare.times)),
  ];
}
