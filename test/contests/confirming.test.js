import { beforeAll, describe, expect, it } from "vitest";
import { problemBySlug } from "../../src/store/problems/problems.js";
import { packageFiles } from "../support/archives.js";
import { assay } from "../support/cli.js";
import { formData } from "../support/client.js";
import { contestOn, enter, MINUTE } from "../support/contests.js";
import { assignmentOn, courseOn, DAY } from "../support/courses.js";
import { feedText, SMALL } from "../support/feeds.js";
import { rawZip } from "../support/raw-zip.js";
import { serve } from "../support/site.js";

const NOW = Math.floor(Date.now() / MINUTE) * MINUTE;
const at = (minutes) => new Date(NOW + minutes * MINUTE).toISOString();
const clock = (minutes) => at(minutes).slice(0, 16);
const span = (from, to) => ({ startsAt: NOW + from * MINUTE, endsAt: NOW + to * MINUTE });
const [PAST, RUNNING, LATER] = [span(-5000, -4000), span(-30, 90), span(600, 700)];

let served, site, teacher, student;
let made = 0;

beforeAll(async () => {
  served = await serve({ now: () => NOW });
  site = served.site;
  teacher = await (await served.account("instructor")).signIn();
  student = await (await served.account()).signIn();
});

const importing = (slug, fields) =>
  teacher.api("POST", "/imports", formData({ slug, ...fields }, { "p.zip": rawZip(packageFiles()) }));
const draft = async (fields) => (await importing(`draft-${++made}`, fields)).body.problems[0];
const reads = async (slug, client = served.visitor()) =>
  (await client.api("GET", `/problems/${slug}`)).status === 200;
const read = async ({ slug }) => (await teacher.api("GET", `/contests/${slug}`)).body;
const tokenIn = ({ text }) => text.match(/name="confirm" value="(\w+)"/)[1];

/** The request is refused for that reason and changes nothing, then goes through once confirmed. */
async function expectAsks(method, path, body, reason) {
  const state = async () => (await teacher.api("GET", path)).body;
  const before = await state();
  const refused = await teacher.api(method, path, body);
  expect([refused.status, refused.body.error?.message]).toEqual([409, expect.stringMatching(reason)]);
  expect(await state()).toEqual(before);
  expect((await teacher.api(method, path, { ...body, confirm: true })).status).toBeLessThan(300);
}

describe("a new contest", () => {
  const times = (from, to) => ({ title: "Cup", startsAt: at(from), endsAt: at(to) });

  it("that is over keeps its drafts closed, and asks before it opens them for practice", async () => {
    const problems = [await draft()];
    const { status, body } = await teacher.api("POST", "/contests", { ...times(-200, -100), problems });
    expect([status, body.practice, await reads(problems[0])]).toEqual([201, false, false]);
    expect(body.warnings).toContainEqual(expect.objectContaining({ kind: "closed" }));
    await expectAsks("POST", "/contests", { ...times(-200, -100), problems, practice: true }, problems[0]);
    expect(await reads(problems[0])).toBe(true);
  });

  it("may be under way, but asks if its start is long past", async () => {
    const problems = [await draft()];
    expect((await teacher.api("POST", "/contests", { ...times(-179, 60), problems })).status).toBe(201);
    await expectAsks("POST", "/contests", { ...times(-180, 60), problems }, /anyone who joins/);
  });

  it("asks on the page, where a tick covers only what was shown", async () => {
    const [first, second] = [await draft(), await draft()];
    const form = {
      ...{ title: "Typo", timeZone: "UTC", teamSize: "1", penaltyMinutes: "20", practice: "on" },
      ...{ startsAt: clock(-200), endsAt: clock(-100), problem: first },
    };
    const asked = await teacher.post("/new-contest", form);
    expect([asked.status, asked.text]).toEqual([409, expect.stringMatching(/tick the box.*value="Typo"/s)]);
    const confirm = tokenIn(asked);
    expect((await teacher.post("/new-contest", { ...form, problem: second, confirm })).status).toBe(409);
    expect([await reads(first), await reads(second)]).toEqual([false, false]);
    expect((await teacher.post("/new-contest", { ...form, confirm })).status).toBe(303);
    expect(await reads(first)).toBe(true);
  });

  it("asks in the command", async () => {
    const slug = await draft();
    const args = ["contest", "create", "typed", "--start", at(-200), "--end", at(-100), "--problems", slug];
    const run = (...more) => assay([...args, ...more, "--data", served.dataFolder]);
    expect(await run()).toMatchObject({ status: 2, stderr: expect.stringContaining("--confirm") });
    expect(await reads(slug)).toBe(false);
    expect((await run("--confirm")).status).toBe(0);
    expect(await reads(slug)).toBe(true);
  });

  it("from a feed asks before it opens an attached draft", async () => {
    const slug = await draft();
    const fields = { slug: "recorded", problems: `A=${slug}` };
    const send = (more) =>
      teacher.api("POST", "/imports/contest", formData({ ...fields, ...more }, { feed: feedText(SMALL) }));
    expect([(await send()).status, await reads(slug)]).toEqual([409, false]);
    expect([(await send({ confirm: "true" })).status, await reads(slug)]).toEqual([201, true]);
  });
});

