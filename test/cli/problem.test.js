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

  const afterSetting = async (...flags) => {
    await run("set", "plain", ...flags);
    return JSON.parse((await run("list", "--json")).stdout).problems[0];
  };
  const chosen = { hidden: true, ways: "program", help: { growth: false, drawings: true } };
  const flags = ["--editorial", "--ways", "program", "--deny", "growth"];
  expect(await afterSetting(...flags)).toMatchObject({ ...chosen, editorialOpen: true });
  expect(await afterSetting("--allow", "drawings")).toMatchObject({ ...chosen, editorialOpen: true });
  expect(await afterSetting("--no-editorial")).toMatchObject({ ...chosen, editorialOpen: false });
});
