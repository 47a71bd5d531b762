import { expect, test } from "vitest";
import { assay } from "../support/cli.js";
import { folderWith } from "../support/folders.js";

const cwd = folderWith({ "pair.in": "3 7\n", "damaged/assay.db": "not a database\n".repeat(100) });

test.each([
  [
    "a file as the data folder",
    ["serve", "--port", "0", "--data", "pair.in"],
    /folder is needed: .*pair\.in/,
  ],
  ["a path through a file", ["solve", "two-coins", "pair.in/x"], /folder is needed: pair\.in\/x/],
  ["a folder as the input", ["solve", "two-coins", "damaged"], /file is needed\. damaged/],
  ["too long a name", ["solve", "two-coins", "x".repeat(300)], /name too long/],
  ["a damaged database", ["token", "create", "teacher", "--data", "damaged"], /database .* cannot be used/],
])("%s gets one line that names the cause", async (_what, args, cause) => {
  const { status, stdout, stderr } = await assay(args, { cwd });
  expect([status, stdout, stderr.trim().split("\n")]).toEqual([2, "", [expect.stringMatching(cause)]]);
});

test.each(["solve", "validate"])("%s spells out the control characters of an input", async (command) => {
  const { stdout, stderr } = await assay([command, "two-coins", "-"], { stdin: "3\0\x1b 7\n" });
  expect(stdout + stderr).toContain("3\\x00\\x1b");
});
