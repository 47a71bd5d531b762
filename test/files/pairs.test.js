import { expect, test } from "vitest";
import { pairTests } from "../../src/files/pairs.js";

const pair = (names) => pairTests(names.map((name) => ({ name, bytes: Buffer.from(name) })));
const rowsOf = ({ tests }) => tests.map(({ name, input, answer }) => [name, input.name, answer?.name]);

test.each([
  ["1", "1.in", "1.out"],
  ["data1", "hw/data1.in", "hw/data1.ans"],
  ["DATA1", "DATA1.IN", "data1.Out"],
  ["01", "tests/01", "tests/01.a"],
  ["1", "input1.txt", "output1.txt"],
  ["1", "Input_1.TXT", "Answer_1.TXT"],
  ["case-1", "case-1-in.txt", "case-1-out.txt"],
  ["input", "input.txt", "output.txt"],
  ["1", "input.1", "output.1"],
  ["1", "hw/input/1.txt", "hw/output/1.txt"],
  ["00", "input/input00.txt", "output/output00.txt"],
  ["1", "in/1.in", "out/1.out"],
  ["1", "1.in.txt", "1.out.txt"],
  ["input1", "input1.in", "output1.out"],
  ["out-of-range", "out-of-range.in", "out-of-range.ans"],
  ["1.2", "1.2.in", "1.2.out"],
  ["測資 #1", "測資 #1.in", "測資 #1.out"],
  ["__proto__", "__proto__.in", "__proto__.out"],
  ["foo", "foo.txt", undefined],
  ["outer", "outer.txt", undefined],
])("test %j is %j with %j", (name, input, answer) => {
  const result = pair([answer, input].filter(Boolean));
  expect([rowsOf(result), result.skipped]).toEqual([[[name, input, answer]], []]);
});

test("tests come in natural order, and a gap loses nothing", () => {
  expect(pair(["10.in", "4.in", "2.in", "1.in"]).tests.map(({ name }) => name)).toEqual([
    "1",
    "2",
    "4",
    "10",
  ]);
});

test("the same name in two folders gives two tests, each with its own answer", () => {
  expect(rowsOf(pair(["hw/b/1.in", "hw/a/1.out", "hw/a/1.in", "hw/b/1.out", "hw/b/2.in"]))).toEqual([
    ["a-1", "hw/a/1.in", "hw/a/1.out"],
    ["b-1", "hw/b/1.in", "hw/b/1.out"],
    ["2", "hw/b/2.in", undefined],
  ]);
});

test("names differ by more than letter case", () => {
  const { tests } = pair(["a.in", "A.in", "a.txt", "a-2.in", "x/a.in", "x-a.in"]);
  expect(new Set(tests.map(({ name }) => name.toLowerCase())).size).toBe(6);
});

test("a stray answer goes to no other test", () => {
  const result = pair(["input1.in", "input1.out", "1.in", "b/1.out"]);
  expect(rowsOf(result)).toEqual([
    ["1", "1.in", undefined],
    ["input1", "input1.in", "input1.out"],
  ]);
  expect(result.skipped).toEqual([{ key: "files.skipped.noInput", values: { name: "b/1.out" } }]);
});

test.each([
  [["1.in", "1.out", "1.ans"], "twoAnswers", { name: "1.in", first: "1.out", second: "1.ans" }],
  [["1.in", "1.txt", "1.out"], "twoInputs", { name: "1.out", first: "1.in", second: "1.txt" }],
  [["1.in", "main.cpp"], "notTest", { name: "main.cpp" }],
  [["1.in", "README.txt"], "notTest", { name: "README.txt" }],
])("%j names what it leaves out", (names, reason, values) => {
  const { tests, skipped } = pair(names);
  expect(tests[0]).toEqual({ name: "1", input: { name: "1.in", bytes: Buffer.from("1.in") } });
  expect(skipped).toEqual([{ key: `files.skipped.${reason}`, values }]);
});
