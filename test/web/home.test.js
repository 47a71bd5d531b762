import { beforeAll, expect, it } from "vitest";
import { contestOn, enter, MINUTE } from "../support/contests.js";
import { assignmentOn, courseOn } from "../support/courses.js";
import { answer, serve } from "../support/site.js";

let served;

beforeAll(async () => {
  served = await serve();
});

const signedIn = async (role) => (await served.account(role)).signIn();

/** Where the home page's steps lead. */
async function stepsOf(client, path = "/") {
  const { text } = await client.get(path);
  const list = text.match(/id="next-steps".*?<\/ul>/s)?.[0] ?? "";
  return [...list.matchAll(/href="(.*?)"/g)].map(([, href]) => href.replace("&#x3D;", "="));
}

it("offers a visitor registration only while there is any", async () => {
  const admin = await signedIn("admin");
  expect(await stepsOf(admin)).toContain("/manage/settings");
  expect((await served.visitor().get("/")).text).toContain('href="/register');
  await admin.api("PATCH", "/settings", { registration: "closed" });
  expect(await stepsOf(admin)).not.toContain("/manage/settings");
  expect((await served.visitor().get("/")).text).not.toContain('href="/register');
});

it("follows a student from the first problem on", async () => {
  const student = await signedIn("student");
  expect((await student.get("/")).text).toContain("Open a problem below");
  await answer(student, "sum", () => "0");
  expect(await stepsOf(student)).toEqual(["/problems/sum"]);
  await answer(student);
  expect(await stepsOf(student)).toEqual(["/?progress=untried"]);
  expect(await stepsOf(student, "/?search=sum")).toEqual([]);
  courseOn(served.site, {}, { joinCode: "ABCD" });
  expect(await stepsOf(student)).toContain("/join");
});

it("follows an instructor from the first course to its grades", async () => {
  const [teacher, student] = [await signedIn("instructor"), await served.account()];
  expect(await stepsOf(teacher)).toContain("/new-course");
  const empty = courseOn(served.site, { instructor: [teacher] });
  expect(await stepsOf(teacher)).toContain(`/courses/${empty.slug}/roster`);
  const course = courseOn(served.site, { instructor: [teacher], student: [student] });
  expect(await stepsOf(teacher)).toContain(`/courses/${course.slug}/new-assignment`);
  assignmentOn(served.site, course);
  expect(await stepsOf(teacher)).toContain(`/courses/${course.slug}/grades`);
});

it("names the contests that a reader can enter, and those that wait for staff", async () => {
  const { site } = served;
  const [teacher, student] = [await signedIn("instructor"), await signedIn("student")];
  const ago = (minutes) => site.now() - minutes * MINUTE;
  contestOn(site, { slug: "over", startsAt: ago(90), freezesAt: ago(60), endsAt: ago(30) });
  contestOn(site, { slug: "open" });
  enter(site, contestOn(site, { slug: "listed", entry: "list" }), student);
  await student.api("POST", "/contests/listed/clarifications", { text: "Why?" });
  const contestsOf = async (client) => (await stepsOf(client)).filter((path) => path.includes("contests"));
  expect(await contestsOf(served.visitor())).toEqual(["/contests/open"]);
  expect(await contestsOf(student)).toEqual(["/contests/listed", "/contests/open"]);
  expect(await contestsOf(teacher)).toEqual([
    "/contests/over/reveal",
    "/contests/open",
    "/contests/listed/clarifications",
  ]);
});

it("sends a newcomer to a problem for beginners, and finds a tag by its translation", async () => {
  // A running contest closes its problems' tags.
  served.site.db.run("DELETE FROM contests");
  served.site.db.run("UPDATE problems SET tags_json = json_array('beginner') WHERE slug = 'plain'");
  const student = await signedIn("student");
  expect(await stepsOf(student)).toContain("/problems/plain");
  const { text } = await student.get(`/?${new URLSearchParams({ search: "入門", lang: "zh-Hant" })}`);
  expect([text.includes('href="/problems/plain"'), text.includes('href="/problems/sum"')]).toEqual([
    true,
    false,
  ]);
});
