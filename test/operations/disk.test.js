import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { Caches } from "../../src/actions/caches.js";
import { diskUse } from "../../src/actions/operations/disk.js";
import { folderWith } from "../support/folders.js";

it("counts the stored files also where their folder is a link to another disk", async () => {
  const site = { dataFolder: folderWith(), now: Date.now, caches: new Caches() };
  symlinkSync(folderWith({ "ab/one": "123", "cd/two": "4567" }), join(site.dataFolder, "blobs"));
  expect(await vi.waitUntil(async () => (await diskUse(site)).stored, 60_000)).toEqual({
    files: 2,
    bytes: 7,
  });
});
