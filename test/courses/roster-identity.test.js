import fc from "fast-check";
import { beforeAll, describe, expect, it } from "vitest";
import { importRoster } from "../../src/actions/courses/roster/import.js";
import { readRoster } from "../../src/rosters/read.js";
import { memberOf, studentsOfCourse } from "../../src/store/courses/courses.js";
import { assay } from "../support/cli.js";
import { courseOn } from "../support/courses.js";
import { serve } from "../support/site.js";

let served;
let site;
let teacher;
let colleague;
let codes = 0;

beforeAll(async () => {
  served = await serve({ packageFolders: [] });
  site = served.site;
  teacher = await (await served.account("instructor")).signIn();
  colleague = await served.account("instructor");
  await served.account("admin", "head");
});

function newCourse(by = teacher) {
  const course = courseOn(site, { instructor: [by] }, { joinCode: `ABCD-EFGH-${2000 + ++codes}` });
  const api = (method, path, body) => by.api(method, `/courses/${course.slug}/${path}`, body);
  return {
    ...course,
    api,
    send: async (text, more) => (await api("POST", "roster", { text, ...more })).body,
    join: (client, typed) => client.api("POST", "/enrolments", { code: course.joinCode, ...typed }),
    record: ({ account }) => memberOf(site.db, course.id, account.id),
  };
}
const outcomes = ({ students }) => students.map(({ outcome, username }) => `${outcome} ${username}`);

describe("a row whose username is taken", () => {
  it("gets its own account beside a squatter's, once", async () => {
    const squatter = await served.account("student", "20240001");
    const course = newCourse();
    const text = "ID,Name\n20240001,Student One";
    const first = await course.send(text);
    expect(first).toMatchObject({
      students: [{ username: "20240001-2", studentNumber: "20240001", code: expect.any(String) }],
      matches: [{ row: 2, username: "20240001", same: false }],
    });
    const again = await course.send(text);
    expect([outcomes(again), again.matches, course.record(squatter)]).toEqual([
      ["keep 20240001-2"],
      [],
      undefined,
    ]);
  });

  it("takes its number back from a squatter who joined by code, and knows an honest student", async () => {
    const [squatter, honest] = [await served.account("student", "20240011"), await served.account()];
    const course = newCourse();
    await course.join(squatter, { realName: "Student Three", studentNumber: "020240011" });
    await course.join(honest, { realName: "student two", studentNumber: "12" });
    const report = await course.send('ID,Name\n20240011,Student One\n0012,"Two, Student B."');
    expect(outcomes(report)).toEqual(["create 20240011-2", `change ${honest.username}`]);
    expect(course.record(squatter)).toMatchObject({ realName: "Student Three", studentNumber: null });
    expect(course.record(honest)).toMatchObject({ studentNumber: "0012", selfDeclared: false });
  });

  it("is not the admin, even among all, unless its row is named", async () => {
    const text = "Name,Email\nStudent One,head@school.example";
    const dry = (more) => newCourse().send(text, { dryRun: true, ...more });
    expect((await dry()).matches[0].known).toContain("It is an admin's account.");
    expect([await dry(), await dry({ same: "all" }), await dry({ same: [2] })].flatMap(outcomes)).toEqual([
      "create head-2",
      "create head-2",
      "enrol head",
    ]);
  });

  it("is not the course's own instructor", async () => {
    const course = newCourse();
    await course.send(`Name,Email\nStudent One,${teacher.username}@school.example`);
    expect(course.record(teacher).realName).toBeNull();
  });

  it("keeps classes that count from 1 apart, and brings the instructor's own students back", async () => {
    const [first, second] = ["學號,姓名\n1,學生甲\n2,學生乙", "學號,姓名\n1,同窗丙\n2,同窗丁"];
    const course = newCourse();
    expect(outcomes(await course.send(first))).toEqual(["create 1", "create 2"]);
    expect((await course.send(second)).error.message).toContain("belongs to the account “1”");
    expect(outcomes(await newCourse().send(second))).toEqual(["create 1-2", "create 2-2"]);
    expect(outcomes(await newCourse().send(second))).toEqual(["enrol 1-2", "enrol 2-2"]);
    expect(outcomes(await newCourse().send(first, { different: "3" }))).toEqual(["enrol 1", "create 2-3"]);
    expect(outcomes(await course.send(second, { same: "2,3" }))).toEqual(["change 1", "change 2"]);
  });

  it("tells nothing of a colleague's student, not even whether the name is right", async () => {
    await newCourse(colleague).send("ID,Name,Email\n3001,Student One,one@school.example");
    const ask = async (name) =>
      (await newCourse().send(`ID,Name\n3001,${name}`, { dryRun: true })).matches[0];
    const right = await ask("Student One");
    expect(right).toEqual({ ...(await ask("Other")), name: "Student One" });
    expect(right).toMatchObject({ same: false, known: [expect.stringContaining("none of your courses")] });
    const course = newCourse();
    const answer = async () => outcomes(await course.send("ID,Name\n3001,Student One", { same: [2] }));
    expect([await answer(), await answer()]).toEqual([["enrol 3001"], ["keep 3001"]]);
  });

  it("refuses an answer to a question that was not asked", async () => {
    for (const answers of [{ same: [2] }, { different: [9] }, { same: "two" }, { same: [2], different: [2] }])
      expect((await newCourse().send("ID,Name\n3101,A", answers)).error.code).toBe("invalid");
  });

  it("is answered on the page, by ticks that hold only for the roster that was shown", async () => {
    await newCourse(colleague).send("ID,Name\n3201,A\n3202,B");
    const course = newCourse();
    const post = (fields) =>
      teacher.post(`/courses/${course.slug}/roster`, { text: "ID,Name\n3201,A\n3202,B", ...fields });
    const ticks = ({ text }) => [...text.matchAll(/name="same" value="(\d)" checked/g)].map(([, row]) => row);
    const preview = await post();
    const _asked = preview.text.match(/name="_asked" value="([^"]*)"/)[1].replaceAll("&#x3D;", "=");
    expect(ticks(preview)).toEqual([]);
    expect(ticks(await post({ _asked, _all: "yes" }))).toEqual(["2", "3"]);
    expect(ticks(await post({ _asked, same: "2", text: "ID,Name\n3202,B\n3201,A" }))).toEqual([]);
    await post({ _asked, _previewed: _asked, same: "3" });
    expect(studentsOfCourse(site.db, course.id).map(({ username }) => username)).toEqual(["3201-2", "3202"]);
  });

  it("is answered in the command", async () => {
    await served.account("student", "3301");
    const run = (...flags) =>
      assay(["roster", "import", "asked", "-", "--data", served.dataFolder, ...flags], {
        stdin: "ID,Name\n3301,A",
      });
    expect((await run("--dry-run")).stderr).toMatch(/not taken to be the same person as “3301”.*--same/s);
    expect(outcomes(JSON.parse((await run("--same", "2", "--json")).stdout))).toEqual(["enrol 3301"]);
  });
});