describe("a change to a contest with a draft", () => {
  const holding = async (settings) => contestOn(site, { ...settings, problems: [await draft()] });

  it.each([
    [LATER, { startsAt: at(-200), endsAt: at(-100) }, /anyone could read/],
    [LATER, { startsAt: at(-1) }, /anyone who joins/],
    [{ ...PAST, practice: false }, { practice: true }, /anyone could read/],
    [{ ...PAST, practice: false }, { endsAt: at(10) }, /anyone who joins/],
    [{ ...RUNNING, entry: "list" }, { entry: "code" }, /with the entry code/],
    [{ ...RUNNING, entry: "code" }, { entry: "open" }, /anyone who joins/],
    [RUNNING, { endsAt: at(0) }, /end it at once.*anyone could read/],
    [RUNNING, { endsAt: at(60) }, /change its times/],
    [RUNNING, { startsAt: at(10) }, /change its times/],
    [RUNNING, { problems: [] }, /would lose/],
  ])("asks first (%#)", async (settings, change, reason) => {
    await expectAsks("PATCH", `/contests/${(await holding(settings)).slug}`, change, reason);
  });

  it.each([
    [LATER, { startsAt: at(1), problems: [] }],
    [{ ...LATER, entry: "list" }, { entry: "open" }],
    [RUNNING, { endsAt: at(120), title: "Longer", entry: "list", timeZone: "Asia/Taipei" }],
    [PAST, { title: "Over", endsAt: at(-3000) }],
  ])("does not ask if it is harmless (%#)", async (settings, change) => {
    const { slug } = await holding(settings);
    expect((await teacher.api("PATCH", `/contests/${slug}`, change)).status).toBe(200);
  });

  it("asks before a draft joins a running contest, or one whose contestants would see it afterwards", async () => {
    for (const settings of [RUNNING, { ...PAST, practice: false }]) {
      const contest = contestOn(site, { ...settings, problems: [] });
      enter(site, contest, student);
      await expectAsks("PATCH", `/contests/${contest.slug}`, { problems: [await draft()] }, /could read/);
    }
  });

  it.each([
    ["PATCH", { problems: [] }],
    ["DELETE", {}],
  ])("asks before %s leaves it to an earlier contest's practice", async (method, change) => {
    const problems = [await draft()];
    contestOn(site, { ...PAST, problems });
    const { slug } = contestOn(site, { ...LATER, problems });
    expect(await reads(problems[0])).toBe(false);
    await expectAsks(method, `/contests/${slug}`, change, /earlier contest/);
    expect(await reads(problems[0])).toBe(true);
  });
});

