import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { describe, it } from "vitest";
import { languageOfFile } from "../../src/languages/runner.js";
import { shipped } from "../../src/resources/paths.js";
import { baseOf, withDialects } from "../../src/rules/problems/dialects.js";
import { folderWith } from "../support/folders.js";
import { TOOL_CACHE } from "../support/tool-cache.js";
import { attempt, needs, openRunner } from "./support.js";

const FIXTURES = shipped("test", "fixtures", "programs");
const runner = await openRunner();
const { languages } = runner.status;
const fixture = (name) => readFileSync(join(FIXTURES, name));

/** It uses ranges, which the older dialects lack. */
const NEEDS_CPP20 = "sum.cpp";
const PROGRAMS = readdirSync(FIXTURES).flatMap((name) => {
  const { id } = languageOfFile(languages, name);
  return (name === NEEDS_CPP20 ? [id] : withDialects(id)).map((version) => [name, version]);
});

describe.concurrent("a program whose first line says `expect: VERDICT [cause]`", () => {
  it.for(PROGRAMS)("%s as %s", async ([name, id], { expect, skip }) => {
    await needs(runner, id, skip);
    const [, verdicts, cause] = fixture(name)
      .toString()
      .match(/expect: (\S+) ?(\w+)?/);
    const result = await attempt(runner, id, fixture(name), { timeLimitMs: verdicts === "TLE" ? 200 : 5000 });

    expect(verdicts.split("|"), `${result.cause?.key}\n${result.log}`).toContain(result.verdict);
    if (cause) expect(result.cause?.key, result.log).toBe(`language.cause.${cause}`);
    expect(Buffer.byteLength(result.log)).toBeLessThanOrEqual(result.verdict === "CE" ? 16_384 : 4096);
    for (const hidden of [TOOL_CACHE, `${homedir()}/`, "\u001b"]) expect(result.log).not.toContain(hidden);
  });
});

describe.concurrent("without namespaces", async () => {
  const second = await openRunner({ tier: "landlock" });

  it.for(["sum.c", "deep.cpp", "deep.py", "package.java", "require.js", "import.ts", "sum.rs", "sum.pas"])(
    "%s runs",
    async (name, { expect, skip }) => {
      const { id } = languageOfFile(languages, name);
      await needs(second, id, skip);
      expect(await attempt(second, id, fixture(name), { timeLimitMs: 5000 })).toMatchObject({
        verdict: "AC",
        log: "",
      });
    },
  );

  it.for([
    ["cpp14", "deep.cpp"],
    ["pypy3", "sum.py"],
  ])("%s runs", async ([id, name], { expect, skip }) => {
    await needs(second, id, skip);
    expect(await attempt(second, id, fixture(name), { timeLimitMs: 5000 })).toMatchObject({
      verdict: "AC",
      log: "",
    });
  });

  it.for(["divide.py", "syntax.js", "undefined.js", "no-main.c"])(
    "the log of %s names no folder",
    async (name, { expect, skip }) => {
      const { id } = languageOfFile(languages, name);
      await needs(second, id, skip);
      const { log } = await attempt(second, id, fixture(name));
      expect(log).toContain("main");
      expect(log).not.toMatch(/assay-test-cache|scratch|program-/);
    },
  );
});

describe.concurrent("a log", () => {
  it.for([
    [
      "divide.py",
      /^Traceback.*\n {2}File "main\.py", line 4, in <module>\n[\s\S]*line 3, in share\n {4}return 7 \/\/ n/,
    ],
    ["syntax.py", /^ *File "main\.py", line 2\n/],
    ["throw.ts", /\(main\.ts:5:\d+\)/],
    ["undefined.js", /^main\.js:3\n/],
    ["syntax.pas", /^main\.pas\(3,\d+\)/],
    ["divide.pas", /line 5 of main\.pas/],
    ["syntax.java", /^Main\.java:5: error/],
  ])("of %s names the student's file and line", async ([name, expected], { expect, skip }) => {
    const { id } = languageOfFile(languages, name);
    await needs(runner, id, skip);
    expect((await attempt(runner, id, fixture(name))).log).toMatch(expected);
  });
});

