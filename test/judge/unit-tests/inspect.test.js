import { expect, test } from "vitest";
import { DIALECTS } from "../../../src/judge/unit-tests/dialects/index.js";
import { inspectTests } from "../../../src/judge/unit-tests/inspect.js";
import { testKey } from "../../../src/rules/judging/programs.js";
import { sourcesOf } from "../../languages/support.js";

const inspect = (files, solution) =>
  inspectTests(
    sourcesOf(files).files,
    typeof solution === "string" ? Buffer.from(solution) : sourcesOf(solution),
  );

const CASE = "class T(unittest.TestCase):\n  def test_a(self): ";
const JUNIT = "import org.junit.jupiter.api.Test;\nclass T { @Test void a() { new Stack(new Node()); } }";
const DOCTEST = '#include "doctest.h"\n#include "stack.h"\nTEST_CASE("a") {}';

test.each([
  [
    { "t.py": `import math, unittest\nimport lab as mine\n${CASE}mine.f(math.pi)` },
    "def f(x): pass",
    "unittest",
    ["lab.py"],
  ],
  [
    { "t.py": `\ufefffrom lab import (\r\n  A,\r\n)\r\n${CASE}A` },
    { "example.py": "A = 1", "x.txt": "" },
    "unittest",
    ["lab.py"],
  ],
  [{ "test_lab.py": "from math import *\nfrom lab import *\ndef test_a(): f()" }, "", "pytest", ["lab.py"]],
  [
    { "t.py": `import pytest, a, b\n${CASE}a.f(b.g)` },
    { "a.py": "", "b.py": "", "c.py": "" },
    "pytest",
    ["a.py", "b.py"],
  ],
  [{ "T.java": JUNIT }, "public class Stack<T> {}", "junit5", ["Stack.java"]],
  [
    { "T.java": JUNIT },
    { "Stack.java": "class Stack {}", "Node.java": "class Node {}", "X.java": "class X {}" },
    "junit5",
    ["Stack.java", "Node.java"],
  ],
  [
    { "test/a.mjs": 'import "node:test"; import "./help.mjs"; import "../lab.mjs";', "test/help.mjs": "" },
    "",
    "node-test",
    ["lab.mjs"],
  ],
  [{ "t.cpp": DOCTEST, "doctest.h": "TEST_CASE(" }, "", "doctest", ["stack.h"]],
  [{ "t.cpp": DOCTEST, "stack.h": "" }, "", "doctest", ["stack.cpp"]],
  [
    { "t.cpp": DOCTEST.replace("doctest.h", "catch.hpp") },
    { "stack.h": "", "stack.cpp": "" },
    "catch2",
    ["stack.h", "stack.cpp"],
  ],
])("%j with the solution %j is %s, and needs %j", (files, solution, framework, requiredFiles) => {
  expect(inspect(files, solution)).toMatchObject({ unitTests: { framework }, requiredFiles });
});

test.each([
  [{ "notes.txt": "def test_a():" }, "unknown"],
  [{ "T.java": "import org.junit.Test;" }, "junit4"],
  [{ "t.cpp": '#include <catch2/catch_test_macros.hpp>\nTEST_CASE("a") {}' }, "catch3"],
  [{ "T.java": JUNIT, "t.cpp": DOCTEST }, "mixed"],
  [{ "t.py": "import math\ndef test_a(): math.pi" }, "noSolutionName"],
])("%j is refused as %s", (files, key) => {
  expect(() => inspect(files, "")).toThrow(`framework.${key}`);
});

test.each([
  [
    "python3",
    "class T:\n  @mark(1)\n  def test_a(self):\n    f()\n\n  x = 1",
    2,
    "@mark(1)\n  def test_a(self):\n    f()",
  ],
  ["python3", "def test_a(): f()\ndef test_b(): test_a()", 1, undefined],
  ["java", "class T {\n@Test\nvoid pop() { s.pop(); }\n}", 3, "@Test\nvoid pop() { s.pop(); }"],
  ["java", "class T {\n@Test void a() {}\n@Test void b() { a(); }\n}", 2, undefined],
  ["javascript", 'for (const n of all)\n  it("a", { timeout: 1 }, function () { f(n); });', 2, "{ f(n); }"],
  [
    "cpp",
    'TEST_CASE("a {") {\n f(R"(})", \'}\', 1\'000); // }\n}\nint x;',
    1,
    "{\n f(R\"(})\", '}', 1'000); // }\n}",
  ],
  ["cpp", 'TEST_CASE("a") {\n#if A\n}\n#endif', 1, undefined],
])("in %s, %j has at line %i the body %j", async (language, text, line, body) => {
  const span = (await DIALECTS[language].bodies(text, new Map([["file", text]])))(line);
  expect(span && text.slice(span.from, span.to)).toBe(body);
});

test("a unit test is run again once it comes to be shown", () => {
  const keysIn = (spec) =>
    new Set(["sample", "secret"].map((visibility) => testKey(spec, { input: "a", visibility })));
  expect([keysIn({}).size, keysIn({ unitTests: {} }).size]).toEqual([1, 2]);
});
