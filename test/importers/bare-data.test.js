// The data of DMOJ, SYZOJ and UOJ: how it is read, and what programs then score.
import { afterAll, describe, expect, it, test } from "vitest";
import { lazyRunner } from "../../src/cli/runner.js";
import { findProblems } from "../../src/importers/find.js";
import { buildProblem } from "../../src/packages/build.js";
import { judgeSource } from "../../src/packages/judge-source.js";
import { compare } from "../../src/rules/judging/compare/compare.js";
import { programResult } from "../../src/rules/judging/programs.js";
import { IMPORT_LIMITS } from "../../src/rules/limits.js";
import { newPool } from "../packages/sum.js";
import { folderWith } from "../support/folders.js";
import { describeWithLanguages } from "../support/programs.js";
import { TOOL_CACHE } from "../support/tool-cache.js";
import { zipBuffer } from "../support/zip.js";
import { dataOf, languages, notesOf, placesOf, readOne, scoresOf, treeOf } from "./support.js";

/** Each answer is its input. */
const echoes = (numbers, stem = "") =>
  Object.fromEntries(numbers.flatMap((n) => ["in", "out"].map((end) => [`${stem}${n}.${end}`, `${n}\n`])));
const at = (n, more = "") => `{in: ${n}.in, out: ${n}.out, ${more}}`;
const ONE = `test_cases: [${at(1, "points: 10")}]\n`;
const dmoj = (init, files = echoes([1, 2, 3, 4])) => ({ "init.yml": init, ...files });
const NAMES = "inputFile: '#.in'\noutputFile: '#.out'\n";
const syzoj = (config, files) => ({ "data.yml": NAMES + config, ...echoes([1, 2, 3]), ...files });
const UOJ = "use_builtin_judger on\nn_tests 4\ninput_pre a\noutput_pre a\ninput_suf in\noutput_suf out\n";
const NCMP = "use_builtin_checker ncmp\n";
const uoj = (conf, files) => ({ "problem.conf": UOJ + conf, ...echoes([1, 2, 3, 4], "a"), ...files });
const named = ({ skipped }) =>
  skipped.flatMap(({ key, values }) => (values?.name ? `${key} ${values.name}` : []));

test.each([
  ["filled", "\n 1  2 \n\n\n3", undefined],
  ["filled", "1\n2\n3\n", "compare.layout.extraBreak"],
  ["filled", "1 2 3\n", "compare.layout.missingBreak"],
  ["indented", "\n1\t 2 \r\n \n3", undefined],
  ["indented", " 1 2\n3\n", "compare.layout.indent"],
  ["indented", "1 2\n\n 3\n", "compare.layout.indent"],
])("by %s lines, %j gives %s", (lines, output, key) => {
  const difference = compare(Buffer.from("1 2\n3\n"), Buffer.from(output), { caseSensitive: true, lines });
  expect(difference?.summary.key).toBe(key);
});

describe("DMOJ's data", () => {
  it("finds cases and batches by the names in its archive", async () => {
    const archive = await zipBuffer(echoes(["1.2", "1.10", "2.1", "3"], "p."));
    const files = dmoj("archive: p.zip\ntest-cases: {case_points: [20, 30, 50]}", { "p.zip": archive });
    const pkg = await readOne(files);
    expect(placesOf(pkg)).toEqual(["batch1/p.1.2", "batch1/p.1.10", "batch2/p.2.1", "cases1/p.3"]);
    expect(scoresOf(pkg)).toEqual([
      ["batch1", 20, "min"],
      ["batch2", 30, "min"],
      ["cases1", 50, "sum"],
    ]);
    expect((await dataOf(pkg))[1]).toEqual(["1.10\n", "1.10\n"]);
    const [found] = await findProblems(treeOf(files), languages, { ...IMPORT_LIMITS, unpackedBytes: 9 });
    await expect(found.read()).rejects.toMatchObject({ reason: { key: "files.tooLarge" } });
  });

  it("takes patterns for names, and an archive that was unpacked", async () => {
    const init = String.raw`{archive: p.zip, test_cases: {input_format: 'q(?P<case>\w)\.in', output_format: 'q(?P<case>\w)\.out'}}`;
    expect(placesOf(await readOne(dmoj(init, echoes(["b", "a"], "q"))))).toEqual(["secret/qa", "secret/qb"]);
  });

  it("gives a case its batch's checker, and names what it does not use", async () => {
    const pkg = await readOne(
      dmoj(`wall_time_factor: 5\ncolour: red\ntest_cases:
- ${at(1)}
- {checker: {name: floatsabs, args: {precision: 3}}, batched: [${at(2)}]}`),
    );
    expect(pkg.tests.map(({ comparison }) => comparison)).toEqual([
      undefined,
      { caseSensitive: true, lines: "filled", absoluteTolerance: 0.001 },
    ]);
    expect(named(pkg)).toEqual(["importer.notApplied wall_time_factor", "package.skipped.key colour"]);
    expect(pkg.skipped.at(-1).values.names).toBe("3.in, 3.out, 4.in, 4.out");
  });
});

