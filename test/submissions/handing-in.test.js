import { describe, expect, it } from "vitest";
import { arrange } from "../../src/judge/handing-in/arrange.js";
import { listUploads, sift } from "../../src/judge/handing-in/sift.js";
import { requiredIn } from "../../src/judge/handing-in/terms.js";
import { layOut } from "../../src/languages/layout.js";
import { crashSiteIn } from "../../src/languages/sanitizer-report.js";
import { tracedSite } from "../../src/languages/trace.js";
import { diffOfFiles } from "../../src/rules/courses/diff.js";
import { packed, unpacked } from "../../src/rules/submissions/code-files.js";
import { zipBuffer } from "../support/zip.js";

const C = { id: "c", name: "C", extensions: [".c"] };
const CPP = { id: "cpp", name: "C++", extensions: [".cpp", ".cc"], rewrites: [] };
const JAVA = { id: "java", name: "Java", extensions: [".java"] };
const PYTHON = { id: "python3", name: "Python", extensions: [".py"], rewrites: [] };
const ALL = [C, CPP, JAVA, PYTHON];

const termsIn = (language, more) => ({
  language,
  required: [],
  provided: [],
  called: [],
  driven: false,
  ...more,
});
const named = (files) => Object.entries(files).map(([name, text]) => ({ name, bytes: Buffer.from(text) }));
const refusalOf = async (act) => {
  try {
    await act();
  } catch ({ reason }) {
    return [reason.key, reason.values];
  }
};

async function sifted(files, more) {
  const listed = await listUploads([{ name: "hw.zip", bytes: await zipBuffer(files) }]);
  const { language, files: kept, notes } = await sift(listed, ALL, async (each) => termsIn(each, more), "c");
  return [language, kept.map(({ name }) => name), notes.map(({ values }) => values.names)];
}

describe("a zip of a project", () => {
  it("from CLion on a Mac keeps the student's own code", async () => {
    const files = {
      "作業 1/include/Stack.h": "a",
      "作業 1/src/Stack.cpp": '#include "Stack.h"',
      "作業 1/src/main.cpp": "int main() {}",
      "作業 1/report.docx": "\0",
      "作業 1/a.out": "\0",
      "作業 1/.DS_Store": "\0",
      "作業 1/.idea/misc.xml": "",
      "作業 1/cmake-build-debug/CMakeFiles/CMakeCCompilerId.c": "int main() {}",
      "__MACOSX/作業 1/src/._Stack.cpp": "\0",
    };
    expect(await sifted(files, { required: ["Stack.h"], provided: ["main.cpp"] })).toEqual([
      "cpp",
      ["Stack.h", "Stack.cpp"],
      ["main.cpp", "report.docx"],
    ]);
  });

  it("from Maven loses its folders, classes and tests", async () => {
    const files = {
      "hw/src/main/java/shapes/Circle.java": "a",
      "hw/src/main/java/App.java": "b",
      "hw/src/test/java/AppTest.java": "c",
      "hw/target/classes/App.class": "\0",
    };
    expect(await sifted(files)).toEqual(["java", ["App.java", "Circle.java"], ["AppTest.java"]]);
  });

  it("in Python keeps its packages, but not its environment", async () => {
    const files = {
      "hw/main.py.txt": "a",
      "hw/geo/__init__.py": "",
      "hw/geo/area.py": "b",
      "hw/venv/lib/big.py": "#".repeat(300_000),
      "hw/geo/__pycache__/area.pyc": "\0",
    };
    expect(await sifted(files)).toEqual(["python3", ["geo/__init__.py", "geo/area.py", "main.py"], []]);
  });

  it("keeps the folders that an #include names", async () => {
    const files = { "a/main.c": '#include "lib/x.h"', "a/lib/x.h": "" };
    expect(await sifted(files)).toEqual(["c", ["lib/x.h", "main.c"], []]);
  });

  it.each([
    ["program.tooLarge", { "a.py": "#".repeat(200_000), "b.py": "#".repeat(200_000) }],
    ["code.tooMany", Object.fromEntries(Array.from({ length: 51 }, (_, at) => [`m${at}.py`, ""]))],
    ["code.noCode", { "hw/answer.docx": "\0" }],
  ])("is refused with %s", async (key, files) => {
    expect((await refusalOf(() => sifted(files)))[0]).toBe(key);
  });
});

