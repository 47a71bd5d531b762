import { beforeAll, describe, expect, it } from "vitest";
import { DEFAULT_SETTINGS } from "../../src/rules/contests/contest.js";
import { JUDGE_ERROR } from "../../src/rules/judging/programs.js";
import {
  contestById,
  insertContest,
  insertContestProblem,
  setThawedAt,
} from "../../src/store/contests/contests.js";
import { pinVersion } from "../../src/store/contests/judging.js";
import { problemBySlug } from "../../src/store/problems/problems.js";
import { insertResult, insertSubmission } from "../../src/store/submissions/submissions.js";
import { assay } from "../support/cli.js";
import { contestOn, enter, MINUTE } from "../support/contests.js";
import { serve } from "../support/site.js";

const NOW = Date.parse("2027-03-01T12:00:00Z");
const at = (minutes) => new Date(NOW + minutes * MINUTE).toISOString();
const LATER = { startsAt: at(600), endsAt: at(720) };

let served, site, teacher, student, classmate;

beforeAll(async () => {
  served = await serve({ now: () => NOW });
  site = served.site;
  teacher = await (await served.account("instructor")).signIn();
  student = await (await served.account()).signIn();
  classmate = await served.account();
});

const create = (fields) => teacher.api("POST", "/contests", { title: "Round", ...LATER, ...fields });
const patch = ({ slug }, fields) => teacher.api("PATCH", `/contests/${slug}`, fields);
const read = async ({ slug }, client = teacher) => (await client.api("GET", `/contests/${slug}`)).body;
const lineUp = ({ problems }) => problems.map(({ label, slug }) => `${label} ${slug}`);
const refusalOf = ({ status, body }) => `${status} ${JSON.stringify(body)}`;
const kinds = ({ warnings }, slug) =>
  warnings.filter(({ problem }) => problem === slug).map(({ kind }) => kind);

/** A running contest in which the student submitted on `sum` five minutes ago. */
function triedContest(settings) {
  const contest = contestOn(site, settings);
  const { id: problemId, versionId } = problemBySlug(site.db, "sum");
  const id = insertSubmission(site.db, {
    userId: student.account.id,
    participantId: enter(site, contest, student),
    problemId,
    attemptId: null,
    work: { kind: "answers", answers: [] },
    createdAt: NOW - 5 * MINUTE,
  });
  insertResult(site.db, id, { result: JUDGE_ERROR, versionId, createdAt: NOW });
  return contest;
}

