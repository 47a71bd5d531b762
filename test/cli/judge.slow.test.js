import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { Blobs, digestOf } from "../../src/blobs/blobs.js";
import { openStores } from "../../src/cli/stores.js";
import { resultSchema } from "../../src/resources/result-json.js";
import { assay, spawnAssay } from "../support/cli.js";
import { folderWith } from "../support/folders.js";
import { describeWithLanguages } from "../support/programs.js";
import { FIXTURE_PROBLEMS, serve } from "../support/site.js";
import { TOOL_CACHE } from "../support/tool-cache.js";
import { inC } from "./in-c.js";

const sum = join(FIXTURE_PROBLEMS, "sum");
const cwd = folderWith({
  "RIGHT.C": inC(),
  "notes.txt": inC(),
  "empty.c": "\ufeff \r\n",
  "huge.c": " ".repeat(300_000),
});
const judgeC = (stdin, ...more) =>
  assay(["judge", sum, "-", "--language", "c", "--trust-code", ...more], { cwd, stdin });

describeWithLanguages(["c"])("judge", () => {
  test("accepts a right program, and keeps nothing of it", async () => {
    const { status, stdout, stderr } = await assay(["judge", sum, "RIGHT.C"], { cwd });
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(stdout).toMatch(/^AC 100\/100 .*^No further limit +AC +60\/60 +\d+ ms +[\d.]+ MiB$/ms);
    expect(existsSync(join(cwd, "assay-data"))).toBe(false);
    expect(new Blobs(openStores(TOOL_CACHE).blobsFolder).has(digestOf(inC()))).toBe(false);
  });

  test("hints at the cause of a compile error", async () => {
    const { status, stdout } = await judgeC("print(4)\n");
    expect(status).toBe(1);
    expect(stdout).toMatch(/^CE .*\n\nHint: This looks like Python[^\n]*, but the language chosen is C\b/s);
    const { compileHint } = JSON.parse(
      (await judgeC("\ufeffint main() {\n  return 0；\n}", "--json")).stdout,
    );
    expect(compileHint).toMatch(/^Line 2 has the full-width or typographic character ；/);
    expect(JSON.parse((await judgeC("int main() {", "--json")).stdout)).not.toHaveProperty("compileHint");
  });

  test("explains a failure only when asked", async () => {
    const wrong = inC('printf("%d\\n", a > 3 ? 0 : a + b);');
    expect(JSON.parse((await judgeC(wrong, "--json")).stdout)).not.toHaveProperty("counterexample");
    const { status, stdout } = await judgeC(wrong, "--json", "--explain");
    const { input, expected, actual } = JSON.parse(stdout).counterexample;
    const [a, b] = input.split(" ").map(Number);
    expect([status, a > 3 && a < 100, expected, actual]).toEqual([1, true, `${a + b}\n`, "0\n"]);
    expect((await judgeC(wrong, "--explain")).stdout).toContain(`found:\n  ${input}Expected:\n  ${expected}`);
  });

  test("judges a site's problem without adding to the site", async () => {
    const { site, dataFolder } = await serve();
    const { status } = await assay(["judge", "sum", "RIGHT.C", "--data", dataFolder], { cwd });
    expect([status, site.blobs.has(digestOf(inC()))]).toEqual([0, false]);
  });

  test("prints a Result as JSON, for a source saved as UTF-16", async () => {
    const { status, stdout } = await judgeC(Buffer.from(`\ufeff${inC()}`, "utf16le"), "--json");
    expect([status, resultSchema.parse(JSON.parse(stdout))]).toMatchObject([
      0,
      { verdict: "AC", score: 100 },
    ]);
  });

  test.each([
    [
      "a wrong answer",
      'printf("-7\\033[2J"); fputs("\\033]0;title\\aoops\\b", stderr);',
      /^WA 0.*Expected: +\d.*Actual: +-7.*Standard error:.*oops\\x08/s,
    ],
    ["a crash", "*(volatile int *)0 = a;", /^RE 0.*Run-time error on test/s],
    ["a compile error", "\n#error \x1b[31mred\n", /^CE 0.*Compiler messages:.*red/s],
  ])("explains %s, with no escape sequence", async (_, body, explanation) => {
    const { status, stdout } = await judgeC(inC(body));
    expect([status, stdout]).toEqual([1, expect.stringMatching(explanation)]);
    expect(stdout).not.toContain("\x1b");
  });

  test("leaves nothing behind when it is interrupted", async () => {
    const temporary = folderWith();
    const slow = folderWith({
      "problem.yaml": "name: Slow\nlimits: { time_limit: 60 }",
      "1.in": "1 2",
      "1.ans": "3",
      "spin.c": inC("for (;;);"),
    });
    const child = spawnAssay(["judge", slow, join(slow, "spin.c")], { env: { TMPDIR: temporary } });
    const closed = once(child, "close");
    const running = join(TOOL_CACHE, "tools", "running");
    const workspaces = () => readdirSync(running).filter((name) => name.startsWith(`${child.pid}-`));
    const holdsProgram = (name) => readdirSync(join(running, name)).some((entry) => /^program-/.test(entry));
    await vi.waitUntil(() => workspaces().some(holdsProgram), 60_000);
    child.kill("SIGINT");
    expect([(await closed)[0], readdirSync(temporary), workspaces()]).toEqual([130, [], []]);
  });
});

