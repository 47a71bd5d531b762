import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { assay } from "../support/cli.js";
import { folderWith } from "../support/folders.js";

const run = (command, folder) => assay([...command.split(" "), "--data", folder]);

test.each([
  "user list",
  "token create teacher",
  "course people cs101",
  "contest set spring",
  "backup site.zip",
  "tidy",
])("%s refuses a folder that holds no site, and leaves it as it is", async (command) => {
  const folder = folderWith({ "notes.txt": "" });
  expect(await run(command, folder)).toEqual({
    status: 2,
    stdout: "",
    stderr: `There is no site in ${folder}. Name its data folder with --data.\n`,
  });
  expect(readdirSync(folder)).toEqual(["notes.txt"]);
});

test.each([
  "course create cs101",
  "contest create spring --start 2031-03-01T09:00Z --end 2031-03-01T12:00Z",
  "token create --worker lab1",
])("%s starts a site in an empty folder", async (command) => {
  const folder = folderWith();
  expect((await run(command, folder)).status).toBe(0);
  expect(readdirSync(folder)).toContain("assay.db");
});
