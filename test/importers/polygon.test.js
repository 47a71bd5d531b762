import { expect, test } from "vitest";
import { polygonPackage, TESTLIB_CHECKER } from "./fixtures.js";
import { notesOf, pageText, placesOf, readOne, scoresOf } from "./support.js";

const CHECKER = '<checker type="testlib"><source path="files/check.cpp" type="cpp.g++17"/></checker>';
const read = (options) => readOne(polygonPackage(options));
const scored = (policy) => ({
  tests:
    '<test sample="true" group="0" points="0"/><test group="2" points="10"/><test cmd="gen 1" group="1" points="30"/>',
  groups: `<group name="0" points-policy="each-test"/>
    <group name="1" points-policy="${policy}"><dependencies><dependency group="0"/></dependencies></group>
    <group name="2" points="10" points-policy="complete-group"><dependencies><dependency group="1"/></dependencies></group>`,
});

test("a package without points is passed whole, and its missing files are left to its programs", async () => {
  const pkg = await read();
  expect(pkg).toMatchObject({
    slug: "two-sum",
    title: { en: "Sum & more", zh: "求和" },
    tags: ["math"],
    timeLimit: 1500,
    memoryLimitMiB: 128,
    checker: undefined,
  });
  expect(pkg.comparison).toEqual({ caseSensitive: true, absoluteTolerance: 1e-6, relativeTolerance: 1e-6 });
  expect(placesOf(pkg)).toEqual(["sample/01", "secret/02", "secret/03"]);
  expect(scoresOf(pkg)).toEqual([["secret", 100, undefined, "sample"]]);
  expect(pkg.tests[1].answer).toBeUndefined();
  expect(pkg.tests[2].command).toMatchObject({ program: { main: "gen.py" }, args: ["2", "a b"] });
  expect(pkg.programs.solver.main).toBe("main.py");
  expect(pkg.solutions.map(({ name }) => name)).toEqual(["accepted/main.py", "wrong_answer/zero.py"]);
  expect(notesOf(pkg)).toEqual(["importer.programLeftOut"]);
});

test("statements come from sections, JSON and PDFs, and the tutorial stays out of them", async () => {
  const { statement, editorial } = await read();
  expect(statement.pages.map(({ language, format }) => `${language} ${format}`)).toEqual([
    "en latex",
    "zh latex",
    "en pdf",
  ]);
  expect(statement.pages[0].sections.map(({ heading }) => heading)).toEqual([undefined, "input"]);
  expect(await pageText(statement.pages[1])).toBe("求和。");
  expect(statement.files.has("sum.png")).toBe(true);
  expect(statement.files.has("tutorial.tex")).toBe(false);
  expect(await pageText(editorial.pages[0])).toBe("Use $+$.");
});

test("groups keep their policy and dependencies, and validators are told Polygon's names for them", async () => {
  const pkg = await read(scored("each-test"));
  expect(scoresOf(pkg)).toEqual([
    ["subtask1", 75, "sum", "sample"],
    ["subtask2", 25, undefined, "subtask1"],
  ]);
  expect(placesOf(pkg)).toEqual(["sample/01", "subtask1/03", "subtask2/02"]);
  expect(pkg.programs.validators[0].groupArgs.subtask2).toEqual(["--testset", "tests", "--group", "2"]);
});

test("a sample with points is a shown test", async () => {
  const pkg = await read({
    tests: '<test sample="true" points="1"/><test points="1"/><test cmd="gen" points="2"/>',
  });
  expect(pkg.tests.map(({ group, shown, points }) => [group, shown, points])).toEqual([
    ["secret", true, 1],
    ["secret", undefined, 1],
    ["secret", undefined, 2],
  ]);
});

test("a checker's points are a part of the test's, or of 100", async () => {
  const options = {
    ...scored("complete-group"),
    checker: CHECKER,
    files: { "files/check.cpp": `${TESTLIB_CHECKER}// quitp` },
  };
  const pkg = await read(options);
  expect(pkg.checker).toMatchObject({ convention: "testlib", scores: "absolute" });
  expect(Object.keys(pkg.checker.program.files)).toEqual(["testlib.h", "check.cpp"]);
  expect([pkg.groups[1].aggregation, pkg.tests[1].points]).toEqual(["min", 30]);
  const percent = await read({ ...options, judging: 'treat-points-from-checker-as-percent="true"' });
  expect(percent.tests[1].points).toBe(100);
});

test("an interactive problem shows its dialogue, not the interactor's input", async () => {
  const pkg = await read({
    checker: `${CHECKER}<interactor><source path="files/gen.py" type="python.3"/></interactor>`,
    files: { "statement-sections/english/example.01": "higher" },
  });
  expect(pkg.interactor.convention).toBe("testlib");
  expect(pkg.programs.solver).toBeUndefined();
  expect(placesOf(pkg)).toEqual(["secret/01", "secret/02", "secret/03"]);
  expect(await pageText(pkg.statement.pages[0])).toContain("higher");
});

test("files take the place of the standard streams, and a grader is included", async () => {
  const resources =
    '<file path="files/check.cpp" for-types="cpp.*"><assets><asset name="solution"/></assets></file>';
  const pkg = await read({ judging: 'input-file="sum.in" output-file="sum.out"', resources });
  expect(pkg).toMatchObject({
    fileName: "sum",
    programs: { solverFileName: "sum" },
    languages: ["cpp", "cpp17", "cpp14"],
  });
  expect(Object.keys(pkg.included.cpp.files)).toEqual(["check.cpp"]);
});

test.each([
  [{ judging: 'input-file="input.txt" output-file="output.txt"' }, "package.unsupported"],
  [{ judging: 'run-count="2"' }, "package.unsupported"],
  [{ checker: CHECKER.replace("cpp.g++17", "haskell.ghc") }, "package.program.language"],
  [{ checker: CHECKER, files: { "files/check.cpp": undefined } }, "importer.missingFile"],
  [{ files: { "tests/02": undefined } }, "importer.polygon.missingTest"],
  [{ files: { "solutions/main.py": undefined } }, "importer.noAnswer"],
  [{ tests: "<test/>" }, "importer.polygon.testCount"],
  [scored("best-test"), "importer.badSetting"],
])("%j is refused", async (options, key) => {
  expect((await read(options)).refused).toBe(key);
});
