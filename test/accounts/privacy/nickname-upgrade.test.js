import { readFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, it } from "vitest";
import { shipped } from "../../../src/resources/paths.js";
import { Database } from "../../../src/store/database.js";
import { folderWith } from "../../support/folders.js";
import { unzipBuffer } from "../../support/zip.js";

it("gives a nickname to every rostered account of an earlier site, and keeps those chosen", async () => {
  const files = await unzipBuffer(readFileSync(shipped("test/fixtures/releases/schema-3.zip")));
  const file = join(folderWith({ "assay.db": files["assay.db"] }), "assay.db");
  const released = new Sqlite(file);
  // That release's triggers call these.
  released.function("gives_away", { varargs: true }, () => 0).function("fresh_nickname", () => null);
  const idOf = "(SELECT id FROM users WHERE username = ?)";
  const set = (change, username) =>
    released.prepare(`UPDATE enrolments SET ${change} WHERE user_id = ${idOf}`).run(username);
  set("real_name = 'First Middle Last'", "student1");
  set("student_number = '7'", "student2");
  set("real_name = 'A Teacher'", "teacher1");
  released.exec("UPDATE users SET nickname = 'owl' WHERE username = 'teacher1'").close();

  const db = new Database(file);
  const generated = expect.stringMatching(/^user-[a-z]{9}$/);
  expect(db.column("SELECT public_name FROM users ORDER BY username")).toEqual([
    "admin1",
    generated,
    generated,
    "owl",
  ]);
  db.close();

  // No trigger needs a function that only Assay has.
  const plain = new Sqlite(file);
  plain
    .exec("UPDATE enrolments SET real_name = 'Other'; UPDATE users SET username = username || 'x'")
    .close();
});
