import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { sumModule, sumPackage } from "../packages/sum.js";
import { assay, assayProcess } from "../support/cli.js";
import { folderWith } from "../support/folders.js";
import { serve } from "../support/site.js";
import { zipBuffer } from "../support/zip.js";

const here = folderWith({ "pair.in": "20 3\n", "illegal.in": "20\n3\n", "right.out": "23" });
const sum = sumPackage();
const plain = folderWith({
  "problem.yaml": "name: Greeting",
  "1.in": "Ann\r\n",
  "1.out": "Hello Ann\r\n",
  "2.in": "a  b\n",
  "2.out": "two\n",
  "3.in": "a b\n",
  "3.out": "one\n",
});

/** Confining a module costs a process for each call, and has tests of its own. */
const run = (args, stdin, env) => assay([...args, "--trust-code"], { cwd: here, stdin, env });

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => statSync(join(folder, name)).isFile())
    .sort();
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
const fileOf = (content) => join(folderWith({ file: content }), "file");

const copyOf = (folder, prefix) =>
  Object.fromEntries(filesIn(folder).map((name) => [prefix + name, readFileSync(join(folder, name))]));

describe("solve", () => {
  test("answers for a bundled slug, and leaves nothing of the input behind", async () => {
    const [cache, temporary] = [folderWith(), folderWith()];
    const env = { ASSAY_CACHE: cache, TMPDIR: temporary };
    expect(await run(["solve", "two-coins", "-"], "3 7", env)).toMatchObject({
      status: 0,
      stdout: "11\n",
      stderr: "",
    });
    const cached = filesIn(cache);
    expect((await run(["solve", "two-coins", "-"], utf16("3 5\r\n"), env)).stdout).toBe("7\n");
    expect(filesIn(cache)).toEqual(cached);
    expect(readdirSync(temporary)).toEqual([]);
    expect(readdirSync(here)).not.toContain("assay-data");
  });

  test.each(["", "wrapped/"])("takes a zip whose files are under '%s'", async (prefix) => {
    expect(await run(["solve", fileOf(await zipBuffer(copyOf(sum, prefix))), "pair.in"])).toMatchObject({
      status: 0,
      stdout: "23\n",
    });
  });

  test("prefers the data folder's package to a bundled one, and makes no database", async () => {
    const data = folderWith(copyOf(sum, "problems/two-coins/"));
    expect((await run(["solve", "two-coins", "pair.in", "--data", data])).stdout).toBe("23\n");
    expect(readdirSync(data)).toEqual(["problems"]);
  });

  test("keeps a module's logging out of the answer", async () => {
    const chatty = sumPackage({ "problem.ts": sumModule({ solve: '(console.log("here"), a + b)' }) });
    expect((await assayProcess(["solve", chatty, "pair.in", "--trust-code"], { cwd: here })).stdout).toBe(
      "23\n",
    );
  });
});

test.each([
  [["pair.in"], 0, "The input is valid.\n"],
  [["illegal.in"], 1, "Line 1: the line ends where b should be.\n"],
  [["pair.in", "--group", "small"], 1, "Line 1: a is 20, but 0 ≤ a ≤ 10 must hold.\n"],
])("validate %j exits with %i", async (args, status, stdout) => {
  expect(await run(["validate", sum, ...args])).toMatchObject({ status, stdout });
});

test("generate lists generators, and chooses a seed and a size", async () => {
  const generate = async (...args) => (await run(["generate", sum, ...args])).stdout;
  expect(await generate()).toBe("random  Any pair\nworst   The largest\n");
  expect(await generate("worst")).toBe("1000 1000\n");
  const usual = await generate("random");
  expect(await generate("random", "--seed", "1", "--size", "10")).toBe(usual);
  expect(await generate("random", "--seed", "2")).not.toBe(usual);
});

test("tests writes a folder per group", async () => {
  const out = join(folderWith(), "new");
  expect(await run(["tests", sum, "--out", out])).toMatchObject({ status: 0, stdout: "" });
  const stems = [
    "sample/sample-1",
    "small/random-10-1",
    "small/random-10-2",
    "small/zero",
    "whole/worst-1000-1",
  ];
  expect(filesIn(out)).toEqual(stems.flatMap((stem) => [`${stem}.ans`, `${stem}.in`]));
  expect(readFileSync(join(out, "whole/worst-1000-1.ans"), "utf8")).toBe("2000\n");
});

