// Packages of other judges, built and judged for real.
import { join } from "node:path";
import { afterAll, expect, it, test } from "vitest";
import { lazyRunner } from "../../src/cli/runner.js";
import { openTree } from "../../src/files/open-tree.js";
import { buildProblem } from "../../src/packages/build.js";
import { judgeSource } from "../../src/packages/judge-source.js";
import { compare } from "../../src/rules/judging/compare/compare.js";
import { programResult } from "../../src/rules/judging/programs.js";
import { newPool, say } from "../packages/sum.js";
import { folderWith } from "../support/folders.js";
import { describeWithLanguages } from "../support/programs.js";
import { rawZip } from "../support/raw-zip.js";
import { TOOL_CACHE } from "../support/tool-cache.js";
import { fpsFile, fpsItem, hydroPackage, pairs, polygonPackage, SUM, tag } from "./fixtures.js";
import { notesOf, readOne, scoresOf } from "./support.js";

const runner = lazyRunner(folderWith(), { cacheFolder: TOOL_CACHE, only: ["python3", "c"] });
const pool = newPool({ runner: runner.open });
afterAll(runner.close);

const build = async (files) => buildProblem(await readOne(files), pool);
async function judged({ spec }, source, language = "python3") {
  const tools = { comparer: pool, compiler: await runner.open() };
  const report = await judgeSource(spec, { language, source: Buffer.from(source) }, tools);
  const { verdict, score } = programResult(spec, report);
  return `${verdict} ${score}`;
}
const ONE_CASE = "cases: [{ input: a1.in, output: a1.out }]\n";
const checked = (type, code, more = "", files = {}) =>
  build(
    hydroPackage(`checker_type: ${type}\nchecker: c.py\n${more}`, {
      "c.py": `import os, sys\n${code}`,
      ...files,
    }),
  );

describeWithLanguages(["python3", "c"])("a Hydro package", () => {
  it("gives its checker the extra files, and lets it reject by failing", async () => {
    const code = "assert open('usrout').read() in open('words.txt')";
    const built = await checked("hustoj", code, `${ONE_CASE}judge_extra_files: [words.txt]`, {
      "words.txt": "cat\ndog\n",
    });
    expect([await judged(built, "print('dog')"), await judged(built, "print('cow')")]).toEqual([
      "AC 100",
      "WA 0",
    ]);
  });

  it("gives its checker the source, the language and the test's number", async () => {
    const code = `assert "sum" in open("user_code").read() and os.environ["HYDRO_LANG"] == "py.py3"
print("ok score(%s)" % os.environ["HYDRO_TESTCASE"], file=sys.stderr)`;
    expect(await judged(await checked("testlib", code), SUM)).toBe("WA 13");
  });

  it("counts a subtask that is accepted in part for those that depend on it", async () => {
    const subtasks = "subtasks: [{ cases: [{ input: a1.in }] }, { if: [1], cases: [{ input: a2.in }] }]";
    const built = await checked("testlib", "print('ok score(20) valid', file=sys.stderr)", subtasks);
    expect(await judged(built, SUM)).toBe("WA 40");
  });

  it("finds points at the end of a long line of debugging text", async () => {
    const built = await checked(
      "testlib",
      "sys.stderr.write('7 ' * 900 + 'points 0.25 testlib'); exit(7)",
      ONE_CASE,
    );
    expect(await judged(built, SUM)).toBe("WA 25");
  });

  it("goes by the exit status of a checker that has no words for Hydro", async () => {
    expect(await judged(await checked("testlib", "exit(0)", ONE_CASE), SUM)).toBe("AC 100");
  });

  it("takes an interactor's score", async () => {
    const code =
      "import sys\nprint(open('in').read(), end='', flush=True)\ninput()\nsys.exit('wrong answer score(30)')";
    const built = await build(
      hydroPackage(`${ONE_CASE}type: interactive\ninteractor: i.py`, { "i.py": code }),
    );
    expect(await judged(built, "input()\nprint(1, flush=True)\ninput()")).toBe("WA 30");
  });

  it("gives a language its rate of memory, and links no extra source", async () => {
    const hungry =
      '#include <stdio.h>\nvolatile char a[48 << 20];\nint main() { for (int i = 0; i < sizeof a; i += 512) a[i] = 1; puts("1"); }';
    const config = `${ONE_CASE}memory: 32m\nuser_extra_files: [template.c]\n`;
    const outcome = async (more) =>
      judged(await build(hydroPackage(config + more, { "template.c": "int main() {}" })), hungry, "c");
    expect([await outcome(""), await outcome("memory_limit_rate: { c: 3 }")]).toEqual(["MLE 0", "AC 100"]);
  });

  it("gives a language its rate of time", async () => {
    const slow =
      '#include <stdio.h>\n#include <time.h>\nint main() { while (clock() < CLOCKS_PER_SEC / 5); puts("1"); }';
    const outcome = async (more) =>
      judged(await build(hydroPackage(`${ONE_CASE}time: 50ms\n${more}`)), slow, "c");
    expect([await outcome(""), await outcome("time_limit_rate: { c: 40 }")]).toEqual(["TLE 0", "AC 100"]);
  });
});

