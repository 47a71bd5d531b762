import { beforeAll, describe, expect, it } from "vitest";
import { generateAccounts } from "../../src/actions/contests/people/accounts.js";
import { setThawedAt } from "../../src/store/contests/contests.js";
import { assay } from "../support/cli.js";
import { contestOn, MINUTE } from "../support/contests.js";
import { courseOn } from "../support/courses.js";
import { answer, serve } from "../support/site.js";

let now = Date.UTC(2027, 2, 1, 9);
let served;
let teacher;
let one;
let two;
let three;

beforeAll(async () => {
  served = await serve({ now: () => now, submissionsPerMinute: 0 });
  teacher = await (await served.account("instructor", "teacher")).signIn();
  [one, two, three] = await Promise.all([1, 2, 3].map((n) => served.account("student", `student${n}`)));
  await one.signIn();
});

/** A contest some hours after the last, so that no earlier one binds anybody, with its routes. */
function contest(settings) {
  now += 300 * MINUTE;
  const made = contestOn(served.site, { ways: "both", problems: ["sum"], ...settings?.(now) });
  const path = `/contests/${made.slug}`;
  const rows = async () => (await teacher.api("GET", `${path}/participants?limit=1000`)).body.rows;
  return {
    ...made,
    path,
    rows,
    members: async () => Object.fromEntries((await rows()).map(({ user, members }) => [user, members])),
    join: (client, body) => client.api("POST", `${path}/participants`, body),
    leave: (client) => client.api("DELETE", `${path}/participation`),
    add: (list) => teacher.api("POST", `${path}/participants/list`, { list }),
    change: (id, body) => teacher.api("PATCH", `${path}/participants/${id}`, body),
  };
}

const statusOf = async (asked) => (await asked).status;
const inTeams = () => ({ teamSize: 2 });

describe("joining", () => {
  it("takes no body, is harmless twice, makes staff guests, and stops at the end", async () => {
    const { join, rows, endsAt, path } = contest();
    const first = await join(one);
    expect(first).toMatchObject({
      status: 201,
      body: { phase: "running", participant: { user: "student1" } },
    });
    expect((await join(one)).body).toEqual(first.body);
    await teacher.post("/account/view", { as: "student" });
    await teacher.post(path);
    await teacher.post("/account/view", { as: "staff" });
    now = endsAt;
    expect(await statusOf(join(two))).toBe(409);
    expect(await statusOf(join(one))).toBe(201);
    expect((await rows()).map(({ user, guest }) => `${user} ${guest}`)).toEqual([
      "student1 false",
      "teacher true",
    ]);
  });

  it("limits guesses at the code for one account alone, and shows it only to staff", async () => {
    const { join, path } = contest(() => ({ entry: "code", entryCode: "ABCD-2345" }));
    expect((await one.get(path)).text).not.toContain("ABCD");
    expect((await teacher.get(path)).text).toContain("ABCD-2345");
    expect(await statusOf(join(one))).toBe(422);
    for (let guess = 0; guess < 5; guess++) expect(await statusOf(join(one, { code: "no" }))).toBe(422);
    expect(await statusOf(join(one, { code: "ABCD-2345" }))).toBe(429);
    expect(await statusOf(join(two, { code: " abcd ２345" }))).toBe(201);
    now += MINUTE;
    expect(await statusOf(join(one, { code: "ABCD-2345" }))).toBe(201);
  });

  it("admits only the listed to a contest by list", async () => {
    const { join, add, leave } = contest(() => ({ entry: "list" }));
    expect(await statusOf(join(one))).toBe(403);
    await add("student1");
    expect(await statusOf(join(one))).toBe(201);
    expect(await statusOf(leave(one))).toBe(409);
  });

  it("fills a team by its code up to its size, and drops it with its last member", async () => {
    const { join, leave, members } = contest(inTeams);
    const { teamCode } = (await join(one, { teamName: " Red  Team " })).body.participant;
    expect(await statusOf(join(teacher, { teamCode }))).toBe(409);
    await join(two, { teamCode });
    expect(await statusOf(join(three, { teamCode }))).toBe(409);
    expect(await members()).toEqual({ "Red Team": ["student1", "student2"] });
    await leave(one);
    expect(await members()).toEqual({ "Red Team": ["student2"] });
    await leave(two);
    expect(await members()).toEqual({});
  });

  it("lets no name pass for another", async () => {
    const { join, path } = contest(inTeams);
    await join(two, { teamName: "Red" });
    for (const teamName of ["red", "Ｒｅｄ", "R\u200bed", "STUDENT3", "student\u00ad3"])
      expect(await statusOf(join(one, { teamName })), teamName).toBe(409);
    for (const teamName of ["\u200b", "\u202edeR", "x".repeat(81)])
      expect(await statusOf(join(one, { teamName })), teamName).toBe(422);
    expect(await statusOf(join(await served.account("student", "red")))).toBe(409);
    expect((await one.post(path, { teamName: "RED" })).text).toContain('value="RED"');
  });

  it("keeps whoever has submitted, even once disabled", async () => {
    const { join, leave, path } = contest();
    const student = await served.account("student", "leaver");
    const { id } = (await join(student)).body.participant;
    await answer(student);
    expect(await statusOf(leave(student))).toBe(409);
    expect(await statusOf(teacher.api("DELETE", `${path}/participants/${id}`))).toBe(409);
    await teacher.api("PATCH", "/users/leaver", { disabled: true });
    expect((await one.api("GET", `${path}/standings`)).body.rows).toMatchObject([
      { user: "leaver", solved: 1 },
    ]);
  });
});

