import { join } from "node:path";
import { expect, test } from "vitest";
import { openTree } from "../../src/files/open-tree.js";
import { folderWith } from "../support/folders.js";
import { zipBuffer } from "../support/zip.js";
import { luoguConfig, pairs, SUM, TESTLIB_CHECKER, TESTLIB_INTERACTOR } from "./fixtures.js";
import { dataOf, notesOf, pageText, placesOf, readAll, readOne, scoresOf } from "./support.js";

/** The zip writer refuses odd names, so `renamed` patches them in afterwards. */
async function readZip(names, renamed = {}) {
  let zip = (await zipBuffer(Object.fromEntries(names.map((name) => [name, Buffer.from(name)])))).toString(
    "latin1",
  );
  for (const [from, to] of Object.entries(renamed)) zip = zip.replaceAll(from, to);
  const { tree, close } = await openTree(
    join(folderWith({ "sum.zip": Buffer.from(zip, "latin1") }), "sum.zip"),
  );
  try {
    const pkg = await readOne(tree);
    return { rows: pkg.tests.map(({ name, answer }) => [name, answer.name]), pkg };
  } finally {
    await close();
  }
}

test.each([
  [["1.in", "1.out", "__MACOSX/._1.in", ".DS_Store", "Thumbs.db"], [["1", "1.out"]]],
  [["hw/data1.in", "hw/data1.ans"], [["data1", "hw/data1.ans"]]],
  [["DATA1.IN", "data1.out"], [["DATA1", "data1.out"]]],
  [["input1.txt", "output1.txt"], [["1", "output1.txt"]]],
  [["input/1.txt", "output/1.txt"], [["1", "output/1.txt"]]],
  [["GAME.IN3", "GAME.OU3"], [["GAME3", "GAME.OU3"]]],
  [
    ["10.in", "10.out", "4.in", "4.out", "1.in", "1.out"],
    [
      ["1", "1.out"],
      ["4", "4.out"],
      ["10", "10.out"],
    ],
  ],
  [["測資 #1.in", "測資 #1.out"], [["測資 #1", "測資 #1.out"]]],
])("a zip of %j is paired", async (names, rows) => {
  expect((await readZip(names)).rows).toEqual(rows);
});

test("backslashes are folders, and a path that leaves the zip is ignored by name", async () => {
  const { rows, pkg } = await readZip(["hw@1.in", "hw@1.out", "@@@2.in"], {
    "hw@1": "hw\\1",
    "@@@2": "../2",
  });
  expect(rows).toEqual([["1", "hw/1.out"]]);
  expect(pkg.skipped).toContainEqual({ key: "importer.leadsOutside", values: { file: "../2.in" } });
});

test("bare pairs share the points, with the usual limits", async () => {
  const pkg = await readOne({ ...pairs("1", "2"), "1.ans": "1\r\n", "notes.txt": "x" }, "Week 1");
  expect(pkg).toMatchObject({
    slug: "week-1",
    title: { en: "Week 1" },
    timeLimit: 1000,
    memoryLimitMiB: 256,
  });
  expect(scoresOf(pkg)).toEqual([["secret", 100, "sum"]]);
  expect(notesOf(pkg)).toEqual(["files.skipped.notTest", "importer.plain.usualLimits"]);
});

test("a statement, samples and group folders are used, and an editorial is not", async () => {
  const pkg = await readOne({
    ...pairs("sample/1", "few/a", "few/b", "many/c"),
    "README.md": "# Sum\nAdd.",
    "solution.md": "Use +.",
  });
  expect(pkg.title).toEqual({ en: "Sum" });
  expect(await Promise.all(pkg.statement.pages.map(pageText))).toEqual(["Add."]);
  expect(placesOf(pkg)).toEqual(["sample/1", "few/a", "few/b", "many/c"]);
  expect(scoresOf(pkg)).toEqual([
    ["few", 50, undefined],
    ["many", 50, undefined],
  ]);
});

test.each([
  [pairs("day1/game/1", "day1/game/2", "day1/tree/1"), ["game", "tree"]],
  [pairs("1000/a", "1000/b", "1001/a"), ["1000", "1001"]],
  [pairs("subtask1/a", "subtask1/b", "subtask2/a"), ["upload"]],
  [pairs("x/test", "y/test"), ["upload"]],
  [pairs("game/data/1"), ["game"]],
  [{ ...pairs("game/cases2/1"), "game/problem.md": "Play." }, ["game"]],
])("folders are problems or parts of one: %j", async (files, slugs) => {
  expect((await readAll(files)).map(({ slug }) => slug)).toEqual(slugs);
});

test("a solution answers inputs that have no answer", async () => {
  const pkg = await readOne({ "1.in": "1 2", "std.py": SUM });
  expect([await dataOf(pkg), pkg.programs.solver.main]).toEqual([[["1 2", undefined]], "std.py"]);
});

test.each([
  [
    [
      [40, 1],
      [40, 1],
      [60, 2],
    ],
    [
      ["subtask1", 40, "min"],
      ["subtask2", 60, "min"],
    ],
  ],
  [
    [
      [20, 1],
      [20, 1],
      [60, 2],
    ],
    [
      ["subtask1", 40, "sum"],
      ["subtask2", 60, "sum"],
    ],
  ],
  [
    [
      [50, 0],
      [50, 0],
      [0, 1],
    ],
    [
      ["subtask0", 100, "sum"],
      ["subtask1", 0, "sum"],
    ],
  ],
])("Luogu's scores %j", async (rows, scores) => {
  const pkg = await readOne({ ...pairs("1", "2", "3"), "config.yml": luoguConfig(...rows) });
  expect(scoresOf(pkg)).toEqual(scores);
  expect(pkg).toMatchObject({ timeLimit: 2000, memoryLimitMiB: 128 });
  expect(pkg.tests.map(({ timeLimitMs }) => timeLimitMs)).toEqual([500, undefined, undefined]);
});

test.each([
  [{ "checker.cpp": TESTLIB_CHECKER }, { checker: { convention: "testlib", scores: "fraction" } }],
  [{ "spj.cc": "int main() {}", spj: "binary" }, { checker: { convention: "hustoj" } }],
  [{ "checker.cpp": TESTLIB_INTERACTOR, "interactive_lib.cpp": "" }, { interactor: { decides: true } }],
  [
    { "interactive_lib.cpp": "int main() {}" },
    { languages: ["cpp", "cpp17", "cpp14"], included: { cpp: { files: { "interactive_lib.cpp": {} } } } },
  ],
  [{ "checker.py": "pass" }, { refused: "importer.plain.unclearProgram", file: "checker.py" }],
  [{ spj: "binary" }, { refused: "importer.plain.unclearProgram" }],
  [{ "grader.cpp": "" }, { refused: "importer.plain.unclearProgram" }],
  [{ "2.in": "" }, { refused: "importer.noAnswer", file: "2.in" }],
  [{ "1.ans": "other" }, { refused: "importer.twoAnswers" }],
  [{ "config.yml": "9.in: { score: 5 }" }, { refused: "importer.missingFile", name: "9.in" }],
])("beside the tests, %j", async (files, expected) => {
  expect(await readOne({ ...pairs("1"), ...files })).toMatchObject(expected);
});
