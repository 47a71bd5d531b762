import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { assay } from "../../support/cli.js";
import { folderWith } from "../../support/folders.js";
import { listPairs, PATTERN, SUM, SUM_OF_SET } from "./fixtures.js";

const pairs = folderWith({ ...listPairs(), "solution.py": SUM });
const cwd = folderWith({ "wrong.py": SUM_OF_SET });

test("pattern prints what it learns, and generate and validate follow it", async () => {
  const { status, stdout } = await assay(["pattern", pairs], { cwd });
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^(\w+): 1\.\.\S+\n\w+\[\1\]: 1\.\./)]);
  const made = await assay(["generate", pairs, "random", "--size", 4], { cwd });
  expect(made.stdout).toMatch(/^4\n\d+ \d+ \d+ \d+\n$/);
  expect((await assay(["validate", pairs, "-"], { stdin: made.stdout })).status).toBe(0);
  expect(await assay(["validate", pairs, "-"], { stdin: "3\n1 2\n" })).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/line 2/i),
  });
  expect(readdirSync(cwd).sort()).toEqual(["wrong.py"]);
});

test("solve and check use the solution, and only warn of an input unlike the tests", async () => {
  expect(await assay(["solve", pairs, "-"], { stdin: "2\n4 5\n" })).toEqual({
    status: 0,
    stdout: "9\n",
    stderr: "",
  });
  expect(await assay(["solve", pairs, "-"], { stdin: "2\n-4 5\n" })).toMatchObject({
    stdout: "1\n",
    stderr: expect.stringContaining("does not follow the pattern"),
  });
  const output = join(folderWith({ out: "10\n" }), "out");
  expect((await assay(["check", pairs, "-", output], { stdin: "2\n4 5\n" })).status).toBe(1);
});

test("judge --explain gives a small counterexample", async () => {
  const { stdout } = await assay(["judge", pairs, "wrong.py", "--explain", "--json"], { cwd });
  expect(JSON.parse(stdout).counterexample.input).toMatch(/^2\n(\d+) \1\n$/);
});

test("harden finds what the tests miss", async () => {
  const here = folderWith({
    "odd.py": "n = int(input())\nprint(sum(map(int, input().split())) + (n == 2))\n",
  });
  const found = await assay(["harden", pairs, "odd.py", "--seconds", 1, "--seed", 1], { cwd: here });
  expect(found).toMatchObject({ status: 1, stderr: expect.stringContaining("against the statement") });
  expect(readFileSync(join(here, "hardened/hardened-1.in"), "utf8")).toMatch(/^2\n/);
});

test("pattern exits with 1 for a problem that has no tests to learn from", async () => {
  const empty = folderWith({ "problem.yaml": "name: Empty" });
  expect(await assay(["pattern", empty])).toMatchObject({ status: 1, stdout: "" });
});

test("verify finds accepted solutions that disagree on an input of the pattern", async () => {
  const folder = folderWith({
    ...listPairs("data/"),
    "problem.yaml": "name: Sum",
    "pattern.txt": PATTERN,
    "submissions/accepted/a.py": SUM,
    "submissions/accepted/b.py": "n = int(input())\nprint(sum(map(int, input().split())) + (n == 6))\n",
  });
  expect(await assay(["verify", folder])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/they disagree on this input:\n6\n/),
  });
});

test("the failure of an input from a generator that is a program is shrunk", async () => {
  const folder = folderWith({
    "problem.yaml": "name: Sum",
    "assay.yaml": `solver: sum.py\ngenerators: { long: long.py }\nsize: { meaning: n, min: 1, max: 50 }
tests: [{ group: secret, generator: long, size: 50, seeds: [1] }]`,
    "sum.py": SUM,
    "long.py": `import random, sys\nrandom.seed(sys.argv[1])\nn = int(sys.argv[2])\nprint(n)
print(*(random.randint(1, 40) for _ in range(n)))\n`,
  });
  const { stdout } = await assay(["judge", folder, "wrong.py", "--explain", "--json"], { cwd });
  expect(JSON.parse(stdout).counterexample.input).toBe("2\n1 1\n");
});
