import { existsSync, readdirSync, readFileSync, readlinkSync, statSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, it } from "vitest";
import { shipped } from "../../../src/resources/paths.js";
import { Database } from "../../../src/store/database.js";
import { CURRENT_SCHEMA } from "../../../src/store/schema.js";
import { assay, assayProcess } from "../../support/cli.js";
import { folderWith } from "../../support/folders.js";
import { refusalOf } from "../../support/refusal.js";
import { unzipBuffer } from "../../support/zip.js";

const FIRST_RELEASE = await unzipBuffer(readFileSync(shipped("test/fixtures/releases/schema-1.zip")));

function oldSite(files = {}) {
  const folder = folderWith({ ...FIRST_RELEASE, ...files });
  return { folder, file: join(folder, "assay.db"), copies: join(folder, "before-upgrade") };
}

function using(file, work) {
  const sqlite = new Sqlite(file);
  try {
    return work(sqlite);
  } finally {
    sqlite.close();
  }
}

const schemaIn = (file) => using(file, (sqlite) => sqlite.pragma("user_version", { simple: true }));

function rowsIn(file) {
  return using(file, (sqlite) =>
    sqlite
      .prepare("SELECT name, type, sql FROM sqlite_schema ORDER BY name")
      .all()
      .map(({ name, type, sql }) => [sql, type === "table" && sqlite.prepare(`SELECT * FROM ${name}`).all()]),
  );
}

function openIn(folder) {
  return readdirSync("/proc/self/fd")
    .map((fd) => `/proc/self/fd/${fd}`)
    .flatMap((link) => (existsSync(link) ? readlinkSync(link) : []))
    .filter((path) => path.startsWith(folder));
}

it("copies a database before migrating it, and then shares it again", () => {
  const { file, copies } = oldSite();
  const before = rowsIn(file);
  const db = new Database(file);
  expect(schemaIn(file)).toBe(CURRENT_SCHEMA);
  expect(db.get("PRAGMA journal_size_limit")).toEqual({ journal_size_limit: 67108864 });
  expect(db.get("PRAGMA busy_timeout")).toEqual({ timeout: 5000 });
  db.close();
  expect(readdirSync(copies)).toEqual(["schema-1.db"]);
  expect(statSync(copies).mode & 0o777).toBe(0o700);
  expect(schemaIn(join(copies, "schema-1.db"))).toBe(1);
  expect(rowsIn(join(copies, "schema-1.db"))).toEqual(before);
});

it("copies neither a new database nor a current one", () => {
  const folder = folderWith();
  for (const _ of ["new", "current"]) new Database(join(folder, "assay.db")).close();
  expect(readdirSync(folder)).toEqual(["assay.db"]);
});

it("keeps three copies", () => {
  const names = ["schema-8.db", "schema-9.db", "schema-10.db", "unfinished/copy.db"];
  const { file, copies } = oldSite(
    Object.fromEntries(names.map((name) => [`before-upgrade/${name}`, "old"])),
  );
  new Database(file).close();
  expect(readdirSync(copies).sort()).toEqual(["schema-1.db", "schema-10.db", "schema-9.db"]);
});

it("leaves a database as it was, and closed, when a migration fails half-way", () => {
  const { folder, file, copies } = oldSite();
  using(file, (sqlite) => sqlite.exec("CREATE TABLE worker_languages (id)"));
  const before = rowsIn(file);
  for (const _ of ["first start", "second start"]) {
    expect(refusalOf(() => new Database(file))).toEqual({
      key: "backup.upgrade.failed",
      detail: "table worker_languages already exists",
    });
  }
  expect(openIn(folder)).toEqual([]);
  expect([schemaIn(file), rowsIn(file)]).toEqual([1, before]);
  expect(readdirSync(copies)).toEqual(["schema-1.db"]);
});

it("does not migrate if the copy cannot be made", () => {
  const { file } = oldSite({ "before-upgrade": "a file in the way" });
  expect(refusalOf(() => new Database(file))?.key).toBe("backup.upgrade.failed");
  expect(schemaIn(file)).toBe(1);
});

it.each(["WAL", "DELETE"])("refuses a newer release's database in %s mode, writing nothing", (mode) => {
  const { folder, file } = oldSite();
  using(file, (sqlite) =>
    sqlite.exec(`PRAGMA journal_mode = ${mode}; PRAGMA user_version = ${CURRENT_SCHEMA + 1}`),
  );
  const state = () => [readdirSync(folder), readFileSync(file, "hex")];
  const before = state();
  expect(refusalOf(() => new Database(file))).toEqual({ key: "cli.newerDatabase" });
  expect(openIn(folder)).toEqual([]);
  expect(state()).toEqual(before);
});

it("closes a file that is no database", () => {
  const { folder, file } = oldSite({ "assay.db": "no database ".repeat(100) });
  expect(() => new Database(file)).toThrow("file is not a database");
  expect(openIn(folder)).toEqual([]);
});

it("does not migrate under an idle server of an earlier release", async () => {
  const { folder, file, copies } = oldSite();
  const server = new Sqlite(file);
  server.pragma("journal_mode = WAL");
  const { status, stderr } = await assayProcess(["user", "list", "--data", folder]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("a server of an earlier release")]);
  expect(server.prepare("UPDATE users SET disabled = 0").run().changes).toBe(4);
  server.close();
  expect([schemaIn(file), existsSync(copies)]).toEqual([1, false]);
});

it("migrates once when several commands open a database together", async () => {
  const { folder, file, copies } = oldSite();
  const runs = await Promise.all([1, 2, 3].map(() => assayProcess(["user", "list", "--data", folder])));
  for (const run of runs)
    expect(run).toMatchObject({ status: 0, stdout: expect.stringContaining("student2") });
  expect([schemaIn(file), schemaIn(join(copies, "schema-1.db"))]).toEqual([CURRENT_SCHEMA, 1]);
  expect(readdirSync(copies)).toEqual(["schema-1.db"]);
});

it("deletes the copies when a person is erased, and names a site that a restore set aside", async () => {
  const { folder, copies } = oldSite({ "before-restore-2027-03-01-abcdef/assay.db": "" });
  const { status, stdout, stderr } = await assay(["user", "erase", "student2", "--yes", "--data", folder]);
  expect(status).toBe(0);
  expect(stdout + stderr).toMatch(/before upgrades were deleted too.*before-restore-2027-03-01-abcdef/s);
  expect(readdirSync(copies)).toEqual([]);
});