describe("creating", () => {
  it("needs few fields, and takes past times", async () => {
    const times = { startsAt: "2020-01-01T09:00:00+08:00", endsAt: "2020-01-01T03:00:00Z" };
    const { status, body } = await create({
      slug: "old",
      scoring: "ioi",
      problems: ["sum", "plain"],
      ...times,
    });
    expect(status).toBe(201);
    expect(body).toMatchObject({
      startsAt: "2020-01-01T01:00:00.000Z",
      phase: "ended",
      entry: "open",
      ways: "program",
    });
    expect(lineUp(body)).toEqual(["A sum", "B plain"]);
    expect(Object.values(body.help)).not.toContain(true);
    expect(kinds(body, "sum")).toEqual(["public"]);
  });

  it("keeps the code, the warnings and the coming problems from students", async () => {
    const { body } = await create({ title: "春季 Cup", entry: "code", problems: ["sum"] });
    expect(body).toMatchObject({ slug: "chun-ji-cup", entryCode: expect.stringMatching(/^\d{8}$/) });
    const seen = [await read(body, student), (await student.api("GET", "/contests")).body];
    expect(JSON.stringify(seen)).not.toMatch(new RegExp(`${body.entryCode}|"sum"|warnings`));
    expect((await student.get("/contests")).text).not.toContain(body.entryCode);
    expect((await create({ title: "春季 Cup" })).body.slug).toBe("chun-ji-cup-2");
  });

  it.each([
    [{ startsAt: "2027-03-01T09:00" }, /422.*Start.*no time zone/],
    [{ endsAt: "2027-03-14T02:30", timeZone: "America/New_York" }, /422.*End.*does not exist/],
    [{ endsAt: LATER.startsAt }, /422.*after the start/],
    [{ freezesAt: at(0) }, /422.*between/],
    [{ problems: ["sum", "nothing"] }, /422.*no problem named nothing/],
    [{ problems: ["sum", " SUM"] }, /422.*twice/],
    [{ problems: ["sum", "plain"].map((slug) => ({ slug, label: "x" })) }, /422.*the letter X/],
    [{ problems: Array(101).fill("sum") }, /422.*at most 100/],
    [{ problems: [{ slug: "sum", lable: "X" }] }, /422.*problems/],
    [{ languages: ["cobol"] }, /422.*cobol/],
    [{ teamSize: 1.5 }, /422.*whole number/],
    [{ slug: "OLD" }, /409.*already/],
  ])("refuses with the cause, and leaves nothing behind (%#)", async (fields, expected) => {
    expect(refusalOf(await create({ slug: "refused", ...fields }))).toMatch(expected);
    expect((await teacher.api("GET", "/contests/refused")).status).toBe(404);
  });

  it("warns of problems that cannot be solved or are used elsewhere, and keeps them from deletion", async () => {
    await teacher.api("POST", "/problems", { title: "Blank", slug: "blank", language: "en" });
    const { body: first } = await create({ problems: ["Blank"] });
    expect(kinds(first, "blank")).toEqual(["noTests"]);
    const { body: second } = await create({ problems: ["blank"], ways: "answers" });
    expect(kinds(second, "blank")).toEqual(["overlap", "noTests", "noWay"]);
    expect(kinds((await patch(second, { startsAt: at(720), endsAt: at(800) })).body, "blank")).toContain(
      "usedBefore",
    );
    expect(refusalOf(await teacher.api("DELETE", "/problems/blank"))).toMatch(/409.*contest “Round”/);
    for (const { slug } of [first, second]) await teacher.api("DELETE", `/contests/${slug}`);
    expect((await teacher.api("DELETE", "/problems/blank")).status).toBe(200);
  });
});

