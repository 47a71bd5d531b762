import { expect, test } from "vitest";
import { HYDRO_SUBTASKS, hydroPackage, pairs, TESTLIB_CHECKER } from "./fixtures.js";
import { notesOf, pageText, placesOf, readOne, scoresOf } from "./support.js";

const read = (config, files) => readOne(hydroPackage(config, { "chk.cc": TESTLIB_CHECKER, ...files }));

test("without settings, tests share 100 in whole numbers", async () => {
  const pkg = await readOne(hydroPackage());
  expect(pkg).toMatchObject({
    slug: "p7-a-plus-b-wen-ti",
    title: { zh: "A+B 问题" },
    tags: ["入门"],
    timeLimit: 1000,
    memoryLimitMiB: 256,
    comparison: { caseSensitive: true, lines: "trimmed" },
    skipped: [],
  });
  expect(pkg.tests.map(({ name, points }) => [name, points])).toEqual([
    ["a1", 33],
    ["a2", 33],
    ["a10", 34],
  ]);
  expect(scoresOf(pkg)).toEqual([["secret", 100, "sum"]]);
  expect(Object.keys(pkg.attachments)).toEqual(["tool.py"]);
});

test("a sample that is a test is shown once; any other stays in the text, unjudged", async () => {
  const pkg = await read();
  expect(pkg.tests.map(({ shown }) => shown)).toEqual([true, undefined, undefined]);
  expect(await pageText(pkg.statement.pages[0])).toBe("求和 ![](file://sum.png)\n\n## 提示\n无\n");
  const other = await read(undefined, { "a1.out": "2\n" });
  expect(other.tests.map(({ shown }) => shown)).toEqual([undefined, undefined, undefined]);
  expect(await pageText(other.statement.pages[0])).toMatch(/## 样例\s+\*\*.+ 1\*\*\s+```\n0 1\n```/);
});

test("names such as 2-1 make subtasks, which settings may score", async () => {
  const files = pairs("s1-1", "s1-2", "s2_1");
  const pkg = await readOne({ ...files, "config.yaml": "subtasks:\n- { id: 2, score: 70 }" });
  expect(placesOf(pkg)).toEqual(["subtask1/s1-1", "subtask1/s1-2", "subtask2/s2_1"]);
  expect(scoresOf(pkg)).toEqual([
    ["subtask1", 30, "min"],
    ["subtask2", 70, "min"],
  ]);
});

test.each([HYDRO_SUBTASKS, `\ufeff${HYDRO_SUBTASKS.replaceAll("\n", "\r\n")}`])(
  "subtasks keep their scores, limits and needs",
  async (config) => {
    const pkg = await read(config);
    expect(pkg).toMatchObject({ timeLimit: 1100, memoryLimitMiB: 1024 });
    expect(scoresOf(pkg)).toEqual([
      ["subtask2", 60, "sum"],
      ["subtask1", 40, "min", "subtask2"],
    ]);
    expect(pkg.tests).toMatchObject([
      { points: 45 },
      { points: 15 },
      { timeLimitMs: 500, memoryLimitMiB: 64 },
    ]);
  },
);

test.each([
  ["checker_type: strict", { comparison: { lines: "strict" } }],
  ["checker_type: testlib\nchecker: yesno", { comparison: { caseSensitive: false } }],
  [
    "checker_type: testlib\nchecker: { file: chk.cc, lang: auto }",
    { checker: { convention: "testlib", scores: "hydro" } },
  ],
  ["checker_type: kattis\nchecker: chk.cc", { checker: { convention: "icpc" } }],
  ...["hustoj", "qduoj", "lemon", "syzoj"].map((convention) => [
    `checker_type: ${convention}\nchecker: chk.cc`,
    { checker: { convention } },
  ]),
  ["type: interactive\ninteractor: chk.cc", { interactor: { convention: "testlib", decides: true } }],
  ["type: submit_answer", { outputOnly: true, tests: Array(3).fill({ handout: true }) }],
  [
    "filename: sum\nlangs: [cc.cc14o2, cc, py.py3, pas]",
    { fileName: "sum", languages: ["cpp14", "cpp", "cpp17", "python3", "pascal"] },
  ],
  ["langs: [cc.cc11, cc.cc17o2, py.pypy3]", { languages: ["cpp14", "cpp17", "pypy3"] }],
  ["user_extra_files: [chk.cc]", { included: { default: { files: { "chk.cc": {} }, linked: false } } }],
  [
    "time_limit_rate: { cc: 1.5, cc.cc14o2: 2, py.py3: '3' }\nmemory_limit_rate: { java: 2 }",
    { rates: { cpp: { time: 1.5 }, cpp14: { time: 2 }, python3: { time: 3 }, java: { memory: 2 } } },
  ],
  ["time: 2000\nmemory: 128MB", { timeLimit: 2000, memoryLimitMiB: 128 }],
  ["type: objective", { refused: "package.unsupported", feature: "type: objective" }],
  ["multi_pass: 2", { refused: "package.unsupported" }],
  ["langs: [hs]", { refused: "package.unsupported" }],
  ["user_extra_files: [compile.sh]", { refused: "package.unsupported", feature: "compile.sh" }],
  ["checker_type: testlib", { refused: "importer.missingSetting", name: "checker" }],
  ["time: soon", { refused: "importer.badSetting", name: "time" }],
  [HYDRO_SUBTASKS.replace("sum", "max"), { refused: "package.unsupported", feature: "type: max" }],
  [HYDRO_SUBTASKS.replace("[2]", "[1]"), { refused: "importer.badDependency" }],
  [HYDRO_SUBTASKS.replace("a2.out", "b.out"), { refused: "importer.missingFile", name: "b.out" }],
])("%j", async (config, expected) => {
  expect(await read(config)).toMatchObject(expected);
});

test("a checker that Hydro would not run, and an unknown key, are noted", async () => {
  const pkg = await read("checker: chk.cc\ncolour: red");
  expect(pkg.checker).toBeUndefined();
  expect(notesOf(pkg)).toEqual(
    expect.arrayContaining(["importer.hydro.checkerUnused", "package.skipped.key"]),
  );
});

test.each([
  ["score: 10", "importer.noEffect", "score"],
  ["subType: multi", "importer.noEffect", "subType"],
  ["interactor: chk.cc", "importer.noEffect", "interactor"],
  ["judge_extra_files: [chk.cc]", "importer.noEffect", "judge_extra_files"],
  ["type: interactive\ninteractor: chk.cc\nfilename: a", "importer.noEffect", "filename"],
  ["type: interactive\ninteractor: chk.cc\nchecker_type: strict", "importer.noEffect", "checker_type"],
  ["type: submit_answer\nlangs: [cc]", "importer.noEffect", "langs"],
  ["cases: [{ input: a1.in }]\nsubtasks: [{ id: 1 }]", "importer.noEffect", "subtasks"],
  ["time_limit_rate: 2", "importer.noEffect", "time_limit_rate"],
  ["time_limit_rate: { cc: fast }", "importer.noEffect", "time_limit_rate.cc"],
  ["memory_limit_rate: { hs: 2 }", "importer.otherLanguages", "memory_limit_rate"],
  ["langs: [cc, hs]", "importer.otherLanguages", "langs"],
  ["detail: false", "importer.hydro.detail", undefined],
  ["validator: { file: chk.cc, flags: x }", "package.skipped.key", "validator.flags"],
])("%j is not dropped in silence", async (config, key, name) => {
  const { skipped } = await read(config);
  expect(skipped.map((note) => [note.key, note.values?.name])).toContainEqual([key, name]);
});

test("under min, a case's own score caps its subtask", async () => {
  const cases = (...names) => names.map((name) => `{ input: ${name}.in, output: ${name}.out, score: 10 }`);
  const pkg = await read(
    `subtasks: [{ score: 20, cases: [${cases("a1", "a2")}] }, { score: 40, type: min, cases: [{ input: a10.in }] }]`,
  );
  expect(scoresOf(pkg).map(([, score]) => score)).toEqual([20, 80]);
  expect(pkg.skipped).toMatchObject([{ key: "importer.hydro.scaled", values: { total: 50 } }]);
});

test("only the tests that Hydro finds count, in the order of their numbers", async () => {
  const pkg = await readOne(hydroPackage(undefined, pairs("sample", "b3")));
  expect(pkg.tests.map(({ name }) => name)).toEqual(["a1", "a2", "b3", "a10"]);
  expect(notesOf(pkg)).toEqual(["importer.hydro.notFound"]);
});

test("config.ini gives each test its time, score and memory", async () => {
  const ini = "2\r\na1.in|a1.out|2|30|65536\r\na2.in|a2.out|1|70\r\n";
  const pkg = await read(undefined, { "Config.ini": ini });
  expect(scoresOf(pkg).map(([, score]) => score)).toEqual([30, 70]);
  expect(pkg.tests).toMatchObject([{ timeLimitMs: 2000, memoryLimitMiB: 64 }, { timeLimitMs: 1000 }]);
});

test("problem.yaml may hide the problem and set its limits, and solutions come along", async () => {
  const pkg = await readOne({
    ...hydroPackage("time: 1s"),
    "problem.yaml": "title: T\nowner: 2\nhidden: true\nlimits: { time_limit: 2.5, memory: 64 }\ncolour: red",
    "std/a.py": "print(1)",
    "solution/1.md": "Add them.",
  });
  expect(pkg).toMatchObject({
    hidden: true,
    timeLimit: 2500,
    memoryLimitMiB: 64,
    solutions: [{ name: "accepted/a.py" }],
    skipped: [{ values: { name: "colour" } }],
  });
  expect(await pageText(pkg.editorial.pages[0])).toBe("Add them.");
});

test("the outputs of a zip keep the names that Hydro asks for", async () => {
  const names = async (...args) => (await read(...args)).tests.map(({ name }) => name);
  const zipped = "type: submit_answer\nsubType: multi\n";
  expect(await names(`${zipped}filename: ans#.txt`)).toEqual(["ans1", "ans2", "ans10"]);
  expect(await names(zipped, { "a1.in": "tree.out\n" })).toEqual(["tree", "a2", "a10"]);
});