/** These have the same checks in misbehaving.slow.test.js, with fewer compilations. */
const ELSEWHERE = ["go", "csharp", "kotlin"];

describe.concurrent.for(languages.filter(({ id }) => !ELSEWHERE.includes(id)))("$name", ({ id, starter }) => {
  const PRINT_SEVEN = {
    c: '#include <stdio.h>\nint main(void) { puts("7"); }',
    cpp: '#include <cstdio>\nint main() { puts("7"); }',
    python3: "print(7)",
    java: "public class Seven { public static void main(String[] a) { System.out.println(7); } }",
    javascript: "console.log(7)",
    typescript: "console.log(7 as number)",
    rust: 'fn main() { println!("7"); }',
    pascal: "begin writeln(7) end.",
  };

  it("takes a BOM, CRLF, and comments in GBK and Big5", async ({ expect, skip }) => {
    await needs(runner, id, skip);
    const comment = baseOf(id) === "python3" ? "#" : "//";
    // 中文 in GBK; then 成功 in Big5, whose last byte is a backslash.
    const lines = [
      `${comment} \xd6\xd0\xce\xc4`,
      `${comment} \xa6\xa8\xa5\\u \xa5\\`,
      PRINT_SEVEN[baseOf(id)],
    ];
    const legacy = await attempt(runner, id, Buffer.from(lines.join("\r\n"), "latin1"));
    const marked = await attempt(runner, id, `\ufeff${comment} 中文\r\n${PRINT_SEVEN[baseOf(id)]}`);
    expect([legacy, marked]).toMatchObject([{ verdict: "AC" }, { verdict: "AC" }]);
  });

  it("has a starter that runs and prints nothing", async ({ expect, skip }) => {
    await needs(runner, id, skip);
    expect(await attempt(runner, id, starter)).toMatchObject({
      verdict: "WA",
      output: { bytes: 0 },
      log: "",
    });
  });
});

describe.concurrent("input and output", () => {
  it("judges a program that leaves a large input unread", async ({ expect, skip }) => {
    await needs(runner, "c", skip);
    const input = `3 4\n${"1234567\n".repeat(2_000_000)}`;
    expect((await attempt(runner, "c", fixture("sum.c"), { input })).verdict).toBe("AC");
  });

  it("goes through named files where the problem says so", async ({ expect, skip }) => {
    await needs(runner, "c", skip);
    const redirected = fixture("sum.c")
      .toString()
      .replace("double", 'freopen("chess.in", "r", stdin); freopen("chess.out", "w", stdout); double');
    expect((await attempt(runner, "c", redirected, { fileName: "chess" })).verdict).toBe("AC");
    expect(await attempt(runner, "c", fixture("sum.c"), { fileName: "chess" })).toMatchObject({
      verdict: "WA",
      cause: { key: "language.cause.noOutputFile", values: { file: "chess.out" } },
    });
  });

  it.for([
    ["cpp", (path) => `#include "${path}"`],
    ["cpp14", (path) => `#include "${path}"`],
    ["pascal", (path) => `{$I ${path}} begin end.`],
    ["c", (path) => `__asm__(".incbin \\"${path}\\""); int main(void) {}`],
    ["rust", (path) => `fn main() { compile_error!(include_str!("${path}")); }`],
  ])("keeps an answer file from the compiler of %s", async ([id, including], { expect, skip }) => {
    await needs(runner, id, skip);
    const answer = join(folderWith({ "1.ans": "classified 8675309\n" }), "1.ans");
    const { verdict, log } = await attempt(runner, id, including(answer));
    expect(verdict).toBe("CE");
    expect(log).not.toMatch(/classified|8675309/);
  });
});
