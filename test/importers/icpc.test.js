import fc from "fast-check";
import { expect, test } from "vitest";
import { FileTree, fileHolding, textOf } from "../../src/files/tree.js";
import { loadPackage } from "../../src/importers/icpc/load.js";
import { readLanguageTable } from "../../src/languages/table.js";
import { Refusal } from "../../src/rules/refusal.js";
import { refusalOf, say } from "../packages/sum.js";

const languages = await readLanguageTable();

function load(files, badLinks = []) {
  const present = Object.entries(files).filter(([, text]) => text !== undefined);
  const tree = new FileTree(
    "echo",
    new Map(present.map(([path, text]) => [path, fileHolding(path, text)])),
    badLinks,
  );
  return loadPackage(tree, languages);
}
const pairs = (...stems) =>
  Object.fromEntries(stems.flatMap((stem) => [".in", ".ans"].map((end) => [`data/${stem}${end}`, "1\n"])));
const notes = (pkg) => pkg.skipped.map(say).join("\n");
const scores = ({ groups }) =>
  groups
    .slice(1)
    .map(({ name, score, aggregation, requires }) =>
      [name, score, aggregation, ...requires].filter(Boolean).join(" "),
    );

const LEGACY = {
  "problem.yaml": "license: cc0\nembargo_until: 2030-01-01\nkeywords:\n",
  "problem_statement/problem.sv.tex": "\\problemname{Eko \\& \\emph{mer}}\nText",
  ...pairs("sample/1", "secret/a/1", "secret/a/2", "secret/b/1", "secret/b/3"),
};
const SCORING = {
  ...LEGACY,
  "problem.yaml": "type: scoring",
  "data/testdata.yaml": "on_reject: continue\ngrader_flags: ignore_sample",
};
const CURRENT = { ...LEGACY, "problem.yaml": "problem_format_version: 2025-09\nname: Echo\n" };
const current = (more) => ({ ...CURRENT, "problem.yaml": CURRENT["problem.yaml"] + more });
const CUSTOM = {
  ...LEGACY,
  "problem.yaml": "validation: custom",
  "output_validators/v/check.cc": "int main(){}",
};
const PLANNED = {
  ...CURRENT,
  "assay.yaml": `
checker: { convention: testlib, program: check.py, scores: fraction }
groups:
  - { name: late, folder: b, score: 12.5, label: { en: Late } }
  - { name: early, folder: a, score: 87.5, aggregation: sum, requires: [late] }
cases:
  - { file: data/secret/a/2.in, name: "first #", points: 3, time_limit: 0.5, memory: 64, shown: true, comparison: { lines: exact } }
include: { python3: { before: "import sys" } }
solver: { path: programs/solve, main: b.py }
validators: [{ program: check.py, args: [9] }]
generators: { any: check.py }
size: { meaning: n, min: 1, max: 9 }
tests: [{ group: late, generator: any, size: 2, seeds: [1] }]`,
  "check.py": "",
  "output_validator/for-other-judges.sh": "",
  "programs/solve/a.py": "",
  "programs/solve/b.py": "",
};

test("a legacy package takes the format's defaults, and its title from the statement", async () => {
  const pkg = await load({ ...LEGACY, "attachments/tool.py": "", ...pairs("invalid_input/1", "fuzz/1") });
  expect(pkg).toMatchObject({
    title: { sv: "Eko & mer" },
    timeLimit: { factor: 5, stepMs: 1000 },
    memoryLimitMiB: 2048,
    comparison: { caseSensitive: false },
    rights: { license: "cc0", embargo_until: "2030-01-01" },
    statement: { pages: [{ language: "sv", format: "latex" }] },
    attachments: { "tool.py": {} },
  });
  expect(pkg.tests.map(({ name }) => name)).toEqual(["sample-1", "a-1", "a-2", "b-1", "b-3"]);
  expect(notes(pkg)).toMatch(/^Skipped data\/fuzz\/:.*\n.*no effect here: data\/invalid_input\/\.$/);
});

test("DOMjudge's files give the name, limit and statement; what decides no verdict is only noted", async () => {
  const files = {
    "domjudge-problem.ini": "name = 'Echo'\r\ntimelimit=2.5\r\n",
    "problem.html": "",
    ...pairs("secret/1"),
  };
  const pkg = await load({ ...files, ".timelimit": "2.50\n", "problem.yaml": "colour: red" }, [
    "problem.pdf",
  ]);
  expect(pkg).toMatchObject({
    title: { en: "Echo" },
    timeLimit: 2500,
    statement: { pages: [{ format: "html" }] },
  });
  expect(notes(pkg)).toMatch(/problem.pdf is a link.*“colour”/s);
  expect(await refusalOf(load({ ...files, ".timelimit": "3" }))).toMatch(/different time limits/);
});

