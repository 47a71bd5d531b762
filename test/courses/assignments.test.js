import { beforeAll, expect, test } from "vitest";
import { assay } from "../support/cli.js";
import { serveWithClock } from "../support/contest-site.js";
import { courseOn } from "../support/courses.js";

const SOUND = { title: "Week 1", opensAt: "2020-03-01 09:00", dueAt: "2099-03-15 23:59", problems: ["sum"] };
let served, teacher, assistant, student, course, base;

beforeAll(async () => {
  served = await serveWithClock();
  teacher = await (await served.account("instructor")).signIn();
  [assistant, student] = [await served.account(), await served.account()];
  const members = { instructor: [teacher], assistant: [assistant], student: [student] };
  course = courseOn(served.site, members, { timeZone: "Asia/Taipei" });
  base = `/courses/${course.slug}/assignments`;
});

test("times are read in the course's zone, and the rest has defaults", async () => {
  const { body } = await teacher.api("POST", base, SOUND);
  expect(body).toMatchObject({
    ...{ slug: "week-1", dueAt: "2099-03-15T15:59:00.000Z", ways: "program", tries: null, maxPoints: 100 },
    warnings: [
      { kind: "public", problem: "sum", message: expect.stringContaining("“Sum of two” is public") },
    ],
  });
  expect(body.policy).toContain("Late work does not count.");
  expect((await student.api("GET", `${base}/week-1`)).body.warnings).toBeUndefined();
});

test.each([
  [{ dueAt: "2020-03-01 09:00" }, "after the opening"],
  [{ dueAt: "3/4/2099 10:00" }, "year first"],
  [{ cutOffAt: "2099-03-16 00:00", graceMinutes: 5 }, "grace period"],
  [{ penaltyPerDay: 10 }, "needs a final cut-off"],
  [{ tries: 0 }, "from 1 to 1000"],
  [{ problems: [] }, "from 1 to 100 problems"],
  [{ problems: ["sum", " SUM"] }, "twice"],
  [{ problems: [{ slug: "sum", weight: -1 }] }, "Points for problem sum"],
])("%j is refused, and nothing is stored", async (fault, cause) => {
  const { body } = await teacher.api("POST", base, { ...SOUND, slug: "faulty", ...fault });
  expect(JSON.stringify(body)).toContain(cause);
  expect((await teacher.api("GET", `${base}/faulty`)).status).toBe(404);
});

test("the form keeps what was typed, and reads numbers as people type them", async () => {
  const form = {
    ...SOUND,
    title: "Typed",
    problem: "sum",
    label: "１２.５",
    penaltyPerDay: "10 %",
    about: "My words",
  };
  const refused = await teacher.post(`/courses/${course.slug}/new-assignment`, form);
  for (const text of ["needs a final cut-off", "１２.５", "My words"]) expect(refused.text).toContain(text);
  const saved = await teacher.post(`/courses/${course.slug}/new-assignment`, {
    ...form,
    cutOffAt: "2099-03-20T00:00",
  });
  expect((await teacher.api("GET", saved.location)).body).toMatchObject({
    maxPoints: 12.5,
    penaltyPerDay: 10,
  });
});

test("with an extension to the 18th, a class deadline moved to the 19th applies", async () => {
  const path = `${base}/moved`;
  await teacher.api("POST", base, { ...SOUND, slug: "moved" });
  const extend = (dueAt) => assistant.api("POST", `${path}/extensions`, { student: student.username, dueAt });
  const own = async () => (await student.api("GET", path)).body.deadlines;
  expect((await extend("2099-03-14 08:00")).status).toBe(422);
  await extend("2099-03-18 08:00");
  expect(await own()).toMatchObject({ dueAt: "2099-03-18T00:00:00.000Z", extended: true });
  await teacher.api("PATCH", path, { dueAt: "2099-03-19 08:00" });
  expect(await own()).toMatchObject({ dueAt: "2099-03-19T00:00:00.000Z", extended: false });
  expect((await extend(null)).body.extensions).toEqual([]);
  const { text } = await (await (await served.account("admin")).signIn()).get("/manage/audit");
  for (const entry of [`Extended ${course.slug}/moved`, "Changed “Due”", "Took back"])
    expect(text).toContain(entry);
});

test("a renamed assignment answers at its old address, until another takes it", async () => {
  const make = (title) =>
    teacher.api("POST", base, { slug: "old", title, dueAt: "2099-03-15 23:59", problems: [{ slug: "sum" }] });
  await make("First");
  await teacher.api("PATCH", `${base}/old`, { slug: "new" });
  await teacher.api("PATCH", `${base}/old`, { tries: 2 });
  expect((await student.api("GET", `${base}/old`)).body).toMatchObject({ slug: "new", tries: 2 });
  await make("Second");
  expect((await student.api("GET", `${base}/old`)).body.title).toBe("Second");
});

test("the command line sets, changes and extends an assignment by its name or title", async () => {
  const run = (...args) => assay(["--data", served.dataFolder, "course", ...args]);
  const made = await run(
    "assign",
    course.slug,
    "第三週",
    "--title",
    "Loops",
    "--problems",
    "sum=30,plain",
    "--due",
    "2099-03-15 23:59",
    "--tries",
    "3",
  );
  expect(made.stdout).toContain("allows 3 tries");
  const changed = await run("assign", course.title, "第三週", "--tries", "none", "--json");
  expect(JSON.parse(changed.stdout)).toMatchObject({ tries: null, maxPoints: 130 });
  await run("extend", course.title, "Loops", student.username, "--due", "2099-04-01 08:00");
  const { body } = await teacher.api("GET", `${base}/${JSON.parse(changed.stdout).slug}/extensions`);
  expect(body.extensions).toMatchObject([{ closesAt: "2099-04-01T00:00:00.000Z" }]);
});
