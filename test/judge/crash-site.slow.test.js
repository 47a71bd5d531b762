import { describe, expect, it } from "vitest";
import { findCrashSite } from "../../src/judge/crash-site.js";
import { speakerOf } from "../../src/resources/catalogue.js";
import { TIERS } from "../../src/sandbox/types.js";
import { LIMITS, needs, openRunner } from "../languages/support.js";
import { folderWith } from "../support/folders.js";

const say = speakerOf("en");
const limits = { ...LIMITS, memoryLimitMiB: 32 };
const runners = Object.fromEntries(
  await Promise.all(
    TIERS.map(async (tier) => [tier, await openRunner({ tier, only: ["c", "cpp", "python3"] })]),
  ),
);
const runner = Object.values(runners).find(({ status }) => status.sandbox.tier) ?? runners[TIERS[0]];

/** The line to be blamed is the fifth. It finds 4 in `n`. */
const around = (headers, line, before = "") =>
  `${headers}\r\n${before}\r\nint main() {\r\n  int n; scanf("%d", &n);\r\n  ${line}\r\n}\r\n`;
const C = "int scanf(const char*, ...), printf(const char*, ...); void *malloc(unsigned long), free(void*);";
const CPP = 'extern "C" int scanf(const char*, ...);';

function find(language, source, using = runner, more = {}) {
  return findCrashSite(using, { language, source: Buffer.from(source) }, "4\n", { ...limits, ...more });
}

describe.concurrent("the line of a fault", { timeout: 60_000 }, () => {
  it.for([
    ["index", "c", "a[n] = 1;", "int a[4];"],
    ["divisionByZero", "c", "fputc(n, tmpfile()); return 7 / (n - 4);", "#include <stdio.h>"],
    ["globalBounds", "c", "int *p = a; p[n] = 1;", "int a[4];"],
    ["localBounds", "c", "int a[4], *p = a; p[n] = 1;"],
    ["heapBounds", "c", "int *p = malloc(16); p[n] = 1;"],
    ["useAfterFree", "c", "int *p = malloc(16); free(p); return *p;"],
    ["badFree", "c", "int *p = malloc(16); free(p); free(p);"],
    ["nullPointer", "c", "int *p = 0; return *p;"],
    ["badAddress", "c", "int *p = malloc(16); return p[n * 100000000L];"],
    ["divisionByZero", "c", "return 7 % (n - 4);"],
    ["overflow", "c", 'long wide = n * 1000000000; printf("%ld", wide);'],
    ["shift", "c", 'long wide = 1 << n * 10; printf("%ld", wide);'],
    ["assertion", "c", "assert(n == 5);", "#include <assert.h>"],
    ["containerIndex", "cpp", "std::vector<int> v(4); v.reserve(9); return v[n];", "#include <vector>"],
    ["emptyContainer", "cpp", "std::vector<int> v; return v.back();", "#include <vector>"],
    ["exception", "cpp", "std::vector<int> v; return v.at(n);", "#include <vector>"],
  ])("is found for %s", async ([cause, language, code, before], { skip }) => {
    await needs(runner, language, skip);
    const site = await find(language, around(language === "c" ? C : CPP, code, before));
    expect(site).toMatchObject({ line: 5, code, cause: { key: `language.site.${cause}` } });
    expect(say(site.cause)).not.toMatch(/\{\{|language\./);
  });

  it("is the function's own for a missing return", async ({ skip }) => {
    await needs(runner, "cpp", skip);
    const site = await find("cpp", around(CPP, "f(n);", "int f(int n) { if (n > 4) return 1; }"));
    expect(site).toMatchObject({ line: 2, cause: { key: "language.site.missingReturn" } });
  });

  it("is the crash, after an overflow that the program survived and a flood on stderr", async ({ skip }) => {
    await needs(runner, "c", skip);
    const noisy =
      'int a[4]; void f(int n) { a[0] = n * 1000000007; for (n = 0; n < 30000; n++) fputs("debug ", stderr); }';
    const site = await find("c", around("#include <stdio.h>", "f(n); a[n] = 1;", noisy));
    expect(site).toMatchObject({ line: 5, cause: { values: { index: "4", length: "4" } } });
    expect(site.report).not.toContain("debug");
  });

  it("is found where the input comes from a file", async ({ skip }) => {
    await needs(runner, "c", skip);
    const source =
      '#include <stdio.h>\nint main() { int n; fscanf(fopen("sum.in", "r"), "%d", &n);\nreturn 1 / (n - 4); }';
    expect(await find("c", source, runner, { fileName: "sum" })).toMatchObject({ line: 3 });
  });

  describe.each(TIERS)("in the %s tier", (tier) => {
    it("is the repeated call for an endless recursion, in a report without this machine's paths", async ({
      skip,
    }) => {
      if (!runners[tier].status.sandbox.tier) skip();
      const source =
        "int f(volatile int n) {\n  n++;\n  return f(n) ^ f(n + 1);\n}\nint main() { return f(0); }";
      const site = await find("c", source, runners[tier]);
      expect(site).toMatchObject({ line: 3, cause: { key: "language.site.stackOverflow" } });
      expect(site.report).toContain("main.c:3");
      expect(site.report).not.toContain("/");
    });
  });
});

describe.concurrent("no line is blamed", { timeout: 60_000 }, () => {
  it.for([
    ["a clean run", "c", around(C, 'printf("%d", n);')],
    ["an exit status alone", "c", around(C, "return 3;")],
    ["a leak, the sign bit or an empty array", "c", around(C, "malloc(9); int a[n - 4], b = 1 << (n + 27);")],
    ["new[] with delete", "cpp", around(CPP, "delete new int[n];")],
    [
      "the address of a vector's end",
      "cpp",
      around(CPP, "std::vector<int> v(n); std::fill(&v[0], &v[n], 1);", "#include <vector>"),
    ],
    [
      "a recursion that the real build makes a loop of",
      "c",
      around(C, "f(n * 2000000);", "int f(int n) { return n ? f(n - 1) : 0; }"),
    ],
    ["a language without sanitizers", "python3", "print(1 // 0)"],
  ])("for %s", async ([, language, source], { skip }) => {
    await needs(runner, language, skip);
    expect(await find(language, source)).toBeUndefined();
  });

  it("where the sanitizers' libraries are missing", async ({ skip }) => {
    const config =
      'c: { sanitized: { compile: "{tool} {source} -lno-such-sanitizer", run: "{program}/main" } }';
    const lacking = await openRunner({ only: ["c"], configFile: `${folderWith({ config })}/config` });
    await needs(lacking, "c", skip);
    expect(await find("c", around(C, "return 7 % (n - 4);"), lacking)).toBeUndefined();
  });
});
