import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { beforeAll, expect, it } from "vitest";
import { readRoster } from "../../src/rosters/read.js";
import { saveExtension } from "../../src/store/courses/assignments.js";
import { saveEnrolment } from "../../src/store/courses/courses.js";
import { assay } from "../support/cli.js";
import { assignmentOn, courseOn, DAY } from "../support/courses.js";
import { folderWith } from "../support/folders.js";
import { handIn } from "../support/grades.js";
import { serve } from "../support/site.js";
import { unzipBuffer } from "../support/zip.js";

const PEOPLE = {
  student1: { studentNumber: "00123", realName: "學生甲", section: "3-1", email: "student1@example.com" },
  student2: { studentNumber: "20261234567890123", realName: '=HYPERLINK("x")', section: "A;=1" },
  student3: { studentNumber: "B3", realName: "@../..\\a:b", section: "+A" },
  Student4: { realName: "-Points Possible" },
};
const HOMEWORK = "/courses/cs/assignments/hw1";

let served;
let teacher;
const ids = {};

beforeAll(async () => {
  served = await serve();
  const { site } = served;
  teacher = await (await served.account("instructor")).signIn();
  const course = courseOn(site, { instructor: [teacher] }, { slug: "cs" });
  const students = [];
  for (const [username, particulars] of Object.entries(PEOPLE)) {
    students.push(await served.account("student", username));
    saveEnrolment(site.db, course.id, {
      userId: students.at(-1).account.id,
      role: "student",
      ...particulars,
    });
  }
  const dueAt = site.now() - 5 * DAY;
  const times = { opensAt: dueAt - DAY, dueAt, cutOffAt: dueAt + DAY, penaltyPerDay: 25 };
  const first = assignmentOn(site, course, {
    ...times,
    slug: "hw1",
    title: "作業一",
    weights: { sum: 10, plain: 5 },
  });
  assignmentOn(site, course, { slug: "hw2", title: "Final Score drill" });
  saveExtension(site.db, first.id, students[3].account.id, site.now() + DAY);
  await handIn(site, students[0], 100, { at: dueAt - 2 * DAY });
  ids.wrong = await handIn(site, students[0], 0, { at: dueAt, source: "wrong" });
  ids.right = await handIn(site, students[0], 100, { at: dueAt, source: "right" });
  ids.late = await handIn(site, students[2], 100, { at: dueAt + 1, source: "late" });
  await handIn(site, students[0], 100, { at: dueAt + 2 * DAY });
});

const records = async (path) => parse((await teacher.get(path)).bytes, { bom: true });

it("writes Chinese names that Excel can read, keeps zeros, and lets no name be a formula", async () => {
  const { bytes, text, headers } = await teacher.get(`${HOMEWORK}/grades.csv`);
  expect(headers.get("Content-Disposition")).toContain("cs-hw1-grades.csv");
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(text.match(/\r?\n/g)).toEqual(Array(5).fill("\r\n"));
  expect(text).toContain(',"A;=1",');
  const [heading, ...rows] = parse(bytes, { bom: true });
  expect(heading.slice(-2)).toEqual(["Total (15)", "Notes"]);
  expect(rows.map((row) => row.slice(0, 8))).toEqual([
    ['="00123"', "學生甲", "student1", '="3-1"', "student1@example.com", "10", "0", "10"],
    ['="20261234567890123"', `'=HYPERLINK("x")`, "student2", "A;=1", "", "0", "0", "0"],
    ["B3", "'@../..\\a:b", "student3", "'+A", "", "7.5", "0", "7.5"],
    ["", "'-Points Possible", "Student4", "", "", "0", "0", "0"],
  ]);
  expect(rows[2][8]).toMatch(/: Late$/);
});

it.each(["en", "zh-TW", "zh-CN"])("is read back as a roster in %s", async (language) => {
  const { bytes } = await teacher.get("/courses/cs/grades.csv", { "Accept-Language": language });
  const { entries } = await readRoster(bytes);
  expect(entries).toMatchObject(Object.entries(PEOPLE).map(([username, rest]) => ({ username, ...rest })));
});

