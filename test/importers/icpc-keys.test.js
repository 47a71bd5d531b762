import { expect, test } from "vitest";
import { FileTree, fileHolding, textOf } from "../../src/files/tree.js";
import { loadPackage } from "../../src/importers/icpc/load.js";
import { readLanguageTable } from "../../src/languages/table.js";
import { surpriseIn } from "../../src/packages/promises.js";
import { programResult, TestPlan } from "../../src/rules/judging/programs.js";
import { refusalOf, say } from "../packages/sum.js";

const languages = await readLanguageTable();
const load = (files) =>
  loadPackage(
    new FileTree("p", new Map(Object.entries(files).map(([path, text]) => [path, fileHolding(path, text)]))),
    languages,
  );
const pairs = (...stems) =>
  Object.fromEntries(stems.flatMap((stem) => [".in", ".ans"].map((end) => [`data/${stem}${end}`, "1\n"])));
const notes = (pkg) => pkg.skipped.map(say).join("\n");
const TESTS = pairs("sample/1", "secret/a/1", "secret/a/2", "secret/b/3", "secret/b/4");
const current = (more = "", files = {}) => ({
  "problem.yaml": `problem_format_version: 2025-09\nname: P\n${more}`,
  ...TESTS,
  ...files,
});

/** The result of a program that gets these outcomes, by test, and AC on the rest. A number is a credit. */
function resultOf(spec, outcomes) {
  const plan = new TestPlan(spec);
  for (const [index, { name, group }] of spec.tests.entries()) {
    const outcome = outcomes[name] ?? "AC";
    const ruling = typeof outcome === "number" ? { verdict: "WA", credit: outcome } : { verdict: outcome };
    if (plan.isOpen(index)) plan.record(index, { name, group, ...ruling });
  }
  return programResult(spec, { tests: plan.results() });
}

test.each([
  ["CR line ends", "name: 1.10\rlimits:\r  time_limit: 1.5\r  memory: 128\r"],
  ["quoted numbers", 'name: "1.10"\nlimits: { time_limit: "1.5", memory: "128" }'],
  ["other spellings", "name: 1.10\nallow_file_writing: yes\nlimits: { time_limit: 1.50, memory: 1_28 }"],
  ["a web page's spaces", "```yaml\nname:\u00a01.10\nlimits:\n\u00a0time_limit: 1.5\n\u00a0memory: 128\n```"],
  ["a merge", "name: 1.10\nlimits: { <<: { time_limit: 15e-1 }, memory: 128.0 }"],
])("problem.yaml may have %s", async (_, text) => {
  const expected = { title: { en: "1.10" }, timeLimit: 1500, memoryLimitMiB: 128 };
  expect(await load({ "problem.yaml": text, ...TESTS })).toMatchObject(expected);
});

test("a value that is no number is refused by its key", async () => {
  expect(await refusalOf(load(current("limits: { time_limit: '1,5' }")))).toMatch(/limits.time_limit/);
});

test("constants and arguments are used as they were written", async () => {
  const pkg = await load(
    current("constants: { mod: 2305843009213693951, two: 2.0, e: { value: 1e9, oct: 010 } }", {
      "output_validator/v.py": "{{mod}} {{two}} {{e}} {{e.oct}}",
      "data/secret/test_group.yaml": "output_validator_args: [1000000000000000001, 0.10, true]",
    }),
  );
  expect(await textOf(pkg.checker.program.files["v.py"])).toBe("2305843009213693951 2.0 1e9 010");
  expect(pkg.checker.args).toEqual(["1000000000000000001", "0.10", "true"]);
});

test("a Python driver is __main__.py, also among the files for every language", async () => {
  const own = await load(current("", { "include/python3/main.py": "", "include/python3/__main__.py": "" }));
  expect(own.included.python3.main).toBe("__main__.py");
  const { included } = await load(current("", { "include/default/__main__.py": "" }));
  expect([included.python3.main, included.default.main]).toEqual(["__main__.py", undefined]);
});

test("limits are honoured, and whatever has no effect is named", async () => {
  const limits = "code: 2, validation_time: 90, compilation_time: 600, time_multipliers: { odd: 1 }";
  const pkg = await load(
    current(`limits: { ${limits} }\nsource: { name: Cup, url: "https://cup.example" }`, {
      "output_validator/v.py": "",
      "domjudge-problem.ini": "timelimit = 2 ; seconds\ncolor = red",
      "data/secret/a/1.yaml": "description: Small\nhint: Think\nmax_score: 3",
      "output_visualizer/draw.py": "",
      ...pairs("secret/a/1 copy"),
    }),
  );
  expect(pkg).toMatchObject({
    codeLimitKiB: 2,
    timeLimit: 2000,
    checker: { timeLimitMs: 90_000 },
    rights: { source_url: "https://cup.example" },
  });
  expect(pkg.tests).toHaveLength(5);
  for (const word of ["time_multipliers.odd", "compilation_time", "color", "description", "max_score"])
    expect(notes(pkg)).toContain(word);
  expect(notes(pkg)).toMatch(/1 copy.in.*hints of secret tests.*output_visualizer/s);
});

