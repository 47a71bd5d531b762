import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseSeeds } from "../../src/rules/problems/seeds.js";
import { effectOf } from "../../src/rules/problems/tests/changes.js";
import { NO_EDITS, withEdits } from "../../src/rules/problems/tests/edits.js";
import { LONGEST_TEST_NAME, testNamer } from "../../src/rules/problems/tests/names.js";

const one = (name, group, rest) => ({ name, group, visibility: "secret", input: name, answer: "", ...rest });
const packageOf = (...tests) => ({
  groups: ["sample", "small", "full"].map((name) => ({ name })),
  defaultGroup: "full",
  tests,
});
const SPEC = packageOf(one("a", "small"), one("b", "small"), one("c", "full"), one("d", "full"));
const edit = (edits, operation) => effectOf({ operation, skipped: [] }, SPEC, edits).edits;
const layout = (spec, edits) =>
  withEdits(spec, edits).tests.map((t) => `${t.group}/${t.name}/${t.visibility}`);

test("an added test is worth as much as the last of its group", () => {
  const spec = packageOf(one("a", "small", { points: 5 }), one("b", "full", { points: 20 }));
  const { tests } = withEdits(spec, { ...NO_EDITS, added: [one("c", "small"), one("d", "full")] });
  expect(tests.map(({ name, points }) => `${name} ${points}`)).toEqual(["a 5", "c 5", "b 20", "d 20"]);
});

describe("names", () => {
  test.each([
    ["大 測資 #1", "大 測資 #1"],
    ["..", "added"],
    ["", "added"],
    ["../a\\b:c?", "a-b-c"],
    ["CON", "test-CON"],
    ["nul.txt", "test-nul.txt"],
    ["console", "console"],
    ["KNOWN", "KNOWN-2"],
    ["__proto__", "__proto__"],
  ])("%j becomes %j", (wanted, name) => {
    expect(testNamer([{ name: "known" }])(wanted)).toBe(name);
  });

  test("are always short, safe and distinct", () => {
    const wish = fc.string({
      unit: fc.oneof(fc.constantFrom(..."aA. /\ud800"), fc.string({ unit: "binary" })),
    });
    fc.assert(
      fc.property(fc.array(wish), (wishes) => {
        const names = [...wishes, ...wishes].map(testNamer([]));
        expect(new Set(names.map((name) => name.toLowerCase())).size).toBe(names.length);
        for (const name of names) {
          expect([...name].length).toBeLessThanOrEqual(LONGEST_TEST_NAME);
          expect(name).not.toMatch(/^$|^[. ]|[. ]$|[\p{Cc}<>:"/\\|?*]/u);
          expect(decodeURIComponent(encodeURIComponent(name))).toBe(name);
        }
      }),
    );
  });
});

describe("seeds", () => {
  test.each(["1-3, 9", " 1 - 3 9,", "１～３，９", "1–3、9", "1..3;9", "1 to 3\n9", "1,2,3,2,9"])(
    "%j",
    (text) => {
      expect(parseSeeds(text)).toEqual([1, 2, 3, 9]);
    },
  );

  test.each([
    ["5-1", "badSeeds"],
    ["1.5", "badSeeds"],
    ["-1", "badSeeds"],
    [" , ", "noSeeds"],
    ["1-101", "tooManySeeds"],
    ["0-999999999999999", "tooManySeeds"],
  ])("%j is refused", (text, key) => {
    expect(() => parseSeeds(text)).toThrow(key);
  });
});

describe("after an upgrade", () => {
  test("a package test and an added one of the same name are both kept", () => {
    const edits = edit(NO_EDITS, { kind: "add", tests: [one("new", "full")] });
    const upgraded = packageOf(one("a", "small"), one("NEW", "full"));
    expect(layout(upgraded, edits)).toEqual(["small/a/secret", "full/NEW/secret", "full/new-2/secret"]);
  });

  test("a replaced input leaves the group that it was never validated for", () => {
    const edits = edit(NO_EDITS, { kind: "move", moves: [one("c", "small", { visibility: "handout" })] });
    expect(layout(SPEC, edits)).toContain("small/c/handout");
    const upgraded = packageOf(one("a", "small"), one("c", "full", { input: "other" }), one("d", "full"));
    expect(layout(upgraded, edits)).toContain("full/c/handout");
  });

  test("a group that would be empty gets its removed test back", () => {
    const edits = edit(NO_EDITS, { kind: "remove", names: ["a", "c"] });
    const upgraded = packageOf(one("a", "small"), one("c", "full"), one("d", "full"));
    expect(layout(upgraded, edits)).toEqual(["small/a/secret", "full/d/secret"]);
  });
});

test("a change that was prepared before its test or solver changed is refused", () => {
  const removal = { kind: "remove", names: ["a"] };
  const edits = edit(NO_EDITS, removal);
  expect(() => edit(edits, removal)).toThrow("stale");
  expect(() => edit(edits, { kind: "move", moves: [one("a", "full")] })).toThrow("stale");
  expect(() => effectOf({ module: "old", operation: removal, skipped: [] }, SPEC, NO_EDITS)).toThrow("stale");
});

test("a removed package test's name can be used, and removed, again", () => {
  let edits = edit(NO_EDITS, { kind: "remove", names: ["a"] });
  edits = edit(edits, { kind: "add", tests: [one("a", "full")] });
  expect(layout(SPEC, edits)).toEqual(["small/b/secret", "full/c/secret", "full/d/secret", "full/a/secret"]);
  edits = edit(edits, { kind: "remove", names: ["a"] });
  expect(layout(SPEC, edits)).toEqual(["small/b/secret", "full/c/secret", "full/d/secret"]);
});