it("gives Canvas its columns, and no zero for work that may still come", async () => {
  expect(await records("/courses/cs/grades.csv?format=canvas")).toEqual([
    ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "作業一", "hw2"],
    ["Points Possible", "", "", "", "", "15", "10"],
    ["學生甲", "", "00123", "student1", "3-1", "10", ""],
    [`'=HYPERLINK("x")`, "", "20261234567890123", "student2", "A;=1", "0", ""],
    ["'@../..\\a:b", "", "B3", "student3", "'+A", "7.5", ""],
    ["'-Points possible", "", "", "Student4", "", "", ""],
  ]);
});

it("gives Moodle one grade for an assignment, and no empty identifier", async () => {
  const [heading, first, , , last] = await records(`${HOMEWORK}/grades.csv?format=moodle`);
  expect(heading).toEqual(["ID number", "Username", "Email address", "Full name", "作業一"]);
  expect(first).toEqual(["00123", "student1", "student1@example.com", "學生甲", "10"]);
  expect(last).toEqual(["Student4", "student4", "Student4", "'-Points Possible", "-"]);
  const { body } = await teacher.api("GET", `${HOMEWORK}/grades.csv?format=moodle&section=3-1`);
  expect(parse(body)).toEqual([heading, first]);
});

it("scales each assignment to the points that it has in Canvas or Moodle", async () => {
  const canvas = await records("/courses/cs/grades.csv?format=canvas&outOf=100");
  expect(canvas.slice(1).map((row) => row.slice(5))).toEqual([
    ["100", "100"],
    ["66.67", ""],
    ["0", ""],
    ["50", ""],
    ["", ""],
  ]);
  const { body } = await teacher.api("GET", `${HOMEWORK}/grades.csv?format=moodle&outOf=1.5`);
  expect(
    parse(body)
      .slice(1)
      .map((row) => row[4]),
  ).toEqual(["1", "0", "0.75", "-"]);
  expect((await records(`${HOMEWORK}/grades.csv?format=moodle&outOf=`))[1][4]).toBe("10");
  for (const query of [
    "format=canvas&outOf=0",
    "format=canvas&outOf=ten",
    "format=moodle&outOf=10001",
    "outOf=100",
  ])
    expect((await teacher.get(`${HOMEWORK}/grades.csv?${query}`)).status, query).toBe(422);
});

it("gives Moodle a percentage for what is worth more than its 100 points, unless told its points", async () => {
  const student = await served.account("student", "long1");
  const course = courseOn(served.site, { instructor: [teacher], student: [student] });
  assignmentOn(served.site, course, { title: "Long", weights: { sum: 150, plain: 50 } });
  await handIn(served.site, student, 100, { at: served.site.now() });
  const column = async (query) =>
    (await records(`/courses/${course.slug}/grades.csv?format=moodle${query}`)).map((row) => row[4]);
  expect(await column("")).toEqual(["Long (%)", "75"]);
  expect(await column("&outOf=200")).toEqual(["Long", "150"]);
});

it("gives Canvas its own IDs and logins, and no name that fits two students without them", async () => {
  const course = courseOn(served.site, { instructor: [teacher] });
  assignmentOn(served.site, course);
  const people = {
    one1: { realName: "Student, One", canvasId: "5101", login: "one1@school.example", studentNumber: "5101" },
    two1: { realName: "Student, Two", section: "A" },
    two2: { realName: "Two Student", section: "B" },
  };
  for (const [username, particulars] of Object.entries(people)) {
    const { account } = await served.account("student", username);
    saveEnrolment(served.site.db, course.id, { userId: account.id, role: "student", ...particulars });
  }
  const rows = async (query) =>
    (await records(`/courses/${course.slug}/grades.csv?${query}`)).map((row) => row.slice(0, 4));
  expect((await rows("format=canvas"))[2]).toEqual(["Student, One", "5101", "", "one1@school.example"]);
  expect((await rows("format=canvas&section=B"))[2]).toEqual(["Two Student (two2)", "", "", "two2"]);
  expect((await rows("format=moodle"))[1][1]).toBe("one1@school.example");
});