test("flags add up, and a folder with its own gives them to its tests", async () => {
  const flags = {
    "problem.yaml": "validator_flags: case_sensitive",
    "data/secret/b/testdata.yaml": "output_validator_flags: float_tolerance 0.5",
  };
  const pkg = await load({ ...LEGACY, ...flags });
  expect(pkg.comparison).toEqual({ caseSensitive: true });
  expect(pkg.tests.map(({ comparison }) => comparison?.absoluteTolerance)).toEqual([
    undefined,
    undefined,
    undefined,
    0.5,
    0.5,
  ]);
  const checked = await load({
    ...CUSTOM,
    ...flags,
    "problem.yaml": `${flags["problem.yaml"]}\nvalidation: custom`,
  });
  expect(checked.checker).toMatchObject({
    convention: "icpc",
    args: ["case_sensitive"],
    program: { language: "cpp" },
  });
  expect(checked.tests.at(-1).checkerArgs).toEqual(["case_sensitive", "float_tolerance", "0.5"]);
});

const testdata = (settings) =>
  Object.fromEntries(
    Object.entries(settings).map(([folder, text]) => [
      `data/secret/${folder}/testdata.yaml`.replace("//", "/"),
      text,
    ]),
  );

test.each([
  [{ a: "grader_flags: min\naccept_score: 30", b: "grader_flags: min\naccept_score: 70" }, ["a 30", "b 70"]],
  [{ a: "accept_score: 3" }, ["a 75 sum", "b 25 sum"]],
  [{ "": "on_reject: break", a: "grader_flags: avg\naccept_score: 6" }, ["a 75", "b 25 a"]],
  [{ "": "grader_flags: min\naccept_score: 7" }, ["secret 100"]],
  [
    { a: "scoring: { score: 20, aggregation: min }", b: "scoring: { score: 40, aggregation: sum }" },
    ["a 20", "b 80 sum"],
  ],
])("legacy scores %j become %j", async (settings, expected) => {
  expect(scores(await load({ ...SCORING, ...testdata(settings) }))).toEqual(expected);
});

test.each([
  [{ ".timelimit": "1" }, "", ["a 60", "b 40 sum"]],
  [{ "submissions/accepted/a.py": "# @EXPECTED_SCORE@: 5" }, "", ["a 60", "b 40 sum"]],
  [{}, "range: 0 3", ["a 60", "b 40 sum"]],
  [{ ".timelimit": "1" }, "range: 0 6", ["a 75 sum", "b 25 sum"]],
])("accept_score is a whole folder's for DOMjudge: %j %s", async (files, range, expected) => {
  expect(
    scores(await load({ ...SCORING, ...files, ...testdata({ a: `accept_score: 3\n${range}` }) })),
  ).toEqual(expected);
});

test("a validator's scores are parts of the folder's range, or of max_score", async () => {
  const validator = {
    "problem.yaml": "type: scoring\nvalidation: custom score",
    "output_validators/check.py": "",
  };
  const legacy = await load({
    ...SCORING,
    ...validator,
    ...testdata({ a: "range: 0 60", b: "range: 0 20\ngrader_flags: min" }),
  });
  const groups = {
    "data/secret/a/test_group.yaml": "max_score: 60\nscore_aggregation: sum",
    "data/secret/b/test_group.yaml": "max_score: 20\nscore_aggregation: min",
  };
  const modern = await load({ ...current("type: scoring"), ...groups, "output_validator/check.py": "" });
  for (const pkg of [legacy, modern]) {
    expect(scores(pkg)).toEqual(["a 75 sum", "b 25 min"]);
    expect(pkg.tests.map(({ points }) => points)).toEqual([undefined, 30, 30, 20, 20]);
  }
});

test("an interactive package needs no answers, has no solver, and shows its dialogues", async () => {
  const pkg = await load({
    ...current("type: pass-fail interactive"),
    "output_validator/inner/main.py": "",
    "data/secret/c.in": "",
    "data/sample/1.interaction": "<5\n>6\n",
    "submissions/accepted/a.py": "",
  });
  expect(pkg).toMatchObject({ interactor: { program: { main: "main.py" } }, programs: undefined });
  expect(pkg.tests.at(-1).answer.size).toBe(0);
  expect(await Promise.all(Object.values(pkg.tests[0].display).map(textOf))).toEqual(["5\n", "6\n"]);
  expect(await textOf(pkg.statement.pages[0].sections[1].file)).toContain("→ 5\n    ← 6");
});

