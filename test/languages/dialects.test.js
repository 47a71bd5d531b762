import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { compileHint } from "../../src/languages/compile-hint.js";
import { highlight } from "../../src/languages/highlight.js";
import { languageOfFile, readDefinitions } from "../../src/languages/table.js";
import { entryIn, nearestAmong, rateOf } from "../../src/rules/problems/dialects.js";
import { atRate } from "../../src/rules/problems/jury.js";
import { familyOf } from "../../src/syntax/grammars.js";
import { folderWith } from "../support/folders.js";

const shipped = await readDefinitions();
const tableWith = (changes) =>
  readDefinitions(join(folderWith({ "languages.yaml": JSON.stringify(changes) }), "languages.yaml"));
const own = (extension) => ({
  name: "Ours",
  extensions: [extension],
  toolchain: { program: "ours" },
  run: "{tool} {program}/{source}",
  selfTest: "hello",
});

describe("a dialect", () => {
  it("is not what a file means", () => {
    const ids = ["a.cpp", "a.py", "a.pas"].map((name) => languageOfFile(shipped, name).id);
    expect(ids).toEqual(["cpp", "python3", "pascal"]);
  });

  it("gets what a problem gives its language, unless it has its own", () => {
    const given = { cpp: "base", cpp14: "own" };
    expect(["cpp17", "cpp14", "c", "constructor"].map((id) => entryIn(given, id))).toEqual([
      "base",
      "own",
      undefined,
      undefined,
    ]);
    const rates = { python3: { time: 7, memory: 2 }, pypy3: { memory: 3 } };
    expect(atRate({ id: "pypy3", timeFactor: 2 }, { rates }).timeFactor).toBe(7);
    expect(rateOf(rates, "pypy3", "memory")).toBe(3);
  });

  it("is read with its language's grammar", () => {
    const families = shipped
      .filter(({ id }) => /^(cpp\d+|pypy3)$/.test(id))
      .map(({ id, extensions }) => familyOf([id, ...extensions]));
    expect(families).toEqual(["cpp", "cpp", "python"]);
  });

  it("stands in for a version that a problem does not take", () => {
    const offered = [{ id: "c" }, { id: "cpp" }, { id: "cpp17" }];
    const wishes = [["cpp17"], ["cpp14", "c"], [undefined, "java", "c"], ["java"]];
    expect(wishes.map((wanted) => nearestAmong(offered, wanted)?.id)).toEqual([
      "cpp17",
      "cpp",
      "c",
      undefined,
    ]);
  });
});

describe("a site's table", () => {
  it.for(["cpp17", "pypy3", "pascal"])("keeps its own %s as it wrote it", async (id) => {
    const table = await tableWith({ [id]: own(".x"), other: own(".x") });
    const [ours, other] = [id, "other"].map((wanted) => table.find((one) => one.id === wanted));
    expect(ours).toEqual({ ...other, id });
  });

  it("keeps the meaning of its own languages' files", async () => {
    const table = await tableWith({ fpc: own(".pas"), cpp23: own(".cpp") });
    expect(["a.pas", "a.cpp"].map((name) => languageOfFile(table, name).id)).toEqual(["fpc", "cpp"]);
  });

  it("changes one key of a dialect", async () => {
    const table = await tableWith({ pypy3: { timeFactor: 5 } });
    expect(table.find(({ id }) => id === "pypy3")).toMatchObject({ name: "PyPy 3", timeFactor: 5 });
  });

  it("turns dialects off with their language, except those that it names", async () => {
    const table = await tableWith({ cpp: { enabled: false }, cpp14: { enabled: true } });
    expect(table.map(({ id }) => id).filter((id) => id.startsWith("cpp"))).toEqual(["cpp14"]);
  });
});

it.for([
  ["pas", "begin"],
  ["pp", "begin"],
  ["go", "func"],
  ["cs", "using"],
  ["kt", "fun"],
  ["cpp14", "namespace"],
  ["pypy3", "import"],
])("colours %s", ([language, word]) => {
  expect(highlight(`${word} `, language)).toContain(`<span class="hljs-keyword">${word}</span>`);
});

it("tells Pascal from C++ when the wrong one is chosen", () => {
  expect(compileHint("begin\r\n  writeln(7)\r\nend.\r\n", "cpp14", shipped).meant.id).toBe("pascal");
  expect(compileHint("#include <iostream>\n", "pascal", shipped).meant.id).toBe("cpp");
});
