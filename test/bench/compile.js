import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Runner } from "../../dist/src/languages/runner.js";
import { javaNames } from "../../dist/src/languages/source.js";
import { shipped } from "../../dist/src/resources/paths.js";
import { TOOL_CACHE } from "../support/tool-cache.js";

const RUNS = 7;
const SOLUTIONS = shipped("problems", "ludo-line", "submissions", "accepted");

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function solution(extension, holding) {
  return readdirSync(SOLUTIONS)
    .filter((name) => name.endsWith(extension))
    .map((name) => readFileSync(join(SOLUTIONS, name)))
    .find((source) => source.includes(holding));
}

async function milliseconds(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Compiling a solution confined, against the plain command. */
export default async function measure() {
  const java = solution(".java", "main");
  const cases = [
    { id: "cpp", source: solution(".cpp", "bits/stdc++.h"), plain: ["g++", "-O2", "main.cpp"], target: 0.45 },
    {
      id: "java",
      source: java,
      plain: ["javac", javaNames(java.toString()).source ?? "Main.java"],
      target: 0.5,
    },
  ];
  const folder = mkdtempSync(join(tmpdir(), "assay-bench-"));
  const only = cases.map(({ id }) => id);
  const runner = await Runner.open({ cacheFolder: TOOL_CACHE, slots: 1, environment: process.env, only });
  try {
    await runner.prepare();
    const rows = [];
    for (const { id, source, plain, target } of cases) {
      writeFileSync(join(folder, plain.at(-1)), source);
      const compile = async () => {
        const { program, log } = await runner.compile(id, source);
        if (!program) throw new Error(log);
        await program.discard();
      };
      const [ours, theirs] = [[], []];
      for (let run = 0; run < RUNS; run++) {
        ours.push(await milliseconds(compile));
        theirs.push(await milliseconds(() => execFileSync(plain[0], plain.slice(1), { cwd: folder })));
      }
      const name = `Compile a solution of ludo-line, confined (against ${plain.slice(0, -1).join(" ")})`;
      rows.push({ name, measured: median(ours), baseline: median(theirs), unit: "ms", target });
    }
    return rows;
  } finally {
    await runner.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
