import { beforeAll, expect, it } from "vitest";
import { NOT_ACTIVATED } from "../../src/store/accounts/activations.js";
import { insertUser } from "../../src/store/accounts/users.js";
import { saveEnrolment } from "../../src/store/courses/courses.js";
import { assignmentOn, courseOn } from "../support/courses.js";
import { answer, serve } from "../support/site.js";

let served;
let site;
let [admin, teacher, colleague, assistant, student] = [];

beforeAll(async () => {
  served = await serve({ submissionsPerMinute: 0 });
  site = served.site;
  const roles = ["admin", "instructor", "instructor", "student", "student"];
  [admin, teacher, colleague, assistant, student] = await Promise.all(
    roles.map(async (role) => (await served.account(role)).signIn()),
  );
});

const peopleOf = (members) => `/courses/${courseOn(site, { instructor: [teacher], ...members }).slug}/people`;

it("adds, changes and removes someone, and logs no particulars", async () => {
  const path = peopleOf();
  const own = `${path}/${student.username}`;
  const particulars = { realName: "學生甲", studentNumber: "00777", email: "one@example.org", section: "A" };
  const add = (username) => teacher.api("POST", path, { username, ...particulars });
  expect((await add(student.username.toUpperCase())).body).toEqual({
    ...particulars,
    username: student.username,
    role: "student",
  });
  expect([
    (await add(student.username)).status,
    (await add(assistant.username)).status,
    (await add("nobody")).status,
  ]).toEqual([409, 409, 422]);
  const changed = await teacher.api("PATCH", own, { role: "assistant", section: " " });
  expect(changed.body).toMatchObject({ ...particulars, role: "assistant", section: null });
  expect((await teacher.api("DELETE", own)).status).toBe(200);
  expect((await student.api("GET", path)).status).toBe(404);
  const log = JSON.stringify((await admin.api("GET", "/audit")).body);
  for (const entry of ["Added", "role of", "particulars of", "Removed"])
    expect(log).toContain(`${entry} ${student.username}`);
  expect(log).not.toMatch(/學生甲|00777|example\.org/);
});

it("keeps what was typed when a particular is refused", async () => {
  const path = `${peopleOf({ student: [student] })}/${student.username}`;
  const { status, text } = await teacher.post(path, {
    role: "student",
    realName: "Student One",
    email: "nonsense",
  });
  expect(status).toBe(422);
  expect(text).toContain('value="Student One"');
  expect((await teacher.api("PATCH", path, { realName: "x".repeat(201) })).status).toBe(422);
});

it("keeps an instructor unless an admin acts", async () => {
  const path = peopleOf();
  const own = `${path}/${teacher.username}`;
  expect((await teacher.api("PATCH", own, { role: "assistant" })).status).toBe(409);
  expect((await teacher.api("DELETE", own)).status).toBe(409);
  await teacher.api("POST", path, { username: colleague.username, role: "instructor" });
  expect((await teacher.post(own, { remove: "true" })).location).toBe("/courses");
  expect((await admin.api("DELETE", `${path}/${colleague.username}`)).status).toBe(200);
  expect((await admin.api("GET", path)).body.people).toEqual([]);
});

it("lets an assistant look but not change", async () => {
  const path = peopleOf({ assistant: [assistant], student: [student] });
  const { text } = await assistant.get(path);
  expect(text).toContain(student.username);
  expect(text).not.toMatch(/\/roster|Add an existing account/);
  expect((await assistant.api("PATCH", `${path}/${assistant.username}`, { role: "instructor" })).status).toBe(
    403,
  );
});

it("gives no hold on another course's student by adding them, and keeps their work when they are removed", async () => {
  const stranger = await served.account();
  const theirs = courseOn(site, { instructor: [colleague], student: [stranger] });
  assignmentOn(site, theirs, { ways: "both" });
  const work = `/submissions/${(await answer(stranger)).id}`;
  const mine = courseOn(site, { instructor: [teacher] });
  assignmentOn(site, mine);
  const path = `/courses/${mine.slug}/people`;
  expect((await teacher.api("POST", path, { username: stranger.username })).status).toBe(201);
  expect((await teacher.api("GET", work)).status).toBe(404);
  expect(
    (await teacher.api("PATCH", `/users/${stranger.username}`, { password: "another password" })).status,
  ).toBe(403);
  await colleague.api("DELETE", `/courses/${theirs.slug}/people/${stranger.username}`);
  expect((await stranger.api("GET", work)).status).toBe(200);
});