describeWithLanguages(["python3"])("tests that are not tidy", () => {
  const COUNT = "import sys\nprint(len(sys.stdin.buffer.read()))";
  const inputsOf = ({ spec }) =>
    Promise.all(spec.tests.map(async ({ input }) => String(await pool.blobs.read(input))));

  it.each(["abc", "a\r\nb", "\ufeffa\n", "a\rb".repeat(200_000)].map((input) => [input.slice(0, 5), input]))(
    "stay as given where the problem's own solution needs that: %j",
    async (_, input) => {
      const code = COUNT.replace("read()", String.raw`read().replace(b"\r", b"xx")`);
      const built = await build({
        "1.in": input,
        "1.out": `${Buffer.byteLength(input.replaceAll("\r", "xx"))}\n`,
        "std.py": code,
      });
      expect(await inputsOf(built)).toEqual([input]);
      expect(notesOf(built)).toContain("importer.asGiven.kept");
    },
  );

  it("reach the solver as they are stored", async () => {
    const { spec, materials } = await build({ "1.in": "abc", "1.out": "3\n", "std.py": COUNT });
    const solver = materials.solutions[0].program;
    const module = await pool.moduleOfPrograms({ solver, validators: [], generators: {} });
    expect(String(await pool.blobs.read(await pool.solve(module, spec.tests[0].input)))).toBe("3\n");
  });

  it("are tidied where it passes", async () => {
    const built = await build({ "1.in": "1 2\r\n", "1.out": "3", "std.py": SUM });
    expect([await inputsOf(built), notesOf(built)]).toEqual([["1 2\n"], ["importer.plain.usualLimits"]]);
  });

  it("are tidied, with a note, where it fails either way", async () => {
    const built = await build({ "1.in": "abc", "1.out": "9", "std.py": COUNT });
    expect(await inputsOf(built)).toEqual(["abc\n"]);
    expect(say(built.skipped.at(-1))).toMatch(/std.py” fails on test “1” \(WA\), both as/);
  });

  it("may be of both kinds in one problem", async () => {
    const built = await build({ "1.in": "abc", "1.out": "3", "2.in": "abc", "2.out": "4", "std.py": COUNT });
    expect(await inputsOf(built)).toEqual(["abc", "abc\n"]);
  });

  it("keep their answers too where spaces count", async () => {
    const copy = "import sys\nsys.stdout.write(sys.stdin.read())";
    const built = await build({
      "problem.yaml": "validator_flags: space_change_sensitive\nlimits: { time_limit: 5 }",
      "data/secret/1.in": "abc",
      "data/secret/1.ans": "abc",
      "submissions/accepted/copy.py": copy,
    });
    expect(await judged(built, copy)).toBe("AC 100");
  });
});

test.each([
  ["3", true],
  ["3\r\n", true],
  ["3\n\n", false],
  ["3 \n", false],
])("under Hydro's strict checker, %j is right: %s", (output, right) => {
  const difference = compare(Buffer.from("3\n"), Buffer.from(output), {
    caseSensitive: true,
    lines: "strict",
  });
  expect(difference === undefined).toBe(right);
});

test("a checker brings the files that it names", async () => {
  const code = '#include "util.h"\nifstream words("./words.txt"), debug("1.in");';
  const plain = await readOne({
    ...pairs("1"),
    "spj.cc": code,
    "util.h": "",
    "words.txt": "",
    "other.h": "",
  });
  expect(Object.keys(plain.checker.program.files).sort()).toEqual(["spj.cc", "util.h", "words.txt"]);
  const polygon = await readOne(
    polygonPackage({
      checker: '<checker><source path="files/check.cpp" type="cpp.g++17"/></checker>',
      resources: '<file path="files/words.txt"/><file path="files/olymp.sty"/>',
      files: { "files/check.cpp": code, "files/words.txt": "", "files/olymp.sty": "" },
    }),
  );
  expect(Object.keys(polygon.checker.program.files).sort()).toEqual(["check.cpp", "testlib.h", "words.txt"]);
});

test("HUSTOJ's names give points, bundles and files", async () => {
  const tests = ["a.1[20]", "a.2", "b[70]"].map((name) =>
    ["test_input", "test_output"].map((part) => tag(part, "1", `name="${name}"`)).join(""),
  );
  const more = tag("template", "x", 'language="C"') + tag("append", "x", 'language="Ruby"');
  const item = await readOne({ "a.xml": fpsFile(fpsItem("T", tests.join("") + more)) });
  expect(scoresOf(item)).toEqual([
    ["a", 30, undefined],
    ["secret", 70, "sum"],
  ]);
  expect(notesOf(item)).toEqual(["importer.fps.unread", "importer.otherLanguages"]);
  const folder = await readOne({
    ...pairs("1[30]", "2"),
    "input.name": "sum.in\r\n",
    "output.name": "sum.out",
  });
  expect(folder).toMatchObject({ fileName: "sum", tests: [{ points: 30 }, { points: 10 }] });
});

test("names in a zip that are not UTF-8 are named as the cause", async () => {
  const inGbk = (name) => Buffer.from(name.replace("测试", "\xb2\xe2\xca\xd4"), "latin1");
  async function read(files) {
    const zip = rawZip(Object.entries(files).map(([name, text]) => [inGbk(name), text, { flags: 0 }]));
    const { tree, close } = await openTree(join(folderWith({ "a.zip": zip }), "a.zip"));
    return readOne(tree).finally(close);
  }
  expect(notesOf(await read(pairs("测试1")))).toContain("importer.garbled");
  expect(notesOf(await read(pairs("测试/1")))).toContain("importer.garbled");
  expect(await read({ ...pairs("测试1"), "config.yaml": "cases: [{ input: 测试1.in }]" })).toMatchObject({
    first: { key: "importer.missingFile" },
    second: { key: "importer.garbled" },
  });
});