describe("the overview", () => {
  it("gives times and rules at once, the problems from the start, and the reader's own results", async () => {
    const { path, join, startsAt, slug } = contest((at) => ({
      startsAt: at + MINUTE,
      timeZone: "Asia/Taipei",
      about: "**Welcome** <script>",
    }));
    await join(one);
    const before = (await one.get(path)).text;
    const inTaipei = new Date(startsAt + 480 * MINUTE).toISOString().slice(0, 16).replace("T", " ");
    expect(before).toContain(`${inTaipei} Asia/Taipei`);
    expect(before).toContain("<strong>Welcome</strong> &lt;script&gt;");
    expect(before).not.toContain("/problems/sum");
    now = startsAt;
    await answer(one);
    const during = (await one.get(path)).text;
    expect(during).toContain(`/problems/sum?contest&#x3D;${slug}`);
    expect(during).toContain(">Solved<");
    expect((await served.visitor().get(path)).text).not.toContain(">Solved<");
  });

  it("tells no result that the format hides", async () => {
    const { path, join } = contest(() => ({ scoring: "oi" }));
    await join(one);
    const { body: attempt } = await one.api("POST", "/problems/sum/attempts");
    const { body } = await one.api("POST", `/attempts/${attempt.id}/answers`, {
      outputs: { [attempt.inputs[0].name]: "wrong" },
    });
    await expect
      .poll(async () => (await teacher.api("GET", `/submissions/${body.id}`)).body.status)
      .toBe("done");
    expect((await one.get(path)).text).toContain(">Result pending<");
  });
});

describe("a pasted list", () => {
  it.each([
    "student1\nstudent2",
    "\ufeffUsername\r\nSTUDENT1\r\n\r\nstudent2\r\nstudent1",
    '"student1"; student2,',
    "student1、student2",
    "student1\tstudent2",
  ])("of people reads %j", async (list) => {
    const { add, members } = contest();
    expect((await add(list)).body).toEqual({ added: 2 });
    expect(await members()).toEqual({ student1: ["student1"], student2: ["student2"] });
  });

  it.each([
    "Red, too: student1 student2\nstudent3",
    "Team\tMember 1\tMember 2\nRed, too\tstudent1\tstudent2\nstudent3\t\t",
    '"Red, too",student1,student2\r\n,,\r\nstudent3,,',
    "Red, too：student1\nred, TOO: student2\nstudent3",
  ])("of teams reads %j", async (list) => {
    const { add, members } = contest(inTeams);
    await add(list);
    expect(await members()).toEqual({ "Red, too": ["student1", "student2"], student3: ["student3"] });
  });

  it("with faults names each line, adds nobody and keeps the text", async () => {
    const { path, rows } = contest(inTeams);
    const list = "Pink: student1\n\nBlue: nobody\nGreen: student1";
    const { status, text } = await teacher.post(`${path}/participants`, { list });
    expect(status).toBe(422);
    expect(text).toContain(
      "Line 3: There is no account named nobody.\nLine 4: student1 already takes part as Pink.",
    );
    expect(text).toContain(`${list}</textarea>`);
    expect(await rows()).toEqual([]);
  });
});

