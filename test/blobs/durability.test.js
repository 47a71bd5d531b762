import { existsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test, vi } from "vitest";
import { Blobs, digestOf } from "../../src/blobs/blobs.js";
import { keepInUse } from "../../src/files/last-use.js";
import { DAY_MS } from "../../src/rules/durations.js";
import { age } from "../support/ageing.js";
import { folderWith } from "../support/folders.js";

const onFlush = vi.hoisted(() => vi.fn());

vi.mock("node:fs/promises", async (original) => {
  const real = await original();
  const open = async (path) => Object.assign(await real.open(path), { sync: async () => onFlush(path) });
  return { ...real, open };
});

test("a file's name is flushed after it is in place, and each new folder's name once", async () => {
  const blobs = new Blobs(join(folderWith(), "blobs"));
  const path = blobs.path(digestOf("kept"));
  const flushed = [];
  onFlush.mockImplementation((folder) => existsSync(path) && flushed.push(folder));
  await blobs.put("kept");
  expect(flushed.splice(0).sort()).toEqual([dirname(blobs.folder), blobs.folder, dirname(path)]);
  // Whoever has just written it may not have flushed it yet.
  await blobs.put("kept");
  expect(flushed).toEqual([dirname(path)]);
});

test("a tool is marked as used for as long as its process lives", () => {
  vi.useFakeTimers({ toFake: ["setInterval"] });
  const tool = folderWith();
  expect([keepInUse(tool), keepInUse(join(tool, "missing"))]).toEqual([true, false]);
  age([tool], 100);
  vi.advanceTimersByTime(DAY_MS);
  vi.useRealTimers();
  expect(statSync(tool).mtimeMs).toBeGreaterThan(Date.now() - DAY_MS);
});