test.each([
  ["an unknown extension", ["notes.txt"], /notes.txt does not tell its language.*python3/],
  ["stdin without a language", ["-"], /stdin needs --language/],
  ["an unknown language", ["RIGHT.C", "--language", "constructor"], /“constructor”.*cpp/],
  ["an empty program", ["empty.c"], /is empty/],
  ["a program that is too large", ["huge.c"], /at most 256 KiB/],
  ["a missing file", ["missing.c"], /no such file.*missing.c/],
])("judge refuses %s", async (_, args, reason) => {
  expect(await assay(["judge", sum, ...args], { cwd })).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(reason),
  });
});

describeWithLanguages(["c"])("doctor", () => {
  test("shows the sandbox, the languages and the folders", async () => {
    const { status, stdout } = await assay(["doctor"], { cwd });
    expect(status).toBe(0);
    expect(stdout).toMatch(/Sandbox: (namespaces|landlock).*✓ C[^\n]*\(c\) [^\n]*\d\n +\w*cc /s);
    for (const fact of [process.versions.node, TOOL_CACHE, join(cwd, "assay-data", "languages.yaml")])
      expect(stdout).toContain(fact);
    expect(existsSync(join(cwd, "assay-data"))).toBe(false);
  });
});

describe("with no C compiler", () => {
  test("doctor and judge say what is missing", async () => {
    const env = { PATH: folderWith(), ASSAY_CACHE: folderWith() };
    const { status, stdout } = await assay(["doctor", "--json"], { env });
    const { canJudge, sandbox, languages } = JSON.parse(stdout);
    expect([status, canJudge, sandbox.tier]).toEqual([1, false, null]);
    expect(sandbox.obstacle).toMatch(/C compiler|Linux/);
    expect(languages.find(({ id }) => id === "c")).toMatchObject({
      available: false,
      obstacle: expect.stringMatching(/gcc/),
    });
    expect(JSON.parse(stdout).frameworks).toContainEqual({
      id: "junit5",
      name: "JUnit 5",
      available: false,
      obstacle: "It needs java.",
    });
    expect((await assay(["doctor"], { env })).stdout).toContain(sandbox.obstacle);
    expect(await assay(["generate", sum, "random"], { env })).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(/(C compiler|Linux).*add --trust-code/s),
    });
    expect(await assay(["judge", sum, "RIGHT.C", "--trust-code"], { cwd, env })).toEqual({
      status: 2,
      stdout: "",
      stderr: `This machine cannot run programs. ${sandbox.obstacle}\n`,
    });
  });
});
