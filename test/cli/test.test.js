import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { assay } from "../support/cli.js";
import { folderWith } from "../support/folders.js";
import { FIXTURE_PROBLEMS } from "../support/site.js";
import { zipBuffer } from "../support/zip.js";

/** Runs `assay test` in a folder holding `files`, on a new data folder that has the fixture problems. */
function commandAmong(files) {
  const cwd = folderWith(files);
  cpSync(FIXTURE_PROBLEMS, join(cwd, "assay-data", "problems"), { recursive: true });
  return (line, stdin) => assay(["test", ...line.split(" ")], { cwd, stdin });
}

test("adds files, folders, zips and stdin as one version", async () => {
  const run = commandAmong({
    "in/a.txt": "1 10",
    "out/a.txt": "11",
    "b.in": "1 20",
    "c.zip": await zipBuffer({ "c.in": "1 30" }),
  });
  expect(await run("add sum in out b.in c.zip - --group 2-small", "1 40")).toEqual({
    status: 0,
    stdout: "Added 4 tests to 2-small (Secret): a, b, c, stdin. The problem is now at version 2.\n",
    stderr: "",
  });
  expect((await run("show sum stdin --answer")).stdout).toBe("41\n");
});

test("exits with 1 for faulty data and 2 for a wrong request, changing nothing", async () => {
  const run = commandAmong({ "bad.in": "1", "good.in": "1 1", "wrong.txt": "3" });
  expect(await run("add sum bad.in good.in")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("bad.in: Line 1"),
  });
  expect((await run("add sum good.in --answer wrong.txt")).status).toBe(1);
  expect((await run("add sum good.in --group none")).status).toBe(2);
  expect((await run("add sum good.in --dry-run")).status).toBe(0);
  expect(JSON.parse((await run("list sum --json")).stdout).version).toBe(1);
});

test("generates, marks, removes and lists", async () => {
  const run = commandAmong({});
  await run("generate sum random --size 900 --seeds 1-2");
  await run("set sum random-900-1 --visibility handout");
  await run("remove sum random-900-2");
  const { stdout } = await run("list sum");
  expect(stdout).toContain("7 tests, version 4");
  expect(stdout).toMatch(/^random-900-1 +3-full +Handed out +Added +\d B$/m);
});
