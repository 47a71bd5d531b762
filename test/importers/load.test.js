import { symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { findPackages } from "../../src/importers/icpc/load.js";
import { scaledToFull } from "../../src/importers/scores.js";
import { loadFolder, refusalOf, sumPackage } from "../packages/sum.js";
import { folderWith } from "../support/folders.js";

const plain = (files) => loadFolder(folderWith({ "problem.yaml": "name: Plain\n", ...files }));
const pairs = (...stems) =>
  Object.fromEntries(
    stems.flatMap((stem) => [
      [`${stem}.in`, "1\n"],
      [`${stem}.ans`, "1\n"],
    ]),
  );
const names = (pkg) => pkg.tests.map(({ group, name }) => `${group}/${name}`);

test("a scored package gives its groups, tests and personal inputs", async () => {
  const folder = sumPackage(pairs("data/secret/small/10", "data/secret/small/9"));
  const pkg = await loadFolder(folder);
  expect(pkg).toMatchObject({ slug: basename(folder), comparison: { caseSensitive: false } });
  expect(pkg.groups).toEqual([
    { name: "sample", score: 0, requires: [] },
    { name: "small", score: 30, requires: [] },
    { name: "whole", score: 70, requires: ["small"] },
  ]);
  expect(names(pkg).join(" ")).toBe(
    "sample/sample-1 small/10 small/9 small/zero small/random-10-1 small/random-10-2 whole/worst-1000-1",
  );
  expect(pkg.personal[0]).toEqual({ group: "small", inputs: [{ generator: "random", size: 10 }] });
});

test.each(["", "data/", "data/secret/"])(
  "a plain package loads its tests from '%s' in natural order",
  async (at) => {
    const pkg = await plain({
      ...pairs(`${at}10`, `${at}2`),
      [`${at}測 #1.IN`]: "",
      [`${at}測 #1.out`]: "",
      [`${at}._2.in`]: "",
    });
    expect(names(pkg)).toEqual(["secret/2", "secret/10", "secret/測 #1"]);
    expect(pkg.groups[1]).toEqual({ name: "secret", score: 100, requires: ["sample"] });
    expect(pkg.comparison).toEqual({ caseSensitive: true });
    expect(pkg).toMatchObject({ timeLimit: 1000, memoryLimitMiB: 256, outputLimitMiB: 8 });
  },
);

test("problem.yaml may have a byte order mark, CRLF and a number for a name", async () => {
  const pkg = await plain({ "problem.yaml": Buffer.from("\ufeffname: 2048\r\n", "utf16le") });
  expect(pkg.title).toEqual({ en: "2048" });
  expect(pkg.tests).toEqual([]);
});

test("clashing names get their group, and stay unique", async () => {
  const pkg = await loadFolder(sumPackage(pairs("data/secret/whole/zero", "data/secret/whole/small/zero")));
  expect(names(pkg).filter((name) => name.includes("zero"))).toEqual([
    "small/small-zero-2",
    "whole/small-zero",
    "whole/whole-zero",
  ]);
});

test("validator arguments are inherited", async () => {
  const args = "output_validator_args: [float_absolute_tolerance, 1e-6]\n";
  const pkg = await loadFolder(
    sumPackage({ "data/sample/test_group.yaml": args, "data/secret/test_group.yaml": args }),
  );
  expect(pkg.comparison).toEqual({ caseSensitive: false, absoluteTolerance: 1e-6 });
});

test("scores are scaled to add up to 100", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 999 }), { minLength: 1, maxLength: 9 }), (points) => {
      const scores = scaledToFull(points.map((score) => ({ score }))).map(({ score }) => score);
      expect(scores.reduce((sum, score) => sum + score)).toBeCloseTo(100, 9);
      expect(Math.abs(scores[0] - (100 * points[0]) / points.reduce((sum, each) => sum + each))).toBeLessThan(
        0.01,
      );
    }),
  );
});

const SMALL = "data/secret/small/test_group.yaml";

test.each([
  [{ "problem.yaml": "name: [" }, /^problem.yaml is not valid YAML/],
  [{ "problem.yaml": "just words" }, /^problem.yaml must hold/],
  [{ "problem.yaml": "" }, /^problem.yaml needs a “name”/],
  [{ "problem.yaml": "name: x\nlimits: { memory: lots }" }, /“limits.memory”.*expected number/],
  [{ "problem.yaml": "name: x\nvalidation: custom" }, /custom output validator, but the package has none/],
  [{ "problem.yaml": "name: x\ntype: [scoring, multi-pass]" }, /type: multi-pass/],
  [{ "problem.yaml": "name: x\nproblem_format_version: 2031-01" }, /problem_format_version: 2031-01/],
  [{ "problem.yaml": "name: x\nlimits: { time: 2 }" }, /key “limits.time”/],
  [{ [SMALL]: "max_score: unbounded" }, /small.*max_score: unbounded/],
  [{ "data/secret/test_group.yaml": "score_aggregation: min" }, /score_aggregation: min/],
  [{ [SMALL]: "" }, /small.*needs a max_score/],
  [{ [SMALL]: "max_score: 30\nrequire_pass: secret/whole" }, /“whole”, which is not an earlier/],
  [{ "data/secret/small/zero.yaml": "args: [fast]" }, /zero.yaml.*“args”/],
  [{ "data/secret/small/inner/test_group.yaml": "" }, /inner.*cannot be inside/],
  [pairs("data/secret/loose"), /loose.in is in no group/],
  [{ "data/secret/small/zero.in": undefined }, /zero.ans has no .in/],
  [{ "problem.ts": undefined, "data/sample/1.ans": undefined }, /1.in has no .ans/],
  [{ "problem.ts": undefined }, /has no problem.ts/],
  [{ "assay.yaml": "tests: [{ group: big, generator: random, size: 1, seeds: [1] }]" }, /group “big”/],
  [
    { "assay.yaml": "tests: [{ group: small, generator: random, size: 1 }]" },
    /assay.yaml: “tests\[0\].seeds”/,
  ],
])("%j is refused by name", async (changes, words) => {
  expect(await refusalOf(loadFolder(sumPackage(changes)))).toMatch(words);
});

test("a link may stay within the package, but not leave it or loop", async () => {
  const withLink = (target) => {
    const folder = sumPackage({ "data/secret/whole/linked.ans": "3\n" });
    symlinkSync(target, join(folder, "data/secret/whole/linked.in"));
    return loadFolder(folder);
  };
  expect(names(await withLink("../../sample/1.in"))).toContain("whole/linked");
  for (const target of [join(folderWith({ other: "1 2\n" }), "other"), "..", "missing"]) {
    expect(await refusalOf(withLink(target))).toMatch(/^data\/secret\/whole\/linked.in is a link/);
  }
});

test("packages are the folders that have a problem.yaml", () => {
  const parent = folderWith({ "b/problem.yaml": "", "a/problem.yaml": "", "c/notes": "", file: "" });
  expect(findPackages(parent)).toEqual([join(parent, "a"), join(parent, "b")]);
  expect(findPackages(join(parent, "missing"))).toEqual([]);
});