describe("a running contest", () => {
  const form = { title: "Live", teamSize: "1", penaltyMinutes: "20", problem: "sum", practice: "on" };
  const shown = { ...form, startsAt: clock(-30), endsAt: clock(90), timeZone: "Asia/Taipei" };

  it("stays where it is when only its time zone changes", async () => {
    const contest = contestOn(site, { problems: ["sum"] });
    const { location } = await teacher.post(`/contests/${contest.slug}/settings`, shown);
    expect(await read(contest)).toMatchObject({ startsAt: at(-30), endsAt: at(90), timeZone: "Asia/Taipei" });
    expect((await teacher.get(location)).text).toContain("has not moved");
  });

  it("asks before times in a new zone end it", async () => {
    const contest = contestOn(site, { problems: ["sum"] });
    const { text } = await teacher.post(`/contests/${contest.slug}/settings`, {
      ...shown,
      endsAt: clock(91),
    });
    expect([text, (await read(contest)).phase]).toEqual([
      expect.stringContaining("end it at once"),
      "running",
    ]);
  });

  it("is deleted only once that is confirmed", async () => {
    const [first, second] = [contestOn(site), contestOn(site)];
    const path = `/contests/${first.slug}/delete`;
    const asked = await teacher.post(path);
    expect([asked.status, (await read(first)).phase]).toEqual([409, "running"]);
    expect((await teacher.post(path, { confirm: tokenIn(asked) })).location).toBe("/contests");
    expect((await teacher.api("DELETE", `/contests/${second.slug}?confirm=true`)).status).toBe(200);
  });

  it("answers to its former short names, until another contest takes one", async () => {
    const contest = contestOn(site, { slug: "spring", ways: "both" });
    enter(site, contest, student);
    await teacher.api("PATCH", "/contests/spring", { slug: "summer" });
    await teacher.api("PATCH", "/contests/summer", { slug: "autumn" });
    await teacher.api("PATCH", "/contests/spring", { title: "Renamed twice" });
    for (const path of ["spring", "summer/standings", "spring/clarifications"])
      expect((await student.get(`/contests/${path}`)).text).toContain("Renamed twice");
    const { body: attempt } = await student.api("POST", "/problems/sum/attempts", { contest: "spring" });
    expect(attempt.contest).toBe("autumn");
    await teacher.api("POST", "/contests", { slug: "spring", title: "New", startsAt: at(9), endsAt: at(99) });
    expect((await read({ slug: "spring" })).title).toBe("New");
  });
});

it("asks before replacing a problem deletes its announcements", async () => {
  const { id, slug } = contestOn(site, { ...LATER, problems: ["sum"] });
  site.db.run(
    `INSERT INTO clarifications (contest_id, contest_problem_id, created_at, public, answered_at, answer_json)
     SELECT contest_id, id, 0, 1, 0, '"Mind the limits"' FROM contest_problems WHERE contest_id = ?`,
    id,
  );
  await expectAsks("PATCH", `/contests/${slug}`, { problems: ["plain"] }, /1 announcement/);
});

describe("a problem", () => {
  it("that a contest or an assignment waits for is not published unasked, nor by an import", async () => {
    const [forContest, forClass] = [await draft(), await draft()];
    contestOn(site, { ...LATER, problems: [forContest] });
    assignmentOn(site, courseOn(site, { instructor: [teacher] }), {
      weights: { [forClass]: 1 },
      opensAt: NOW + MINUTE,
    });
    for (const slug of [forContest, forClass]) {
      const { results } = (await importing(slug, { publish: "true" })).body;
      expect(results).toMatchObject([{ slug, draft: true, held: true }]);
      await teacher.post("/import/publish", { problem: slug });
      await expectAsks("PATCH", `/problems/${slug}`, { hidden: false }, /kept secret/);
    }
  });

  it("asks on its settings and its checklist", async () => {
    for (const [page, form] of [
      ["settings", { state: "published" }],
      ["edit/checklist", { do: "publish" }],
    ]) {
      const slug = await draft();
      contestOn(site, { ...LATER, problems: [slug] });
      const asked = await teacher.post(`/problems/${slug}/${page}`, form);
      expect(problemBySlug(site.db, slug).hidden).toBe(true);
      await teacher.post(`/problems/${slug}/${page}`, { ...form, confirm: tokenIn(asked) });
      expect(await reads(slug)).toBe(true);
    }
  });

  it("is not shown unasked by archiving a draft, or by leaving its course", async () => {
    await expectAsks("PATCH", `/problems/${await draft()}`, { hidden: false, archived: true }, /by its link/);
    const course = courseOn(site, { instructor: [teacher] });
    const slug = await draft({ course: course.slug, publish: "true" });
    await expectAsks("PATCH", `/problems/${slug}`, { course: null }, /outside that course/);
  });
});

it("an assignment asks before a past opening shows its drafts", async () => {
  const course = courseOn(site, { instructor: [teacher], student: [student] });
  const path = `/courses/${course.slug}/assignments`;
  const [exam, typo, now] = [await draft(), await draft(), await draft()];
  const { slug } = assignmentOn(site, course, { weights: { [exam]: 1 }, opensAt: NOW + DAY / 2 });
  await expectAsks("PATCH", `${path}/${slug}`, { opensAt: at(-1) }, exam);
  expect(await reads(exam, student)).toBe(true);
  expect((await teacher.api("PATCH", `${path}/${slug}`, { opensAt: at(-2) })).status).toBe(200);
  const homework = { title: "Week", dueAt: at(100) };
  await expectAsks("POST", path, { ...homework, opensAt: at(-180), problems: [typo] }, typo);
  expect((await teacher.api("POST", path, { ...homework, problems: [now] })).status).toBe(201);
});
