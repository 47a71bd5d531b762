import { beforeAll, expect, it } from "vitest";
import { presenceOf } from "../../../src/store/accounts/public-names.js";
import { saveEnrolment as enrol } from "../../../src/store/courses/courses.js";
import { addSubmission, addUser } from "../../submissions/scores.js";
import { contestOn, enter } from "../../support/contests.js";
import { assignmentOn, courseOn, DAY } from "../../support/courses.js";
import { routesOf, stage } from "../../support/stage.js";

const PARTICULARS = { studentNumber: "00731942", realName: "學生甲", email: "first@school.example" };
const TELLING = /731942|學生甲|first@school/;

let staged;
let site;
let clients;
const nickname = () => presenceOf(site.db, clients.owner.account.id).nickname;
const textOf = ({ text, body }) => text ?? JSON.stringify(body);

beforeAll(async () => {
  staged = await stage({ username: "s00731942" });
  ({ site, clients } = staged);
  enrol(site.db, staged.course.id, { userId: clients.owner.account.id, role: "student", ...PARTICULARS });
});

it.each([
  ["first.last", { realName: "First Middle Last" }, true],
  ["owl", { studentNumber: "5550001" }, true],
  ["unlisted", { section: "A" }, false],
])("gives %s a nickname when a course holds %j: %s", (username, particulars, expected) => {
  const { id: userId } = addUser(site, username);
  const course = courseOn(site);
  enrol(site.db, course.id, { userId, role: "student" });
  expect(presenceOf(site.db, userId).publicName).toBe(username);
  enrol(site.db, course.id, { userId, role: "student", ...particulars });
  const { publicName } = presenceOf(site.db, userId);
  expect(publicName).toMatch(expected ? /^user-[a-z]{9}$/ : username);
  enrol(site.db, course.id, { userId, role: "assistant" });
  expect(presenceOf(site.db, userId).publicName).toBe(publicName);
});

it("shows no name, number or address on any route to a visitor, a classmate or another course's staff", async () => {
  const leaks = [];
  let nicknamed = 0;
  for (const route of routesOf(site).filter((each) => each.startsWith("GET"))) {
    for (const part of ["visitor", "classmate", "otherInstructor"]) {
      const response = await staged.request(clients[part], route);
      // A refusal may repeat the name that was asked for.
      const echoes = route.includes(":username") && response.status !== 200;
      const text = echoes ? textOf(response).replaceAll("s00731942", "") : textOf(response);
      if (TELLING.test(text)) leaks.push(`${part} ${route}`);
      if (text.includes(nickname())) nicknamed++;
    }
  }
  expect(leaks).toEqual([]);
  expect(nicknamed).toBeGreaterThan(20);
}, 120_000);

it("finds a profile by a private username only for its owner and their staff", async () => {
  const found = [];
  for (const [part, client] of Object.entries(clients))
    if ((await client.api("GET", "/users/s00731942")).status === 200) found.push(part);
  expect(found).toEqual(["owner", "assistant", "instructor", "admin"]);
  const ask = async (name) => textOf(await clients.visitor.api("GET", `/users/${name}`)).replace(name, "");
  expect(await ask("s00731942")).toBe(await ask("s00731943"));
  expect((await clients.visitor.api("GET", `/users/${nickname()}`)).body).toMatchObject({
    user: nickname(),
    username: null,
  });
});

it("keeps the number from a teammate", async () => {
  const contest = contestOn(site, { teamSize: 2, problems: ["plain"] });
  const team = enter(site, contest, [clients.owner, clients.classmate], { teamName: "Pair" });
  const id = await staged.programBy(clients.owner, "int a;", "plain");
  site.db.run("UPDATE submissions SET participant_id = ?, communal = 1 WHERE id = ?", team, id);
  const base = `/contests/${contest.slug}`;
  for (const path of [base, `${base}/submissions`, `/submissions/${id}`]) {
    const { text } = await clients.classmate.get(path);
    expect(text, path).toContain(nickname());
    expect(text, path).not.toMatch(TELLING);
  }
  const filtered = await clients.classmate.api("GET", `/submissions?contest=${contest.slug}&user=s00731942`);
  expect(textOf(filtered)).not.toContain(`"id":${id}`);
});

it("lets the owner choose a nickname, which cached standings follow, and staff reset it", async () => {
  const contest = contestOn(site, { problems: ["plain"] });
  enter(site, contest, clients.owner);
  const shown = async () =>
    (await clients.visitor.api("GET", `/contests/${contest.slug}/standings`)).body.rows[0].user;
  expect(await shown()).toBe(nickname());
  for (const bad of ["Classmate", "n0073-1942", "two words", "s00731942"]) {
    const { status, text } = await clients.owner.post("/account/privacy", { nickname: bad });
    expect([409, 422], bad).toContain(status);
    expect(text).toContain(`name="nickname" value="${bad}"`);
  }
  await clients.owner.api("PATCH", "/me/privacy", { nickname: "Öwl" });
  expect(await shown()).toBe("Öwl");
  expect(
    (await clients.admin.api("POST", "/users", { username: "öWL", password: "long enough 1" })).status,
  ).toBe(409);
  await clients.instructor.post("/manage/users/s00731942/nickname");
  expect(await shown()).toMatch(/^user-/);
});

