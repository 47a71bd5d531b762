import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { installPackages } from "../../src/actions/problems/install-packages.js";
import { openSite } from "../../src/cli/site.js";
import { problemBySlug } from "../../src/store/problems/problems.js";
import { sumModule, sumPackage } from "../packages/sum.js";
import { assay } from "../support/cli.js";
import { folderWith } from "../support/folders.js";
import { describeWithLanguages } from "../support/programs.js";
import { zipBuffer } from "../support/zip.js";
import { inC } from "./in-c.js";

const wrongWhen = (condition) => inC(`printf("%d\\n", a + b + (${condition}));`);

function verify(solutions, { args = [], env } = {}) {
  const files = Object.entries(solutions).map(([name, source]) => [`submissions/${name}`, source]);
  const folder = sumPackage(Object.fromEntries(files));
  return assay(["verify", folder, "--update-hashes", "--trust-code", ...args], { env });
}

describeWithLanguages(["c"])("verify", () => {
  test("hints at why a solution does not compile", async () => {
    const { stdout } = await verify({ "accepted/windows.c": `#include <conio.h>\n${inC()}` });
    expect(stdout).toMatch(/Hint: conio\.h exists only on Windows/);
  });

  test("shows solutions against groups, and names what it skips", async () => {
    const { status, stdout } = await verify({
      "accepted/right.c": inC(),
      "accepted/alone/main.c": inC(),
      "accepted/several/main.c": '#include "more.h"',
      "accepted/several/more.h": inC(),
      "accepted/right.cobol": "",
      "constructor/right.c": inC(),
      "partially_accepted/small.c": wrongWhen("a > 10"),
      "wrong_answer/zero.c": wrongWhen("a + b == 0 || a > 10"),
    });
    expect(status).toBe(0);
    for (const line of [
      /^Solution +sample +small +whole /m,
      /^accepted\/right.c +AC +AC +AC +\d+ \/ 1000 ms$/m,
      /^accepted\/alone +AC +AC +AC /m,
      /^partially_accepted\/small.c +AC +AC +WA$/m,
      /^wrong_answer\/zero.c +AC +WA +WA$/m,
      /^accepted\/several +AC +AC +AC /m,
      /Skipped: submissions\/accepted\/right.cobol is not written in/,
      /Skipped: submissions\/constructor\/right.c .*none of the folders/,
    ])
      expect(stdout).toMatch(line);
  });

  test("fails on each surprise, by name", async () => {
    const { status, stdout } = await verify({
      "accepted/wrong.c": wrongWhen("a > 10"),
      "wrong_answer/right.c": inC(),
      "rejected/broken.c": "not C",
    });
    expect(status).toBe(1);
    expect(stdout).toMatch(/accepted\/wrong.c: WA on test worst-1000-1 of whole.*2001/);
    expect(stdout).toMatch(/wrong_answer\/right.c: No test gives it WA/);
    expect(stdout).toMatch(/rejected\/broken.c: The program does not compile.*\n.*error/);
    expect(stdout).not.toContain("verified");
  });

  test("judges what it can when a language is missing, and does not pass", async () => {
    const data = folderWith({ "languages.yaml": "rust: { toolchain: { program: no-such-rustc } }" });
    const { status, stdout, stderr } = await verify(
      { "accepted/right.c": inC(), "accepted/right.rs": "fn main() {}" },
      { args: ["--data", data] },
    );
    expect([status, stderr]).toEqual([
      2,
      expect.stringMatching(/One solution was not judged. Rust.*no-such-rustc/),
    ]);
    expect(stdout).toMatch(/accepted\/right.c +AC/);
    expect(stdout).not.toContain("verified");
  });
});

test("verify does not pass solutions on a machine with no sandbox", async () => {
  const env = { PATH: folderWith(), ASSAY_CACHE: folderWith() };
  expect(await verify({ "accepted/right.c": inC(), "accepted/right.js": "0" }, { env })).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/2 solutions were not judged. This machine cannot run programs/),
  });
});

test("hashes are recorded only for sound tests", async () => {
  const folder = sumPackage({ "data/sample/1.ans": "4\n" });
  const { status, stdout } = await assay(["verify", folder, "--update-hashes", "--trust-code"]);
  expect([status, stdout]).toEqual([1, expect.stringContaining("data/sample/1.in: the stored answer")]);
  expect(existsSync(join(folder, "generated.sha256"))).toBe(false);
});

test("hashes are not written through a link", async () => {
  const [folder, outside] = [sumPackage(), join(folderWith({ notes: "mine" }), "notes")];
  symlinkSync(outside, join(folder, "generated.sha256"));
  await assay(["verify", folder, "--update-hashes", "--trust-code"]);
  expect(readFileSync(outside, "utf8")).toBe("mine");
  expect(readFileSync(join(folder, "generated.sha256"), "utf8")).toContain("worst-1000-1.in");
});

test("an imported problem is verified by its slug, and no folder overwrites it", async () => {
  const data = folderWith();
  const folder = folderWith({ "problem.yaml": "name: Greeting", "1.in": "1\n", "1.ans": "2\n" });
  expect(await assay(["import", folder, "--slug", "greeting", "--data", data])).toMatchObject({ status: 0 });
  const namesakes = folderWith({ "greeting/problem.yaml": "name: Other" });
  const site = openSite(data, { packageFolders: [namesakes] });
  await installPackages(site);
  expect(problemBySlug(site.db, "greeting")).toMatchObject({ origin: "import", title: { en: "Greeting" } });
  await site.close();
  expect(await assay(["verify", "greeting", "--data", data])).toMatchObject({
    status: 0,
    stdout: "greeting: verified.\n",
  });
});

describeWithLanguages(["javascript"])("a zip's module", () => {
  test("sees the command's environment only with --trust-code", async () => {
    const zip = join(folderWith(), "sum.zip");
    const module = sumModule({ solve: 'process.env.OWNERS_WORD ?? "confined"' }).replace(
      /groups: .*/,
      "groups: {},",
    );
    writeFileSync(zip, await zipBuffer({ "problem.yaml": "name: Sum", "problem.ts": module }));
    const solve = async (...more) =>
      (await assay(["solve", zip, "-", ...more], { stdin: "1 2\n", env: { OWNERS_WORD: "trusted" } })).stdout;
    expect([await solve(), await solve("--trust-code")]).toEqual(["confined\n", "trusted\n"]);
  });
});
