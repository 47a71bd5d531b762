// The search for a small failing input, on each bundled wrong solution whose fault can show on one.
// It is timed from before compiling, since the server compiles again after the verdict.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Blobs } from "../../dist/src/blobs/blobs.js";
import { openRunner } from "../../dist/src/cli/runner.js";
import { SEARCH_BUDGET_MS } from "../../dist/src/judge/explain.js";
import { Budget } from "../../dist/src/judge/search/budget.js";
import { findCounterexample } from "../../dist/src/judge/search/find.js";
import { buildProblem } from "../../dist/src/packages/build.js";
import { WorkPool } from "../../dist/src/pool/work-pool.js";
import { TOOL_CACHE } from "../support/tool-cache.js";
import { bundledPackages } from "./support/packages.js";

const VERDICTS = { wrong_answer: "WA", run_time_error: "RE", rejected: undefined };

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function search({ language, folder, path }, spec, pool, runner) {
  const start = performance.now();
  const { program } = await runner.compile(language, readFileSync(path));
  try {
    const { counterexample } = await findCounterexample(program, spec, pool, {
      budget: Budget.of(SEARCH_BUDGET_MS, language, spec),
      failedTests: [],
      fromTests: false,
      verdict: VERDICTS[folder],
      slots: runner.slots,
    });
    return { numbers: counterexample?.input.match(/\S+/g).length ?? Infinity, ms: performance.now() - start };
  } finally {
    await program.discard();
  }
}

async function searchAll(pool, runner) {
  const results = [];
  for (const pkg of await bundledPackages()) {
    const { spec } = await buildProblem(pkg, pool, { trusted: true });
    const solutions = pkg.solutions
      .map(({ name, folder, program: { language, main, files } }) => ({
        name,
        folder,
        language,
        path: files[main].path,
      }))
      .filter(
        ({ folder, path }) =>
          folder in VERDICTS && !readFileSync(path, "utf8").includes("Needs a large input."),
      );
    await runner.prepare([...new Set(solutions.map(({ language }) => language))]);
    for (const solution of solutions)
      results.push({
        slug: pkg.slug,
        name: solution.name,
        ...(await search(solution, spec, pool, runner)),
      });
  }
  return results;
}

function printTable(results) {
  console.error("| problem | solution | numbers | ms |\n|---|---|---|---|");
  for (const { slug, name, numbers, ms } of results)
    console.error(`| ${slug} | ${name} | ${numbers === Infinity ? "none" : numbers} | ${Math.round(ms)} |`);
}

export default async function measure() {
  const scratch = mkdtempSync(join(tmpdir(), "assay-bench-"));
  const pool = new WorkPool({
    blobs: new Blobs(join(scratch, "blobs")),
    cacheFolder: join(scratch, "cache"),
  });
  const runner = await openRunner(scratch, { cacheFolder: TOOL_CACHE });
  try {
    const results = await searchAll(pool, runner);
    printTable(results);
    const sizes = results.map(({ numbers }) => numbers);
    const times = results.map(({ ms }) => ms);
    const row = (name, measured, unit, target) => ({
      name: `counterexamples: ${name}`,
      measured,
      unit,
      target,
    });
    return [
      row(
        `none found, of ${results.length}`,
        sizes.filter((size) => size === Infinity).length,
        "solutions",
        0,
      ),
      row("the largest", Math.max(...sizes), "numbers", 40),
      row("the median size", median(sizes), "numbers", 15),
      row("the median time, compiling included", median(times), "ms", 2000),
      row("the longest time", Math.max(...times), "ms"),
    ];
  } finally {
    await runner.close();
    await pool.close();
    rmSync(scratch, { recursive: true, force: true });
  }
}