test.each([
  [dmoj(`${ONE}custom_judge: j.py`), { feature: "custom_judge" }],
  [dmoj("test_cases+: '[]'"), { feature: "test_cases+" }],
  [dmoj(`${ONE}checker: mine`), { feature: "checker: mine" }],
  [
    dmoj(`${ONE}checker: c.py`, { ...echoes([1]), "c.py": "def check(a, b, submission_source): 1" }),
    { feature: "submission_source" },
  ],
  [dmoj(`${ONE}binary_data: true`, { "1.in": "a\r\n", "1.out": "" }), { feature: "binary_data: 1.in" }],
  [dmoj(`test_cases: [{batched: [${at(1)}], dependencies: [1]}]`), { name: "dependencies" }],
  [dmoj(`archive: p.zip\n${ONE}`, {}), { refused: "importer.missingFile", name: "p.zip" }],
  [dmoj("test_cases: {input_format: '('}"), { name: "input_format" }],
  [syzoj("subtasks: [{score: 100, type: max, cases: [1]}]"), { name: "type", value: "max" }],
  [syzoj("subtasks: [{score: 100, type: sum, cases: [9]}]"), { name: "9.in" }],
  [
    syzoj(
      "subtasks: [{score: 100, type: mul, cases: [1, 2]}]\nspecialJudge: {language: python3, fileName: c.py}",
      { "c.py": "" },
    ),
    { feature: "type: mul + specialJudge" },
  ],
  [uoj(`${NCMP}token abc`), { feature: "token" }],
  [uoj(""), { name: "chk.cpp" }],
  [uoj(`${NCMP}time_limit 1 s`), { name: "time_limit", value: "1 s" }],
  [uoj(`${NCMP}n_subtasks 2\nsubtask_end_1 2\nsubtask_end_2 5`), { name: "subtask_end_2" }],
  [{ "problem.conf": "n_tests 1" }, { feature: "use_builtin_judger off" }],
])("refusal %# names %o", async (files, reason) => {
  expect(await readOne(files)).toMatchObject({ refused: expect.any(String), ...reason });
});

test("SYZOJ's subtasks keep their types, and userOutput makes a problem output-only", async () => {
  const config = "subtasks: [{score: 40, type: sum, cases: [1, 2]}, {score: 60, type: mul, cases: [2, 3]}]\n";
  expect(scoresOf(await readOne(syzoj(config)))).toEqual([
    ["subtask1", 40, "sum"],
    ["subtask2", 60, "min"],
  ]);
  const pkg = await readOne(syzoj(`${config}userOutput: ans#.txt`));
  expect([pkg.outputOnly, pkg.tests[0].name, pkg.tests[0].handout]).toEqual([true, "ans1", true]);
});