it("keeps Canvas's ID and the whole login, also through a list of this site's usernames", async () => {
  const course = newCourse();
  await course.send(
    'Student,ID,SIS Login ID\n"Student, One",5101,twin@one.example\n"Student, One",5102,twin@two.example',
  );
  const later = await course.send('Username,Name\ntwin-2,"Student, One"\ntwin,"Student, One"');
  expect(outcomes(later)).toEqual(["keep twin-2", "keep twin"]);
  expect(studentsOfCourse(site.db, course.id)).toMatchObject([
    { username: "twin", canvasId: "5101", login: "twin@one.example", studentNumber: null },
    { username: "twin-2", canvasId: "5102", login: "twin@two.example", studentNumber: null },
  ]);
});

it("gives each row one account and finds it again, whatever other courses hold", () => {
  const person = fc.record({
    id: fc.integer({ min: 1, max: 4 }),
    name: fc.constantFrom("One", "Two", "Three"),
  });
  const list = fc.record({
    header: fc.constantFrom("ID", "Username", "Email"),
    people: fc.uniqueArray(person, { selector: ({ id }) => id, minLength: 1 }),
  });
  return fc.assert(
    fc.asyncProperty(list, async ({ header, people }) => {
      const keyOf = (id) => (header === "Email" ? `p${id % 2}@${id}.example` : `p${id}`);
      const roster = await readRoster(
        [`${header},Name`, ...people.map(({ id, name }) => `${keyOf(id)},${name}`)].join("\n"),
      );
      const { slug } = newCourse();
      const run = () => importRoster(site, teacher.account, slug, roster);
      const usernames = run().students.map(({ username }) => username);
      expect(new Set(usernames).size).toBe(people.length);
      expect(outcomes(run())).toEqual(usernames.map((username) => `keep ${username}`));
    }),
    { numRuns: 40 },
  );
});

describe("a student who was removed", () => {
  const RECORD = {
    realName: "Student One",
    studentNumber: "00133",
    email: "one@school.example",
    section: "A",
  };
  let student;
  beforeAll(async () => {
    student = await served.account();
  });

  async function removed() {
    const course = newCourse();
    await course.api("POST", "people", { username: student.username, ...RECORD });
    await course.api("DELETE", `people/${student.username}`);
    return course;
  }

  it.each([
    [
      "the form",
      ({ slug }) => teacher.post(`/courses/${slug}/people`, { username: student.username, realName: "" }),
    ],
    ["the API", ({ api }) => api("POST", "people", { username: student.username })],
    ["the join code", ({ join }) => join(student, { realName: "Nick", studentNumber: "9" })],
    ["a roster", ({ send }) => send("Name,Email\nStudent One,one@school.example")],
  ])("comes back as they were by %s", async (_, comeBack) => {
    const course = await removed();
    await comeBack(course);
    expect(course.record(student)).toMatchObject(RECORD);
  });

  it("is not the next holder of their number, and does not take it back", async () => {
    const course = await removed();
    expect(outcomes(await course.send("ID,Name\n133,Student Two"))).toEqual(["create 133"]);
    await course.api("POST", "people", { username: student.username });
    expect(course.record(student)).toMatchObject({ ...RECORD, studentNumber: null });
  });
});

it("takes no number beside the same one with other zeros", async () => {
  const [student, course] = [await served.account(), newCourse()];
  const { username } = student;
  await course.send("ID,Name\n00144,A");
  const statuses = [
    await course.join(student, { realName: "B", studentNumber: "144" }),
    await course.api("POST", "people", { username, studentNumber: "０144" }),
    await course.api("POST", "people", { username }),
    await course.api("PATCH", `people/${username}`, { studentNumber: "144" }),
    await course.api("POST", "roster", { text: `Username,ID,Name\n${username},144,B` }),
  ].map(({ status }) => status);
  expect(statuses).toEqual([409, 409, 201, 409, 422]);
});
