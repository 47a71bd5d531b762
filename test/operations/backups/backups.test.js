import { hash, randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { beforeAll, describe, expect, it, vi } from "vitest";
import { erasePerson } from "../../../src/actions/accounts/privacy/erase.js";
import { backUp } from "../../../src/actions/operations/backups/back-up.js";
import { blobName } from "../../../src/actions/operations/backups/format.js";
import { restore } from "../../../src/actions/operations/backups/restore.js";
import { swapSite } from "../../../src/actions/operations/backups/set-aside.js";
import { verifyBackup } from "../../../src/actions/operations/backups/verify.js";
import { writeZip } from "../../../src/files/zip-writer.js";
import { speakerOf } from "../../../src/resources/catalogue.js";
import { shipped } from "../../../src/resources/paths.js";
import { OPERATOR } from "../../../src/rules/accounts/access.js";
import { holdFolder } from "../../../src/store/operations/folder-lock.js";
import { filesNamedIn } from "../../../src/store/operations/snapshots.js";
import { CURRENT_SCHEMA } from "../../../src/store/schema.js";
import { assay, assayProcess } from "../../support/cli.js";
import { Client } from "../../support/client.js";
import { folderWith } from "../../support/folders.js";
import { rawZip } from "../../support/raw-zip.js";
import { answer, judged, serve } from "../../support/site.js";
import { unzipBuffer } from "../../support/zip.js";

const [HEADER, INVENTORY] = ["assay-backup.json", "assay-inventory.json"];
const SITE = await unzipBuffer(fs.readFileSync(shipped("test/fixtures/releases/schema-1.zip")));
/** The source of two submissions on that site. */
const SOURCE = blobName(hash("sha256", "console.log(0);\n"));

const siteWith = (files = {}) => folderWith({ ...SITE, ...files });
const newFile = () => join(folderWith(), "site.zip");
const fileWith = (bytes) => join(folderWith({ "site.zip": bytes }), "site.zip");
const reasonOf = (promise) =>
  promise.then(
    () => "not refused",
    (error) => speakerOf("en")(error.reason ?? String(error)),
  );

function contentsOf(folder) {
  const names = fs.readdirSync(folder, { recursive: true });
  const files = names.filter((name) => fs.statSync(join(folder, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, hash("sha256", fs.readFileSync(join(folder, name)))]));
}

/** By the names that a backup gives them. */
function keptIn(folder) {
  const named = ([name, digest]) => [name.replace(/private\/\w{32}\//, ""), digest];
  return Object.fromEntries(Object.entries(contentsOf(folder)).map(named));
}

function changeDatabase(file, sql) {
  const sqlite = new Sqlite(file).unsafeMode();
  sqlite.exec(sql);
  sqlite.close();
}

let sound, members;

beforeAll(async () => {
  sound = newFile();
  await backUp(siteWith({ "testlib.h": "// testlib" }), sound);
  members = await unzipBuffer(fs.readFileSync(sound));
});

describe("a running site", () => {
  it("round-trips while students are submitting", async () => {
    const served = await serve();
    const [admin, ...students] = await Promise.all(
      ["admin", "student", "student", "student"].map((role) => served.account(role)),
    );
    const sent = new Map();
    let isBusy = true;
    const working = students.map(async (student) => {
      while (isBusy) {
        const output = `${randomBytes(4).readUInt32LE()}0000\n`;
        const result = await answer(student, "sum", (_, { name }) =>
          name === "3-full-1" ? output : undefined,
        );
        sent.set(result.id, { output, result });
      }
    });
    await vi.waitUntil(() => sent.size >= 6, { timeout: 100_000 });
    const [before, file, dataFolder] = [[...sent.keys()], newFile(), join(folderWith(), "new", "data")];
    const backup = await assayProcess(["backup", file, "--data", served.dataFolder]);
    isBusy = false;
    await Promise.all(working);
    expect(backup).toMatchObject({ status: 0, stdout: "", stderr: expect.stringMatching(/^Wrote the.*\n$/) });
    expect(fs.statSync(file).mode & 0o777).toBe(0o600);
    expect((await assay(["restore", file, "--data", dataFolder])).status).toBe(0);
    expect(fs.statSync(dataFolder).mode & 0o777).toBe(0o700);

    const restored = await serve({ dataFolder });
    const reader = new Client(restored.url, admin);
    const ids = restored.site.db.all("SELECT id FROM submissions ORDER BY id").map(({ id }) => id);
    expect(ids).toEqual(expect.arrayContaining(before));
    expect(ids.at(-1)).toBe(ids.length);
    // The site went on after the snapshot.
    expect(ids.length).toBeLessThan(sent.size);
    for (const id of ids) {
      const { output, result } = sent.get(id);
      expect(await judged(reader, id)).toMatchObject({
        user: result.user,
        verdict: "WA",
        score: result.score,
      });
      expect((await reader.api("GET", `/submissions/${id}/answers/3-full-1/output`)).body).toBe(output);
    }
    const student = await new Client(restored.url, students[0]).signIn();
    expect(await answer(student)).toMatchObject({ verdict: "AC", score: 100 });
  });

  it("is copied again if a person is erased meanwhile", async () => {
    const served = await serve();
    await answer(await served.account("student", "leaving1"), "sum", () => "own output\n");
    let erased;
    const onProgress = () => (erased ??= erasePerson(served.site, OPERATOR, "leaving1", "leaving1"));
    const file = newFile();
    expect((await backUp(served.dataFolder, file, { onProgress })).lost).toEqual([]);
    expect((await verifyBackup(file)).lost).toEqual([]);
    const all = Buffer.concat(Object.values(await unzipBuffer(fs.readFileSync(file))));
    expect(["leaving1", "own output", "(erased 1)"].filter((text) => all.includes(text))).toEqual([
      "(erased 1)",
    ]);
  });
});

describe("backing up", () => {
  it("keeps the owner's files and what the database names, and changes nothing", async () => {
    const owned = {
      "languages.yaml": "rust: false",
      "testlib.h": "// testlib",
      "problems/README.md": "",
      "problems/sum/attachments/大 file.bin": randomBytes(1_500_000),
    };
    const unwanted = [
      blobName("0".repeat(64)),
      "staging/x",
      "before-upgrade/schema-1.db",
      "problems/.git/HEAD",
    ];
    const folder = siteWith({ ...owned, ...Object.fromEntries(unwanted.map((name) => [name, "x"])) });
    fs.symlinkSync(folderWith({ "problem.yaml": "name: Linked" }), join(folder, "problems", "linked"));
    fs.chmodSync(join(folder, "problems/sum/problem.ts"), 0o755);
    const [before, file, target] = [contentsOf(folder), newFile(), folderWith()];
    await backUp(folder, file);
    expect(contentsOf(folder)).toEqual(before);
    await restore(file, target);

    const names = [
      ...Object.keys({ ...SITE, ...owned }).filter((name) => !/^(assay\.db|blobs|cache)/.test(name)),
      ...[...filesNamedIn(join(folder, "assay.db")).keys()].map(blobName),
    ];
    expect(keptIn(target)).toEqual({
      ...Object.fromEntries(names.map((name) => [name, before[name]])),
      "problems/linked/problem.yaml": hash("sha256", "name: Linked"),
      "assay.db": expect.any(String),
      "server.lock": expect.any(String),
    });
    expect(fs.statSync(join(target, "problems/sum/problem.ts")).mode & 0o100).toBe(0o100);
  });

  it("does without personal inputs that were tidied away", async () => {
    const [folder, file] = [siteWith(), newFile()];
    const optional = [...filesNamedIn(join(folder, "assay.db"))].filter(([, isNeeded]) => !isNeeded);
    expect(optional.length).toBeGreaterThan(0);
    for (const [digest] of optional) fs.rmSync(join(folder, blobName(digest)));
    await backUp(folder, file);
    expect((await verifyBackup(file)).lost).toEqual([]);
  });

  it.each([
    ["lost", (path) => fs.rmSync(path)],
    ["damaged", (path) => fs.writeFileSync(path, "rot")],
  ])("saves the rest of a site that has a %s file", async (_, spoil) => {
    const [folder, file, target] = [siteWith(), newFile(), folderWith()];
    spoil(join(folder, SOURCE));
    expect((await backUp(folder, file)).lost.map(blobName)).toEqual([SOURCE]);
    expect((await restore(file, target)).lost.map(blobName)).toEqual([SOURCE]);
    expect(["assay.db", SOURCE].map((name) => name in keptIn(target))).toEqual([true, false]);
  });

  it("names all that it leaves out, and exits with 1", async () => {
    const [folder, file] = [siteWith({ "notes.txt": "", "problems/sum/a\\b": "" }), newFile()];
    fs.symlinkSync("../../notes.txt", join(folder, "problems/sum/outside"));
    fs.rmSync(join(folder, SOURCE));
    const { status, stderr } = await assay(["backup", file, "--data", folder]);
    expect(status).toBe(1);
    expect(stderr.match(/(?<=^ {2}).*/gm)).toEqual([
      "notes.txt",
      "problems/sum/a\\b",
      "problems/sum/outside",
      SOURCE,
    ]);
    await verifyBackup(file);
  });

  it("replaces a file only when forced, and never one of the site's", async () => {
    const [folder, file] = [siteWith(), fileWith("precious")];
    expect(await reasonOf(backUp(folder, file))).toContain("add --force");
    expect(fs.readFileSync(file, "utf8")).toBe("precious");
    await backUp(folder, file, { force: true });
    await verifyBackup(file);
    for (const name of ["assay.db", "assay.db-wal", "problems/site.zip"])
      expect(await reasonOf(backUp(folder, join(folder, name), { force: true }))).toContain(
        "site's own files",
      );
    expect(await reasonOf(backUp(folder, folderWith(), { force: true }))).toContain("not an ordinary file");
  });

  it("does not replace a file that appears meanwhile", async () => {
    const file = newFile();
    const onProgress = () => fs.writeFileSync(file, "precious");
    expect(await reasonOf(backUp(siteWith(), file, { onProgress }))).toContain("already exists");
    expect(fs.readFileSync(file, "utf8")).toBe("precious");
  });

  it("leaves nothing behind when it is stopped", async () => {
    const [file, stop] = [fileWith("earlier"), new AbortController()];
    const onProgress = (done) => done === 5 && stop.abort();
    await expect(backUp(siteWith(), file, { force: true, signal: stop.signal, onProgress })).rejects.toThrow(
      /abort/,
    );
    expect(contentsOf(join(file, ".."))).toEqual({ "site.zip": hash("sha256", "earlier") });
  });

  it("fails, and does not hang, if the zip cannot be written or a file cannot be read", async () => {
    const large = async (add) => add("large", fs.createReadStream(fileWith(randomBytes(3_000_000))));
    await expect(writeZip(join(folderWith(), "absent", "x.zip"), large)).rejects.toThrow("ENOENT");
    await expect(writeZip(newFile(), (add) => add("x", fs.createReadStream(folderWith())))).rejects.toThrow(
      "EISDIR",
    );
  });

  it("refuses a folder without a site, or with a ruined or a newer release's", async () => {
    const [parent, newer] = [folderWith(), siteWith()];
    changeDatabase(join(newer, "assay.db"), `PRAGMA user_version = ${CURRENT_SCHEMA + 1}`);
    expect(await reasonOf(backUp(join(parent, "typo"), join(parent, "a.zip")))).toContain("There is no site");
    expect(await reasonOf(backUp(siteWith({ "assay.db": "ruined" }), join(parent, "a.zip")))).toContain(
      "not a database",
    );
    expect(await reasonOf(backUp(newer, join(parent, "a.zip")))).toContain("newer release");
    expect(fs.readdirSync(parent)).toEqual([]);
  });
});

describe("restoring", () => {
  const zipWith = (changes, ...more) =>
    rawZip([
      ...Object.entries({ ...members, ...changes }).filter(([, bytes]) => bytes !== undefined),
      ...more,
    ]);
  const edited = (name, edit) => {
    const value = JSON.parse(members[name]);
    return { [name]: JSON.stringify({ ...value, ...edit(value) }) };
  };

  function zipWithDatabase(sql) {
    const file = fileWith(members["assay.db"]);
    changeDatabase(file, sql);
    const bytes = fs.readFileSync(file);
    const listed = edited(INVENTORY, ({ sha256 }) => ({
      sha256: { ...sha256, "assay.db": hash("sha256", bytes) },
    }));
    return zipWith({ "assay.db": bytes, ...listed });
  }

  const BROKEN_INDEX = `PRAGMA writable_schema = ON; UPDATE sqlite_schema
    SET sql = replace(sql, '(user_id', '(created_at') WHERE name = 'submissions_by_user'`;
  const OUTSIDE = ["../x", "/x", "problems/../../x", "problems/..\\..\\x", "blobs/../x", "assay.db-wal"];

  it.each([
    ["an empty file", () => "", "is not a backup"],
    ["another zip", () => rawZip([["assay.db", "x"]]), "is not a backup"],
    ["half a backup", () => fs.readFileSync(sound).subarray(0, 20_000), "cut short"],
    [
      "a flipped byte",
      () => Buffer.from(fs.readFileSync(sound).map((byte, at) => (at === 999 ? ~byte : byte))),
      "assay.db is damaged",
    ],
    [
      "a newer format",
      () => zipWith({ [HEADER]: '{"format": 2, "release": "9.0.0"}' }),
      "newer release of Assay (9.0.0)",
    ],
    [
      "a newer schema",
      () => zipWith(edited(HEADER, () => ({ schema: CURRENT_SCHEMA + 1 }))),
      "newer release",
    ],
    [
      "a newer database",
      () => zipWithDatabase(`PRAGMA user_version = ${CURRENT_SCHEMA + 1}`),
      "newer release",
    ],
    ["a broken header", () => zipWith({ [HEADER]: "{" }), `${HEADER} is damaged`],
    ["no inventory", () => zipWith({ [INVENTORY]: undefined }), `lacks ${INVENTORY}`],
    ["no database", () => zipWith({ "assay.db": undefined }), "lacks assay.db"],
    ["a file missing", () => zipWith({ "testlib.h": undefined }), "lacks testlib.h"],
    ["a file changed", () => zipWith({ "testlib.h": "other" }), "testlib.h is damaged"],
    ["a file added", () => zipWith({ "problems/x": "other" }), "problems/x is damaged"],
    ["a file twice", () => zipWith({}, ["testlib.h", "other"]), "testlib.h twice"],
    ["a blob changed", () => zipWith({ [SOURCE]: "other" }), `${SOURCE} is damaged`],
    ["a blob missing", () => zipWith({ [SOURCE]: undefined }), "stored files that it lists"],
    [
      "a blob that only the database misses",
      () => zipWith({ [SOURCE]: undefined, ...edited(INVENTORY, ({ blobs }) => ({ blobs: blobs - 1 })) }),
      `lacks ${SOURCE}`,
    ],
    [
      "an unsound database",
      () => zipWithDatabase(BROKEN_INDEX),
      "database is damaged: row 1 missing from index",
    ],
    ...OUTSIDE.map((name) => [name, () => zipWith({ [name]: "x" }), `${name}, which is outside`]),
  ])("refuses %s, and makes no folder", async (_, make, reason) => {
    const parent = folderWith();
    expect(await reasonOf(restore(fileWith(make()), join(parent, "data")))).toContain(reason);
    expect(fs.readdirSync(parent)).toEqual([]);
  });

  it("replaces a site only when forced and the backup is sound, and keeps it aside", async () => {
    const folder = siteWith({ "assay.db": "ruined", "languages.yaml": "old" });
    const before = contentsOf(folder);
    const run = (...args) => assay(["restore", ...args, "--data", folder]);
    const [unasked, unsound, verified] = await Promise.all([
      run(sound),
      run(fileWith(zipWith({ [SOURCE]: "other" })), "--force"),
      run(sound, "--verify"),
    ]);
    expect(unasked).toMatchObject({ status: 2, stderr: expect.stringContaining("add --force") });
    expect(unsound).toMatchObject({ status: 1, stderr: expect.stringContaining("is damaged") });
    expect(verified).toMatchObject({ status: 0, stdout: expect.stringContaining("is a sound backup") });
    expect(contentsOf(folder)).toEqual(before);

    const { status, stderr } = await run(sound, "--force");
    const [aside] = stderr.match(/\S+before-restore-[\w-]+/);
    expect([status, contentsOf(aside)]).toEqual([0, before]);
    expect(fs.readFileSync(join(folder, "assay.db")).equals(members["assay.db"])).toBe(true);
    expect(fs.existsSync(join(folder, "languages.yaml"))).toBe(false);
  });

  it("takes a former database's log away with it", async () => {
    const folder = folderWith({ "assay.db-wal": "stale", "notes.txt": "mine" });
    const { aside } = await restore(sound, folder, { force: true });
    expect(fs.readdirSync(aside)).toEqual(["assay.db-wal"]);
    expect(fs.readFileSync(join(folder, "notes.txt"), "utf8")).toBe("mine");
  });

  it("puts the former site back if the new one cannot move in", () => {
    const folder = siteWith();
    const state = () => [fs.readdirSync(folder), contentsOf(folder)];
    const before = state();
    expect(() => swapSite(folder, join(folder, "absent"))).toThrow("ENOENT");
    expect(state()).toEqual(before);
  });

  it("refuses a folder that a server holds, or whose database is open", async () => {
    const folder = siteWith();
    const forced = () => reasonOf(restore(sound, folder, { force: true }));
    const release = holdFolder(folder);
    expect(await forced()).toContain("Stop it before restoring");
    release();
    const sqlite = new Sqlite(join(folder, "assay.db"));
    sqlite.pragma("journal_mode = WAL");
    expect(await forced()).toContain("Stop it before restoring");
    sqlite.close();
    expect(await forced()).toBe("not refused");
  });
});
