import { expect, test } from "vitest";
import { matchOutputs } from "../../src/files/outputs.js";

const INPUTS = [
  "1-small-1",
  "1-small-10",
  "測資 #1",
  "a",
  "A",
  "a.out",
  "a (1)",
  "x",
  "x.in",
  "run",
  "__proto__",
];
const file = (name, content = "1") => ({ name, bytes: Buffer.from(content) });

test.each([
  ...[
    ".out",
    ".ans",
    ".txt",
    ".out.txt",
    ".in.out",
    "",
    " (1).out",
    "(2).OUT",
    ".out (1).txt",
    " (1).in.out",
  ].map((suffix) => [`1-small-1${suffix}`, "1-small-1"]),
  ["inputs/deep/1-SMALL-10.Out", "1-small-10"],
  ["測資 #1.out", "測資 #1"],
  ...["a", "A", "a.out", "a (1)", "x.in", "run", "__proto__"].map((name) => [`${name}.out`, name]),
])("%j answers %j", (name, input) => {
  expect(matchOutputs(INPUTS, [file(name)])).toEqual({
    outputs: new Map([[input, file(name)]]),
    skipped: [],
  });
});

test("the files of the download are passed over silently", () => {
  const names = ["a.in", "d/x.IN", "a (2).in", "old.in", "run.sh", "d/run.ps1", "README", "README.txt"];
  expect(
    matchOutputs(
      INPUTS,
      names.map((name) => file(name)),
    ),
  ).toEqual({ outputs: new Map(), skipped: [] });
});

test.each(["1-small-2.out", "a.output", "constructor", "a.in.txt"])("%j is listed as unknown", (name) => {
  expect(matchOutputs(INPUTS, [file(name)])).toEqual({
    outputs: new Map(),
    skipped: [{ key: "files.skipped.unknownOutput", values: { name } }],
  });
});

const FOLDER = [
  ..."solution.py a.cpp Main.java Main.class sum.exe sum.cpp.txt Makefile notes.md sum.sln".split(" "),
  ...".vscode/tasks.json .git/HEAD __pycache__/sum.pyc cmake-build-debug/CMakeCache.txt".split(" "),
].map((name) => file(`work/${name}`));

test("the rest of a zipped folder is passed over, but not a misnamed output", () => {
  const compiled = [file("a.out", "\x7fELF\0"), file("sum", "\x7fELF\0")];
  const { outputs, skipped } = matchOutputs(
    ["x", "y"],
    [...FOLDER, ...compiled, file("x.out"), file("z.out")],
  );
  expect([...outputs.keys()]).toEqual(["x"]);
  expect(skipped).toEqual([{ key: "files.skipped.unknownOutput", values: { name: "z.out" } }]);
});

test("a folder with a program and no output is told to run it", () => {
  expect(matchOutputs(["x"], [...FOLDER, file("x.in")]).skipped).toEqual([
    { key: "attempt.programSent", values: { name: "work/solution.py" } },
  ]);
});

test("two files for one input are refused only if they differ", () => {
  expect(matchOutputs(INPUTS, [file("a.out"), file("old/a.txt")]).outputs.size).toBe(1);
  expect(() => matchOutputs(INPUTS, [file("a.out"), file("old/a.txt", "2")])).toThrow(
    'files.twoOutputs {"input":"a","first":"a.out","second":"old/a.txt"}',
  );
});