test("a slug on a site comes with its instructors' tests", async () => {
  const served = await serve();
  const instructor = await served.account("instructor");
  expect((await instructor.api("POST", "/problems/sum/tests", { input: "7 6\n" })).status).toBe(201);
  await served.stop();
  const out = folderWith();
  expect((await run(["tests", "sum", "--out", out, "--data", served.dataFolder])).status).toBe(0);
  expect(filesIn(out).map((name) => readFileSync(join(out, name), "utf8"))).toContain("7 6\n");
  expect((await run(["solve", "sum", "-"], "7 6", { ASSAY_DATA: served.dataFolder })).stdout).toBe("13\n");
});

describe("check", () => {
  test("accepts a right output, however it was saved", async () => {
    const { status, stdout } = await run(["check", sum, "pair.in", "-", "--json"], utf16("23 \r\n"));
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toEqual({
      verdict: "AC",
      score: 100,
      message: "The output is right.",
      groups: [],
      tests: [{ name: "pair.in", group: "whole", verdict: "AC" }],
    });
  });

  test("rejects an empty output", async () => {
    const { status, stdout } = await run(["check", sum, "pair.in", "-", "--json"]);
    expect([status, JSON.parse(stdout)]).toMatchObject([1, { verdict: "WA", score: 0 }]);
  });

  test("without a solver, finds the input among the tests and shows the difference", async () => {
    expect((await run(["check", plain, fileOf("\ufeffAnn \n\n"), "-"], "Hello Ann")).status).toBe(0);
    expect((await run(["check", plain, fileOf("a b"), "-"], "one")).status).toBe(0);
    const { status, stdout } = await run(["check", plain, fileOf("Ann"), "-"], "hello Ann");
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /^WA 0\/100 .*\n\n.*\nExpected: {2}Hello Ann\nActual: {4}hello Ann\n {11}\^{5}\nHint: .*case/,
    );
  });
});

test("verify reports on each package, and exits with the worst outcome", async () => {
  const fresh = sumPackage();
  const broken = sumPackage({ "problem.yaml": "name: x\ncolour: red" });
  expect((await run(["verify", fresh, "--update-hashes"])).status).toBe(0);
  expect(await run(["verify", broken, fresh])).toMatchObject({
    status: 1,
    stdout: `${broken}: problem.yaml: Assay does not support the key “colour”.\n${fresh}: verified.\n`,
  });
  expect(await run(["verify", "nowhere", fresh])).toMatchObject({
    status: 2,
    stdout: `${fresh}: verified.\n`,
  });
});

test.each([
  ["an unknown slug", ["solve", "nowhere", "pair.in"], /known problems are: .*two-coins/],
  ["a file that is no package", ["solve", "pair.in", "pair.in"], /“pair.in” has no answer/],
  ["a missing file", ["validate", sum, "missing.in"], /missing.in/],
  ["solving an illegal input", ["solve", sum, "illegal.in"], /Line 1/],
  ["checking an illegal input", ["check", sum, "illegal.in", "right.out"], /Line 1/],
  ["an unknown group", ["validate", sum, "pair.in", "--group", "big"], /sample, small, whole/],
  ["a size out of range", ["generate", sum, "random", "--size", "0"], /from 1 to 1000/],
  ["solving without a solver", ["solve", plain, "pair.in"], /has no solver/],
  ["an input that is no test", ["check", plain, "pair.in", "right.out"], /must be one of its tests/],
  ["an input like two tests", ["check", plain, fileOf("a   b"), fileOf("one")], /must be one of its tests/],
  [
    "a problem with no tests",
    ["check", folderWith({ "problem.yaml": "name: x" }), "-", fileOf("")],
    /no tests/,
  ],
  ["stdin twice", ["check", sum, "-", "-"], /Only one/],
])("%s cannot be done", async (_, args, words) => {
  expect(await run(args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(words) });
});
