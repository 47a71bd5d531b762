import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith } from "../support/folders.js";
import { needs, openRunner, sourcesOf } from "./support.js";

const runner = await openRunner();
const CALL = { args: [], timeLimitMs: 10_000, outputBytes: 1 << 20 };

async function runJury(id, files, call, using = runner) {
  const { executable, log } = await using.compileJury(id, sourcesOf(files));
  if (!executable) throw new Error(log);
  try {
    return await executable.run({ ...CALL, ...call });
  } finally {
    await executable.discard();
  }
}

/** Each prints twice its argument, by way of another file, and exits with 42. */
const DOUBLERS = {
  c: {
    "check.c":
      '#include <stdio.h>\n#include <stdlib.h>\n#include <lib/twice.h>\nint main(int n, char **a) { printf("%d", twice(atoi(a[1]))); return 42; }',
    "lib/twice.h": "int twice(int);",
    "lib/twice.c": '#include "twice.h"\nint twice(int x) { return 2 * x; }',
  },
  cpp: {
    "check.cc":
      '#include <cstdio>\n#include <cstdlib>\n#include "two.cpp"\nint twice(int);\nint main(int, char **a) { printf("%d", twice(atoi(a[1]))); return 42; }',
    "two.cpp": "int two = 2;",
    "twice.cpp": "extern int two; int twice(int x) { return two * x; }",
  },
  python3: {
    "src/check.py": "import sys\nfrom lib.twice import twice\nprint(twice(int(sys.argv[1])))\nexit(42)",
    "src/lib/twice.py": "def twice(x): return 2 * x",
  },
  java: {
    "check.java":
      "public class Checker { public static void main(String[] a) { System.out.println(lib.Twice.of(Integer.parseInt(a[0]))); System.exit(42); } }",
    "Twice.java": "package lib; public class Twice { public static int of(int x) { return 2 * x; } }",
  },
  javascript: {
    "check.mjs":
      'import twice from "./lib/twice.js"; console.log(twice(process.argv[2])); process.exitCode = 42;',
    "lib/twice.js": "module.exports = (x) => 2 * x;",
  },
  typescript: {
    "check.ts":
      'import { twice } from "./lib/twice"; require("fs").writeSync(1, String(await twice(+process.argv[2]))); process.exitCode = 42;',
    "lib/twice.ts": "export const twice = (x: number): number => 2 * x;",
  },
  rust: {
    "my.check.rs":
      'mod twice; fn main() { println!("{}", twice::of(std::env::args().nth(1).unwrap().parse().unwrap())); std::process::exit(42); }',
    "twice.rs": "pub fn of(x: i32) -> i32 { 2 * x }",
  },
};

describe("an author's program", () => {
  test.for(Object.keys(DOUBLERS))("in %s may have several files and arguments", async (id, { skip }) => {
    await needs(runner, id, skip);
    const { exitCode, output, stderr } = await runJury(id, DOUBLERS[id], { args: ["21"] });
    expect([exitCode, String(output.head).trim(), stderr]).toEqual([42, "42", ""]);
  });

  test("finds its other files in the second tier too", async ({ skip }) => {
    const second = await openRunner({ tier: "landlock", only: ["typescript", "python3"] });
    for (const id of ["typescript", "python3"]) {
      await needs(second, id, skip);
      expect((await runJury(id, DOUBLERS[id], { args: ["21"] }, second)).exitCode).toBe(42);
    }
  });

  test("may be in a language that an admin added", async ({ skip }) => {
    const table =
      'sh: { name: Shell, extensions: [.sh], toolchain: { program: sh }, version: [/bin/true], run: "{tool} {program}/{source}", selfTest: echo hello }';
    const own = await openRunner({ configFile: join(folderWith({ table }), "table"), only: ["sh"] });
    await needs(own, "sh", skip);
    const files = { run: `read -r word; . "\${0%/*}/say.sh"`, "say.sh": 'echo "$word $1"' };
    const stdin = join(folderWith({ in: "hello\n" }), "in");
    expect(String((await runJury("sh", files, { args: ["there"], stdin }, own)).output.head)).toBe(
      "hello there\n",
    );
  });

  test("gets its files, and those to keep come back cut short whatever its exit status", async ({ skip }) => {
    await needs(runner, "python3", skip);
    const source = `
import os
open("message.txt", "w").write(open("in").read() + input())
open("huge.txt", "w").write("x" * 5_000_000)
open("empty.txt", "w").close()
os.mkdir("folder.txt")
try: os.symlink("in", "link.txt")
except OSError: pass
exit(43)`;
    const folder = folderWith({ a: "file ", b: "stdin" });
    const { exitCode, kept } = await runJury(
      "python3",
      { "check.py": source },
      {
        files: [{ name: "in", from: join(folder, "a") }],
        stdin: join(folder, "b"),
        keep: ["absent.txt", "huge.txt", "folder.txt", "link.txt", "empty.txt", "message.txt"],
      },
    );
    expect(exitCode).toBe(43);
    expect(Object.fromEntries([...kept].map(([name, bytes]) => [name, String(bytes)]))).toEqual({
      "huge.txt": "x".repeat(65_536),
      "empty.txt": "",
      "message.txt": "file stdin",
    });
  });

  test("cannot read a file that it was not given", async ({ skip }) => {
    await needs(runner, "python3", skip);
    const path = join(folderWith({ secret: "1" }), "secret");
    const { exitCode, stderr } = await runJury(
      "python3",
      { "a.py": "import sys\nopen(sys.argv[1])" },
      { args: [path] },
    );
    expect([exitCode, stderr]).toEqual([1, expect.stringMatching(/FileNotFoundError|PermissionError/)]);
  });

  test("may be old C++, which a submission may not", async ({ skip }) => {
    await needs(runner, "cpp", skip);
    const source = 'void f() throw(int) {}\nint main() { uint8_t n = strlen("abc"); return n; }';
    expect((await runJury("cpp", { "old.C": source })).exitCode).toBe(3);
    expect((await runner.compile("cpp", Buffer.from(source))).program).toBeUndefined();
  });

  test("may lie beside another program, and a broken one gets the compiler's words", async ({ skip }) => {
    await needs(runner, "c", skip);
    const files = { "a.c": "int main(void) { return 1; }", "b.c": "int main(void) { return 2; }" };
    expect((await runJury("c", files)).exitCode).toBe(1);
    await expect(runJury("c", { "a.c": "int main(void) { return x; }", "a.h": "" })).rejects.toThrow(
      /^a\.c:1:.*undeclared/m,
    );
  });

  test.for([
    "../x.py",
    "/x.py",
    "a//x.py",
    "-x.py",
    "@x",
    "a\\x.py",
    "x\n.py",
    "",
    "main.py/x",
    "x".repeat(300),
  ])("is refused with a file named %j", async (name, { skip }) => {
    await needs(runner, "python3", skip);
    await expect(runJury("python3", { "main.py": "", [name]: "" })).rejects.toMatchObject({
      reason: { key: "language.badFileName" },
    });
  });
});