describe("a course", () => {
  const addCourse = ({ path }, { slug }) =>
    teacher.api("POST", `${path}/participants/course`, { course: slug });

  it("enters its students once, and not its staff", async () => {
    const course = courseOn(served.site, { instructor: [teacher], assistant: [three], student: [one, two] });
    const made = contest();
    await made.join(one);
    expect((await addCourse(made, course)).body).toEqual({ added: 1 });
    expect((await addCourse(made, course)).body).toEqual({ added: 0 });
    expect(await made.members()).toEqual({ student1: ["student1"], student2: ["student2"] });
  });

  it("is offered to its instructors alone", async () => {
    const taught = courseOn(served.site, { instructor: [teacher], student: [one] });
    const assisted = courseOn(served.site, { assistant: [teacher], student: [two] });
    const foreign = courseOn(served.site, { student: [three] });
    const made = contest();
    const page = `${made.path}/participants`;
    const { text } = await teacher.get(page);
    const offered = [taught, assisted, foreign].map(({ slug }) => text.includes(`<option value="${slug}"`));
    expect(offered).toEqual([true, false, false]);
    expect(await statusOf(addCourse(made, assisted))).toBe(403);
    expect(await statusOf(addCourse(made, foreign))).toBe(404);
    expect(await statusOf(teacher.post(page, { course: foreign.slug }))).toBe(404);
    expect(await statusOf(teacher.post(page, { course: taught.slug }))).toBe(303);
    expect(await made.members()).toEqual({ student1: ["student1"] });
  });

  it("is refused after the end, and stays chosen", async () => {
    const { slug } = courseOn(served.site, { instructor: [teacher], student: [one] });
    const { path, endsAt, rows } = contest();
    now = endsAt;
    const { status, text } = await teacher.post(`${path}/participants`, { course: slug });
    expect([status, text.match(/role="alert"/g).length, await rows()]).toEqual([409, 1, []]);
    expect(text).toContain(`<option value="${slug}" selected>`);
  });

  it("follows the teams on the command line, all or none", async () => {
    const student = await Promise.all([1, 2, 3].map((n) => served.account("student", `pupil${n}`)));
    const course = courseOn(served.site, { student });
    const { slug, members } = contest(() => ({ teamSize: 2, endsAt: Date.UTC(9000) }));
    const add = (...args) => assay(["contest", "add", slug, ...args, "--data", served.dataFolder]);
    expect((await add("pupil1", "--course", "missing")).status).toBe(2);
    expect(await add("Teal: pupil1, pupil2", "--course", course.title)).toEqual({
      status: 0,
      stdout: "Added 3 people.\n",
      stderr: "",
    });
    expect((await add("--course", course.slug)).stdout).toBe("Added 0 people.\n");
    expect(await members()).toEqual({ Teal: ["pupil1", "pupil2"], pupil3: ["pupil3"] });
  });
});

describe("extra time", () => {
  it("is bounded and logged, and cannot be taken back once used", async () => {
    const { join, change, endsAt, path } = contest();
    const { id } = (await join(one)).body.participant;
    for (const extraMinutes of [-1, 0.5, 1441])
      expect(await statusOf(change(id, { extraMinutes }))).toBe(422);
    await change(id, { extraMinutes: 10 });
    expect(JSON.stringify((await teacher.api("GET", "/audit?limit=1")).body)).toContain("student1 to 10 min");
    now = endsAt + 5 * MINUTE;
    expect((await one.api("GET", `${path}/participation`)).body.phase).toBe("running");
    await answer(one);
    expect(await statusOf(change(id, { extraMinutes: 5 }))).toBe(409);
    expect(await statusOf(change(id, { extraMinutes: 6 }))).toBe(200);
  });

  it("reopens a frozen contest with a warning, and never one whose results are out", async () => {
    const { id: contestId, join, change, endsAt, path } = contest((at) => ({ freezesAt: at }));
    const { id } = (await join(one)).body.participant;
    now = endsAt + MINUTE;
    expect((await teacher.get(`${path}/participants/${id}`)).text).toContain("reopens it");
    expect(await statusOf(change(id, { extraMinutes: 2 }))).toBe(200);
    now += MINUTE;
    setThawedAt(served.site.db, contestId, now);
    expect(await statusOf(change(id, { extraMinutes: 30 }))).toBe(409);
    const { body } = await change(id, { extraMinutes: 2, guest: true, organization: "School 1" });
    expect(body).toMatchObject({ guest: true, organization: "School 1" });
    expect(await statusOf(contest().change(id, { guest: false }))).toBe(404);
  });
});