it("says so when nobody in a course is ranked", async () => {
  const { text } = await clients.admin.get(`/courses/${staged.otherCourse.slug}/leaderboard`);
  expect(text).toContain("Nobody is ranked yet");
});

it("shows a course's leaderboard as the course has chosen", async () => {
  const course = courseOn(site, {
    student: [clients.owner, clients.classmate],
    assistant: [clients.assistant],
  });
  enrol(site.db, course.id, { userId: clients.owner.account.id, role: "student", ...PARTICULARS });
  assignmentOn(site, course, { opensAt: site.now() - 3 * DAY, dueAt: site.now() - 2 * DAY });
  assignmentOn(site, course, {
    weights: { plain: 5 },
    opensAt: site.now() + DAY,
    dueAt: site.now() + 2 * DAY,
  });
  // Only what was sent for a course is ranked there.
  site.db.run(
    "INSERT INTO sent_for SELECT id, ?, problem_id, 1 FROM submissions WHERE user_id = ?",
    course.id,
    clients.owner.account.id,
  );
  const outsider = addUser(site, "outsider");
  addSubmission(site, outsider, "sum", 100);
  const as = (part, setting) => {
    site.db.run("UPDATE courses SET leaderboard = ? WHERE id = ?", setting, course.id);
    return clients[part].api("GET", `/courses/${course.slug}/leaderboard`);
  };
  const { rows } = (await as("classmate", "nicknames")).body;
  expect(rows).toEqual([
    { rank: 1, user: expect.stringMatching(/^anon-/), solved: 1, score: 100, cells: [], person: null },
  ]);
  const elsewhere = await clients.classmate.api("GET", `/courses/${staged.course.slug}/leaderboard`);
  expect(elsewhere.body.rows[0].user).not.toBe(rows[0].user);
  expect((await as("assistant", "nicknames")).body.rows).toMatchObject([
    {
      user: rows[0].user,
      person: { username: "s00731942", realName: "學生甲" },
      cells: [{ problem: "sum" }],
    },
  ]);
  expect((await as("classmate", "names")).body.rows).toMatchObject([{ user: "學生甲", person: null }]);
  expect((await clients.classmate.get(`/courses/${course.slug}/leaderboard`)).text).not.toContain("/users/");

  const listed = async () =>
    (await clients.visitor.api("GET", "/leaderboard")).body.rows.map(({ user }) => user);
  expect(await listed()).toEqual([nickname(), "outsider"]);
  expect((await as("classmate", "hidden")).status).toBe(403);
  expect(await listed()).toEqual(["outsider"]);
  expect((await clients.classmate.get(`/users/${nickname()}`)).status).toBe(404);
  await as("classmate", "names");
  await clients.owner.post("/account/privacy", { nickname: nickname(), unlisted: "on" });
  expect(await listed()).toEqual(["outsider"]);
});

it("shows real names in a contest's standings to the course's staff alone", async () => {
  const contest = contestOn(site, { problems: ["plain"] });
  enter(site, contest, clients.owner);
  const shows = async (part, query = "") =>
    (await clients[part].get(`/contests/${contest.slug}/standings${query}`)).text.includes("學生甲");
  expect(await shows("instructor")).toBe(true);
  expect(await shows("instructor", "?view=public")).toBe(false);
  for (const part of ["otherInstructor", "classmate", "visitor"]) expect(await shows(part)).toBe(false);
});

it("ends the standings' CSV with real names and numbers for the course's staff alone", async () => {
  const contest = contestOn(site, { problems: ["plain"] });
  enter(site, contest, clients.owner);
  const path = `/contests/${contest.slug}/standings.csv`;
  const linesFor = async (part, query = "?realNames=true") =>
    (await clients[part].get(path + query)).text.trim().split("\n");
  const [heading, row] = await linesFor("visitor");
  const staffHeading = `${heading},real name,student number`;
  for (const part of ["instructor", "admin"])
    expect(await linesFor(part)).toEqual([staffHeading, `${row},學生甲,"=""00731942"""`]);
  expect(await linesFor("otherInstructor")).toEqual([staffHeading, `${row},,`]);
  for (const query of ["", "?view=public&realNames=true"])
    expect(await linesFor("instructor", query)).toEqual([heading, row]);
  const page = await clients.instructor.get(`/contests/${contest.slug}/standings`);
  expect(page.text).toContain(`${path}?realNames=true`);
  for (const part of ["assistant", "classmate", "owner"])
    expect(await linesFor(part)).toEqual([heading, row]);
});

it("pairs a team's names with its numbers in the CSV, as text, without another course's students", async () => {
  const contest = contestOn(site, { problems: ["plain"], teamSize: 3 });
  for (const [username, course, particulars] of [
    ["member1", staged.course, { realName: "=1+1" }],
    ["member2", staged.course, { realName: "Two, Student", studentNumber: "002" }],
    ["member3", staged.otherCourse, { realName: "Student Three", studentNumber: "003" }],
  ])
    enrol(site.db, course.id, { userId: addUser(site, username).id, role: "student", ...particulars });
  const path = `/contests/${contest.slug}`;
  await clients.admin.api("POST", `${path}/participants/list`, { list: "Red: member1 member2 member3" });
  const { body } = await clients.instructor.api("GET", `${path}/standings.csv?realNames=true`);
  expect(body).toMatch(/,"'=1\+1; Two, Student",; 002\n$/);
});
