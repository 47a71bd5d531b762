import { beforeAll, describe, expect, it } from "vitest";
import { changeSettings } from "../../src/actions/accounts/registration.js";
import { courseSlugFor, createCourse } from "../../src/actions/courses/create.js";
import { OPERATOR } from "../../src/rules/accounts/access.js";
import { isSlug } from "../../src/rules/slugs.js";
import { memberOf, saveEnrolment } from "../../src/store/courses/courses.js";
import { problemBySlug, saveCourseOfProblem } from "../../src/store/problems/problems.js";
import { assay } from "../support/cli.js";
import { assignmentOn, courseOn } from "../support/courses.js";
import { PASSWORD, serve } from "../support/site.js";

let served;
let site;
let now = Date.now();
let [admin, teacher, student, classmate] = [];

beforeAll(async () => {
  served = await serve({ now: () => now });
  site = served.site;
  const signedIn = async (role) => (await served.account(role)).signIn();
  [admin, teacher, student, classmate] = await Promise.all(
    ["admin", "instructor", "student", "student"].map(signedIn),
  );
});

let codes = 0;
const openCourse = (members) => courseOn(site, members, { joinCode: `ABCD-EFGH-${2000 + ++codes}` });
const join = (client, body) => client.api("POST", "/enrolments", { realName: "Student One", ...body });

describe("making a course", () => {
  it("links to courses only for those who have a use for them", async () => {
    const linked = async (client) => (await client.get("/")).text.includes('href="/courses"');
    expect(await Promise.all([served.visitor(), student, teacher].map(linked))).toEqual([false, false, true]);
    expect((await student.get("/courses")).text).toContain("You are in no course yet");
    expect((await teacher.get("/courses")).text).toContain("You teach no course yet");
    expect((await admin.get("/courses")).text).toContain("This site has no course yet");
    openCourse();
    expect(await linked(student)).toBe(true);
  });

  it("makes its creator its instructor, and lists it only for them and admins", async () => {
    const made = await teacher.api("POST", "/courses", { title: "程式設計", timeZone: "asia/taipei" });
    const slug = "cheng-shi-she-ji";
    expect(made.body).toMatchObject({ slug, role: "instructor", timeZone: "Asia/Taipei", joinCode: null });
    expect((await teacher.api("POST", "/courses", { title: "程式設計" })).body.slug).toBe(`${slug}-2`);
    const listed = async (client) =>
      (await client.api("GET", "/courses")).body.courses.find((row) => row.slug === slug);
    expect(await listed(teacher)).toMatchObject({
      role: "instructor",
      students: 0,
      instructors: [teacher.username],
    });
    expect(await listed(admin)).toMatchObject({ role: null });
    expect(await listed(student)).toBeUndefined();
  });

  it("keeps what was typed when the short name is taken", async () => {
    const { slug } = courseOn(site);
    const { status, text } = await teacher.post("/new-course", {
      title: "<b>Mine",
      slug: slug.toUpperCase(),
    });
    expect(status).toBe(409);
    expect(text).toContain('value="&lt;b&gt;Mine"');
  });

  it("gives each typed name its own slug, the same each time", async () => {
    const names = ["CS101", "算法一", "算法乙", "C#", "C", "🙂", "長".repeat(60)];
    const slugs = await Promise.all(names.map((name) => courseSlugFor(site, name)));
    expect(slugs.filter(isSlug)).toEqual([...new Set(slugs)]);
    expect(slugs[0]).toBe("cs101");
    for (const slug of slugs) createCourse(site, OPERATOR, { slug, title: "Renamed" });
    expect(await Promise.all(names.map((name) => courseSlugFor(site, name)))).toEqual(slugs);
    expect(await courseSlugFor(site, " ＣＳ１０１")).toBe("cs101");
    await expect(courseSlugFor(site, "renamed")).rejects.toMatchObject({ code: "conflict" });
    const titled = courseOn(site, {}, { title: "資料結構" });
    expect(await courseSlugFor(site, "資料結構")).toBe(titled.slug);
  });
});

describe("settings", () => {
  it("switches the code on, renews it and switches it off, and shows it to instructors alone", async () => {
    const path = `/courses/${courseOn(site, { instructor: [teacher], assistant: [student] }).slug}`;
    const codeAfter = async (joining) => (await teacher.api("PATCH", path, { joining })).body.joinCode;
    const first = await codeAfter("on");
    expect(await codeAfter("on")).toBe(first);
    expect((await teacher.get(`${path}/settings`)).text).toContain(`/join?code&#x3D;${first}`);
    expect((await student.api("GET", path)).body.joinCode).toBeNull();
    const second = await codeAfter("renew");
    expect([
      (await join(student, { code: first })).status,
      (await join(student, { code: second })).status,
    ]).toEqual([422, 200]);
    expect(await codeAfter("off")).toBeNull();
    expect((await join(student, { code: second })).status).toBe(422);
  });

  it("changes all that is posted, or nothing", async () => {
    const path = `/courses/${courseOn(site, { instructor: [teacher] }).slug}`;
    const form = { title: "New title", timeZone: "CST", leaderboard: "hidden" };
    expect((await teacher.post(`${path}/settings`, form)).text).toContain('value="New title"');
    expect((await teacher.api("GET", path)).body.leaderboard).toBe("nicknames");
    await teacher.post(`${path}/settings`, { ...form, timeZone: "Asia/Shanghai" });
    expect((await teacher.api("GET", path)).body).toMatchObject({ ...form, timeZone: "Asia/Shanghai" });
  });

  it("deletes an empty course at once, and any other only by its typed name", async () => {
    const [empty, peopled, assigned] = [[], [student], []].map((list) =>
      courseOn(site, { instructor: [teacher], student: list }),
    );
    assignmentOn(site, assigned);
    const remove = async ({ slug }, confirm = "") =>
      (await teacher.api("DELETE", `/courses/${slug}?confirm=${confirm}`)).status;
    expect([await remove(empty), await remove(peopled), await remove(assigned, "yes")]).toEqual([
      200, 409, 409,
    ]);
    const { id } = problemBySlug(site.db, "plain");
    saveCourseOfProblem(site.db, id, peopled.id);
    expect(await remove(peopled, peopled.slug)).toBe(409);
    saveCourseOfProblem(site.db, id, null);
    expect([await remove(peopled, peopled.slug), await remove(assigned, assigned.slug)]).toEqual([200, 200]);
    expect((await admin.api("GET", `/courses/${assigned.slug}`)).status).toBe(404);
  });
});

