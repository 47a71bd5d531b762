import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openTree } from "../../src/files/open-tree.js";
import { textOf } from "../../src/files/tree.js";
import { Random } from "../../src/kit/random.js";
import { patternValidator } from "../../src/packages/export/pattern-validator.js";
import { parseInput } from "../../src/patterns/input/parse.js";
import { inputsOf } from "../../src/patterns/inputs.js";
import { readPattern } from "../../src/patterns/text/read.js";
import { PATTERN, SUM } from "../problems/study/fixtures.js";
import { assay } from "../support/cli.js";
import { folderWith } from "../support/folders.js";
import { PATTERNS } from "../support/patterns.js";

const TEXT = `${PATTERN}group small: n <= 10\n`;
const folder = join(
  folderWith({ "sum/statement.md": "Add.", "sum/solution.py": SUM, "sum/pattern.txt": TEXT }),
  "sum",
);

test("a pattern makes a sample, and tests that reach each group's limits", async () => {
  const out = join(folderWith(), "tests");
  expect((await assay(["tests", folder, "--out", out])).status).toBe(0);
  const inputsIn = (group) =>
    readdirSync(join(out, group))
      .filter((name) => name.endsWith(".in"))
      .map((name) => readFileSync(join(out, group, name), "utf8"));
  const rangeIn = (group) => {
    const sizes = inputsIn(group).map((input) => Number.parseInt(input, 10));
    return [Math.min(...sizes), Math.max(...sizes)];
  };
  expect(["sample", "small", "full"].map(rangeIn)).toEqual([
    [4, 4],
    [1, 10],
    [1, 300],
  ]);
  const all = ["sample", "full"].flatMap(inputsIn);
  expect(new Set(all).size).toBe(all.length);
  expect(all.length).toBeGreaterThan(16);
});

test("an export keeps the pattern and personal inputs, and its validator minds the groups", async () => {
  const cwd = folderWith();
  expect((await assay(["export", folder, "sum.zip"], { cwd })).status).toBe(0);
  expect((await assay(["export", "./sum.zip", "again.zip"], { cwd })).status).toBe(0);
  expect((await assay(["pattern", "./again.zip"], { cwd })).stdout).toBe(TEXT);
  const [first, second] = await Promise.all(
    ["sum.zip", "again.zip"].map((name) => openTree(join(cwd, name))),
  );
  const read = (path, { tree } = first) => textOf(tree.get(path));
  try {
    expect(await read("assay.yaml")).toMatch(/personal:\n +small:.*\n +full:/s);
    expect(await read("assay.yaml", second)).toBe(await read("assay.yaml"));
    writeFileSync(join(cwd, "pattern.py"), await read("input_validators/pattern.py"));
    const settings = first.tree.paths.find((path) => /small\/testdata\.yaml$/.test(path));
    const [, flag] = /input_validator_flags: (\S+)/.exec(await read(settings));
    const statusOf = (...args) =>
      spawnSync("python3", ["pattern.py", ...args], { cwd, input: `11\n${"1 ".repeat(11)}\n` }).status;
    expect([statusOf(), statusOf(flag)]).toEqual([42, 43]);
  } finally {
    await Promise.all([first.close(), second.close()]);
  }
});

const JUDGE_ALL = `
import json, sys
verdicts = []
for source, inputs in json.load(sys.stdin):
    scope = {"__name__": "validator"}
    exec(source, scope)
    getattr(sys, "set_int_max_str_digits", int)(0)
    for text in inputs:
        try:
            scope["validate"](scope["PATTERNS"][""], text.encode())
            verdicts.append(True)
        except scope["Illegal"]:
            verdicts.append(False)
print(json.dumps(verdicts))
`;

function mutated(text, random) {
  const at = random.int(0, text.length);
  const others = [..."0123-. \n\ra#(", "", text[random.int(0, text.length - 1)] ?? ""];
  return text.slice(0, at) + others[random.int(0, others.length - 1)] + text.slice(at + random.int(0, 1));
}

test("the exported validator takes exactly the inputs that Assay does", () => {
  const random = new Random("validator");
  const cases = Object.values(PATTERNS).map(({ text, legal, illegal }) => {
    const pattern = readPattern(text);
    const inputs = inputsOf(pattern);
    const made = [2, 3, 5].map((size) => inputs.generate({ generator: "random", size, seed: 1 }));
    const sound = [...legal, ...made.filter(({ length }) => length < 2000)];
    const mutants = sound.flatMap((one) =>
      Array.from({ length: 40 }, () => mutated(one, random).toWellFormed()),
    );
    const [{ content }] = patternValidator({ module: { programs: { pattern: { text } } }, groups: [] }, "");
    return { text, pattern, content, tried: [...sound, ...illegal.map(([input]) => input), ...mutants] };
  });
  const input = JSON.stringify(cases.map(({ content, tried }) => [content, tried]));
  const run = spawnSync("python3", ["-c", JUDGE_ALL], { input, encoding: "utf8" });
  expect(run.status, run.stderr).toBe(0);
  const verdicts = JSON.parse(run.stdout);
  const takes = (pattern, one) => {
    try {
      return !!parseInput(pattern, Buffer.from(one));
    } catch {
      return false;
    }
  };
  const all = cases.flatMap(({ text, pattern, tried }) =>
    tried.map((one) => [text, one, takes(pattern, one)]),
  );
  expect(all.filter(([, , taken], index) => taken !== verdicts[index])).toEqual([]);
  expect(new Set(verdicts).size).toBe(2);
});
