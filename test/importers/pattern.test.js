import { expect, test } from "vitest";
import { likelySolutions } from "../../src/importers/loose-solutions.js";
import { speakerOf } from "../../src/resources/catalogue.js";
import { PATTERN, SUM } from "../problems/study/fixtures.js";
import { readAll, readOne } from "./support.js";

const BARE = { "statement.md": "Add them up.", "solution.py": SUM, "pattern.txt": PATTERN };
const GROUPED = { ...BARE, "pattern.txt": `${PATTERN}group small: n <= 10\n` };
const groupsOf = ({ groups }) => groups.slice(1).map(({ name, score, label }) => [name, score, label]);
async function reasonOf(files) {
  const { refused: key, ...values } = await readOne(files);
  return speakerOf("en")({ key, values });
}

test.each([
  [["p1.cpp", "gen.py", "brute.cpp"], ["p1.cpp"]],
  [
    ["p1.cpp", "p1.py"],
    ["p1.cpp", "p1.py"],
  ],
  [["a.cpp", "b.cpp"], []],
  [
    ["sum_std2.cpp", "other.cpp", "std.py"],
    ["std.py", "sum_std2.cpp"],
  ],
  [["solutions/a.py", "solutions/wrong.py", "tools/x.py"], ["solutions/a.py"]],
  [["template.cpp"], []],
  [["datamaker.cpp", "1.in"], []],
])("among %j, the solutions are %j", (names, solutions) => {
  expect(likelySolutions(names.map((name) => [name, name]))).toEqual(solutions);
});

test.each([
  ["alone", {}],
  ["with a problem.yaml", { "problem.yaml": "name: Sum" }],
  ["saved on Windows", { "pattern.txt": `\ufeff${GROUPED["pattern.txt"].replaceAll("\n", "\r\n")}` }],
])("a statement, a solution and a pattern are a package, %s", async (_, more) => {
  const pkg = await readOne({ ...GROUPED, ...more });
  expect(groupsOf(pkg)).toEqual([
    ["small", 50, "n ≤ 10"],
    ["full", 50, undefined],
  ]);
  expect(pkg).toMatchObject({
    madeGroups: ["small", "full"],
    statement: { pages: [expect.anything()] },
    programs: { solver: { main: "solution.py" }, pattern: { text: GROUPED["pattern.txt"] } },
  });
});

test("a folder may hold several", async () => {
  const files = ["one", "two"].flatMap((name) =>
    Object.entries(BARE).map(([path, text]) => [`${name}/${path}`, text]),
  );
  expect(await readAll(Object.fromEntries(files))).toHaveLength(2);
});

test("assay.yaml may give the groups their scores", async () => {
  const plan = "groups: [{ name: small, score: 30 }, { name: rest, score: 70 }]";
  expect(groupsOf(await readOne({ ...GROUPED, "assay.yaml": plan }))).toEqual([
    ["small", 30, "n ≤ 10"],
    ["rest", 70, undefined],
  ]);
  expect(await reasonOf({ ...GROUPED, "assay.yaml": plan.replace("small", "tiny") })).toMatch(
    /“small”.*tiny, rest/,
  );
});

test("tests are made only for groups without answered ones, unless assay.yaml says otherwise", async () => {
  const files = { ...GROUPED, "problem.yaml": "name: Sum", "data/secret/1.in": "1\n5\n" };
  const answered = { ...files, "data/secret/1.ans": "5\n" };
  expect((await readOne(files)).madeGroups).toEqual(["small", "full"]);
  expect(await readOne(answered)).toMatchObject({
    madeGroups: ["small"],
    skipped: [{ key: "study.fewTests" }],
  });
  expect((await readOne({ ...answered, "assay.yaml": "make_tests: true" })).madeGroups).toEqual([
    "small",
    "full",
  ]);
});

test("a bad pattern gets its line and cause, and one without a solution is told what it needs", async () => {
  expect(await reasonOf({ ...BARE, "pattern.txt": "n: 1..9\na[m]: 1..9\n" })).toMatch(
    /pattern\.txt.*line 2.*\bm\b/i,
  );
  expect(await reasonOf({ "pattern.txt": PATTERN })).toContain("solution.py");
});
