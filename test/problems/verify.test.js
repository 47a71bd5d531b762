import { basename } from "node:path";
import { afterAll, expect, test } from "vitest";
import { Blobs } from "../../src/blobs/blobs.js";
import { findPackages, loadPackage } from "../../src/packages/load.js";
import { verifyPackage } from "../../src/packages/verify.js";
import { Workshop } from "../../src/packages/workshop.js";
import { speakerOf } from "../../src/resources/catalogue.js";
import { shipped } from "../../src/resources/paths.js";
import { folderWith } from "../support/folders.js";

const workshop = new Workshop({ blobs: new Blobs(folderWith()), cacheFolder: folderWith() });
const slugs = findPackages(shipped("problems")).map((folder) => basename(folder));

afterAll(() => workshop.close());

test("the bundled problems are found", () => {
  expect(slugs).toEqual(["flyer-board", "ludo-line", "magic-chessboard", "min-coins", "two-coins"]);
});

test.each(slugs)("%s passes verification", async (slug) => {
  const findings = await verifyPackage(await loadPackage(shipped("problems", slug)), workshop);
  expect(findings.map(speakerOf("en"))).toEqual([]);
});
