import { expect, test } from "vitest";
import { asTestData, withoutBom } from "../../src/files/text.js";

const marked = "\ufeff是 42\r\n";

test.each([
  ["UTF-8", Buffer.from(marked)],
  ["UTF-16LE", Buffer.from(marked, "utf16le")],
  ["UTF-16BE", Buffer.from(marked, "utf16le").swap16()],
])("%s with a byte order mark becomes plain UTF-8", (_, bytes) => {
  expect(withoutBom(bytes).toString()).toBe("是 42\r\n");
  expect(asTestData(bytes).toString()).toBe("是 42\n");
});

test.each(["cac70a", "3400320a", ""])("the bytes %j are not guessed at", (hex) => {
  expect(withoutBom(Buffer.from(hex, "hex")).toString("hex")).toBe(hex);
  expect(asTestData(Buffer.from(hex, "hex")).toString("hex")).toBe(hex);
});

test.each([
  ["a\r\nb", "a\nb\n"],
  ["a\rb\r", "a\nb\n"],
  [" a \n\n", " a \n\n"],
])("test data %j is stored as %j", (given, stored) => {
  expect(asTestData(Buffer.from(given)).toString()).toBe(stored);
});
