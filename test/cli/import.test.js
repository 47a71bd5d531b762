import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { packageFiles } from "../support/archives.js";
import { assay } from "../support/cli.js";
import { folderWith } from "../support/folders.js";
import { serve } from "../support/site.js";

let served;

beforeAll(async () => {
  served = await serve();
});

const importing = (entries, ...flags) =>
  assay(["import", folderWith(Object.fromEntries(entries)), "--data", served.dataFolder, ...flags]);

it("imports beside a running server, and exits with 1 if a problem was refused", async () => {
  const broken = packageFiles({ folder: "broken", files: { "problem.yaml": "name: [" } });
  const { status, stdout, stderr } = await importing(
    [...broken, ...packageFiles({ folder: "twice" })],
    "--json",
    "--publish",
  );
  expect([status, JSON.parse(stdout).problems]).toEqual([1, ["twice"]]);
  expect(stderr).toContain("Not imported: broken");
  expect((await served.visitor().get("/problems/twice")).status).toBe(200);
});

it("leaves a new problem a draft, and says how to publish it", async () => {
  const { stderr } = await importing(packageFiles(), "--slug", "next-week");
  expect(stderr).toContain("assay problem set next-week --state published");
  expect((await served.visitor().get("/problems/next-week")).status).toBe(404);
});

it("takes a slug, a draft and the site's testlib.h", async () => {
  const testlib = join(folderWith({ "testlib.h": "int x;\n" }), "testlib.h");
  const { status, stdout } = await importing(
    packageFiles(),
    "--slug",
    "exam",
    "--draft",
    "--testlib",
    testlib,
  );
  expect([status, stdout]).toEqual([0, expect.stringContaining("Added: exam, “Twice” (2 tests, draft)")]);
  expect(readFileSync(join(served.dataFolder, "testlib.h"), "utf8")).toBe("int x;\n");
});

it("stops at a limit that a flag sets", async () => {
  const { status, stderr } = await importing(packageFiles(), "--max-files", "3");
  expect([status, stderr]).toEqual([2, expect.stringContaining("The limit is 3")]);
});
