import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { digestOf } from "../../src/blobs/blobs.js";
import { buildProblem } from "../../src/packages/build.js";
import { folderWith } from "../support/folders.js";
import { loadFolder, newPool, refusalOf, sumModule, sumPackage } from "./sum.js";

const pool = newPool();
const build = async (folder, using = pool, onProgress = undefined) =>
  buildProblem(await loadFolder(folder), using, { trusted: true, onProgress });

test("a package becomes content, a spec and blobs", async () => {
  const progress = [];
  const folder = sumPackage({
    "data/sample/1.in": "\ufeff1 2\r\n",
    "data/secret/whole/unanswered.in": "40  2",
  });
  const { content, spec } = await build(folder, pool, (done, total) => progress.push(`${done}/${total}`));
  expect(content).toStrictEqual({
    title: { en: "Sum", "zh-Hant": "求和" },
    tags: ["maths"],
    statement: {
      markdown: { en: "Add them. ![Two numbers](figure.svg)\n" },
      files: { "figure.svg": digestOf("<svg/>") },
    },
    editorial: { markdown: {}, files: {} },
  });
  expect(spec).toMatchObject({
    timeLimitMs: 1000,
    memoryLimitMiB: 256,
    outputLimitMiB: 8,
    defaultGroup: "whole",
  });
  expect(spec.groups.map(({ label }) => label)).toEqual([undefined, "a, b ≤ 10", "any"]);
  expect([spec.tests[0], ...spec.tests.slice(-2)]).toMatchObject([
    { name: "sample-1", visibility: "sample", input: digestOf("1 2\n"), inputBytes: 4 },
    { name: "unanswered", visibility: "secret", input: digestOf("40 2\n"), answer: digestOf("42\n") },
    { name: "worst-1000-1", answer: digestOf("2000\n"), recipe: { generator: "worst", size: 1000, seed: 1 } },
  ]);
  expect(spec.tests.every(({ input, answer }) => pool.blobs.has(input) && pool.blobs.has(answer))).toBe(true);
  expect(progress.join(" ")).toBe("0/6 1/6 2/6 3/6 4/6 5/6 6/6");
});

test("the JSON is the same cold, warm and elsewhere; a warm build needs no thread", async () => {
  const cacheFolder = folderWith();
  const first = newPool({ cacheFolder, workers: 2 });
  const cold = JSON.stringify(await build(sumPackage(), first));
  await first.close();
  expect(JSON.stringify(await build(sumPackage(), first))).toBe(cold);
  expect(JSON.stringify(await build(sumPackage()))).toBe(cold);
});

test("a spec holds only what its package states, in the order that stored versions are compared in", async () => {
  const pkg = await loadFolder(folderWith({ "problem.yaml": "name: Few", "1.in": "", "1.ans": "" }));
  const stated = { languages: ["c"], fileName: "", codeLimitKiB: 4, outputLimitStated: false };
  const { spec } = await buildProblem({ ...pkg, ...stated }, pool);
  expect(Object.keys(spec).join(" ")).toBe(
    "timeLimitMs memoryLimitMiB outputLimitMiB outputLimitStated codeLimitKiB comparison languages groups defaultGroup tests personal",
  );
});

test("a big stored test is read again once it changes", async () => {
  const folder = folderWith({ "problem.yaml": "name: Big", "1.in": "", "1.ans": "" });
  for (const digit of "12") {
    writeFileSync(join(folder, "1.in"), `${digit}\r\n`.repeat(100_000));
    expect((await build(folder)).spec.tests[0].input).toBe(digestOf(`${digit}\n`.repeat(100_000)));
  }
});

test.each([
  [{ "data/secret/small/big.in": "11 1\n" }, /^data\/secret\/small\/big.in: Line 1: a is 11/],
  [{ "problem.ts": sumModule().replace("small:", "smal:") }, /problem.ts names the group “smal”/],
  [
    { "assay.yaml": "tests: [{ group: small, generator: worst, size: 11, seeds: [1] }]" },
    /“worst”.*group small/,
  ],
])("a fault that shows only in building is refused: case %#", async (changes, words) => {
  expect(await refusalOf(build(sumPackage(changes)))).toMatch(words);
});
