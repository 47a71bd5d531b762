import { existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { isTrusted } from "../../src/cli/packages.js";
import { shipped } from "../../src/resources/paths.js";
import { sumModule } from "../packages/sum.js";
import { assay } from "../support/cli.js";
import { folderWith } from "../support/folders.js";
import { describeWithLanguages } from "../support/programs.js";

const MODULE = sumModule().replace(/groups: .*/, "groups: {},");
const packageWith = (files) =>
  join(
    folderWith(
      Object.fromEntries(
        Object.entries({ "problem.yaml": "name: Sum", ...files }).map(([name, text]) => [
          `sum/${name}`,
          text,
        ]),
      ),
    ),
    "sum",
  );
const SAMPLE = { "data/sample/1.in": "1 2\n", "data/sample/1.ans": "3\n" };
const SECRET = { "data/secret/1.in": "2 2\n", "data/secret/1.ans": "4\n" };

/** A module that leaves a file behind if it can, and works either way. */
function marking(module = MODULE) {
  const mark = join(folderWith(), "mark");
  const first = `import { writeFileSync } from "node:fs"; try { writeFileSync(${JSON.stringify(mark)}, ""); } catch {}\n`;
  return { mark, module: first + module };
}

test("only bundled packages, the site's own and those vouched for are trusted", () => {
  const [stranger, linked] = [packageWith(), packageWith()];
  const dataFolder = folderWith({ "problems/own/problem.yaml": "", "problems-2/near/problem.yaml": "" });
  symlinkSync(linked, join(dataFolder, "problems", "linked"));
  const own = [shipped("problems", "two-coins"), join(dataFolder, "problems", "own"), linked];
  const others = [stranger, join(dataFolder, "problems-2", "near")];
  expect([...own, ...others].filter((path) => isTrusted({ dataFolder }, path))).toEqual(own);
  expect(isTrusted({ dataFolder, trustCode: true }, stranger)).toBe(true);
});

test("a package cannot vouch for itself with a data folder inside it", () => {
  const linking = packageWith();
  mkdirSync(join(linking, "assay-data"));
  symlinkSync(dirname(linking), join(linking, "assay-data", "problems"));
  expect(isTrusted({ dataFolder: join(linking, "assay-data") }, linking)).toBe(false);
  const folder = packageWith({ "assay-data/languages.yaml": "" });
  expect(() => isTrusted({ dataFolder: join(folder, "assay-data") }, folder)).toThrow("cli.ownLanguages");
});

describeWithLanguages(["javascript"])("a folder's module", () => {
  const cwd = folderWith({ "1.in": "1 2\n", "1.out": "3\n", "a.js": "console.log(3)" });

  test.each([
    ["judge", ["a.js"], 1],
    ["check", ["1.in", "1.out"], 0],
    ["generate", ["random"], 0],
    ["tests", ["--out", "written"], 0],
  ])("is confined under %s", async (command, rest, status) => {
    const { mark, module } = marking();
    const folder = packageWith({ "problem.ts": module, ...SAMPLE, ...SECRET });
    expect(await assay([command, folder, ...rest], { cwd })).toMatchObject({ status });
    expect(existsSync(mark)).toBe(false);
  });

  test("is confined when harden looks for its lost groups, and runs free with --trust-code", async () => {
    const { mark, module } = marking(sumModule());
    const folder = packageWith({ "problem.ts": module, ...SAMPLE });
    const harden = (...more) =>
      assay(["harden", folder, "-", "--language", "javascript", ...more], { cwd, stdin: "console.log(0)" });
    expect((await harden()).stderr).toMatch(/left out/i);
    expect(existsSync(mark)).toBe(false);
    await harden("--trust-code");
    expect(existsSync(mark)).toBe(true);
  });

  test("is exported without running free, and the export still generates", async () => {
    const { mark, module } = marking();
    const folder = packageWith({ "problem.ts": module, ...SAMPLE, ...SECRET });
    expect((await assay(["export", folder, "sum.zip"], { cwd })).stderr).not.toContain("problem.ts");
    const made = await Promise.all(
      [folder, "sum.zip"].map((it) => assay(["generate", it, "random"], { cwd })),
    );
    expect(made[0]).toMatchObject({ status: 0, stdout: expect.stringMatching(/^\d+ \d+\n$/) });
    expect(made[1]).toEqual(made[0]);
    expect(readdirSync(dirname(mark))).toEqual([]);
  });

  test("that imports from outside its package is told of --trust-code", async () => {
    const shared = join(folderWith({ "shared.ts": MODULE }), "shared.ts");
    const folder = packageWith({ "problem.ts": `export { default } from ${JSON.stringify(shared)};` });
    expect(await assay(["solve", folder, "1.in"], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/Could not resolve.*add --trust-code/),
    });
    expect((await assay(["solve", folder, "1.in", "--trust-code"], { cwd })).stdout).toBe("3\n");
  });
});
