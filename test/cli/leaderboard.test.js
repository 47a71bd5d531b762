import { join } from "node:path";
import { expect, test } from "vitest";
import { addSubmission, addUser } from "../submissions/scores.js";
import { assay } from "../support/cli.js";
import { folderWith } from "../support/folders.js";
import { serve } from "../support/site.js";

test("prints the standings in columns that line up with Chinese names, or as JSON", async () => {
  const { site, dataFolder } = await serve();
  const print = (...options) => assay(["leaderboard", "--data", dataFolder, ...options]);
  expect(await print()).toMatchObject({ status: 0, stdout: "", stderr: expect.stringContaining("Nobody") });

  addSubmission(site, addUser(site, "student1"), "sum", 100 / 3);
  addSubmission(site, addUser(site, "第二位學生"), "sum", 100);
  expect((await print()).stdout.split("\n")).toEqual([
    "Rank  Student     Solved  Score",
    "   1  第二位學生       1    100",
    "   2  student1         0  33.33",
    "",
  ]);
  expect(JSON.parse((await print("--json")).stdout).rows).toMatchObject([
    { rank: 1, user: "第二位學生", solved: 1, score: 100 },
    { rank: 2, user: "student1", solved: 0, score: 33.333333 },
  ]);
});

test("names a data folder that does not exist", async () => {
  const { status, stderr } = await assay(["leaderboard", "--data", join(folderWith(), "mistyped")]);
  expect(status).toBe(2);
  expect(stderr).toContain("mistyped");
});