describe("changing", () => {
  it("leaves the rest alone, and records what changed", async () => {
    const { body } = await create({ languages: ["C"], help: { growth: true }, freezesAt: at(700) });
    const { body: after } = await patch(body, { penaltyMinutes: 5, help: { drawings: true } });
    expect(after).toEqual({ ...body, penaltyMinutes: 5, help: { ...body.help, drawings: true } });
    expect(after.languages).toEqual(["c"]);
    expect((await teacher.get("/manage/audit")).text).toContain(`${body.slug} from 20 to 5`);
    const cleared = { languages: null, freezesAt: null };
    expect((await patch(body, cleared)).body).toMatchObject(cleared);
  });

  it("takes its problems back as it gave them", async () => {
    const { body } = await create({ problems: ["sum", "plain"] });
    const { body: after } = await patch(body, { problems: body.problems.toReversed() });
    expect(lineUp(after)).toEqual(["B plain", "A sum"]);
  });

  it("loses no work", async () => {
    const contest = triedContest({ teamSize: 2, problems: ["plain", "sum"] });
    enter(site, contest, [classmate, teacher], { teamName: "Pair" });
    expect(refusalOf(await patch(contest, { title: "New", problems: ["plain"] }))).toMatch(/409.*B \(sum\)/);
    expect(refusalOf(await patch(contest, { teamSize: 1 }))).toMatch(/409.*2 members/);
    expect((await teacher.api("DELETE", `/contests/${contest.slug}`)).status).toBe(409);
    expect((await read(contest)).title).toBe(contest.title);
    expect(lineUp((await patch(contest, { problems: ["sum"], confirm: true })).body)).toEqual(["B sum"]);
    expect(kinds((await patch(contest, { startsAt: at(-4), confirm: true })).body)).toEqual(["outside"]);
    expect(kinds((await patch(contest, { startsAt: at(-5), confirm: true })).body)).toEqual([]);
  });

  it.each([
    [{ scoring: "oi" }, { endsAt: at(0) }, true],
    [{ scoring: "oi" }, { scoring: "ioi" }, true],
    [{ scoring: "oi" }, { endsAt: at(1) }, false],
    [{ freezesAt: NOW - 10 * MINUTE }, { freezesAt: null }, true],
    [{ freezesAt: NOW - 10 * MINUTE }, { freezesAt: at(-4) }, true],
    [{ freezesAt: NOW - 10 * MINUTE }, { freezesAt: at(-5) }, false],
    [{ freezesAt: NOW - 10 * MINUTE }, { endsAt: at(0) }, false],
  ])("asks before it reveals a result: %j, then %j", async (settings, change, reveals) => {
    const contest = triedContest(settings);
    expect(/409.*Results that are hidden/.test(refusalOf(await patch(contest, change)))).toBe(reveals);
    expect((await patch(contest, { ...change, reveal: true })).status).toBe(200);
  });

  it("freezes a reopened contest again", async () => {
    const contest = contestOn(site, { freezesAt: NOW - 10 * MINUTE, endsAt: NOW });
    setThawedAt(site.db, contest.id, NOW);
    await patch(contest, { title: "Renamed" });
    expect(contestById(site.db, contest.id).thawedAt).toBe(NOW);
    await patch(contest, { endsAt: at(10) });
    expect(contestById(site.db, contest.id).thawedAt).toBeNull();
  });

  it("brings a reopened contest's untried problems up to date", async () => {
    const contest = triedContest({ endsAt: NOW, problems: ["sum", "plain"] });
    const stale = problemBySlug(site.db, "plain").versionId;
    const other = problemBySlug(site.db, "sum").versionId;
    pinVersion(site.db, contest.id, problemBySlug(site.db, "sum").id, stale);
    pinVersion(site.db, contest.id, problemBySlug(site.db, "plain").id, other);
    const { body } = await patch(contest, { endsAt: at(10) });
    expect(kinds(body, "sum")).toContain("olderVersion");
    expect(kinds(body, "plain")).not.toContain("olderVersion");
  });

  it("attaches problems to a recorded contest's letters", async () => {
    const contest = {
      ...DEFAULT_SETTINGS,
      slug: "finals",
      title: "Finals",
      scoring: "icpc",
      startsAt: 0,
      endsAt: 1e7,
    };
    const id = insertContest(site.db, contest, true);
    for (const label of ["A", "B"])
      insertContestProblem(site.db, id, { label, recordedTitle: `Task ${label}` });
    const attach = async (problems) => lineUp((await patch(contest, { problems })).body);
    expect((await teacher.get("/contests/finals/settings")).text).toContain("Task B");
    expect(await attach([{ label: "b", slug: "sum" }])).toEqual(["A null", "B sum"]);
    expect(await attach(["sum", "plain"])).toEqual(["A sum", "B plain"]);
    expect(await attach([{ label: "A", slug: null }])).toEqual(["A null", "B plain"]);
    expect(refusalOf(await patch(contest, { problems: [{ label: "C", slug: "sum" }] }))).toMatch(
      /no problem C/,
    );
  });
});

