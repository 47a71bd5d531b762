import { Blobs } from "../../../src/blobs/blobs.js";
import { judge } from "../../../src/judge/judge.js";
import { discoverTests } from "../../../src/judge/unit-tests/discover.js";
import { LIMITS, sourcesOf } from "../../languages/support.js";
import { folderWith } from "../../support/folders.js";

const sourceOf = (code) => (typeof code === "string" ? Buffer.from(code) : sourcesOf(code));

/** Skips a test whose framework this machine lacks, except in CI. */
export async function needsFramework(runner, id, skip) {
  const [{ obstacle }] = await runner.frameworkStatus(id);
  if (obstacle && process.env.CI === "true") throw new Error(JSON.stringify(obstacle));
  if (obstacle) skip();
}

/** Discovers the tests in `files`. Its `judge` shows those with the titles `shown`, or else all. */
export async function problemOf(runner, files, solution, limits) {
  const blobs = new Blobs(folderWith({}));
  const found = await discoverTests(sourcesOf(files).files, sourceOf(solution), LIMITS, {
    compiler: runner,
    blobs,
  });
  const { unitTests, requiredFiles } = found;
  const specOf = (shown) => ({
    ...LIMITS,
    ...limits,
    unitTests,
    requiredFiles,
    comparison: { caseSensitive: true },
    groups: [{ name: "tests", score: 100, aggregation: "sum", requires: [] }],
    tests: found.tests.map(({ id, title, ...rest }) => {
      const visibility = !shown || shown.includes(title) ? "sample" : "secret";
      return { ...rest, name: title, group: "tests", visibility };
    }),
  });

  async function workOf(code) {
    const digests = Object.entries(typeof code === "string" ? { "": code } : code).map(
      async ([name, text]) => [name, await blobs.put(text)],
    );
    const [[main, source], ...others] = await Promise.all(digests);
    return {
      kind: "program",
      language: unitTests.language,
      source,
      ...(main && { main, files: Object.fromEntries(others) }),
    };
  }

  return {
    ...found,
    titles: found.tests.map(({ title }) => title),
    async judge(code, shown, compiler = runner) {
      const job = { spec: specOf(shown), work: await workOf(code) };
      const report = await judge(job, { pool: { blobs }, runner: async () => compiler });
      const byName = Object.fromEntries(report.tests.map((test) => [test.name, test]));
      return { ...report, byName, verdicts: report.tests.map(({ verdict }) => verdict).join(" ") };
    },
  };
}