describe("joining by code", () => {
  it("takes the code however it is typed, and changes nothing the second time", async () => {
    const course = openCourse({ assistant: [classmate] });
    const code = ` ${course.joinCode.toLowerCase().replaceAll("-", " ")}`;
    expect((await join(student, { code, realName: " " })).status).toBe(422);
    await join(student, { code, studentNumber: "００１２３" });
    await join(student, { code, realName: "Someone Else", studentNumber: "9" });
    expect(memberOf(site.db, course.id, student.account.id)).toMatchObject({
      role: "student",
      realName: "Student One",
      studentNumber: "00123",
    });
    expect((await join(classmate, { code })).body.role).toBe("assistant");
  });

  it("refuses a number on the roster without saying whose it is, and keeps the form", async () => {
    const { id, joinCode: code } = openCourse();
    saveEnrolment(site.db, id, {
      userId: student.account.id,
      role: "student",
      realName: "Holder",
      studentNumber: "B07",
    });
    const { status, text } = await classmate.post("/join", {
      code,
      realName: "Student Two",
      studentNumber: "b07",
    });
    expect(status).toBe(409);
    expect(text).toContain('value="Student Two"');
    expect(text).not.toMatch(new RegExp(`Holder|${student.username}`));
    expect(memberOf(site.db, id, classmate.account.id)).toBeUndefined();
  });

  it("makes an account wait after five wrong guesses, but not its neighbour at the same address", async () => {
    const guesser = await served.account();
    const [known, wanted] = [openCourse(), openCourse()];
    for (let guess = 0; guess < 4; guess++) await join(guesser, { code: "WRONG" });
    expect((await join(guesser, { code: known.joinCode })).status).toBe(200);
    expect((await join(guesser, { code: "WRONG" })).status).toBe(422);
    expect((await join(guesser, { code: wanted.joinCode })).status).toBe(429);
    expect((await join(classmate, { code: wanted.joinCode })).status).toBe(200);
    now += 5000;
    expect((await join(guesser, { code: wanted.joinCode })).status).toBe(200);
  });

  it.each([
    ["closed", "Only staff can create accounts", false],
    ["invite", "invite code, which is not the course", true],
    ["open", "sign in or create an account", true],
  ])(
    "tells a visitor what to do when registration is %s, and nothing of the course",
    async (registration, advice, mayRegister) => {
      changeSettings(site, OPERATOR, { registration });
      const course = openCourse();
      const { text } = await served.visitor().get(`/join?code=${course.joinCode}`);
      expect(text).toContain(advice);
      expect(text).not.toContain(course.title);
      expect(text.includes('href="/register')).toBe(mayRegister);
    },
  );

  it("brings a visitor back to the link after registering", async () => {
    const { joinCode: code, title, slug } = openCourse();
    const visitor = served.visitor();
    const [, next] = (await visitor.get(`/join?code=${code}`)).text.match(
      /href="\/register\?next&#x3D;([^"]+)"/,
    );
    const { location } = await visitor.post("/register", {
      username: "newcomer",
      password: PASSWORD,
      next: decodeURIComponent(next),
    });
    expect((await visitor.get(location)).text).toContain(`Join “${title}”`);
    expect((await visitor.post("/join", { code, realName: "New Student" })).location).toBe(
      `/courses/${slug}`,
    );
  });
});

it("creates a course, adds to it and lists it from the command line", async () => {
  const run = (...args) => assay(["--data", served.dataFolder, "course", ...args]);
  expect((await run("create", "演算法", "--instructor", "nobody")).status).toBe(2);
  const made = JSON.parse(
    (await run("create", "演算法", "--instructor", teacher.username, "--join-code", "--json")).stdout,
  );
  expect(made).toMatchObject({ title: "演算法", joinCode: expect.stringMatching(/^\w{4}-/) });
  await run("add", "演算法", student.username, "--student-number", "007");
  await run("adjust", "演算法", student.username, "--role", "assistant");
  const closed = await run("set", "演算法", "--joining", "off", "--json");
  expect(JSON.parse(closed.stdout)).toEqual({ ...made, joinCode: null });
  const [people, list] = await Promise.all([run("people", made.slug), run("list")]);
  expect(people.stdout).toMatch(new RegExp(`${student.username} +Assistant +007`));
  expect(list.stdout).toMatch(new RegExp(`${made.slug} +0 +${teacher.username} +演算法`));
});
