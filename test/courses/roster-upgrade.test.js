// A roster that is imported again finds the students whom a site with schema 3 made from it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, it } from "vitest";
import { importRoster } from "../../src/actions/courses/roster/import.js";
import { withSite } from "../../src/cli/site.js";
import { shipped } from "../../src/resources/paths.js";
import { readRoster } from "../../src/rosters/read.js";
import { OPERATOR } from "../../src/rules/accounts/access.js";
import { folderWith } from "../support/folders.js";
import { unzipBuffer } from "../support/zip.js";

const RELEASED = await unzipBuffer(readFileSync(shipped("test/fixtures/releases/schema-3.zip")));

/** `number` and `email` are what that release kept of each row. Its two students are namesakes, and `#` is their digit. */
it.each([
  ["Name,Student number", "2024000#", "2024000#", null, "keep"],
  ["Name,Email", "student#@school.example", null, "student#@school.example", "keep"],
  ["Name,Username", "student#", null, null, "keep"],
  ["Student,ID,SIS Login ID", "510#,student#@school.example", "510#", null, "change"],
  ["Student,ID,SIS User ID,SIS Login ID", "510#,B#,student#@school.example", "B#", null, "change"],
])("with the columns %s", async (header, cells, number, email, outcome) => {
  const folder = folderWith({ "assay.db": RELEASED["assay.db"] });
  const released = new Sqlite(join(folder, "assay.db"));
  // That release's triggers call these.
  released.function("gives_away", { varargs: true }, () => 0).function("fresh_nickname", () => null);
  released
    .prepare(
      `UPDATE enrolments SET real_name = 'Student One', student_number = replace(?, '#', substr(username, -1)),
         email = replace(?, '#', substr(username, -1))
       FROM users WHERE users.id = user_id AND enrolments.role = 'student'`,
    )
    .run(number, email);
  released.close();

  const rows = [1, 2].map((digit) => `Student One,${cells.replaceAll("#", digit)}`);
  const roster = await readRoster(Buffer.from([header, ...rows].join("\n")));
  expect(await withSite(folder, (site) => importRoster(site, OPERATOR, "algorithms", roster))).toMatchObject({
    imported: true,
    students: ["student1", "student2"].map((username) => ({ username, outcome })),
    matches: [],
    missing: [],
    slips: [],
  });
});