test("an output-only package hands out its scored tests", async () => {
  const pkg = await load(current("type: [scoring, submit-answer]"));
  expect(pkg.outputOnly).toBe(true);
  expect(scores(pkg)).toEqual(["secret 100 sum"]);
  expect(pkg.tests.map(({ handout }) => handout)).toEqual([undefined, true, true, true, true]);
});

test("assay.yaml names the dialects that problem.yaml cannot", async () => {
  const pkg = await load({ ...current("languages: [cpp]"), "assay.yaml": "languages: [cpp14]" });
  expect(pkg.languages).toEqual(["cpp14"]);
});

test("constants reach programs, statements and settings, but no test", async () => {
  const pkg = await load({
    ...current("constants: { eps: 0.5, most: { value: 1000, tex: 10^3 } }\nlanguages: [python3, cobol]"),
    "statement/problem.en.md": "{{most.tex}} {{other}}",
    "include/default/most.txt": "{{most}}",
    "data/secret/test_group.yaml": "output_validator_args: [float_absolute_tolerance, '{{eps}}']",
    "data/sample/1.in": "{{most}}",
  });
  const files = [
    pkg.statement.pages[0].sections[0].file,
    pkg.included.default.files["most.txt"],
    pkg.tests[0].input,
  ];
  expect(await Promise.all(files.map(textOf))).toEqual(["10^3 {{other}}", "1000", "{{most}}"]);
  expect(pkg).toMatchObject({ comparison: { absoluteTolerance: 0.5 }, languages: ["python3"] });
});

const SOLVED = {
  ...SCORING,
  "submissions/submissions.yaml": "'other/{x,y}*': { permitted: [AC, RTE], score: [1, 2] }",
  "submissions/accepted/a.py": "",
  "submissions/accepted/b/solve.c": "int main(){}",
  "submissions/accepted/b/help.c": "",
  "submissions/accepted/old.py": "#!/usr/bin/env python2\n",
  "submissions/accepted/z.hs": "",
  "submissions/other/tagged.py": "# @EXPECTED_RESULTS@: TIMELIMIT\n# @EXPECTED_SCORE@: 3",
  "submissions/other/x1.py": "",
  "submissions/other/silent.py": "",
  "input_validators/check.py": "",
  "input_validators/check.ctd": "",
  "data/secret/a/testdata.yaml": "input_validator_flags: most=5",
};

test("solutions carry their promises, and the quickest accepted one is the solver", async () => {
  const pkg = await load(SOLVED);
  expect(pkg.solutions).toMatchObject([
    { name: "accepted/a.py" },
    { name: "accepted/b", program: { main: "solve.c" } },
    { name: "other/tagged.py", required: ["TLE"], score: { min: 75, max: 75 } },
    { name: "other/x1.py", permitted: ["AC", "RE", "MLE", "OLE"], score: { min: 25, max: 50 } },
  ]);
  expect(pkg.programs).toMatchObject({
    solver: { language: "c" },
    validators: [
      { program: { language: "checktestdata" }, args: [] },
      { groupArgs: { a: ["most=5"], b: [] } },
    ],
  });
  expect(notes(pkg)).toMatch(/old.py is written in Python 2.*z.hs is not.*silent.py states no/s);
});

test("assay.yaml says what the format cannot", async () => {
  const pkg = await load(PLANNED);
  expect(scores(pkg)).toEqual(["late 12.5", "early 87.5 sum late"]);
  expect(pkg.tests.map(({ name }) => name)).toEqual([
    "sample-1",
    "late-1",
    "3",
    "any-2-1",
    "first #",
    "early-1",
  ]);
  expect(pkg.tests[4]).toMatchObject({
    points: 3,
    timeLimitMs: 500,
    memoryLimitMiB: 64,
    shown: true,
    comparison: { lines: "exact" },
  });
  expect(pkg).toMatchObject({
    checker: { convention: "testlib", scores: "fraction" },
    included: { python3: { before: "import sys" } },
    programs: {
      solver: { main: "b.py" },
      validators: [{ convention: "plain", args: ["9"] }],
      size: { max: 9 },
    },
  });
});

test("scripts that only compile and start a validator are left aside", async () => {
  const scripts = {
    "output_validators/v/build": "#!/bin/sh\ng++ -O2 -std=c++17 -o check check.cc\n",
    "output_validators/v/run": 'exec "$(dirname "$0")/check" "$@"',
  };
  expect(Object.keys((await load({ ...CUSTOM, ...scripts })).checker.program.files)).toEqual(["check.cc"]);
});

