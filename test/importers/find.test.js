import fc from "fast-check";
import { expect, test } from "vitest";
import { slugOf } from "../../src/importers/slugs.js";
import { isSlug } from "../../src/rules/slugs.js";
import {
  fpsFile,
  fpsItem,
  fpsTest,
  HYDRO_SUBTASKS,
  hydroPackage,
  luoguConfig,
  pairs,
  polygonPackage,
  SUM,
  TESTLIB_CHECKER,
  tag,
} from "./fixtures.js";
import { readAll, readOne, within } from "./support.js";

test("every problem is found through wrapping folders, and a bad one stops no other", async () => {
  const results = await readAll(
    within("backup/2024", {
      ...within("1-icpc", {
        "problem.yaml": "name: Sum",
        ...pairs("data/secret/1"),
        "data/secret/1.ans": "1\n",
        "data/secret/1.out": undefined,
      }),
      ...within("2/problems/a", polygonPackage()),
      "2/contest.xml": "<contest/>",
      ...within("3", hydroPackage("type: objective")),
      ...within("4", hydroPackage()),
      "5/a.xml": fpsFile(fpsItem("One"), fpsItem("Two")),
      "5/b.xml": fpsFile(fpsItem("Three")),
      ...within("6", { "task.yaml": "name: sum", ...pairs("1") }),
      ...within("10-pairs", pairs("1")),
      "more.zip": "PK",
    }),
  );
  expect(results.map(({ slug, refused }) => slug ?? refused)).toEqual([
    "1-icpc",
    "two-sum",
    "package.unsupported",
    "p7-a-plus-b-wen-ti",
    "one",
    "two",
    "three",
    "importer.otherJudge",
    "10-pairs",
    "importer.nestedArchive",
  ]);
});

test.each([{}, { "notes.txt": "Hello", "a.xml": "<html/>" }])("%j holds no problem", async (files) => {
  expect(await readOne(files)).toEqual({ refused: "importer.nothingFound", name: "upload" });
});

test("any title has a slug, and long ones that differ at the end stay apart", async () => {
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: "binary", maxLength: 80 }), async (title) =>
      isSlug(await slugOf(title)),
    ),
  );
  expect(await slugOf(`${"很长".repeat(20)}一`)).not.toBe(await slugOf(`${"很长".repeat(20)}二`));
});

const ORIGINALS = {
  Polygon: polygonPackage({
    tests:
      '<test sample="true" group="0"/><test group="1" points="10"/><test cmd="gen 1" group="2" points="30"/>',
    groups:
      '<group name="2" points-policy="complete-group"><dependencies><dependency group="1"/></dependencies></group>',
  }),
  Hydro: hydroPackage(`${HYDRO_SUBTASKS}checker_type: testlib\nchecker: chk.cc\nlangs: [cc]\n`, {
    "chk.cc": TESTLIB_CHECKER,
  }),
  FPS: {
    "set.xml": fpsFile(
      fpsItem(
        "One",
        tag("sample_input", "1") +
          tag("sample_output", "1") +
          fpsTest("1", "2") +
          tag("solution", SUM, 'language="Python"'),
      ),
      fpsItem(
        "Two",
        `${fpsTest("1", "2") + tag("spj", TESTLIB_CHECKER)}<img><src>a</src><base64>AA==</base64></img>`,
      ),
    ),
  },
  Luogu: {
    ...pairs("1", "2", "3"),
    "config.yml": luoguConfig([40, 1], [40, 1], [60, 2]),
    "checker.cpp": TESTLIB_CHECKER,
    "problem.md": "# Sum\n",
  },
};

const ODD = [
  "",
  "0",
  "-1",
  "1e999",
  "NaN",
  "__proto__",
  "constructor",
  "sample",
  "../x",
  "[]",
  "{}",
  "null",
  "*a",
  "<",
  "&",
  "\0",
  "中",
];
const damage = fc.record({
  kind: fc.constantFrom("drop", "cut", "corrupt", "swap", "word", "word", "words", "line"),
  file: fc.nat(),
  at: fc.nat(),
  other: fc.nat(),
  odd: fc.constantFrom(...ODD),
});

function mangle(files, { kind, file, at, other, odd }) {
  const paths = Object.keys(files).filter((path) => files[path] !== undefined);
  const settings = paths.filter((path) => /\.(xml|ya?ml)$/.test(path));
  const pool = file % 3 && settings.length > 0 ? settings : paths;
  const path = pool[file % pool.length];
  if (!path) return files;
  const text = files[path];
  const cut = at % (text.length + 1);
  const second = paths[other % paths.length];
  const words = text.match(/[\w.-]+/g) ?? [""];
  const replaced = (word) => {
    let index = 0;
    return text.replace(/[\w.-]+/g, (old) => (index++ === at % words.length ? word : old));
  };
  const changes = {
    drop: { [path]: undefined },
    cut: { [path]: text.slice(0, cut) },
    corrupt: { [path]: text.slice(0, cut) + odd + text.slice(cut + 1) },
    swap: { [path]: files[second], [second]: text },
    word: { [path]: replaced(odd) },
    words: { [path]: replaced(words[other % words.length]) },
    line: {
      [path]: text
        .split("\n")
        .toSpliced(at % text.split("\n").length, 1)
        .join("\n"),
    },
  };
  return { ...files, ...changes[kind] };
}

function expectSound({ slug, groups, tests, timeLimit, memoryLimitMiB, programs }) {
  expect(isSlug(slug) && timeLimit > 0 && Number.isInteger(memoryLimitMiB)).toBe(true);
  const names = groups.map(({ name }) => name);
  expect([names[0], new Set(names).size]).toEqual(["sample", names.length]);
  expect(groups.reduce((sum, { score }) => sum + score, 0)).toBeCloseTo(100);
  for (const [index, { requires }] of groups.entries())
    expect(names.slice(0, index)).toEqual(expect.arrayContaining(requires));
  expect(new Set(tests.map(({ name }) => name)).size).toBe(tests.length);
  for (const { group, answer, points = 1 } of tests) {
    expect(names).toContain(group);
    expect(answer ?? programs?.solver).toBeDefined();
    expect(points >= 0 && points < Infinity).toBe(true);
  }
}

test.each(Object.keys(ORIGINALS))("a mangled %s package is refused or sound", async (format) => {
  for (const pkg of await readAll(ORIGINALS[format])) expectSound(pkg);
  const outcomes = { sound: 0, refused: 0 };
  const property = fc.asyncProperty(fc.array(damage, { minLength: 1, maxLength: 3 }), async (damages) => {
    for (const pkg of await readAll(damages.reduce(mangle, ORIGINALS[format]))) {
      outcomes[pkg.refused ? "refused" : "sound"]++;
      if (!pkg.refused) expectSound(pkg);
    }
  });
  await fc.assert(property, { numRuns: 100 });
  expect(outcomes.sound).toBeGreaterThan(10);
  expect(outcomes.refused).toBeGreaterThan(0);
});
