import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { backUp } from "../../../src/actions/operations/backups/back-up.js";
import { restore } from "../../../src/actions/operations/backups/restore.js";
import { deleteToken, insertToken } from "../../../src/store/accounts/tokens.js";
import { Database } from "../../../src/store/database.js";
import { siteSecret } from "../../../src/store/settings.js";
import { addUser } from "../../submissions/scores.js";
import { folderWith } from "../../support/folders.js";

function using(folder, work) {
  const db = new Database(join(folder, "assay.db"));
  try {
    return work(db);
  } finally {
    db.close();
  }
}

function addToken(db, label) {
  insertToken(db, { userId: 1, label, secretHash: label, now: 0 });
  db.run("INSERT INTO sessions VALUES (?, 1, '{}', 0)", label);
}

function siteWith(...labels) {
  const folder = folderWith();
  using(folder, (db) => {
    siteSecret(db, "sessions");
    addUser({ db }, "student");
    for (const label of labels) addToken(db, label);
  });
  return folder;
}

async function backupOf(folder) {
  const file = join(folderWith(), "site.zip");
  await backUp(folder, file);
  return file;
}

async function tokensAfter(file, folder) {
  await restore(file, folder, { force: true });
  return using(folder, (db) => db.column("SELECT label FROM tokens ORDER BY id"));
}

it("brings back no token or session that the site has ended since the backup", async () => {
  const folder = siteWith("kept", "revoked");
  const file = await backupOf(folder);
  using(folder, (db) => {
    deleteToken(db, 2);
    db.run("DELETE FROM sessions WHERE id_hash = 'revoked'");
  });
  expect(await tokensAfter(file, folder)).toEqual(["kept"]);
  expect(using(folder, (db) => db.column("SELECT id_hash FROM sessions"))).toEqual(["kept"]);
});

it("keeps every token over an older copy, another site or a damaged database", async () => {
  const [folder, older, other] = [siteWith("first"), folderWith(), siteWith("gone")];
  await restore(await backupOf(folder), older);
  using(folder, (db) => addToken(db, "second"));
  using(other, (db) => deleteToken(db, 1));
  const damaged = siteWith();
  writeFileSync(join(damaged, "assay.db"), "not a database".repeat(100));
  const file = await backupOf(folder);
  for (const target of [older, other, damaged])
    expect(await tokensAfter(file, target)).toEqual(["first", "second"]);
});
