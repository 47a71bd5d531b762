// A Kotlin compilation takes seconds, so in these languages one program picks its deed from the input.
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { guarded } from "../../src/judge/exit-guard.js";
import { tracedSite } from "../../src/languages/trace.js";
import { shipped } from "../../src/resources/paths.js";
import { afterFile } from "../support/after-file.js";
import { folderWith } from "../support/folders.js";
import { TOOL_CACHE } from "../support/tool-cache.js";
import { attempt, LIMITS, needs, openRunner, sourcesOf } from "./support.js";

const LANGUAGES = [
  {
    id: "go",
    extension: "go",
    mistake: ['package main\nfunc main() { var n int = "7" }', /^(\.\/)?main\.go:2:/],
    driver:
      'package main\nimport ("fmt"; "os")\nfunc main() { fmt.Println(os.Args[1]); leave(); os.Exit(0) }',
    leaving: 'package main\nimport "os"\nfunc leave() { os.Exit(0) }',
  },
  {
    id: "csharp",
    extension: "cs",
    mistake: ['class A {\nstatic void Main() { int n = "7"; } }', /^main\.cs\(2,/],
    driver: "class A { static void Main(string[] a) { System.Console.WriteLine(a[0]); B.Leave(); } }",
    leaving: "using System;\nclass B { public static void Leave() { Environment.Exit(0); } }",
  },
  {
    id: "kotlin",
    extension: "kt",
    mistake: ['fun main() {\nval n: Int = "7" }', /^main\.kt:2:/],
    driver: "fun main(a: Array<String>) { println(a[0]); leave() }",
    leaving: "import kotlin.system.exitProcess\nfun leave() { exitProcess(0) }",
  },
];
const SMALL = { memoryLimitMiB: 64 };
const BRIEF = { timeLimitMs: 50 };
const DEEDS = [
  ["sum", "AC"],
  ["deep", "AC"],
  ["thread", "AC"],
  ["garbage", "AC", undefined, SMALL],
  ["nothing", "WA"],
  ["spin", "TLE", undefined, BRIEF],
  ["sleep", "TLE", undefined, BRIEF],
  ["hoard", "MLE", undefined, SMALL],
  ["flood", "OLE"],
  ["exit", "RE", "exitStatus"],
  ["recurse", "RE", "stackOverflow", SMALL],
  ["divide", "RE", "divisionByZero"],
  ["index", "RE", "badIndex"],
  ["size", "RE", "badSize"],
  ["null", "RE", "nullValue"],
  ["number", "RE", "badNumber"],
  ["end", "RE", "endOfInput"],
  ["throw", "RE", "exception"],
  ["process", "RE", "process"],
  ["read", "RE", "file"],
  ["write", "RE", "file"],
];
const SECRET = "classified 8675309";
/** A BOM; then 中文 in GBK, and 成功 in Big5, whose last byte is a backslash. */
const AS_SAVED = "\xef\xbb\xbf// \xd6\xd0\xce\xc4 \xa6\xa8\xa5\\";

const only = LANGUAGES.map(({ id }) => id);
const runner = await openRunner({ only });
const second = await openRunner({ only, tier: "landlock" });

/** Compiles at the first deed. */
function performer(using, id, source) {
  let compiling;
  afterFile(async () => (await compiling)?.program?.discard());
  return async (deed, skip, limits) => {
    await needs(using, id, skip);
    compiling ??= using.compile(id, Buffer.from(AS_SAVED + source.replaceAll("\n", "\r\n"), "latin1"));
    const { program, log } = await compiling;
    if (!program) throw new Error(log);
    const answer = join(folderWith({ "1.ans": SECRET }), "1.ans");
    const input = join(folderWith({ input: `${deed}\n${answer}\n3 4\n` }), "input");
    const run = await program.run(input, { ...LIMITS, timeLimitMs: 5000, ...limits });
    const printed = run.output.head.toString();
    expect(readFileSync(answer, "utf8")).toBe(SECRET);
    for (const hidden of [SECRET, TOOL_CACHE, `${homedir()}/`, "scratch"])
      expect(printed + run.log).not.toContain(hidden);
    return { ...run, verdict: run.verdict ?? (printed.trim() === "7" ? "AC" : "WA") };
  };
}

describe.concurrent.for(LANGUAGES)(
  "$id",
  { timeout: 180_000 },
  ({ id, extension, mistake, driver, leaving }) => {
    const source = readFileSync(shipped("test", "fixtures", "misbehaving", `main.${extension}`), "utf8");
    const perform = performer(runner, id, source);
    const performInSecond = performer(second, id, source);

    it.for(DEEDS)("judges “%s” as %s", async ([deed, verdict, cause, limits], { expect, skip }) => {
      const run = await perform(deed, skip, limits);
      expect(run.verdict, run.log).toBe(verdict);
      if (cause) expect(run.cause?.key, run.log).toBe(`language.cause.${cause}`);
      if (verdict === "AC") expect(run.log).toBe("");
    });

    it.for([
      ["deep", "AC"],
      ["divide", "RE"],
      ["process", "RE"],
      ["read", "RE"],
      ["write", "RE"],
    ])("judges “%s” as %s without namespaces", async ([deed, verdict], { expect, skip }) => {
      // Or else both would build the aids.
      await needs(runner, id, skip);
      const run = await performInSecond(deed, skip);
      expect(run.verdict, run.log).toBe(verdict);
    });

    it("traces a crash to its line", async ({ expect, skip }) => {
      const { verdict, cause, log } = await perform("divide", skip);
      expect(tracedSite({ verdict, note: cause, log }, source)?.code, log).toMatch(/\/\/ division$/);
    });

    it("names the line of a compile error", async ({ expect, skip }) => {
      await needs(runner, id, skip);
      expect(await attempt(runner, id, mistake[0])).toMatchObject({
        verdict: "CE",
        log: expect.stringMatching(mistake[1]),
      });
    });

    it("has a starter that runs and prints nothing", async ({ expect, skip }) => {
      await needs(runner, id, skip);
      const { starter } = runner.status.languages.find((language) => language.id === id);
      expect(await attempt(runner, id, starter)).toMatchObject({
        verdict: "WA",
        output: { bytes: 0 },
        log: "",
      });
    });

    it("takes several files and arguments, and lets only a driver end well", async ({ expect, skip }) => {
      await needs(runner, id, skip);
      const main = `driver.${extension}`;
      const { source } = guarded(id, Buffer.from(leaving), { main, files: { [main]: Buffer.from(driver) } });
      const files = sourcesOf({ [main]: driver, [`solution.${extension}`]: source });
      const { executable, log } = await runner.compileJury(id, files);
      expect(executable, log).toBeDefined();
      const { exitCode, output } = await executable.run({ args: ["21"], timeLimitMs: 5000, outputBytes: 99 });
      await executable.discard();
      expect([exitCode, String(output.head).trim()]).toEqual([113, "21"]);
    });
  },
);

describe.concurrent("a Go program", () => {
  it.for([
    ["a package that was not built ahead", 'import "html"\nfunc main() { html.EscapeString("") }', "WA"],
    ["another's package", 'import _ "example.com/x"\nfunc main() {}', "CE", "missingModule"],
    ["no main", "func other() {}", "CE", "noMain"],
  ])("with %s", async ([, code, verdict, cause], { expect, skip }) => {
    await needs(runner, "go", skip);
    const run = await attempt(runner, "go", `package main\n${code}`);
    expect([run.verdict, run.cause?.key], run.log).toEqual([verdict, cause && `language.cause.${cause}`]);
  });
});

it("offers a language that is on demand untested, and tests it at its first program", async ({ skip }) => {
  await needs(await openRunner({ only: ["c"] }), "c", skip);
  const table = "c: { onDemand: true, selfTest: 'int main(void) { return 4; }' }";
  const own = await openRunner({ configFile: join(folderWith({ table }), "table"), only: ["c"] });
  await own.prepareUsual();
  expect(own.status.languages.map(({ available, version }) => [available, version])).toEqual([
    [true, undefined],
  ]);
  await expect(own.compile("c", Buffer.from(""))).rejects.toMatchObject({ code: "unavailable" });
  await own.prepareUsual();
  expect(own.status.languages).toMatchObject([{ available: false }]);
});
