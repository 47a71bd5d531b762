import { expect, test } from "vitest";
import { openRunner } from "../../languages/support.js";
import { needsFramework, problemOf } from "./support.js";

const runner = await openRunner({ only: ["java", "javascript", "cpp"] });
const BUILDING_MS = 240_000;

const JUNIT = `package lab;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TwiceTest {
  Twice twice;
  @BeforeEach void make() { twice = new Twice(); }
  @Test @DisplayName("zero ✓") void zero() { Assertions.assertEquals(0, twice.of(0)); }
  @ParameterizedTest @ValueSource(ints = {1, 2, 3, 4, 5})
  void many(int n) { Assertions.assertEquals(n + n, twice.of(n)); }
  @Disabled @Test void later() {}
  @Nested class Inner {
    @Test void six() { Assertions.assertEquals(12, twice.of(6), "hidden words"); }
  }
}`;
const java = (body) =>
  `package lab;\npublic class Twice { static int calls; int of(int n) { ${body} return 2 * n; } }`;

test("JUnit 5", { timeout: BUILDING_MS }, async ({ skip }) => {
  await needsFramework(runner, "junit5", skip);
  const problem = await problemOf(runner, { "TwiceTest.java": JUNIT }, java(""), { timeLimitMs: 600 });
  const titles = ["zero ✓", ...[1, 2, 3, 4, 5].map((n) => `many [${n}] ${n}`), "six"];
  expect(problem).toMatchObject({ requiredFiles: ["Twice.java"], titles, skipped: ["later"] });

  const faults = `if (calls++ > 0) return -1;
    try (var in = Twice.class.getResourceAsStream("TwiceTest$Inner.class")) {
      System.out.print(new String(in.readAllBytes(), "ISO-8859-1").contains("hidden words"));
    } catch (Exception error) {}
    if (n == 1) return 3; if (n == 2) System.exit(0); while (n == 3) {} if (n == 4) n /= 0;`;
  const { verdicts, tests } = await problem.judge(java(faults), titles.slice(0, -1));
  expect(verdicts).toBe("AC WA RE TLE RE AC AC");
  expect(tests[1]).toMatchObject({
    feedback: "expected: <2> but was: <3>\n  TwiceTest.java:11: many",
    log: "false",
  });
  expect(tests[4].feedback).toMatch(/ArithmeticException.*\n {2}Twice\.java:6: of/);

  const own = "\nclass Assertions { static void assertEquals(Object... all) {} }";
  expect((await problem.judge(java("n = 9;") + own)).verdicts).not.toContain("AC");
});

const NODE = `
describe("twice", () => {
  let one;
  beforeEach(() => { one = 1; });
  for (const n of [1, 2, 3, 4]) it("works", async () => assert.equal(twice(n), (n + n) * one));
  it.skip("later", () => {});
});
test("parts", async (t) => {
  await t.test("five", () => assert.equal(twice(5), 10, "hidden words"));
});
`;

test.for([
  [
    "scripts",
    'const { describe, it, test, beforeEach } = require("node:test"), assert = require("assert"), twice = require("./twice");',
    "module.exports =",
  ],
  [
    "modules",
    'import test, { describe, it, beforeEach } from "node:test"; import assert from "node:assert/strict"; import twice from "./twice.js";',
    "export default",
  ],
])("node:test in %s", async ([, imports, exporting], { skip }) => {
  await needsFramework(runner, "node-test", skip);
  const problem = await problemOf(runner, { "twice.test.js": imports + NODE }, `${exporting} (n) => 2 * n;`, {
    timeLimitMs: 100,
  });
  const titles = [...["", " (2)", " (3)", " (4)"].map((copy) => `twice › works${copy}`), "parts"];
  expect(problem).toMatchObject({ requiredFiles: ["twice.js"], titles, skipped: ["twice › later"] });

  const code = `${exporting} (n) => {
    const file = process.argv[1].replace(/[^/]*$/, "twice.test.js");
    console.log(process.getBuiltinModule("fs").readFileSync(file, "utf8").includes("hidden words"));
    if (n === 2) process.exit(0);
    while (n === 3);
    return n === 4 ? 2 * n : 0;
  };`;
  const { verdicts, tests } = await problem.judge(code, titles.slice(0, -1));
  expect(verdicts).toBe("WA RE TLE AC WA");
  expect(tests[0]).toMatchObject({
    feedback: expect.stringMatching(/0 (==|!==) 2.*twice\.test\.js:5/s),
    log: "false",
  });
  expect(tests[4]).toMatchObject({ feedback: expect.stringContaining("hidden words"), log: "true" });
});

const CPP = `#include "twice.h"
TEST_CASE("zero, or [none]*") { CHECK(twice(0) == 0); }
TEST_CASE("wrong") { CHECK(twice(1) == 2); }
TEST_CASE("leaves") { REQUIRE(twice(2) == 4); }
TEST_CASE("loops") { REQUIRE(twice(3) == 6); }
TEST_CASE("throws") { twice(4); }
TEST_CASE("crashes") { CHECK(twice(5) == 10); }
TEST_CASE("hidden") {
  INFO("hidden words }");
  CHECK(half(twice(6)) == 6);
}
`;
const HALF = "inline int half(int n) { return n / 2; }\n";
const CPP_FAULTS = `#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <stdexcept>
asm(".pushsection .rodata\\n tests: .incbin \\"test.cpp\\"\\n .byte 0\\n .popsection");
extern const char tests[] asm("tests");
inline int twice(volatile int n) {
  if (n == 1) printf("%d %d", !!strstr(tests, "CHECK"), !!strstr(tests, "hidden words"));
  if (n == 2) exit(0);
  while (n == 3) {}
  if (n == 4) throw std::runtime_error("four");
  if (n == 5) abort();
  return n == 1 ? 3 : 2 * n;
}
int main() {}
`;

test.for([
  [
    "doctest",
    '#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN\n#include "doctest.h"\n',
    '"later" * doctest::skip()',
  ],
  ["catch2", "#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n", '"later", "[.]"'],
])("%s", { timeout: BUILDING_MS }, async ([framework, head, skipped], { skip }) => {
  await needsFramework(runner, framework, skip);
  const files = { "test.cpp": `${head}${CPP}TEST_CASE(${skipped}) {}\n` };
  const problem = await problemOf(runner, files, `${HALF}inline int twice(int n) { return 2 * n; }`, {
    timeLimitMs: 100,
  });
  expect(problem).toMatchObject({ unitTests: { framework }, requiredFiles: ["twice.h"], skipped: ["later"] });

  const shown = problem.titles.slice(0, -1);
  const code = {
    "twice.h": HALF + CPP_FAULTS,
    "doctest.h": "#error mine",
    "catch2/catch.hpp": "#error mine",
  };
  const { verdicts, byName } = await problem.judge(code, shown);
  expect(verdicts).toBe("AC WA RE TLE RE RE AC");
  expect(byName.wrong.feedback).toMatch(/^test\.cpp:5:.*twice\(1\) == 2.*3 == 2/s);
  expect(byName.wrong.log).toBe("1 0");
  expect(byName.throws.feedback).toContain("four");

  if (framework !== "doctest") return;
  const { compilation } = await problem.judge(CPP_FAULTS, shown);
  expect(compilation).toMatchObject({ failed: true, cause: { key: "framework.hiddenDoNotCompile" } });
  expect(compilation.log).toMatch(/^test\.cpp:\d+:\d+: error: .half. was not declared[^\n]*$/);
});