describe("a program's files", () => {
  it.each([
    ["b.py", PYTHON, { "a.py": "def f(): pass", "b.py": "from a import f", "test_b.py": "import b" }],
    ["main.py", PYTHON, { "a.py": "input()", "main.py": "x" }],
    ["b.py", PYTHON, { "a.py": "x", "b.py": "input()" }],
    [
      "App.java",
      JAVA,
      { "Main.java": "// void main(", "App.java": "public static void main(String[] a) {}" },
    ],
    ["z.cpp", CPP, { "a.h": "x", "a.cpp": "x", "z.cpp": "int main() {}" }],
    [
      "stats.py",
      PYTHON,
      { "main.py": "import stats", "stats.py": "def median(xs): pass" },
      { driven: true, called: ["median"] },
    ],
  ])("start at %s", (main, language, files, more) => {
    expect(arrange(named(files), termsIn(language, more)).source.main).toBe(main);
  });

  it.each([
    ["code.whichMain", { "a.py": "x", "b.py": "y" }, {}],
    ["code.misnamed", { "Two Fer (1).py": "x" }, { required: ["two_fer.py"] }],
    ["code.missing", { "": "x" }, { required: ["a.py", "b.py"] }],
    ["code.missing", { "a.py": "x", "b.py": "y" }, { imported: "solution.py" }],
    ["code.blank", { "a.py": "x", "b.py": " " }, { required: ["a.py", "b.py"] }],
    ["code.provided", { "a.py": "x", "grader.py": "y" }, { provided: ["grader.py"] }],
    ["code.provided", { "a.py": "x", "grader/__init__.py": "y" }, { provided: ["grader.py"] }],
    ["code.notCode", { "main.py": "x", helper: "y" }, {}],
    ["code.twice", { "main.py": "x", "Main.py": "y" }, {}],
    ["code.badName", { "main.py": "x", "../b.py": "y" }, {}],
    ["code.unnamed", { "main.py": "x", "": "y" }, {}],
    ["code.binary", { "main.py": "x", "b.py": "\0" }, {}],
  ])("are refused with %s", async (key, files, more) => {
    expect((await refusalOf(() => arrange(named(files), termsIn(PYTHON, more))))[0]).toBe(key);
  });

  it("are required only in the language of their extension", () => {
    const spec = { requiredFiles: ["Stack.h", "Stack.java", "README.md"] };
    expect(ALL.map((language) => requiredIn(spec, language, ALL).join())).toEqual([
      "Stack.h,README.md",
      "Stack.h,README.md",
      "Stack.java,README.md",
      "README.md",
    ]);
  });

  it("never take the place of the problem's own, whenever they were sent", () => {
    const files = new Map(
      named({ "Stack.h": "mine", "main.cpp": "mine" }).map(({ name, bytes }) => [name, bytes]),
    );
    const layout = layOut({ main: "Stack.h", files }, CPP, { files: { "main.cpp": Buffer.from("theirs") } });
    expect([
      layout.sources,
      String(layout.files.get("main.cpp")),
      String(layout.files.get("Stack.h")),
    ]).toEqual([["main.cpp"], "theirs", "mine"]);
  });

  it("are packed into one draft, and a lone text that looks packed stays whole", () => {
    const files = [
      { name: "a.py", text: '"\n' },
      { name: "", text: "" },
    ];
    expect(unpacked(packed(files))).toEqual(files);
    for (const text of ["x", '{"files":[', '{"files":[null]}'])
      expect(unpacked(text)).toEqual([{ name: "", text }]);
  });

  it("are compared by name, and a lone file with the main one", async () => {
    const after = [
      { name: "main.py", text: "a\nb\n" },
      { name: "new.py", text: "c\n" },
    ];
    const { hunks } = await diffOfFiles([{ name: "", text: "a\n" }], after);
    expect(hunks.flat().map(({ file, mark, text }) => [file, mark, text])).toEqual([
      ["main.py", undefined, "a"],
      ["main.py", "added", "b"],
      ["new.py", "added", "c"],
    ]);
  });

  it("are named by the line of a crash", () => {
    const texts = new Map([
      ["Stack.h", "one\ntwo\n"],
      ["shapes/Circle.java", "uno\n"],
    ]);
    const log = "5./Stack.h:2:3: runtime error: division by zero\n    #0 ./Stack.h:2\n    #1 main.cpp:1\n";
    expect(crashSiteIn(log, texts)).toMatchObject({ file: "Stack.h", line: 2, code: "two" });
    const trace = { verdict: "RE", note: { key: "x" }, log: "Error\n\tat shapes.Circle.f(Circle.java:1)" };
    expect(tracedSite(trace, texts)).toMatchObject({ file: "shapes/Circle.java", line: 1, code: "uno" });
  });
});
