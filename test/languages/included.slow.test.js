import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { Blobs } from "../../src/blobs/blobs.js";
import { findCrashSite } from "../../src/judge/crash-site.js";
import { compilerFor } from "../../src/judge/included.js";
import { folderWith } from "../support/folders.js";
import { attempt, LIMITS, needs, openRunner, sourcesOf } from "./support.js";

const runner = await openRunner();
const blobs = new Blobs(folderWith({}));

async function including(key, { files = {}, ...rest }) {
  const stored = Object.entries(files).map(async ([name, text]) => [name, await blobs.put(text)]);
  const included = { [key]: { ...rest, files: Object.fromEntries(await Promise.all(stored)) } };
  return compilerFor({ included }, runner, blobs);
}

const C_GRADER = {
  files: {
    "main.c":
      '#include <stdio.h>\n#include "add.h"\nint main(void) {\n  int a, b; scanf("%d %d", &a, &b);\n  printf("%d", add(a, b)); /* secret */\n}',
    "add.h": "int add(int a, int b); /* secret */",
  },
};
const C_AROUND = {
  before: "#include <stdio.h>\nint add(int a, int b); /* secret */",
  after: 'int main(void) { printf("%d", add(3, 4)); } /* secret */',
};
const PYTHON_DRIVER = {
  main: "main.py",
  files: { "main.py": "from solution import add\nprint(add(*map(int, input().split())))  # secret" },
};
const PYTHON_AROUND = { before: "a, b = 3, 4  # secret\n\n", after: "print(add(a, b))  # secret" };
const JAVA_DRIVER = {
  main: "Main.java",
  files: {
    "Main.java":
      "public class Main { public static void main(String[] a) { System.out.println(Solution.add(3, 4)); } }",
  },
};

describe("included files", () => {
  it.for([
    ["c", C_GRADER, '#include "add.h"\nint add(int a, int b) { return a + b; }'],
    ["c", C_AROUND, "int add(int a, int b) { return a + b; } // no line end"],
    ["python3", PYTHON_DRIVER, "def add(a, b): return a + b"],
    ["python3", PYTHON_AROUND, "\ufeffdef add(a, b):\r\n  return a + b"],
    ["python3", { files: { "lib/data.txt": "7" } }, 'print(open("lib/data.txt").read())'],
    ["java", JAVA_DRIVER, "class Solution { static int add(int a, int b) { return a + b; } }"],
  ])("complete a submission in %s (%#)", async ([id, inclusion, source], { skip }) => {
    await needs(runner, id, skip);
    expect((await attempt(await including(id, inclusion), id, source)).verdict).toBe("AC");
  });

  it("are those of the language, or else the default ones", async ({ skip }) => {
    await needs(runner, "python3", skip);
    const verdictWith = async (key) =>
      (await attempt(await including(key, { after: "print(7)" }), "python3", "")).verdict;
    expect([await verdictWith("default"), await verdictWith("c")]).toEqual(["AC", "WA"]);
  });

  it.for([
    [
      "c",
      C_GRADER,
      '#include "add.h"\nlong add(int a) { return a; }',
      "CE",
      /solution\.c:2:.*\n +2 \| long add/,
    ],
    ["c", C_AROUND, "\nlong add(int a) { return a; }", "CE", /main\.c:2:.*\n +2 \| long add/],
    ["python3", PYTHON_DRIVER, "def add(a, b):\n  return (", "CE", /"solution\.py", line 2/],
    [
      "python3",
      PYTHON_DRIVER,
      "def add(a, b):\n  return a / 0",
      "RE",
      /"solution\.py", line 2.*\n +return a \/ 0/,
    ],
    [
      "python3",
      PYTHON_AROUND,
      "def add(a, b):\n  return a / 0",
      "RE",
      /"main\.py", line 2.*\n +return a \/ 0/,
    ],
  ])(
    "are not quoted, and the student's lines keep their numbers (%#)",
    async ([id, inclusion, source, verdict, words], { skip }) => {
      await needs(runner, id, skip);
      const result = await attempt(await including(id, inclusion), id, source);
      expect(result).toMatchObject({ verdict, log: expect.stringMatching(words) });
      expect(result.log).not.toContain("secret");
    },
  );

  it("are gone by the time that a compiled program runs", async ({ skip }) => {
    await needs(runner, "c", skip);
    const source = `#include <errno.h>
      #include <stdio.h>
      extern char *program_invocation_name;
      static int has(char *suffix) { char path[999]; sprintf(path, "%s%s", program_invocation_name, suffix); return !!fopen(path, "r"); }
      int add(int a, int b) { return has("") && !has(".c") ? 7 : 0; }`;
    expect((await attempt(await including("c", C_GRADER), "c", source)).verdict).toBe("AC");
  });

  it.for([C_GRADER, C_AROUND])(
    "leave the line of a fault in the student's source (%#)",
    async (inclusion, { skip }) => {
      await needs(runner, "c", skip);
      const source = Buffer.from("int add(int a, int b) {\n  return a / (b - 4);\n}");
      const site = await findCrashSite(
        await including("c", inclusion),
        { language: "c", source },
        "3 4",
        LIMITS,
      );
      expect(site).toMatchObject({ line: 2, code: "return a / (b - 4);" });
    },
  );
});

it("a submission may be several files, of which the problem's replace those of the same name", async ({
  skip,
}) => {
  await needs(runner, "python3", skip);
  const compiler = await including("python3", { files: { "b.py": "n = 4" } });
  const { program } = await compiler.compile(
    "python3",
    sourcesOf({ "go.py": "import a, b\nprint(a.n + b.n)", "a.py": "n = 3", "b.py": "n = 0" }),
  );
  const { output } = await program.run(join(folderWith({ input: "" }), "input"), LIMITS);
  await program.discard();
  expect(String(output.head)).toBe("7\n");
});
