import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { assay } from "../support/cli.js";
import { folderWith } from "../support/folders.js";
import { describeWithLanguages } from "../support/programs.js";
import { FIXTURE_PROBLEMS } from "../support/site.js";

const SUM = join(FIXTURE_PROBLEMS, "sum");
const adder = (sum, first = "") =>
  `#include <stdio.h>\nint main(){long a,b;scanf("%ld %ld",&a,&b);${first};printf("%ld\\n",(long)(${sum}));}`;
const SOURCES = {
  "right.c": adder("a+b"),
  "rare.c": adder("a+b+(a>0&&b>0&&a<300&&b<300&&(a*37+b*11)%100==42)"),
  "edge.c": adder("a+b+(a==1000000000)"),
  "wrong.c": adder("a*b+1000"),
  "broken.c": "#include <conio.h>",
};

/** A copy of `sum` without the paths that match. */
function without(pattern) {
  const folder = join(folderWith(), "sum");
  cpSync(SUM, folder, { recursive: true, filter: (path) => !pattern.test(path) });
  return folder;
}

async function harden(problem, sources, cwd = folderWith(SOURCES), ...flags) {
  const run = await assay(
    ["harden", problem, ...sources, "--seed", "1", "--seconds", "0", "--trust-code", ...flags],
    {
      cwd,
    },
  );
  return { ...run, cwd, read: (file) => readFileSync(join(cwd, file), "utf8") };
}

describeWithLanguages(["c"])("assay harden", () => {
  it("catches a program that is wrong on one small input in a hundred, and overwrites nothing", async () => {
    const cwd = folderWith({ ...SOURCES, "twin.c": SOURCES["rare.c"], "hardened/hardened-1.in": "mine" });
    const { status, stdout, stderr, read } = await harden(
      SUM,
      ["rare.c", "twin.c", "wrong.c", "broken.c"],
      cwd,
    );
    expect(stdout).toMatch(/hardened-2\.in +rare\.c +WA\n +twin\.c +WA\n/);
    expect(stderr).toMatch(
      /wrong\.c is left out.*\n.*broken\.c is left out.*conio\.h exists only on Windows/,
    );
    const [a, b] = read("hardened/hardened-2.in").split(" ").map(Number);
    expect([status, (a * 37 + b * 11) % 100, read("hardened/hardened-1.in")]).toEqual([1, 42, "mine"]);
    expect(existsSync(join(cwd, "assay-data"))).toBe(false);
  });

  it("reports nothing for a right program", async () => {
    const { status, stdout, cwd } = await harden(SUM, ["right.c"], undefined, "--json");
    const { tests, survivors, tried } = JSON.parse(stdout);
    expect([status, tests, survivors]).toEqual([0, [], ["right.c"]]);
    expect(tried).toBeGreaterThan(400);
    expect(readdirSync(cwd)).not.toContain("hardened");
  });

  it.each([
    ["its group folders", /assay\.yaml|secret\/.*\.(in|ans)$/],
    ["its plan", /data\/secret/],
    ["neither", /assay\.yaml|data\/secret/],
  ])("finds a fault at the limit in a package with only its samples and %s", async (_left, cut) => {
    const { status, stdout, read } = await harden(without(cut), ["edge.c"], undefined, "--json");
    expect(status).toBe(1);
    expect(read(JSON.parse(stdout).tests[0].file)).toMatch(/^1000000000 /);
  });

  it("finds slowness at the largest size", async () => {
    const problem = without(/assay\.yaml/);
    const settings = join(problem, "problem.yaml");
    const rest = readFileSync(settings, "utf8").replace(/^limits:.*\n(\s+.*\n)*/m, "");
    writeFileSync(settings, `${rest}limits: { time_limit: 0.1 }\n`);
    const cwd = folderWith({ "slow.c": adder("a+b", "for(volatile long i=a==1000000000;i;)") });
    expect((await harden(problem, ["slow.c"], cwd)).stdout).toMatch(/slow\.c +TLE/);
  });

  it("cannot be done without a solver", async () => {
    const { status, stderr } = await harden(join(FIXTURE_PROBLEMS, "plain"), ["right.c"]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("needs a reference solver")]);
  });
});
