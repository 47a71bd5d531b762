import { beforeEach, describe, expect, test } from "vitest";
import { changeProblemSettings } from "../../src/actions/problems/settings.js";
import { readProfile } from "../../src/actions/submissions/profiles.js";
import { OPERATOR } from "../../src/rules/accounts/access.js";
import { assignmentOn, courseOn } from "../support/courses.js";
import { copyProblem } from "../support/problem-copies.js";
import { serve } from "../support/site.js";
import { addSubmission, addUser } from "./scores.js";

let served, site, student, classmate, teacher;

beforeEach(async () => {
  served = await serve();
  site = served.site;
  [student, classmate, teacher] = await Promise.all(
    ["student", "student", "instructor"].map(async (role) => (await served.account(role)).signIn()),
  );
  return () => served.stop();
});

describe("the leaderboard", () => {
  test("says what to do while nobody is ranked", async () => {
    addSubmission(site, teacher.account, "sum", 100);
    addSubmission(site, student.account, "sum", undefined);
    expect((await student.api("GET", "/leaderboard")).body).toEqual({ rows: [], me: null, nextPage: null });
    const { text } = await served.visitor().get("/leaderboard");
    expect(text).toContain("Nobody is ranked yet");
    expect(text).not.toContain("data-plot");
  });

  test("charts only the work that a total counts", async () => {
    addSubmission(site, student.account, "plain", 30);
    addSubmission(site, student.account, "sum", 40);
    const totals = () => readProfile(site, OPERATOR, student.username).steps.map(({ score }) => score);
    expect(totals()).toEqual([30, 70]);
    await changeProblemSettings(site, OPERATOR, "sum", { ways: "program" });
    expect(totals()).toEqual([30]);
  });

  test("says why it is empty when those who solved a problem are in a course that hides it", async () => {
    const solver = addUser(site, "unseen");
    courseOn(site, { student: [{ account: solver }] }, { leaderboard: "hidden" });
    addSubmission(site, solver, "sum", 100);
    const { text } = await served.visitor().get("/leaderboard");
    expect(text).toMatch(/Nobody is ranked yet.*unless their course hides its leaderboard/);
  });

  test("links a cell to its submission only for the owner and staff", async () => {
    const id = addSubmission(site, student.account, "sum", 40);
    for (const [client, submission] of [
      [student, id],
      [teacher, id],
      [classmate, null],
      [served.visitor(), null],
    ]) {
      expect((await client.api("GET", "/leaderboard")).body.rows[0].cells).toEqual([
        { problem: "plain", score: null, kind: null, submission: null },
        { problem: "sum", score: 40, kind: "answers", submission },
      ]);
      for (const path of ["/leaderboard", `/users/${student.username}`]) {
        const { text } = await client.get(path);
        expect(text).toContain('data-is="partial">40<');
        expect(text.includes(`/submissions/${id}`)).toBe(submission !== null);
      }
    }
  });

  test("shows no trace of a hidden problem, even to staff", async () => {
    addSubmission(site, student.account, "plain", 100);
    addSubmission(site, classmate.account, "sum", 10);
    await changeProblemSettings(site, OPERATOR, "plain", { hidden: true });
    const { text } = await teacher.get("/leaderboard");
    expect(text).toContain(classmate.username);
    expect(text).not.toContain("plain");
    expect(text).not.toContain(student.username);
  });

  test("pages, and jumps to the page and row of the reader", async () => {
    for (let n = 1; n <= 49; n++) addSubmission(site, addUser(site, `ahead${n}`), "sum", 100);
    addSubmission(site, classmate.account, "sum", 40);
    addSubmission(site, student.account, "sum", 40);
    const link = async (client) =>
      (await client.get("/leaderboard")).text.match(/href="([^"]*)#me"/)?.[1].replace("&#x3D;", "=");
    expect(await link(classmate)).toBe("/leaderboard?page=1");
    expect(await link(student)).toBe("/leaderboard?page=2");
    expect(await link(teacher)).toBeUndefined();
    expect((await student.get("/leaderboard")).text).not.toContain('id="me"');
    const { text } = await student.get("/leaderboard?page=2");
    expect(text.match(/<tr id="me".*?<\/tr>/s)[0]).toContain(student.username);
    expect(text.match(/data-steps/g)).toHaveLength(6);
    expect((await student.get("/leaderboard?page=3")).text).toContain("ends before this page");

    expect((await student.api("GET", "/leaderboard?limit=2&page=25")).body).toMatchObject({
      rows: [{ rank: 49 }, { rank: 50, user: classmate.username }],
      me: { rank: 51, page: 26 },
      nextPage: 26,
    });
    expect((await student.api("GET", "/leaderboard?limit=1001")).status).toBe(422);
  });
});

