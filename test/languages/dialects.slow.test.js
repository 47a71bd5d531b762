import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { callingCompiler } from "../../src/judge/functions/compiler.js";
import { tracedSite } from "../../src/languages/trace.js";
import { folderWith } from "../support/folders.js";
import { serve } from "../support/site.js";
import { attempt, LIMITS, needs, openRunner } from "./support.js";

const runner = await openRunner();
const OLYMPIAD = `#include <bits/stdc++.h>
using namespace std;
char s[9], t[9];
int main() { cin >> s + 1 >> t + 1; cout << s[1] + t[1] - 2 * '0'; }`;

describe.concurrent("a dialect", () => {
  it.for([
    ["cpp14", "201402"],
    ["cpp17", "201703"],
  ])("%s reads into s + 1", async ([id, standard], { expect, skip }) => {
    await needs(runner, id, skip);
    const source = `${OLYMPIAD}\nstatic_assert(__cplusplus == ${standard}, "");`;
    expect(await attempt(runner, id, source)).toMatchObject({ verdict: "AC" });
  });

  it.for([
    ["cpp14", "int twice(int n) { return 2 * n; }"],
    ["pypy3", "def twice(n):\n    return 2 * n\n"],
  ])("%s answers calls", async ([id, source], { expect, skip }) => {
    await needs(runner, id, skip);
    const functions = [{ name: "twice", parameters: [{ name: "n", type: "int" }], result: "int" }];
    const { program } = await callingCompiler(runner, { functions }).compile(id, Buffer.from(source));
    const runs = await program.runMany(["twice(4)", "twice(-1)"], LIMITS).finally(() => program.discard());
    expect(runs.map(({ output }) => String(output.head).trim())).toEqual(["8", "-2"]);
  });

  it("has sanitizers", async ({ expect, skip }) => {
    await needs(runner, "cpp14", skip);
    const source = Buffer.from("int a[2];\nint main(int n, char **) { return a[n + 4]; }");
    const report = await runner.runSanitized(
      "cpp14",
      source,
      join(folderWith({ input: "" }), "input"),
      LIMITS,
    );
    expect(report).toMatch(/main\.cpp:2.*out of bounds/);
  });

  it.for([
    ["pypy3", "n = 0\nprint(7 // n)"],
    ["pascal", "var n: longint;\nbegin n := paramcount; writeln(7 div n) end."],
  ])("%s names the line of a crash", async ([id, source], { expect, skip }) => {
    await needs(runner, id, skip);
    const { verdict, cause, log } = await attempt(runner, id, source);
    expect(tracedSite({ verdict, note: cause, log }, source)).toMatchObject({ line: 2 });
  });
});

it("builds no header for a dialect that is only tested", async ({ skip }) => {
  const cacheFolder = folderWith();
  await needs(await openRunner({ cacheFolder, only: ["cpp14"] }), "cpp14", skip);
  const aids = readdirSync(join(cacheFolder, "languages")).join();
  expect(aids).toContain("crash-note");
  expect(aids).not.toContain("header");
});

it("offers a dialect where its language has a driver, but not where it lacks a library", async ({ skip }) => {
  await needs(runner, "pypy3", skip);
  const problem = (slug, more) =>
    Object.entries({
      "problem.yaml": `problem_format_version: 2025-09\nname: ${slug}\nlimits: { time_limit: 2 }`,
      "statement/problem.en.md": "Add them.",
      "data/secret/1.in": "3 4\n",
      "data/secret/1.ans": "7\n",
      ...more,
    }).map(([name, text]) => [`${slug}/${name}`, text]);
  const packages = folderWith(
    Object.fromEntries([
      ...problem("driven", { "include/python3/main.py": "import solution\nprint(solution.add(3, 4))" }),
      ...problem("numeric", { "assay.yaml": "libraries: [numpy]" }),
    ]),
  );
  const served = await serve({ languages: ["python3", "pypy3"], packageFolders: [packages] });
  const student = await served.account();
  const taken = async (slug) => (await student.api("GET", `/problems/${slug}`)).body.languages;
  expect([await taken("driven"), await taken("numeric")]).toEqual([["python3", "pypy3"], ["python3"]]);
  const sent = { language: "pypy3", source: "def add(a, b):\n    return a + b\n", input: "" };
  expect(JSON.stringify((await student.api("POST", "/problems/driven/runs", sent)).body)).toContain('"7\\n"');
});
