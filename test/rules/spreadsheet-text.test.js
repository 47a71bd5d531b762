import { expect, it } from "vitest";
import { inert } from "../../src/rules/spreadsheet-text.js";

it.each(["=1", "+1", "-1", "@a", "＝1", " =1", "\ta", "\ra"])("makes %j inert", (text) => {
  expect(inert(text)).toBe(`'${text}`);
});

it.each(["a=1", " a", "學生", "", null])("leaves %j alone", (text) => {
  expect(inert(text)).toBe(text);
});
