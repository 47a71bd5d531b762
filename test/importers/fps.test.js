import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { bytesOf, FileTree, textOf } from "../../src/files/tree.js";
import { findProblems } from "../../src/importers/find.js";
import { MOST_CHILD_BYTES } from "../../src/importers/xml/read.js";
import { fpsFile, fpsItem, fpsTest, SUM, TESTLIB_CHECKER, TESTLIB_INTERACTOR, tag } from "./fixtures.js";
import { dataOf, languages, notesOf, pageText, placesOf, readAll, readOne, treeOf } from "./support.js";

const read = (body) => readOne({ "set.xml": fpsFile(fpsItem("Sum", body)) });
const inputs = (...texts) => texts.map((text) => tag("test_input", text)).join("");
const SAMPLE = tag("sample_input", "1 2") + tag("sample_output", "3");
const SOLUTION = tag("solution", SUM, 'language="Python"');
const PASTED_LIBRARY = `#define _TESTLIB_H_
void registerInteraction(int, char**) {}
void registerLemonChecker(int, char**) {}
`;
const outcomes = (results) => results.map(({ slug, refused }) => slug ?? refused);

test("an item gives limits, a sample, tests, a statement and images", async () => {
  const image = `<img><src>/up/a.png</src><base64>${btoa("png")}</base64></img>`;
  const pkg = await read(
    tag("description", "[md]**Add**[/md]") + tag("hint", "Easy") + image + SAMPLE + fpsTest("007", "1e3"),
  );
  expect(pkg).toMatchObject({ slug: "sum", timeLimit: 500, memoryLimitMiB: 64, skipped: [] });
  expect(placesOf(pkg)).toEqual(["sample/sample1", "secret/1"]);
  expect(await dataOf(pkg)).toEqual([
    ["1 2", "3"],
    ["007", "1e3"],
  ]);
  expect(pkg.statement.pages[0].format).toBe("mixed");
  expect((await pageText(pkg.statement.pages[0])).split(/\s+/)).toEqual(["", "**Add**", "Easy"]);
  expect(await textOf(pkg.statement.files.get("/up/a.png"))).toBe("png");
});

test("test data is kept byte for byte, wherever the pieces are cut", async () => {
  const body = `<test_input>\n  <![CDATA[ \xff\x01&lt;]]]]><![CDATA[>\r\n\n]]>\n</test_input><test_output> ${"&#20013;&lt;".repeat(30_000)}& </test_output>`;
  const { tests } = await readOne({ "set.xml": Buffer.from(fpsFile(fpsItem("Sum", body)), "latin1") });
  expect((await bytesOf(tests[0].input)).toString("latin1")).toBe(" \xff\x01&lt;]]>\r\n\n");
  expect(await textOf(tests[0].answer)).toBe(` ${"中<".repeat(30_000)}& `);
});

test.each([
  ["GBK", Buffer.from(fpsFile(fpsItem("\xc7\xf3\xba\xcd")).replace("UTF-8", "GBK"), "latin1")],
  ["UTF-16", Buffer.from(`\ufeff${fpsFile(fpsItem("求和")).replace("UTF-8", "UTF-16")}`, "utf16le")],
])("a file in %s is read", async (_, bytes) => {
  expect(await readOne({ "set.xml": bytes })).toMatchObject({ title: { zh: "求和" }, slug: "qiu-he" });
});

test("declared entities are refused, never expanded", async () => {
  const xml = fpsFile(fpsItem("&b;")).replace('SYSTEM "fps.dtd"', '[<!ENTITY a "aa"><!ENTITY b "&a;&a;">]');
  expect(await readOne({ "set.xml": xml })).toMatchObject({
    refused: "package.unsupported",
    feature: "<!ENTITY>",
  });
});

test("a broken item, or a file cut short, costs only what it must", async () => {
  const xml = fpsFile(fpsItem("A"), fpsItem("B", "<hint><br></hint>"), fpsItem("C"), fpsItem("D")).slice(
    0,
    -30,
  );
  expect(outcomes(await readAll({ "set.xml": xml }))).toEqual([
    "a",
    "importer.xml.broken",
    "c",
    "importer.xml.cutShort",
  ]);
});

test("an item past the limit is refused, and the next is read", async () => {
  const [head, tail] = fpsFile(fpsItem("Big", fpsTest("@", "")), fpsItem("Small")).split("@");
  const chunk = Buffer.alloc(2 ** 20, "1");
  const chunks = [
    Buffer.from(head),
    ...Array(MOST_CHILD_BYTES / chunk.length).fill(chunk),
    Buffer.from(tail),
  ];
  const file = { name: "set.xml", size: MOST_CHILD_BYTES, open: async () => Readable.from(chunks) };
  expect(outcomes(await readAll(new FileTree("set", new Map([["set.xml", file]]))))).toEqual([
    "importer.xml.tooLarge",
    "small",
  ]);
});