describe("a profile", () => {
  test("is public, but lists submissions only for the owner and staff", async () => {
    const first = addSubmission(site, student.account, "sum", 10, { at: 1000 });
    const second = addSubmission(site, student.account, "sum", 100, { at: 2000 });
    addSubmission(site, classmate.account, "sum", 100);
    const profileFor = async (client) => (await client.api("GET", `/users/${student.username}`)).body;
    expect(await profileFor(served.visitor())).toMatchObject({
      rank: 1,
      score: 100,
      solved: 1,
      history: [
        { at: "1970-01-01T00:00:01.000Z", score: 10 },
        { at: "1970-01-01T00:00:02.000Z", score: 100 },
      ],
      submissions: null,
    });
    expect((await profileFor(classmate)).submissions).toBeNull();
    for (const client of [student, teacher]) {
      expect((await profileFor(client)).submissions).toMatchObject([{ id: second }, { id: first }]);
    }
  });

  test("of staff says that they are not ranked", async () => {
    addSubmission(site, teacher.account, "sum", 100);
    const path = `/users/${teacher.username}`;
    expect((await student.api("GET", path)).body).toMatchObject({ rank: null, staff: true });
    expect((await student.get(path)).text).toContain("Instructors and admins are not ranked");
  });

  test("is found by any name in any case, and is missing once disabled", async () => {
    for (const name of ["學生1", "Élève", "__proto__"]) {
      addUser(site, name);
      const { text } = await student.get(`/users/${encodeURIComponent(name.toUpperCase())}`);
      expect(text).toContain(`<h1>${name}</h1>`);
    }
    expect((await student.get("/users/nobody")).status).toBe(404);
    site.db.run("UPDATE users SET disabled = 1 WHERE id = ?", classmate.account.id);
    expect((await student.get(`/users/${classmate.username}`)).status).toBe(404);
    expect((await teacher.get(`/users/${classmate.username}`)).text).toContain("This account is disabled");
  });
});

test("of many problems, pages show totals, a chosen dozen, or those that were tried", async () => {
  const slugs = Array.from({ length: 28 }, (_, index) => `p${index + 10}`);
  for (const slug of slugs) copyProblem(site, slug);
  const course = courseOn(site, { student: [student] }, { leaderboard: "names" });
  assignmentOn(site, course, { weights: Object.fromEntries(slugs.map((slug) => [slug, 1])) });
  addSubmission(site, student.account, "p10", 100);
  addSubmission(site, student.account, "p22", 40);
  const linked = (text) => [...new Set(text.match(/(?<=href="\/problems\/)p\d+/g))];

  for (const path of ["/leaderboard", `/courses/${course.slug}/leaderboard`]) {
    for (const query of ["", "?problems=99", "?problems=-1", "?problems=x"]) {
      const { text } = await student.get(path + query);
      expect(linked(text)).toEqual([]);
      expect(text).toMatch(/<strong>140<\/strong>.*<progress value="1"/s);
    }
    const { text } = await student.get(`${path}?problems=2`);
    expect(linked(text)).toEqual(slugs.slice(12, 24));
    expect(text).toMatch(/value="2" selected>13–24.*<strong>140<\/strong>.*data-is="partial">40</s);
  }
  expect((await student.api("GET", "/leaderboard")).body.rows[0].cells).toHaveLength(30);
  expect(linked((await classmate.get(`/users/${student.username}`)).text)).toEqual(["p22", "p10"]);
});