test.each([
  [{ ...LEGACY, "problem.yaml": "validation: custom multi-pass" }, /“validation: multi-pass”/],
  [{ ...CUSTOM, "output_validators/w.py": "" }, /several output validators \(v, w.py\)/],
  [{ ...CUSTOM, "output_validators/v/build": "g++ -DSTRICT -o run check.cc" }, /v\/build does more/],
  [{ ...CUSTOM, "output_validators/v/run": './check "$2" "$1"' }, /v\/run does more/],
  [{ ...CURRENT, "output_validator/check.hs": "" }, /output_validator is not written in/],
  [{ ...CURRENT, "data/secret/a/1.files/extra": "" }, /“.files”/],
  [{ ...CURRENT, "static_validator/a.py": "" }, /“static_validator”/],
  [{ ...SCORING, "problem.yaml": "type: scoring\ngrading: { objective: min }" }, /“objective: min”/],
  [{ ...SCORING, ...testdata({ a: "grading: custom" }) }, /a\/testdata.yaml.*“grading: custom”/],
  [{ ...SCORING, ...testdata({ a: "reject_score: 1" }) }, /“reject_score”/],
  [
    { ...SCORING, ...testdata({ "": "grader_flags: min", a: "grader_flags: sum" }) },
    /combines its folders by “min”/,
  ],
  [{ ...SCORING, ...testdata({ a: "grader_flags: always_accept\non_reject: break" }) }, /on_reject: break/],
  [{ ...CUSTOM, "problem.yaml": "type: scoring\nvalidation: custom score" }, /no highest score/],
  [{ "problem.yaml": "name: x", "generators/generators.yaml": "" }, /bt generate/],
  [{ ...LEGACY, "domjudge-problem.ini": "special_compare=float" }, /“special_compare”/],
  [{ ...CURRENT, "assay.yaml": "cases: [{ file: data/secret/gone.in }]" }, /names data\/secret\/gone.in/],
  [{ ...CURRENT, "assay.yaml": "groups: [{ name: .., score: 1 }]" }, /cannot be named “..”/],
])("what would be misjudged is refused by name: case %#", async (files, words) => {
  expect(await refusalOf(load(files))).toMatch(words);
});

test("a mangled package gives a refusal or a sound package, never another error", async () => {
  const odd = [
    "",
    "0",
    "-1",
    ".inf",
    ".nan",
    "1e999",
    "[]",
    "{}",
    "~",
    "true",
    "constructor",
    "__proto__",
    "*a",
    "\0",
    "[[",
    "sample",
    "../x",
    "max",
  ];
  const change = fc.record({ file: fc.nat(), word: fc.nat(), put: fc.constantFrom(...odd), how: fc.nat(5) });
  const outcomes = { sound: 0, refused: 0 };
  const mangling = fc.asyncProperty(
    fc.constantFrom(SOLVED, PLANNED, CUSTOM, {
      ...SCORING,
      ...testdata({ a: "accept_score: 2\nrange: 0 4" }),
    }),
    fc.array(change, { minLength: 1, maxLength: 3 }),
    async (original, changes) => {
      const files = { ...original };
      for (const { file, word, put, how } of changes) {
        const paths = Object.keys(original).filter((path) => how < 2 || path.endsWith(".yaml"));
        const path = paths[file % paths.length];
        const words = (files[path] ?? "").split(/([\w.-]+)/);
        if (how === 1) files[path.replace(/[^/]+(?=\/[^/]+$)/, put || "x")] = files[path] ?? "";
        files[path] =
          how < 2
            ? undefined
            : words.with(Math.min((word % words.length) | 1, words.length - 1), put).join("");
      }
      const pkg = await load(files).catch((error) => {
        if (!(error instanceof Refusal)) throw error;
        expect(say(error.reason)).not.toMatch(/^package\./);
      });
      outcomes[pkg ? "sound" : "refused"]++;
      if (!pkg) return;
      expect(pkg.groups.reduce((sum, { score }) => sum + score, 0)).toBeCloseTo(100, 9);
      expect(new Set(pkg.tests.map(({ name }) => name)).size).toBe(pkg.tests.length);
      expect(pkg.tests.length).toBeGreaterThanOrEqual(
        Object.keys(files).filter((path) => /^data\/secret\/.*\.in$/.test(path) && files[path]).length,
      );
    },
  );
  await fc.assert(mangling, { numRuns: 150 });
  expect(outcomes.sound).toBeGreaterThan(15);
  expect(outcomes.refused).toBeGreaterThan(15);
});