test("items have distinct slugs, and can be read in any order", async () => {
  const titles = ["A+B", "A-B", "A+B", "？"];
  const xml = fpsFile(...titles.map((title, index) => fpsItem(title, fpsTest(index, index))));
  const found = await findProblems(treeOf({ "set.xml": xml }), languages);
  const packages = await Promise.all(found.toReversed().map((problem) => problem.read()));
  expect((await Promise.all(packages.map(dataOf))).flat(2).join("")).toBe("33221100");
  expect(outcomes(packages).join(" ")).toMatch(/^problem-\w{6} a-plus-b-\w{6} a-b a-plus-b$/);
});

test.each([
  [
    "by name",
    tag("test_input", "a", 'name="x"') +
      tag("test_input", "b", 'name="y"') +
      tag("test_output", "B", 'name="y"') +
      tag("test_output", "A", 'name="x"'),
    [
      ["a", "A"],
      ["b", "B"],
    ],
  ],
  [
    "by position",
    inputs("a", "b") + tag("test_output", "A") + tag("test_output", "B"),
    [
      ["a", "A"],
      ["b", "B"],
    ],
  ],
  ["with a spare answer", fpsTest("a", "A") + tag("test_output", "B"), [["a", "A"]]],
  [
    "alternating",
    SAMPLE + inputs("2 2", "4") + SOLUTION,
    [
      ["1 2", "3"],
      ["2 2", "4"],
    ],
  ],
  [
    "for a solution to answer",
    SAMPLE + inputs("2 2", "4 4") + SOLUTION,
    [
      ["1 2", "3"],
      ["2 2", undefined],
      ["4 4", undefined],
    ],
  ],
  [
    "without input",
    tag("sample_input", "无") + tag("sample_output", "Hi") + tag("test_output", "Hi"),
    [
      ["", "Hi"],
      ["", "Hi"],
    ],
  ],
])("tests pair %s", async (_, body, data) => {
  expect(await dataOf(await read(body))).toEqual(data);
});

test("a sample with prose in it is shown but not judged", async () => {
  const pkg = await read(tag("sample_input", "样例1\n1 < 2") + tag("sample_output", "3") + fpsTest("1", "1"));
  expect(placesOf(pkg)).toEqual(["secret/1"]);
  expect(await pageText(pkg.statement.pages[0])).toContain("1 &lt; 2");
});

test("an item without tests is returned, and says where they are", async () => {
  const pkg = await read(tag("remote_oj", "bas"));
  expect([pkg.tests, notesOf(pkg)]).toEqual([[], ["importer.fps.remote"]]);
});

test.each([
  [
    tag("spj", "int main(int c, char** v) {}", 'language="C"'),
    { checker: { convention: "hustoj", program: { language: "c" } } },
  ],
  [
    tag("spj", TESTLIB_CHECKER, 'language="C"'),
    { checker: { convention: "testlib", program: { language: "cpp" } } },
  ],
  [tag("spj", "int main(int argc) { if (argc != 3) return 1; }"), { checker: { convention: "qduoj" } }],
  [tag("tpj", TESTLIB_CHECKER), { checker: { convention: "testlib" } }],
  [tag("interactor", TESTLIB_INTERACTOR), { interactor: { convention: "testlib", decides: true } }],
  [tag("spj", PASTED_LIBRARY + TESTLIB_CHECKER), { checker: { convention: "testlib" } }],
  [tag("spj", PASTED_LIBRARY + TESTLIB_INTERACTOR), { interactor: { convention: "testlib" } }],
  [tag("spj", 'int main() { fopen("user_out", "r"); puts("100"); }'), { checker: { convention: "syzoj" } }],
  [tag("spj", "text", 'language="Text"'), { refused: "package.unsupported" }],
  [
    tag("solution", "select 1", 'language="SQL(sqlite3)"'),
    { refused: "package.unsupported", feature: "SQL" },
  ],
  [
    inputs("a", "b", "c") + tag("test_output", "B"),
    { refused: "importer.fps.counts", inputs: 3, outputs: 1 },
  ],
  [inputs("a"), { refused: "importer.noAnswer" }],
])("%j", async (body, expected) => {
  expect(await read(body)).toMatchObject(expected);
});

test("wrappers are included, and taken off the solutions that were exported with them", async () => {
  const python = (name, code) => tag(name, code, 'language="Python"');
  const pkg = await read(
    python("prepend", "a = 1\n") +
      python("append", "print(b)") +
      python("solution", "a = 1\nb = a\nprint(b)\n") +
      SOLUTION,
  );
  expect(pkg.included).toEqual({ python3: { before: "a = 1\n", after: "print(b)" } });
  expect(await textOf(pkg.solutions[0].program.files["solution1.py"])).toBe("\nb = a\n");
  expect(notesOf(pkg)).toEqual(["importer.fps.unwrapped"]);
});