test("an input validator gets the flags that name it, and those of a single test", async () => {
  const { programs } = await load({
    ...TESTS,
    "input_validators/v.py": "",
    "data/testdata.yaml": "input_validator_flags: { name: v, flags: n=5 }",
    "data/secret/b/testdata.yaml": "input_validator_flags: n=9",
  });
  expect(programs.validators[0].groupArgs).toEqual({
    sample: ["n=5"],
    secret: ["n=5"],
    "secret/b-3": ["n=9"],
    "secret/b-4": ["n=9"],
  });
});

test.each([
  ["", { 1: 0.98 }, 99],
  ["", { 1: 0 }, 50],
  ["", { 1: 0, 2: "WA" }, 0],
  ["", { 2: "TLE" }, 0],
  ["", { "sample-1": "WA" }, 0],
  ["always_accept", { 1: "WA" }, 50],
  ["accept_if_any_accepted\non_reject: continue", { 1: "WA" }, 50],
  ["accept_if_any_accepted\non_reject: continue", { 1: "WA", 2: "WA" }, 0],
])(
  "a legacy folder (%j) with %j breaks only if it is rejected, and scores %d",
  async (flags, outcomes, score) => {
    const pkg = await load({
      ...TESTS,
      "problem.yaml": "type: scoring\nvalidation: custom score",
      "output_validators/v.py": "",
      "data/secret/a/testdata.yaml": `range: 0 50\ngrader_flags: min ${flags}`,
      "data/secret/b/testdata.yaml": "range: 0 50\ngrader_flags: min",
    });
    expect(resultOf(pkg, outcomes).score).toBe(score);
  },
);

const solved = (rules) =>
  load(
    current("type: scoring", {
      "data/secret/a/test_group.yaml": "max_score: 10\nscore_aggregation: sum",
      "data/secret/b/test_group.yaml": "max_score: 30",
      "submissions/submissions.yaml": rules,
      ...Object.fromEntries(
        ["accepted/fast", "accepted/slow", "wrong_answer/off", "time_limit_exceeded/naive"].map((name) => [
          `submissions/${name}.py`,
          "",
        ]),
      ),
    }),
  );

test.each([
  ["", [true, true, true, false]],
  [
    "accepted: { use_for_time_limit: false }\naccepted/fast.py: { use_for_time_limit: lower }",
    [true, false, true, false],
  ],
  ["'*/{slow,off}.py': { use_for_time_limit: false }", [true, false, false, false]],
  ["time_limit_exceeded: { secret/a: { permitted: [AC] } }", [true, true, true, ["1", "2"]]],
])("under %j, the time limit leaves room for %j", async (rules, expected) => {
  const { solutions } = await solved(rules);
  expect(solutions.map(({ folder, timed = folder === "accepted" }) => timed)).toEqual(expected);
});

test.each([
  ["wrong_answer/*: { secret/a: { permitted: [AC] } }", { 3: "WA" }, undefined],
  ["wrong_answer/*: { secret/a: { permitted: [AC] } }", { 2: "WA" }, /^secret\/a: WA on test 2/],
  ["wrong_answer/*: { secret/*/4: { required: [WA] } }", { 1: "WA" }, /^secret\/\*\/4: No test gives it WA/],
  ["wrong_answer/*: { secret/a: { score: 5 } }", { 1: "WA" }, undefined],
  ["wrong_answer/*: { secret/a: { score: 10 } }", { 1: "WA" }, /scores 12.5, but promises 25/],
  ["wrong_answer/*: { message: too big }", { 1: "WA" }, /“too big”/],
  ["wrong_answer: { permitted: [AC, WA, TLE] }", { 1: "WA", 2: "TLE" }, undefined],
  ["wrong_answer/*: { permitted: [AC, WA, TLE] }", { 1: "WA", 2: "TLE" }, /wrong_answer\/ does not permit/],
])("the promise %j, with %j, gives %s", async (rules, outcomes, words) => {
  const pkg = await solved(rules);
  const surprise = surpriseIn(pkg.solutions[2], resultOf(pkg, outcomes));
  expect(surprise && say(surprise)).toEqual(words && expect.stringMatching(words));
});

test("a key or pattern of submissions.yaml that means nothing is named", async () => {
  const pkg = await solved(
    "accepted: { permited: [AC], secret/z: { permitted: [AC] } }\ngone.py: { score: 1 }",
  );
  expect(notes(pkg)).toMatch(/accepted.permited.*“secret\/z”.*“gone.py”/s);
});
