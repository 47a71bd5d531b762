import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openSite } from "../../src/cli/site.js";
import { assay } from "../support/cli.js";
import { folderWith } from "../support/folders.js";
import { FIXTURE_PROBLEMS } from "../support/site.js";

test("problems are set all or none, and listed, on a site whose server has never started", async () => {
  const data = folderWith();
  await openSite(data).close();
  cpSync(join(FIXTURE_PROBLEMS, "plain"), join(data, "problems", "plain"), { recursive: true });
  const run = (...args) => assay(["problem", ...args, "--data", data]);

  expect((await run("set", "plain", "--state", "draft")).stdout).toBe("Saved /problems/plain (Draft).\n");
  expect((await run("set", "plain", "missing", "--state", "published")).status).toBe(2);
  const { stdout, stderr } = await run("list", "--json");
  expect(JSON.parse(stdout).problems).toMatchObject([{ slug: "plain", hidden: true }]);
  expect(stderr).toContain("two-coins");
});
