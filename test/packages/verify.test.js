import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { digestOf } from "../../src/blobs/blobs.js";
import { openTree } from "../../src/files/open-tree.js";
import { buildProblem } from "../../src/packages/build.js";
import { changedHashes, writeHashes } from "../../src/packages/hashes.js";
import { surpriseIn } from "../../src/packages/promises.js";
import { verifyProblem } from "../../src/packages/verify.js";
import { folderWith } from "../support/folders.js";
import { loadFolder, newPool, SUM_PLAN, say, sumModule, sumPackage } from "./sum.js";

const pool = newPool();
const build = async (folder) => buildProblem(await loadFolder(folder), pool, { trusted: true });
const verify = async (folder) => (await verifyProblem(await build(folder), pool)).findings.map(say);
const hashFindings = async (folder) =>
  (await changedHashes((await openTree(folder)).tree, (await build(folder)).spec.tests)).map(say);
const constantPlan = (more = "") => SUM_PLAN.replace("random, size: 10 }]", `worst, size: 10 }]${more}`);

test("hashes are missed, recorded, matched, and found changed", async () => {
  const folder = sumPackage();
  expect(await hashFindings(folder)).toEqual([expect.stringMatching(/does not match 6 files/)]);
  await writeHashes(folder, (await build(folder)).spec.tests);
  expect(readFileSync(join(folder, "generated.sha256"), "utf8")).toContain(
    `${digestOf("1000 1000\n")}  whole/worst-1000-1.in\n`,
  );
  expect(await hashFindings(folder)).toEqual([]);
  writeFileSync(join(folder, "problem.ts"), sumModule().replace("[size, size]", "[size, 0]"));
  expect(await hashFindings(folder)).toEqual([
    expect.stringMatching(/2 files, starting with whole\/worst-1000-1.in/),
  ]);
});

test.each([
  ["a wrong answer", { "data/sample/1.ans": "4\n" }, /^sample\/sample-1: the stored answer/],
  ["an input outside its group", { "data/secret/small/zero.in": "11 0\n" }, /small\/zero: Line 1: a is 11/],
  [
    "solvers that disagree",
    { "problem.ts": sumModule({ solve: "a === 6 && b === 6 ? 0 : a + b" }) },
    /solveSlowly on “worst” \(size 6/,
  ],
  [
    "a generator with its own randomness",
    { "problem.ts": `let runs = 0;${sumModule().replace("[size, size]", "[size, runs++]")}` },
    /“worst”.*two different tests/,
  ],
  ["an uncovered group", { "assay.yaml": SUM_PLAN.replace(/ {2}whole: .*/, "") }, /whole no personal inputs/],
  [
    "a personal input outside its group",
    { "assay.yaml": SUM_PLAN.replace("size: 10 }]", "size: 500 }]") },
    /does not fit the group small/,
  ],
  ["constant answers", { "assay.yaml": constantPlan() }, /same answers in the group small/],
  [
    "a group that counts with itself",
    { "assay.yaml": constantPlan(", counts_with: small") },
    /counts with small/,
  ],
  ["an empty group", { "assay.yaml": SUM_PLAN.replace(/.*group: whole.*/, "") }, /whole has no tests/],
])("finds %s", async (_, changes, words) => {
  const folder = sumPackage(changes);
  expect(await verify(folder)).toContainEqual(expect.stringMatching(words));
});

test("constant answers may count with another group", async () => {
  const folder = sumPackage({ "assay.yaml": constantPlan(", counts_with: whole") });
  expect(await verify(folder)).toEqual([]);
});

test("a plain package passes only if it has tests", async () => {
  expect(await verify(folderWith({ "problem.yaml": "name: Plain", "1.in": "", "1.out": "" }))).toEqual([]);
  expect(await verify(folderWith({ "problem.yaml": "name: Empty" }))).toEqual(["This problem has no tests."]);
});

const resultOf = (verdicts, score) => ({
  verdict: verdicts.find((verdict) => verdict !== "AC") ?? "AC",
  score,
  message: { key: "result.compileError" },
  tests: verdicts.map((verdict) => ({ name: "1", group: "all", verdict })),
});

test.each([
  ["accepted", "AC"],
  ["wrong_answer", "WA"],
  ["time_limit_exceeded", "TLE"],
  ["run_time_error", "RE, MLE, OLE"],
  ["brute_force", "TLE, RE, MLE, OLE, TLE RE"],
  ["rejected", "WA, TLE, RE, MLE, OLE, WA TLE, TLE RE"],
  ["partially_accepted", "AC, WA, TLE, RE, MLE, OLE, WA TLE, TLE RE"],
])("%s keeps its promise with just: %s", (folder, expected) => {
  const outcomes = ["AC", "WA", "TLE", "RE", "MLE", "OLE", "WA TLE", "TLE RE", "CE", "JE"];
  const kept = outcomes.filter(
    (outcome) => !surpriseIn({ folder }, resultOf(["AC", ...outcome.split(" ")], 30)),
  );
  expect(kept.join(", ")).toBe(expected);
});

test.each([0, 100])("a score of %i is not partial", (score) => {
  expect(say(surpriseIn({ folder: "partially_accepted" }, resultOf(["WA"], score)))).toContain(
    `It scores ${score},`,
  );
});

test("partial credit counts as accepted, and a stated score must be met", () => {
  const result = {
    verdict: "WA",
    score: 88.37,
    tests: [{ name: "1", group: "all", verdict: "WA", credit: 0.8837 }],
  };
  expect(surpriseIn({ folder: "accepted" }, result)).toBeUndefined();
  expect(say(surpriseIn({ folder: "wrong_answer" }, result))).toMatch(/^No test gives it WA/);
  expect(surpriseIn({ folder: "some", score: { min: 88.37, max: 88.37 } }, result)).toBeUndefined();
  expect(say(surpriseIn({ folder: "some", score: { min: 90, max: 100 } }, result))).toContain(
    "promises 90–100",
  );
});

test("personal inputs are demanded only of a plan that has some", async () => {
  expect(await verify(sumPackage({ "assay.yaml": SUM_PLAN.replace(/personal:.*/s, "") }))).toEqual([]);
});
