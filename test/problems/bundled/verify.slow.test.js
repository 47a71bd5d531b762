import { basename } from "node:path";
import { expect, test } from "vitest";
import { openTree } from "../../../src/files/open-tree.js";
import { findPackages } from "../../../src/importers/icpc/load.js";
import { BUNDLED_FOLDERS } from "../../../src/resources/paths.js";
import { assay } from "../../support/cli.js";

const folders = BUNDLED_FOLDERS.flatMap(findPackages);
const slugs = folders.map((folder) => basename(folder));

test("the bundled problems are found", () => {
  expect(slugs).toEqual(
    expect.arrayContaining(["flyer-board", "ludo-line", "magic-chessboard", "min-coins", "two-coins"]),
  );
});

test.for(slugs)("%s passes verification", { timeout: 900_000 }, async (slug, { skip }) => {
  const { status, stdout, stderr } = await assay(["verify", slug]);
  const lines = stdout.split("\n");
  // What this machine could check must be right, even if it could not check everything.
  expect(lines.filter((line) => line.startsWith(`${slug}: `) && line !== `${slug}: verified.`)).toEqual([]);
  skip(process.env.CI !== "true" && /not judged/.test(stderr), stderr);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });

  const { tree } = await openTree(folders[slugs.indexOf(slug)]);
  const solutions = tree.paths.flatMap((file) => /^submissions\/(.+)/.exec(file)?.[1] ?? []);
  expect(lines.map((line) => line.split(" ")[0])).toEqual(expect.arrayContaining(solutions));
  expect(stdout).toMatch(/^(accepted\/|solution\.py).*^wrong_answer\//ms);
});
