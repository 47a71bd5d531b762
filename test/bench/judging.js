// Whole submissions over HTTP, from the POST to the final verdict.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { shipped } from "../../dist/src/resources/paths.js";
import { withServer } from "./support/server.js";

const ROUNDS = 7;
const TESTS = 1000;
const LAUNCHES = 200;
const SUBMISSIONS = 2000;
const ECHO = '#include <stdio.h>\nint main() { int n; scanf("%d", &n); printf("%d\\n", n); }';
const printing = (lines) =>
  `#include <stdio.h>\nint main() { for (long n = 0; n != ${lines}; n++) puts("1234567"); }`;
const BWRAP = "bwrap --unshare-all --ro-bind / / /bin/true";

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

function writeEchoProblem(data, slug, tests) {
  const folder = join(data, "problems", slug);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "problem.yaml"), `name: ${slug}`);
  for (let n = 1; n <= tests; n++)
    for (const part of ["in", "ans"]) writeFileSync(join(folder, `${n}.${part}`), `${n}\n`);
}

async function judge({ api }, slug, language, source, expected) {
  const { id } = await api("POST", `/problems/${slug}/submissions`, { language, source });
  for (;;) {
    await sleep(25);
    const { status, verdict } = await api("GET", `/submissions/${id}`);
    if (status !== "done") continue;
    if (verdict !== expected) throw new Error(`Expected ${expected} on ${slug}, got ${verdict}`);
    return;
  }
}

/** The cost of 999 more tests, so that compiling is left out. One judge runs them, one after another. */
async function wholeTest(server) {
  const [tests, launches] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const one = await timed(() => judge(server, "one", "c", ECHO, "AC"));
    tests.push(((await timed(() => judge(server, "many", "c", ECHO, "AC"))) - one) / (TESTS - 1));
    launches.push((await timed(() => execFileSync("sh", ["-ec", `${BWRAP}\n`.repeat(LAUNCHES)]))) / LAUNCHES);
  }
  return { measured: median(tests), baseline: median(launches), unit: "ms" };
}

async function submitToVerdict(server) {
  const file = shipped("problems", "ludo-line", "submissions", "accepted", "solution.cpp");
  const scratch = mkdtempSync(join(tmpdir(), "assay-bench-"));
  const [judged, compiled] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    judged.push(
      await timed(() => judge(server, "ludo-line", "cpp", `${readFileSync(file)}// ${round}`, "AC")),
    );
    compiled.push(await timed(() => execFileSync("g++", ["-O2", "-w", file, "-o", join(scratch, "plain")])));
  }
  rmSync(scratch, { recursive: true });
  return {
    name: "ludo-line in C++: submit to verdict, against g++ -O2 alone",
    measured: median(judged),
    baseline: median(compiled),
    unit: "ms",
    target: 0.6,
  };
}

async function peakMiB(server, work) {
  let peak = 0;
  const sampler = setInterval(() => {
    peak = Math.max(peak, server.residentMiB());
  }, 10);
  await work();
  clearInterval(sampler);
  return peak;
}

async function memory(server) {
  const repeated = (count, source, verdict) =>
    peakMiB(server, () =>
      Promise.all(
        Array.from({ length: 4 }, async () => {
          for (let n = 0; n < count / 4; n++) await judge(server, "one", "c", source, verdict);
        }),
      ),
    );
  const quarter = SUBMISSIONS / 4;
  // V8 takes this long to settle on the size of its heap.
  await repeated(quarter, ECHO, "AC");
  const peaks = [];
  for (let part = 0; part < 4; part++) peaks.push(await repeated(quarter, ECHO, "AC"));
  const [little, endless, most] = [
    await repeated(20, printing(1), "WA"),
    await repeated(20, printing(-1), "OLE"),
    await repeated(20, printing(1e6), "WA"),
  ];
  const row = (name, measured, baseline) => ({
    name: `server's peak memory: ${name}`,
    measured,
    baseline,
    unit: "MiB",
    target: 1.1,
  });
  return [
    row(`the last ${quarter} of ${SUBMISSIONS} submissions, against the first`, peaks[3], peaks[0]),
    row("endless output, against one line", endless, little),
    row("8 MB of wrong output, against one line", most, little),
  ];
}

function prepare(data) {
  writeEchoProblem(data, "one", 1);
  writeEchoProblem(data, "many", TESTS);
}

export default async function measure() {
  const alone = await withServer(wholeTest, prepare, ["--judges", "1"]);
  return withServer(
    async (server) => [
      { name: `one whole test of ${TESTS}, on one judge, against a bwrap launch`, ...alone, target: 0.4 },
      { name: "the same on all cores", ...(await wholeTest(server)), target: 0.4 },
      await submitToVerdict(server),
      ...(await memory(server)),
    ],
    prepare,
  );
}