describe("pages", () => {
  const FORM = {
    title: "<b>Form</b>",
    slug: "form",
    scoring: "oi",
    startsAt: "2027-11-07T00:30",
    endsAt: "2027-11-07T04:00",
    timeZone: "America/New_York",
    teamSize: "3",
    penaltyMinutes: "20",
    problem: "sum",
    label: "q",
    about: "Bring a pencil",
  };

  it("keeps what was typed through a refusal, and saves it once mended", async () => {
    const { status, text } = await teacher.post("/new-contest", { ...FORM, endsAt: "2027-11-07T01:30" });
    expect(status).toBe(422);
    for (const kept of [
      "happens twice",
      "&lt;b&gt;Form",
      "2027-11-07T01:30",
      "selected>America/New_York",
      'value="q"',
      FORM.about,
    ])
      expect(text).toContain(kept);
    expect((await teacher.post("/new-contest", FORM)).location).toBe("/contests/form/settings");
    expect(await read(FORM)).toMatchObject({
      endsAt: "2027-11-07T09:00:00.000Z",
      teamSize: 3,
      practice: false,
    });
    expect((await teacher.get("/contests/form/settings")).text).toContain("Q (sum) is public");
  });

  it("does not read an untouched time again", async () => {
    await patch(FORM, { endsAt: "2027-11-07T01:30:15-05:00" });
    await teacher.post("/contests/form/settings", { ...FORM, title: "Kept", endsAt: "2027-11-07T01:30" });
    expect(await read(FORM)).toMatchObject({ title: "Kept", endsAt: "2027-11-07T06:30:15.000Z" });
  });

  it("adds rows without saving", async () => {
    const { text } = await teacher.post("/contests/form/settings", { ...FORM, title: "Unsaved", _more: "1" });
    expect(text.match(/name="problem"/g)).toHaveLength(6);
    expect((await read(FORM)).title).toBe("Kept");
  });

  it("does not let a stale form undo a colleague's change unasked", async () => {
    const revisionIn = ({ text }) => text.match(/name="revision" value="(\w+)"/)[1];
    const path = "/contests/form/settings";
    const opened = await teacher.get(path);
    await patch(FORM, { title: "Theirs" });
    const refused = await teacher.post(path, { ...FORM, revision: revisionIn(opened) });
    expect(refused.status).toBe(409);
    expect((await read(FORM)).title).toBe("Theirs");
    expect((await teacher.post(path, { ...FORM, revision: revisionIn(refused) })).status).toBe(303);
  });

  it("lists running, upcoming and past contests, a page at a time", async () => {
    const { contests } = (await student.api("GET", "/contests")).body;
    expect(contests.map(({ phase }) => phase).join(" ")).toMatch(/^(running )+(upcoming )+(ended ?)+$/);
    const { body } = await student.api("GET", "/contests?limit=2&page=2");
    expect(body).toEqual({ contests: contests.slice(2, 4), nextPage: 3 });
    expect((await student.get("/contests")).text).toContain("You have joined");
    expect((await served.visitor().get("/contests")).text).not.toContain("You have joined");
  });
});

it("creates and lists from the command line", async () => {
  const run = (...args) =>
    assay(["contest", ...args, "--data", served.dataFolder], { env: { TZ: "Asia/Taipei" } });
  const times = ["--start", "2031/3/1 9:00", "--end", "2031/3/1 12:00"];
  const made = await run("create", "typed", ...times, "--problems", "X=sum, plain", "--entry-code", "owl");
  expect(made).toMatchObject({ status: 0, stderr: expect.stringContaining("Warning: X (sum) is public") });
  const contest = await read({ slug: "typed" });
  expect(contest).toMatchObject({ startsAt: "2031-03-01T01:00:00.000Z", entry: "code", practice: true });
  expect(lineUp(contest)).toEqual(["X sum", "B plain"]);
  expect((await run("list")).stdout).toMatch(/typed .*2031-03-01 09:00 Asia\/Taipei/);

  const change = ["set", "typed", "--end", "2031/3/1 13:00", "--no-practice", "--data", served.dataFolder];
  await assay(["contest", ...change], { env: { TZ: "America/New_York" } });
  expect(await read({ slug: "typed" })).toEqual({
    ...contest,
    endsAt: "2031-03-01T05:00:00.000Z",
    practice: false,
  });
});
