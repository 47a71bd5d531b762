import { describe, expect, it } from "vitest";
import { exceptionIn, familyOf } from "../../src/calls/families.js";
import { readCall, readValue } from "../../src/calls/read.js";
import { spellCall, spellValue } from "../../src/calls/spelling.js";
import { driverOf, obstacleTo } from "../../src/judge/functions/drivers.js";

const ints = { list: "int" };
const plain = { name: "f", parameters: [{ name: "xs", type: ints }], result: "int" };

it.for([
  ["cpp14", "cpp"],
  ["c11", "c"],
  ["java21", "java"],
  ["pypy3", "python"],
  ["typescript", "javascript"],
  ["csharp", undefined],
])("gives %s the driver of %s", ([language, family]) => {
  expect(familyOf(language)).toBe(family);
  expect(driverOf(language)).toBe(family && driverOf(family));
});

describe("a language that is not offered", () => {
  it.for([
    ["java", { result: undefined }, "result"],
    ["cpp", { parameters: [{ name: "x" }] }, "parameter"],
    ["javascript", { parameters: [{ name: "x", type: "int", default: "0" }] }, "optional"],
    ["cpp", { name: "delete" }, "reserved"],
    ["c", { raises: ["ValueError"] }, "exceptions"],
    ["c", { result: { list: { list: ints } } }, "depth"],
    ["javascript", { raises: ["IndexError", "ValueError"] }, "sameException"],
  ])("is %s, given %j", ([language, change, reason]) => {
    expect(obstacleTo(language, [plain])).toBeUndefined();
    expect(obstacleTo(language, [{ ...plain, ...change }]).key).toBe(`functionDriver.obstacle.${reason}`);
  });

  it("is never of the reference solution's family", () => {
    const loose = [{ ...plain, result: undefined, language: "javascript" }];
    expect(obstacleTo("typescript", loose)).toBeUndefined();
    expect(obstacleTo("java", loose)).toBeDefined();
  });
});

it.for([
  ["c", "char **f(const char *new, int *grid[], int grid_size, const int grid_sizes[], int *result_size)"],
  ["cpp", "vector<string> f(string new_, vector<vector<int>> grid)"],
  ["java", "String[] f(String new_, int[][] grid)"],
  ["typescript", "f(new_: string, grid: number[][]): string[]"],
])("writes a starter in %s", ([language, head]) => {
  const parameters = [
    { name: "new", type: "string" },
    { name: "grid", type: { list: ints } },
  ];
  const functions = [{ name: "f", parameters, result: { list: "string" } }];
  expect(driverOf(language).starter(functions, language)).toContain(`${head} {`);
});

it.for([
  [
    "cpp",
    '// int f(char no) {}\n#if 0\nint f() {\n#endif\nauto s = "f(a){";\nlong f(std::vector<int> xs);\nlong f(std::vector<int> xs) {}',
  ],
  ["cpp", "#define ll long long\nauto f = [](const vector<int> &xs) -> ll { return 0; };"],
  ["c", "struct p { int x; };\nunsigned\nf(const int xs[100], unsigned n)\n{}"],
  ["java", "class A { int[] a = {1}; static {} <T> Long f(java.util.List<Integer> xs) throws E {} }"],
])("reads a declaration in %s", ([language, source]) => {
  expect(driverOf(language).declared(source, "f")).toMatchObject({
    parameters: plain.parameters,
    result: "long",
  });
});

it.for(["c", "cpp", "java", "typescript"])("takes any text for a source in %s", (language) => {
  const driver = driverOf(language);
  for (const piece of [
    "{",
    "(",
    "f(",
    "int f(int a){",
    "/*",
    '"',
    "class a{",
    "x=(",
    "#define a a a\n",
    'R"(',
    "<",
  ]) {
    const text = `${piece.repeat(3000)} a f(a x) {}`;
    expect(driver.wrap(Buffer.from(text), [plain], language).inclusion.files).not.toEqual({});
  }
});

it.for([
  ["python3", `[['it"s', True], [2.0, inf]]`],
  ["typescript", String.raw`[["it\"s", true], [2, Infinity]]`],
  ["java", String.raw`[["it\"s", true], [2.0, Infinity]]`],
  ["cpp17", String.raw`{{"it\"s", true}, {2.0, INFINITY}}`],
])("shows values as %s writes them, and calls so that they can be run", ([language, shown]) => {
  expect(spellValue(readValue(`[['it"s', True], [2.0, inf]]`), language)).toBe(shown);
  const call = readCall(String.raw`f([1.0, None], 'a\u200b\n', False)`);
  expect(readCall(spellCall(call, language))).toEqual(call);
});

it("names an exception as each language does", () => {
  expect(exceptionIn("java", "ValueError")).toBe("IllegalArgumentException");
  expect(exceptionIn("python", "out_of_range")).toBe("IndexError");
  expect(exceptionIn("java", "IllegalStateException")).toBe("IllegalStateException");
  expect(exceptionIn("cpp", "EmptyError")).toBe("EmptyError");
});