test("UOJ's settings read the same when Windows saved them", async () => {
  const conf = `${UOJ}${NCMP}time_limit 2\ntime_limit_3 5\nmemory_limit 64\npoint_score_1 40\npoint_score 20\nshow_in off\n`;
  const files = { "a1.in": "1  \r\n 2 ", "std.cpp": "", "val.cpp": "", "download/tool.py": "" };
  for (const text of [conf, `\ufeff${conf.replaceAll(" ", "\t").replaceAll("\n", " \r\n\r\n")}`]) {
    const pkg = await readOne(uoj("", { ...files, "problem.conf": text }));
    expect(pkg).toMatchObject({
      timeLimit: 2000,
      memoryLimitMiB: 64,
      solutions: [{ name: "accepted/std.cpp" }],
    });
    expect(pkg.tests.map(({ points, timeLimitMs }) => timeLimitMs ?? points)).toEqual([40, 20, 5000, 20]);
    expect([pkg.programs.validators[0].program.main, ...Object.keys(pkg.attachments)]).toEqual([
      "val.cpp",
      "tool.py",
    ]);
    expect((await dataOf(pkg))[0][0]).toBe("1\n 2");
    expect(notesOf(pkg)).toEqual(["importer.notApplied"]);
  }
});

const runner = lazyRunner(folderWith(), { cacheFolder: TOOL_CACHE, only: ["python3", "c"] });
const pool = newPool({ runner: runner.open });
afterAll(runner.close);

async function scores(files, sources, language = "python3") {
  const pkg = await readOne(files);
  expect(pkg).not.toHaveProperty("refused");
  const { spec } = await buildProblem(pkg, pool);
  const tools = { comparer: pool, compiler: await runner.open() };
  const results = [];
  for (const source of sources) {
    const report = await judgeSource(spec, { language, source: Buffer.from(source) }, tools);
    results.push(programResult(spec, report).score);
  }
  return results;
}
const ECHO = "print(input())";
const wrongOn = (n) => `n = input()\nprint(0 if n == "${n}" else n)`;
const python = (code) => `import sys\n${code}`;

