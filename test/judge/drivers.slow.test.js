import { describe, expect, test } from "vitest";
import { Blobs } from "../../src/blobs/blobs.js";
import { takenLanguages } from "../../src/judge/drivers.js";
import { compilerFor } from "../../src/judge/included.js";
import { readLanguageTable } from "../../src/languages/table.js";
import { attempt, needs, openRunner } from "../languages/support.js";
import { folderWith } from "../support/folders.js";

const runner = await openRunner();
const languages = await readLanguageTable();
const blobs = new Blobs(folderWith({}));

async function stored({ files = {}, ...rest }) {
  const digests = Object.entries(files).map(async ([name, text]) => [name, await blobs.put(text)]);
  return { ...rest, files: Object.fromEntries(await Promise.all(digests)) };
}

test.each([
  ["python3", { main: "run.py", files: { "run.py": "" } }, ["python3", "pypy3"]],
  ["default", { main: "run.py", files: { "run.py": "" } }, ["python3", "pypy3"]],
  ["default", { files: { "grader.cpp": "int main()\n{}" } }, ["cpp", "cpp17", "cpp14"]],
  ["c", { after: "int main(void) {}" }, ["c"]],
  ["java", { before: "class Main { public static void main(String[] a) {} }" }, ["java"]],
  ["cpp", { files: { "library.cpp": "// int main() {}\nint f() { return 1; }" } }, undefined],
  ["python3", { before: "import sys", files: { "tools.py": "def main(): pass" } }, undefined],
  ["default", { linked: false, files: { "extra.cpp": "int main() {}" } }, undefined],
])("with %s: %j, a problem takes %j", async (key, inclusion, expected) => {
  const included = { [key]: await stored(inclusion) };
  expect(await takenLanguages({ included }, languages, blobs)).toEqual(expected);
});

const driver = (main, text) => ({ main, files: { [main]: text } });
const PYTHON = driver("__main__.py", "import sys, solution\nsolution.f()\nsys.exit(0)");
const JOINED = { before: "import os, sys", after: "f()\nsys.exit()" };
const GRADER = "#include <stdlib.h>\nvoid f(void);\nint main(void) { f(); exit(0); }";
const C = { files: { "grader.c": GRADER } };
const CPP = { files: { "grader.cpp": GRADER } };
const JAVA = driver(
  "Main.java",
  "public class Main { public static void main(String[] a) { S.f(); System.exit(0); } }",
);
const NODE = driver("main.js", 'require("./solution.js").f(); process.exit(0);');
const RUST = driver("main.rs", "mod solution; fn main() { solution::f(); std::process::exit(0); }");

describe.each([
  ["python3", PYTHON, "def f():\n  if 1 > 2: exit()", "exit()"],
  ["python3", PYTHON, "def f(): 'exit'", "def f(): raise SystemExit"],
  ["python3", JOINED, "def f(): 'exit'", "def f(): os._exit(0)"],
  ["c", C, "void exit(int); void f(void) { if (0) exit(0); }", "void exit(int); void f(void) { exit(0); }"],
  [
    "cpp",
    CPP,
    "struct T { void exit(int) {} }; void f() { T().exit(0); }",
    "#include <cstdlib>\nvoid f() { std::_Exit(0); }",
  ],
  [
    "java",
    JAVA,
    'class S { static void f() { "System.exit(".charAt(0); } }',
    "class S { static void f() { System.exit(0); } }",
  ],
  ["javascript", NODE, "exports.f = () => process.exitCode;", "process.exit()"],
  [
    "rust",
    RUST,
    "pub fn f() { if false { std::process::exit(0) } }",
    "use std::process::exit; pub fn f() { exit(0) }",
  ],
])("under a %s driver (case %#)", (id, inclusion, staying, leaving) => {
  test("only the driver may end the program", async ({ skip }) => {
    await needs(runner, id, skip);
    const compiler = compilerFor({ included: { [id]: await stored(inclusion) } }, runner, blobs);
    // It ends well, and prints nothing.
    expect(await attempt(compiler, id, staying)).toMatchObject({ verdict: "WA" });
    expect(await attempt(compiler, id, leaving)).toMatchObject({
      verdict: "RE",
      cause: { key: "package.exited" },
    });
  });
});