it("returns a Canvas gradebook's IDs and logins after importing it as a roster", async () => {
  const rows = [
    ["Student, Six", "6101", "six1@school.example"],
    ["Student, Six", "6102", "six2@school.example"],
  ];
  const lines = rows.map(([name, id, login]) => `"${name}",${id},${login},A,`);
  const cwd = folderWith({
    "canvas.csv": [
      "Student,ID,SIS Login ID,Section,Quiz 1 (901)",
      "    Points Possible,,,,10.00",
      ...lines,
    ].join("\n"),
  });
  const course = courseOn(served.site, { instructor: [teacher] });
  await assay(["--data", served.dataFolder, "roster", "import", course.slug, "canvas.csv"], { cwd });
  const exported = await records(`/courses/${course.slug}/grades.csv?format=canvas`);
  expect(exported.slice(2).map(([name, id, , login]) => [name, id, login])).toEqual(rows);
});

it("writes no heading that an importer would misread, and the same one in every file", async () => {
  const course = courseOn(served.site, { instructor: [teacher] });
  const titles = [
    "Lab (1)",
    "Lab (2)",
    "Lab [2]",
    "Lab (a)",
    "1.2.3",
    "1.2",
    "Notes",
    "ID",
    "Last downloaded from this course",
  ];
  for (const [index, title] of titles.entries())
    assignmentOn(served.site, course, { slug: `a${index}`, title });
  const headings = async (path) => (await records(`/courses/${course.slug}${path}`))[0];
  expect((await headings("/grades.csv?format=canvas")).slice(5, -1)).toEqual([
    "Lab [1]",
    "Lab [2] [a1]",
    "Lab [2] [a2]",
    "Lab (a)",
    "1.2.3 [a4]",
    "1.2",
    "a6",
    "a7",
  ]);
  expect((await headings("/assignments/a1/grades.csv?format=canvas"))[5]).toBe("Lab [2] [a1]");
  expect((await headings("/grades.csv?format=moodle")).slice(4)).toEqual([...titles.slice(0, -1), "a8"]);
});

async function textsIn(zip) {
  return Object.fromEntries(
    Object.entries(await unzipBuffer(zip)).map(([name, bytes]) => [name, String(bytes)]),
  );
}

it("zips what was sent in time, under safe names, and marks what counts", async () => {
  expect(await textsIn((await teacher.get("/courses/cs/sources.zip")).bytes)).toEqual({
    [`00123_學生甲_student1/hw1/sum/${ids.wrong}.py`]: "wrong",
    [`00123_學生甲_student1/hw1/sum/${ids.right}-counted.py`]: "right",
    [`B3_a-b_student3/hw1/sum/${ids.late}-counted.py`]: "late",
  });
  const empty = await teacher.api("GET", "/courses/cs/assignments/hw2/sources.zip");
  expect(empty.status).toBe(409);
});

it("names programs by the site's own table of languages, in both zips", async ({ onTestFinished }) => {
  const table = join(served.dataFolder, "languages.yaml");
  writeFileSync(table, "python3: { extensions: [.py3] }");
  onTestFinished(() => rmSync(table));
  const admin = await (await served.account("admin")).signIn();
  for (const path of ["/courses/cs/sources.zip", "/manage/users/student1/data.zip"]) {
    const names = Object.keys(await textsIn((await admin.get(path)).bytes));
    expect(names, path).toContainEqual(expect.stringMatching(/\.py3$/));
  }
});

it("does the same from the command line", async () => {
  const cwd = folderWith();
  const course = (...args) => assay(["--data", served.dataFolder, "course", ...args], { cwd });
  await course("override", "cs", "hw1", "student2", "plain", "--points", "4", "--reason", "Lab");
  const [table, csv] = await Promise.all([
    course("grades", "cs", "hw1"),
    course("grades", "cs", "--format", "canvas", "--out-of", "20", "-o", "out.csv"),
    course("sources", "cs", "hw1", "--counted"),
  ]);
  expect(table.stdout).toMatch(/student2 .* - +4 +4 +Overridden/);
  expect(csv.stderr).toContain("out.csv");
  expect(readFileSync(join(cwd, "out.csv"))).toEqual(
    (await teacher.get("/courses/cs/grades.csv?format=canvas&outOf=20")).bytes,
  );
  expect(Object.values(await textsIn(readFileSync(join(cwd, "cs-hw1-sources.zip"))))).toEqual([
    "right",
    "late",
  ]);
});
