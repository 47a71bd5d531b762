import { expect, test } from "vitest";
import { readCatalogue } from "../../src/resources/catalogue.js";
import { LOCALES } from "../../src/rules/message.js";
import { demandOfKind, KINDS, kindNameOf } from "../../src/rules/problems/kinds/index.js";

test.each([
  [{}, "standard"],
  [{ checker: {}, fileName: "sum", outputOnly: false }, "standard"],
  [{ interactor: {} }, "interactive"],
  [{ interactor: {}, checker: {} }, "interactive"],
  [{ outputOnly: true, checker: {} }, "output-only"],
])("a version stored as %j is %s", (spec, name) => {
  expect(kindNameOf(spec)).toBe(name);
});

test("a kind refuses only what it does without", () => {
  expect(() => demandOfKind({ interactor: {} }, "ownInput")).toThrow("checker.run.samplesOnly");
  expect(() => demandOfKind({}, "ownInput")).not.toThrow();
});

test.each(LOCALES)("all that the kinds say is in the %s catalogue", (locale) => {
  const catalogue = readCatalogue(locale);
  const keys = Object.values(KINDS).flatMap(({ whyNo, facts, answerForm, newTests }) => [
    ...[whyNo, facts, answerForm].flatMap(Object.values).flat(),
    ...(newTests ? [`tests.add.${newTests}`] : []),
  ]);
  const wordsOf = (key) => key.split(".").reduce((part, name) => part?.[name], catalogue);
  expect(keys.filter((key) => typeof wordsOf(key) !== "string")).toEqual([]);
});
