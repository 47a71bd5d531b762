import { hash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { backUp } from "../../../src/actions/operations/backups/back-up.js";
import { restore } from "../../../src/actions/operations/backups/restore.js";
import { searchProblems } from "../../../src/actions/problems/search/search.js";
import { shipped } from "../../../src/resources/paths.js";
import { allProblems } from "../../../src/store/problems/problems.js";
import { Client } from "../../support/client.js";
import { folderWith } from "../../support/folders.js";
import { answer, explained, serve, submitProgram } from "../../support/site.js";
import { unzipBuffer } from "../../support/zip.js";

const FIXTURES = shipped("test", "fixtures", "releases");
const NAMES = readdirSync(FIXTURES).flatMap((file) => file.match(/^(.+)\.zip$/)?.[1] ?? []);
/** These may differ on the same data. */
const PASSING = ["revision", "explaining", "message"];

describe.each(NAMES)("the site that was made as %s", (name) => {
  const zip = join(FIXTURES, `${name}.zip`);
  const { kind, migrations, password, tokens, answers } = JSON.parse(
    readFileSync(join(FIXTURES, `${name}.json`), "utf8"),
    (key, value) => (PASSING.includes(key) ? undefined : value),
  );
  let served;
  const as = (username) =>
    new Client(served.url, { account: { username }, token: tokens[username], password });
  const read = async (path) => (await as("admin1").api("GET", path)).body;

  async function unpacked() {
    if (kind === "folder") return folderWith(await unzipBuffer(readFileSync(zip)));
    const folder = folderWith();
    await restore(zip, folder);
    return folder;
  }

  beforeAll(async () => {
    const dataFolder = await unpacked();
    served = await serve({
      dataFolder,
      packageFolders: [join(dataFolder, "problems")],
      languages: ["javascript"],
    });
  });
  afterAll(() => served.stop());

  it("had migrations that are still the same, and still first", () => {
    const files = readdirSync(shipped("migrations")).sort().slice(0, Object.keys(migrations).length);
    const hashes = files.map((file) => [file, hash("sha256", readFileSync(shipped("migrations", file)))]);
    expect(Object.fromEntries(hashes)).toEqual(migrations);
  });

  it("has its verdicts, grades and standings", async () => {
    const results = [];
    for (let id = 1; id <= 8; id++) results.push(await explained(as("admin1"), id));
    expect(results.map(({ verdict, score }) => `${verdict} ${score}`).join()).toBe(
      "AC 100,WA 0,AC 100,WA 10,AC 100,WA 10,AC 100,AC 100",
    );
    expect((await read("/courses/algorithms/assignments/week-1/grades")).rows).toMatchObject([
      { username: "student1", points: 55 },
      { username: "student2", points: 25 },
    ]);
    expect((await read("/contests/final/standings")).rows).toMatchObject([
      { user: "student2", solved: 1, penalty: 30 },
      { user: "student1", solved: 1, penalty: 50 },
    ]);
  });

  it.each(Object.keys(answers))("answers %s with all that its release did", async (path) => {
    expect(await read(path)).toMatchObject(answers[path]);
  });

  it("is searched", () => {
    const problems = allProblems(served.site.db);
    expect(problems.length).toBeGreaterThan(0);
    for (const { id, title } of problems)
      expect(searchProblems(served.site, Object.values(title)[0], () => ({ sealed: false }))).toContain(id);
  });

  it("signs its people in, and shows their pages", async () => {
    const student = await as("student1").signIn();
    expect((await student.get("/submissions/3")).text).toContain("readFileSync");
    expect((await student.get("/problems/kept-sum")).text).toContain("5555");
    expect((await student.get("/courses/algorithms")).text).toContain("演算法");
    expect((await student.get("/contests/final")).text).toContain("期末賽");
  });

  it("judges new work on its added tests, and goes on with an open attempt", async () => {
    const source = `const [a, b] = require("fs").readFileSync(0, "utf8").split(" ").map(Number);
      console.log(a === 123456789 ? 0 : a + b);`;
    const program = await submitProgram(as("student2"), "javascript", source);
    expect(program).toMatchObject({ id: 9, verdict: "WA", score: 40 });
    expect(await answer(as("student2"), "kept-sum")).toMatchObject({ verdict: "AC", score: 100 });
  });

  it("can be backed up and restored without being upgraded", async () => {
    const [folder, file] = [await unpacked(), join(folderWith(), "site.zip")];
    const before = readFileSync(join(folder, "assay.db"));
    const { header, lost } = await backUp(folder, file);
    expect([header.schema, lost]).toEqual([Object.keys(migrations).length, []]);
    expect(readFileSync(join(folder, "assay.db")).equals(before)).toBe(true);
    expect((await restore(file, folderWith())).header).toEqual(header);
  });
});
