import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { shipped } from "../../src/resources/paths.js";
import { serveWithClock } from "../support/contest-site.js";
import { assignmentOn, courseOn, DAY } from "../support/courses.js";
import { handIn } from "../support/grades.js";

let site, clock, teacher, student;

beforeAll(async () => {
  const served = await serveWithClock();
  ({ site, clock } = served);
  [teacher, student] = [await served.account("instructor"), await served.account()];
});

function set(settings, courseSettings) {
  const course = courseOn(site, { instructor: [teacher], student: [student] }, courseSettings);
  const { slug } = assignmentOn(site, course, settings);
  const path = `/courses/${course.slug}/assignments/${slug}`;
  return {
    course,
    path,
    weigh(weights) {
      clock.now++;
      const problems = Object.entries(weights).map(([slug, weight]) => ({ slug, weight }));
      return teacher.api("PATCH", path, { problems });
    },
    override: (problem, points) =>
      teacher.api("POST", `${path}/grades/${student.username}/${problem}/override`, {
        points,
        reason: "Lab",
      }),
    total: async () => (await teacher.api("GET", `/courses/${course.slug}/grades`)).body.rows[0].points,
  };
}

test("an override keeps its share of the weight, and loses nothing on the way back", async () => {
  const { path, weigh, override, total } = set({ weights: { sum: 60 } });
  await override("sum", 55.5);
  for (const [weight, points] of [
    [6, 5.55],
    [0, 0],
    [1, 0.93],
    [120, 111],
    [60, 55.5],
  ]) {
    await weigh({ sum: weight });
    expect([await total(), (await student.api("GET", path)).body.points]).toEqual([points, points]);
  }
  await weigh({ plain: 10 });
  await weigh({ sum: 6 });
  expect((await teacher.api("GET", `${path}/grades.csv?format=moodle`)).body).toMatch(/,5\.55\r\n$/);
  await override("sum", 3);
  expect(await total()).toBe(3);
});

test("of overrides stored without their weight, only those above it change", async () => {
  const [lowered, fitting, unlogged] = [60, 60, 60].map((sum) => set({ weights: { plain: 20, sum } }));
  await lowered.override("sum", 55.5);
  await fitting.override("sum", 5);
  await unlogged.override("sum", 55.5);
  await lowered.weigh({ plain: 20, sum: 30 });
  for (const { weigh } of [lowered, fitting, unlogged]) await weigh({ plain: 20, sum: 6 });
  site.db.run("DELETE FROM audit_log WHERE action_json ->> '$.values.course' = ?", unlogged.course.slug);
  site.db.run("ALTER TABLE overrides DROP COLUMN out_of");
  site.db.run("DROP TABLE former_assignment_slugs");
  const migration = readFileSync(shipped("migrations", "0009_assignments.sql"), "utf8");
  for (const statement of migration.split(/;\n/).filter(Boolean)) site.db.run(statement);
  expect([await lowered.total(), await fitting.total(), await unlogged.total()]).toEqual([5.55, 5, 6]);
});

test("late days follow the course's clocks, also after its zone is changed", async () => {
  const dueAt = Date.parse("2026-10-31T23:59-04:00");
  clock.now = Date.parse("2026-11-01T23:30-05:00");
  const times = { opensAt: dueAt - DAY, dueAt, cutOffAt: dueAt + 5 * DAY, penaltyPerDay: 10 };
  const { course, total } = set(times, { timeZone: "America/New_York" });
  await handIn(site, student, 100);
  expect(await total()).toBe(9);
  await teacher.api("PATCH", `/courses/${course.slug}`, { timeZone: "Asia/Taipei" });
  expect(await total()).toBe(8);
});