describe("generated accounts", () => {
  it("skip taken names, are entered, and sign in with a password that is stored nowhere", async () => {
    const { path, rows } = contest();
    await teacher.api("POST", `${path}/accounts`, { count: 1 });
    const { location } = await teacher.post(`${path}/accounts`, {
      prefix: "team",
      teams: "Team 1\tSchool 1\n<Blue>",
    });
    const { text } = await teacher.get(location);
    const [username, password] = [...text.matchAll(/<samp>(.*?)</g)].map(([, shown]) => shown);
    expect(text).toContain(served.url + path);
    expect(text).toContain("&lt;Blue&gt;");
    expect(await rows()).toMatchObject([
      { user: "team01" },
      { user: "Team 1", members: ["team02"], organization: "School 1" },
      { user: "<Blue>", members: ["team03"] },
    ]);
    expect(await statusOf(served.visitor().post("/sign-in", { username, password }))).toBe(303);
    for (const table of ["users", "sessions", "audit_log"])
      expect(JSON.stringify(served.site.db.all(`SELECT * FROM ${table}`))).not.toContain(password);
  });

  it.each([{}, { count: 501 }, { count: 1, teams: "A" }, { teams: "A\na" }, { count: 1, prefix: "a b" }])(
    "are not made from %j",
    async (order) => {
      const { path, rows } = contest();
      expect(await statusOf(teacher.api("POST", `${path}/accounts`, order))).toBe(422);
      expect(await rows()).toEqual([]);
    },
  );

  it("are not made for someone who has stopped waiting", async () => {
    const { slug, rows } = contest();
    const disconnected = new AbortController();
    const making = generateAccounts(
      served.site,
      teacher.account,
      slug,
      { prefix: "t", count: 2 },
      disconnected.signal,
    );
    disconnected.abort(new Error("left"));
    await expect(making).rejects.toThrow("left");
    expect(await rows()).toEqual([]);
  });

  it("come from the command line too", async () => {
    const { slug, members } = contest(() => ({ endsAt: Date.UTC(9000) }));
    const command = [
      "--data",
      served.dataFolder,
      "contest",
      "accounts",
      slug,
      "--prefix",
      "t",
      "--teams",
      "-",
    ];
    expect((await assay(command, { stdin: "Team name\r\nGold\r\n" })).stdout).toMatch(
      /^t01\t\w{4}-\w{4}-\w{4}\tGold\n$/,
    );
    expect(await members()).toEqual({ Gold: ["t01"] });
  });
});

it("enters, adjusts and removes participants from the command line", async () => {
  const { slug } = contest(() => ({ teamSize: 2 }));
  const run = (name, ...args) => assay(["contest", name, slug, ...args, "--data", served.dataFolder]);
  expect((await run("add", "Red Team: student1, student2", "student3")).stdout).toBe("Added 3 people.\n");
  await run("adjust", "student2", "--extra-minutes", "15", "--guest");
  await run("remove", "student3");
  expect(JSON.parse((await run("people", "--json")).stdout).rows).toMatchObject([
    { name: "Red Team", members: ["student1", "student2"], guest: true, extraMinutes: 15 },
  ]);
});

describe("a virtual run", () => {
  it("waits for the results, runs on its own clock, ends early, and happens once", async () => {
    const { id, path, join, endsAt } = contest((at) => ({ freezesAt: at }));
    const start = (client) => client.api("POST", `${path}/virtual`);
    await join(one);
    expect(await statusOf(start(two))).toBe(409);
    now = endsAt;
    expect(await statusOf(start(two))).toBe(409);
    setThawedAt(served.site.db, id, now);
    expect(await statusOf(start(one))).toBe(409);
    const { body } = await start(two);
    expect(body).toMatchObject({ phase: "running", endsAt: new Date(now + 120 * MINUTE).toISOString() });
    now += MINUTE;
    expect((await start(two)).body).toEqual(body);
    const ended = await two.api("POST", `${path}/virtual/end`);
    expect(ended.body).toMatchObject({ phase: "ended", endsAt: new Date(now).toISOString() });
    expect(await statusOf(start(two))).toBe(409);
    expect(await statusOf(one.api("POST", `${path}/virtual/end`))).toBe(409);
  });

  it("needs problems that are open for practice", async () => {
    await teacher.api("PATCH", "/problems/plain", { hidden: true });
    const { path } = contest((at) => ({ endsAt: at, practice: false, problems: ["sum", "plain"] }));
    expect(await statusOf(two.api("POST", `${path}/virtual`))).toBe(409);
    expect((await one.get(path)).text).toContain("not all of its problems are open");
  });
});
