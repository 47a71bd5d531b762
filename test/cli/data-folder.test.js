import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkDataFolder } from "../../src/cli/data-folder.js";
import { assay } from "../support/cli.js";
import { folderWith } from "../support/folders.js";

const holding = (names) => folderWith(Object.fromEntries(names.map((name) => [name, ""])));

test.each([
  "serve --port 0",
  "user add teacher",
  "course create cs101",
  "leaderboard",
  "restore site.zip --force",
  "generate two-coins random",
])("%s refuses a folder that is no site, and leaves it as it is", async (command) => {
  const folder = holding(["notes.txt", "problems/sum.pdf"]);
  expect(await assay([...command.split(" "), "--data", folder])).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(
      `${folder} is not a site's data folder, and it holds other things: notes.txt.`,
    ),
  });
  expect(readdirSync(folder, { recursive: true }).sort()).toEqual([
    "notes.txt",
    "problems",
    "problems/sum.pdf",
  ]);
});

test("a site starts in a folder that was prepared for it, and is closed to other accounts", async () => {
  const folder = holding(["problems/README.md", "languages.yaml", "testlib.h", "lost+found/x", ".DS_Store"]);
  expect((await assay(["course", "create", "cs101", "--data", folder])).status).toBe(0);
  const modes = ["assay.db", "blobs/private"].map((name) => statSync(join(folder, name)).mode & 0o777);
  expect(modes).toEqual([0o600, 0o700]);
});

test("a missing or empty folder passes, and so does a site with other things in it", () => {
  for (const folder of [join(folderWith(), "new"), folderWith(), holding(["assay.db", "notes.txt"])])
    expect(() => checkDataFolder(folder)).not.toThrow();
});

test("a home folder with only hidden files is refused", () => {
  expect(() => checkDataFolder(holding([".bashrc", ".ssh/config"]))).toThrow("cli.notADataFolder");
});

test.each(["blobs/2d/x", "assay.db-wal", "before-restore-2027-01-01-abcdef/assay.db"])(
  "a site that has %s but has lost its database can only be restored",
  (name) => {
    const folder = holding([name, "server.lock"]);
    expect(() => checkDataFolder(folder)).toThrow("cli.databaseMissing");
    expect(() => checkDataFolder(folder, { restoring: true })).not.toThrow();
  },
);
