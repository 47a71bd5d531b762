import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { assay } from "../support/cli.js";
import { folderWith } from "../support/folders.js";

it("starts a package that verifies at once, with a uuid of its own", async () => {
  const cwd = folderWith();
  const { stdout } = await assay(["new", "week 3/two-coins"], { cwd });
  expect(stdout).toContain('assay verify "./week 3/two-coins"');
  const verified = await assay(["verify", "./week 3/two-coins"], { cwd });
  expect(verified).toMatchObject({ status: 0, stdout: expect.stringMatching(/AC +AC +AC.*AC +WA +WA/s) });

  await assay(["new", "2024"], { cwd });
  const [one, other] = ["week 3/two-coins", "2024"].map((folder) =>
    parse(readFileSync(join(cwd, folder, "problem.yaml"), "utf8")),
  );
  expect([one.name, other.name]).toEqual(["Two coins", "2024"]);
  expect(one.uuid).not.toBe(other.uuid);
});

it("starts one from a pattern, whose tests catch its wrong solution", async () => {
  const cwd = folderWith();
  await assay(["new", "best-run", "--pattern"], { cwd });
  const verified = await assay(["verify", "./best-run"], { cwd });
  expect(verified).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/small +full.*AC +AC +AC.*AC +WA/s),
  });
});

it.each([
  ["My Problem", /letters a to z/],
  ["taken", /taken exists already/],
])("refuses %s and writes nothing", async (slug, words) => {
  const cwd = folderWith({ "taken/notes.txt": "" });
  expect(await assay(["new", slug], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(words),
  });
  expect(readdirSync(cwd, { recursive: true })).toEqual(["taken", "taken/notes.txt"]);
});