it("does not let an instructor with a student's account add a stranger, or learn who exists", async () => {
  const path = peopleOf({ instructor: [assistant] });
  const { username } = await served.account();
  const refusalOf = async (name) =>
    JSON.stringify((await assistant.api("POST", path, { username: name })).body).replaceAll(name, "");
  expect(await refusalOf(username)).toContain("join by the code");
  expect(await refusalOf("nobody")).toBe(await refusalOf(username));
});

it("searches, filters and pages 500 students", async () => {
  const course = courseOn(site, { instructor: [teacher] });
  site.db.transaction(() => {
    for (let n = 1; n <= 500; n++) {
      const userId = insertUser(site.db, {
        username: `s${n}`,
        role: "student",
        passwordHash: n % 250 ? "x" : NOT_ACTIVATED,
        now: 0,
      });
      saveEnrolment(site.db, course.id, {
        userId,
        role: "student",
        realName: `學生 ${n}號`,
        section: `Lab ${n % 10}`,
      });
    }
  });
  const path = `/courses/${course.slug}/people`;
  const found = async (query) =>
    (await teacher.api("GET", `${path}?${new URLSearchParams(query)}`)).body.people.map(
      ({ username }) => username,
    );
  expect(await found({ search: "學生４２號" })).toEqual(["s42"]);
  expect(await found({ waiting: true })).toEqual(["s250", "s500"]);
  expect(await found({ search: "%" })).toEqual([]);
  expect(await found({ search: "S49", section: "Lab 9" })).toEqual(["s49", "s499"]);
  const { text } = await teacher.get(`${path}?page=5`);
  expect(text).toContain("500 students");
  expect(text).toContain("2 have not activated");
  expect(text.match(/(?<=>)s\d+(?=<)/g)).toEqual(Array.from({ length: 100 }, (_, n) => `s${401 + n}`));
});

it("shows a real name, and finds it, only for the staff of the course that has it", async () => {
  const pupil = await (await served.account()).signIn();
  const own = courseOn(site, { instructor: [teacher] });
  courseOn(site, { instructor: [colleague], student: [pupil, student] });
  saveEnrolment(site.db, own.id, { userId: pupil.account.id, role: "student", realName: "王小明" });
  const { id } = await answer(pupil);
  for (const path of [
    `/manage/users?search=${pupil.username}`,
    `/manage/users/${pupil.username}`,
    "/submissions",
    `/submissions/${id}`,
  ]) {
    for (const reader of [teacher, admin])
      expect((await reader.get(path)).text, path).toContain(`王小明 <small>${pupil.username}</small>`);
    expect((await colleague.get(path)).text, path).toContain(pupil.username);
    for (const reader of [colleague, student])
      expect((await reader.get(path)).text, path).not.toContain("王小明");
  }
  const found = async (reader) => (await reader.api("GET", "/users?search=小明")).body.users;
  expect([await found(teacher), await found(colleague)]).toMatchObject([[{ username: pupil.username }], []]);
});

it("issues a slip by real name, unless two students have it", async () => {
  const [one, other] = [await served.account(), await served.account()];
  const course = courseOn(site, { instructor: [teacher] });
  const enrol = ({ account }) =>
    saveEnrolment(site.db, course.id, { userId: account.id, role: "student", realName: "李華" });
  const issue = () => teacher.post(`/courses/${course.slug}/slips`, { username: " 李華" });
  enrol(one);
  expect((await teacher.get((await issue()).location)).text).toContain(`<samp>${one.username}</samp>`);
  enrol(other);
  expect(await issue()).toMatchObject({ status: 422, text: expect.stringContaining(other.username) });
  expect((await teacher.get(`/courses/${course.slug}/people/${one.username}`)).text).toContain(
    "Issue a slip",
  );
});
