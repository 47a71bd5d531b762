import fc from "fast-check";
import { expect, test } from "vitest";
import { lines, Reader } from "../../src/kit/index.js";
import { refusalOf } from "../support/refusal.js";

const { MAX_SAFE_INTEGER } = Number;
const readerOf = (text) => new Reader(Buffer.from(text));

/** A line with n, then a line of n digits that may be negative. */
function readList(text) {
  const reader = readerOf(text);
  const count = reader.int("n", 1, 3);
  reader.endLine();
  const values = [...reader.ints("a", count, -9, 9)];
  reader.endLine();
  reader.end();
  return values;
}

test("reads back any rows of safe integers that were written", () => {
  fc.assert(
    fc.property(fc.array(fc.array(fc.maxSafeInteger(), { minLength: 1 })), (rows) => {
      const reader = readerOf(lines(rows));
      for (const row of rows) {
        expect(row.map(() => reader.int("a", -MAX_SAFE_INTEGER, MAX_SAFE_INTEGER))).toEqual(row);
        reader.endLine();
      }
      reader.end();
    }),
  );
});

test.each([
  ["CRLF", "3\r\n-9 0 9\r\n"],
  ["no final newline", "3\n-9 0 9"],
  ["spaces and tabs", " 3 \n\t-9  0\t9 \n"],
  ["empty lines", "\n3\n\n \r\n-9 0 9\n\n"],
])("forgives %s", (_, text) => {
  expect(readList(text)).toEqual([-9, 0, 9]);
});

test.each([
  ["", { key: "input.endsEarly", line: 1, name: "n" }],
  ["2\n", { key: "input.endsEarly", line: 2, name: "a[1]" }],
  ["2\n1\n2\n", { key: "input.lineEndsEarly", line: 2, name: "a[2]" }],
  ["1 5\n", { key: "input.extraOnLine", line: 1, found: "5" }],
  ["1\n5\n\nx y\n", { key: "input.extraAtEnd", line: 4, found: "x" }],
  ["0\n", { key: "input.outOfRange", line: 1, name: "n", found: "0", min: 1, max: 3 }],
  ["2\r\n\r\n1 10\r\n", { key: "input.outOfRange", line: 3, name: "a[2]", found: "10", min: -9, max: 9 }],
])("names the line and the cause in %j", (text, refusal) => {
  expect(refusalOf(() => readList(text))).toEqual(refusal);
});

test.each(["x", "1x", "1.0", "1e0", "1,2", "+1", "01", "-0", "-", "--1", "１"])(
  "%s is not an integer",
  (found) => {
    expect(refusalOf(() => readList(found))).toEqual({ key: "input.notInteger", line: 1, name: "n", found });
  },
);

test("a number too large for a double is refused as typed, not rounded into range", () => {
  const found = "9007199254740993";
  expect(refusalOf(() => readerOf(found).int("a", 0, MAX_SAFE_INTEGER))).toMatchObject({
    key: "input.outOfRange",
    found,
  });
});

test("a very long token is quoted in part", () => {
  expect(refusalOf(() => readList("9".repeat(5000))).found).toMatch(/^9{30,31}…$/);
});

test("a value with one legal choice is reported as unequal", () => {
  expect(refusalOf(() => readerOf("1").int("K", 0, 0))).toMatchObject({ key: "input.notEqual", name: "K" });
});

test("a broken rule is blamed on the line read last, even after its end", () => {
  const reader = readerOf("\n1\n\n2\n");
  reader.int("a", 1, 1);
  reader.endLine();
  reader.require(true, "a = 1");
  expect(refusalOf(() => reader.require(false, "a = 2"))).toEqual({
    key: "input.broken",
    line: 2,
    constraint: "a = 2",
  });
});

test("a list whose bounds exceed 32 bits is the author's error", () => {
  expect(() => readerOf("1").ints("a", 1, 0, 2 ** 31)).toThrow(RangeError);
  expect(() => readerOf("1").ints("a", 1, -(2 ** 31) - 1, 1)).toThrow(RangeError);
});
