import { expect, test } from "vitest";
import { sumPackage } from "../packages/sum.js";
import { assay } from "../support/cli.js";
import { folderWith } from "../support/folders.js";
import { describeWithLanguages } from "../support/programs.js";
import { inC } from "./in-c.js";

const wrongWhen = (condition) => inC(`printf("%d\\n", a + b + (${condition}));`);

function verify(solutions, { args = [], env } = {}) {
  const files = Object.entries(solutions).map(([name, source]) => [`submissions/${name}`, source]);
  return assay(["verify", sumPackage(Object.fromEntries(files)), "--update-hashes", ...args], { env });
}

describeWithLanguages(["c"])("verify", () => {
  test("shows solutions against groups, and names what it skips", async () => {
    const { status, stdout } = await verify({
      "accepted/right.c": inC(),
      "accepted/alone/main.c": inC(),
      "accepted/several/main.c": inC(),
      "accepted/several/more.h": "",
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
      /Skipped accepted\/several: .*single file/,
      /Skipped accepted\/right.cobol: no known language/,
      /Skipped constructor\/right.c: .*none of the folders/,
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
    expect(stdout).toMatch(/wrong_answer\/right.c: It passes every test/);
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