describeWithLanguages(["python3", "c"])("a program's score", () => {
  it("follows DMOJ's pretests, batches and dependencies", async () => {
    const init = `pretest_test_cases: [${at(1, "points: 9")}]\ntest_cases:
- {points: 20, batched: [${at(2)}]}
- {points: 30, batched: [${at(3)}], dependencies: [1]}
- ${at(4, "points: 50")}`;
    expect(await scores(dmoj(init), [1, 2, 3].map(wrongOn))).toEqual([0, 50, 70]);
  });

  const OWN = `from dmoj.result import CheckerResult
from dmoj.checkers import standard
def check(process_output, judge_output, point_value, share, **kwargs):
    return standard.check(process_output, judge_output) or CheckerResult(True, point_value * share)`;
  it.each([
    ["sorted", "c\\na  b", 100],
    ["sorted", "b a\\nc", 0],
    ["unordered", "c b a", 100],
    ["easy", "CBA", 100],
    ["rstripped", "a b \\nc\\n", 0],
    ["linecount", "a b\\nx", 50],
    ["{name: linematches, args: {point_distribution: [1, 3]}}", "x\\nc", 75],
    ["{name: c.py, args: {share: 0.30}}", "x", 30],
  ])("under DMOJ's checker %s, for %s, is %d", async (checker, output, score) => {
    const files = dmoj(`${ONE}checker: ${checker}`, { "1.in": "", "1.out": "a b\nc\n", "c.py": OWN });
    expect(await scores(files, [`print("${output}")`])).toEqual([score]);
  });

  it.each([
    ["type: testlib", "print('points 4', file=sys.stderr); exit(7)", 40],
    ["type: coci", "print('partial 1/4', file=sys.stderr); exit(7)", 25],
    ["type: peg", "print(3); print(5); exit(1)", 60],
    [`args_format_string: '"a b" {output_file}'`, "exit(sys.argv[1:] != ['a b', 'user_out'])", 100],
  ])("under a bridged checker with %s", async (more, code, score) => {
    const init = `${ONE}checker: {name: bridged, args: {files: c.py, lang: PY3, ${more}}}`;
    expect(await scores(dmoj(init, { ...echoes([1]), "c.py": python(code) }), [ECHO])).toEqual([score]);
  });

  it.each([
    ["i.py", python("print(5)\nexit(sys.stdin.readline() != '5\\n' or len(sys.argv) != 3)")],
    ["i.c", '#include <stdio.h>\nint main() { int n; puts("5"); scanf("%d", &n); return n != FIVE; }'],
  ])("comes from DMOJ's interactor %s, which need not flush", async (name, code) => {
    const init = `test_cases: [{points: 1}]\ninteractive: {files: ${name}, flags: [-DFIVE=5]}`;
    expect(await scores(dmoj(init, { [name]: code }), [ECHO, wrongOn(5)])).toEqual([100, 0]);
  });

  it.each([
    ["g.py", python("n = input() + sys.argv[1]\nprint(n)\nprint((n + '\\n') * 9000, file=sys.stderr)")],
    [
      "g.c",
      '#include <stdio.h>\nint main(int c, char **v) { int n; scanf("%d", &n); printf("%d%s", n, v[1]); for (c = 0; c < 9000; c++) fprintf(stderr, "%d%s\\n", n, v[1]); }',
    ],
  ])("is judged by the input and answer that %s generates", async (name, code) => {
    const init = `generator: ${name}\ntest_cases: [{generator_in: seed, generator_args: [7]}]`;
    const right = "assert input() == '47'\nprint('47\\n' * 9000)";
    expect(await scores(dmoj(init, { [name]: code, seed: "4\n" }), [right, ECHO])).toEqual([100, 0]);
  });

  it("comes from DMOJ's signature grader", async () => {
    const grader = {
      "h.h": "int one(void);",
      "e.c": '#include <stdio.h>\n#include "h.h"\nint main() { printf("%d", one()); }',
    };
    const files = dmoj(`${ONE}signature_grader: {entry: e.c, header: h.h}`, { ...echoes([1]), ...grader });
    expect(await scores(files, ["int one(void) { return 1; }\nint main() { return 1; }"], "c")).toEqual([
      100,
    ]);
  });

  it("comes from SYZOJ's special judge or interactor, whatever its exit status", async () => {
    const judge = "print(25 * int(open('user_out').read())); exit(1)";
    expect(await scores({ ...echoes([1, 2]), "spj_python3.py": judge }, [ECHO])).toEqual([37.5]);
    const config =
      "subtasks: [{score: 100, type: min, cases: [2, 3]}]\ninteractor: {language: python3, fileName: i.py}";
    const code =
      "print(open('input').read(), flush=True)\nopen('score.txt', 'w').write(str(int(input()) * 10 or -1))";
    expect(await scores(syzoj(config, { "i.py": code }), [ECHO, wrongOn(3)])).toEqual([20, 0]);
  });

  it("loses 3 on one of UOJ's extra tests, once all others pass", async () => {
    const files = uoj(`${NCMP}n_ex_tests 1\nn_sample_tests 1`, { "ex_a1.in": "9\n", "ex_a1.out": "9\n" });
    expect(await scores(files, [ECHO, wrongOn(9), wrongOn(2)])).toEqual([100, 97, 75]);
  });

  it("takes on the worst test of the UOJ subtask that it depends on, in whole points", async () => {
    const conf = `n_subtasks 3
subtask_end_1 1\nsubtask_score_1 25\nsubtask_type_1 min
subtask_end_2 2\nsubtask_score_2 35\nsubtask_type_2 min\nsubtask_dependence_2 1
subtask_end_3 4\nsubtask_score_3 40\nsubtask_dependence_3 many\nsubtask_dependence_3_1 1`;
    const checker = python("sys.exit('points 0.5' if int(open(sys.argv[2]).read()) == 0 else 'ok')");
    expect(await scores(uoj(conf, { "chk.py": checker }), [1, 2, 3].map(wrongOn))).toEqual([12 + 17, 82, 60]);
  });
});
