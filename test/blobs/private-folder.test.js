import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, symlinkSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { describe, expect, test } from "vitest";
import { backUp } from "../../src/actions/operations/backups/back-up.js";
import { blobName } from "../../src/actions/operations/backups/format.js";
import { restore } from "../../src/actions/operations/backups/restore.js";
import { Blobs, digestOf } from "../../src/blobs/blobs.js";
import { openPrivateFolder } from "../../src/blobs/private-folder.js";
import { openSite, withSite } from "../../src/cli/site.js";
import { shipped } from "../../src/resources/paths.js";
import { filesUnder } from "../support/ageing.js";
import { assay, assayProcess } from "../support/cli.js";
import { folderWith } from "../support/folders.js";
import { unzipBuffer } from "../support/zip.js";

const RELEASED = await unzipBuffer(readFileSync(shipped("test/fixtures/releases/schema-3.zip")));
const STORED = Object.keys(RELEASED).filter((name) => /^blobs\/..\/\w{64}$/.test(name));

/** The files named by a hash whose paths have no random part. */
const guessable = (folder) =>
  filesUnder(folder)
    .map((path) => relative(folder, path))
    .filter((name) => /[0-9a-f]{64}/.test(name) && !/\/private\/[0-9a-f]{32}\//.test(name));

function expectWhole(folder) {
  return withSite(folder, async ({ blobs }) => {
    expect(STORED.length).toBeGreaterThan(5);
    for (const name of STORED) expect(digestOf(await blobs.read(basename(name)))).toBe(basename(name));
    expect(guessable(folder)).toEqual([]);
  });
}

describe("a site", () => {
  test("keeps its files and its cache under names of its own, which last", async () => {
    const [one, other] = [folderWith(), folderWith()];
    const placeIn = (folder) =>
      withSite(folder, async ({ blobs, pool }) => {
        await pool.memo.get(["key"], Boolean, async () => 1);
        return relative(folder, blobs.path(await blobs.put("42\n")));
      });
    const place = await placeIn(one);
    expect([await placeIn(one), await placeIn(other)].map((again) => again === place)).toEqual([true, false]);
    expect(guessable(one)).toEqual([]);
  });

  test("with its files in the open gets them all moved, drawings and cache too", async () => {
    const memo = `2d/${digestOf("x")}.json`;
    const folder = folderWith({ ...RELEASED, [`cache/${memo}`]: "1", [`blobs/drawings/${memo}`]: "2" });
    await expectWhole(folder);
    const kept = filesUnder(folder).filter((path) => path.endsWith(memo));
    expect(kept.map((path) => readFileSync(path, "utf8"))).toEqual(["2", "1"]);
  });

  test("whose move was cut short is backed up whole, and opens whole", async () => {
    const folder = folderWith(RELEASED);
    const inner = join(folder, "blobs", "private", "0".repeat(32));
    const [first, second] = readdirSync(join(folder, "blobs")).filter((name) => name.length === 2);
    mkdirSync(join(inner, second), { recursive: true });
    renameSync(join(folder, "blobs", first), join(inner, first));
    cpSync(join(folder, "blobs", second), join(inner, second), { recursive: true });
    const [file, restored] = [join(folderWith(), "site.zip"), folderWith()];
    expect((await backUp(folder, file)).lost).toEqual([]);
    await expectWhole(folder);
    await restore(file, restored);
    expect(guessable(restored)).toEqual([]);
  });

  test("that cannot be upgraded keeps its files where they were", () => {
    const folder = folderWith({ ...RELEASED, "assay.db": "ruined".repeat(100) });
    expect(() => openSite(folder)).toThrow();
    expect(STORED.filter((name) => !existsSync(join(folder, name)))).toEqual([]);
  });

  test("that several commands open at once gets one folder", async () => {
    const folder = folderWith(RELEASED);
    const runs = await Promise.all([1, 2, 3].map(() => assayProcess(["user", "list", "--data", folder])));
    expect(runs.map(({ status }) => status)).toEqual([0, 0, 0]);
    expect(readdirSync(join(folder, "blobs", "private"))).toHaveLength(1);
    await expectWhole(folder);
  });
});

test("two copies that were laid over each other become one, also behind a link", async () => {
  const [disk, other] = [folderWith({ "lost+found/x": "" }), folderWith()];
  const store = join(folderWith(), "blobs");
  symlinkSync(disk, store);
  await new Blobs(openPrivateFolder(store)).put("one");
  await new Blobs(openPrivateFolder(other)).put("two");
  cpSync(other, disk, { recursive: true });
  const blobs = new Blobs(openPrivateFolder(store));
  expect(["one", "two"].map((text) => blobs.has(digestOf(text)))).toEqual([true, true]);
  expect(readdirSync(disk).sort()).toEqual(["lost+found", "private"]);
});

test("no program runs while a cache, a worker's folder or a replaced site has files in the open", async () => {
  const name = blobName(digestOf("42\n"));
  const cache = folderWith({ [name]: "42\n", [`worker/${name}`]: "42\n" });
  const data = folderWith({ ...RELEASED, [`before-restore-2027-01-01-abcdef/${name}`]: "42\n" });
  // Without a compiler on the path, no tool is built.
  await assay(["doctor", "--data", data], { env: { ASSAY_CACHE: cache, PATH: folderWith() } });
  const stored = [cache, data].flatMap(filesUnder).filter((path) => path.endsWith(digestOf("42\n")));
  expect(stored.length).toBeGreaterThanOrEqual(3);
  expect([...guessable(cache), ...guessable(data).filter((path) => path.startsWith("before"))]).toEqual([]);
});
