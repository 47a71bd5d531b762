// A Python function problem of 20 calls over HTTP, from the POST to the final verdict.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { withServer } from "./support/server.js";

const ROUNDS = 11;
const [SAMPLES, CALLS] = [2, 20];
const RIGHT = "def median(xs):\n    s = sorted(xs)\n    return (s[len(s) // 2] + s[(len(s) - 1) // 2]) / 2\n";
const WRONG = "def median(xs):\n    return sorted(xs)[len(xs) // 2]\n";

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

function prepare(data) {
  const folder = join(data, "problems", "median");
  const list = (n) => Array.from({ length: n + 1 }, (_, index) => (index * 37 + n) % 101).join(", ");
  const calls = Array.from({ length: CALLS }, (_, n) => `median([${list(n)}])\n`);
  const files = {
    "problem.yaml": "name: Median",
    "assay.yaml": "kind: function\nsolver: solution.py",
    "solution.py": RIGHT,
    "calls/sample.txt": calls.slice(0, SAMPLES).join(""),
    "calls/secret.txt": calls.slice(SAMPLES).join(""),
  };
  mkdirSync(join(folder, "calls"), { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
}

async function untilDone({ api }, id, isDone) {
  for (;;) {
    await sleep(5);
    const submission = await api("GET", `/submissions/${id}`);
    if (isDone(submission)) return submission;
  }
}

async function verdictMs(server, source, expected) {
  const start = performance.now();
  const { id } = await server.api("POST", "/problems/median/submissions", { language: "python3", source });
  const { verdict } = await untilDone(server, id, ({ status }) => status === "done");
  const ms = performance.now() - start;
  if (verdict !== expected) throw new Error(`Expected ${expected}, got ${verdict}`);
  // The search for a failing call would slow the next round.
  await untilDone(server, id, ({ explaining }) => !explaining);
  return ms;
}

export default function measure() {
  // A version manager's shim would flatter the result.
  const python = String(execFileSync("python3", ["-c", "import sys; print(sys.executable)"])).trim();
  return withServer(async (server) => {
    const [right, wrong, bare] = [[], [], []];
    for (let round = 0; round < ROUNDS; round++) {
      right.push(await verdictMs(server, `${RIGHT}# ${round}`, "AC"));
      bare.push(await timed(() => execFileSync(python, ["-c", "pass"])));
    }
    for (let round = 0; round < 3; round++) wrong.push(await verdictMs(server, `${WRONG}# ${round}`, "WA"));
    const allowed = { baseline: 4 * median(bare) + 50, unit: "ms" };
    return [
      { name: "python3 -c pass", measured: median(bare), unit: "ms" },
      {
        name: "20 calls: submit to verdict, against 4 × that + 50 ms",
        measured: median(right),
        ...allowed,
        target: 1,
      },
      { name: "the same with half of them wrong", measured: median(wrong), ...allowed },
    ];
  }, prepare);
}
