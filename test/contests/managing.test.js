import { beforeAll, describe, expect, it } from "vitest";
import { assay } from "../support/cli.js";
import { contestOn, enter, MINUTE } from "../support/contests.js";
import { courseOn } from "../support/courses.js";
import { answer, serve } from "../support/site.js";

let now = Date.UTC(2027, 2, 1, 9);
let served;
let teacher;
let stranger;
let one;
let two;
let ten;

beforeAll(async () => {
  served = await serve({ now: () => now, submissionsPerMinute: 0 });
  teacher = await served.account("instructor", "teacher");
  stranger = await served.account("instructor", "stranger");
  [one, two, ten] = await Promise.all([1, 2, 10].map((n) => served.account("student", `student${n}`)));
  for (const client of [teacher, stranger, one]) await client.signIn();
  courseOn(served.site, { instructor: [teacher], student: [two] });
  served.site.db.run("UPDATE enrolments SET real_name = '林 Élan' WHERE user_id = ?", two.account.id);
});

/** Red has student1 and student2, and student10 is alone. */
async function contest(settings) {
  now += 200 * MINUTE;
  const made = contestOn(served.site, { ways: "both", problems: ["sum"], teamSize: 3, ...settings });
  const path = `/contests/${made.slug}`;
  const { participant } = (await one.api("POST", `${path}/participants`, { teamName: "Red" })).body;
  await two.api("POST", `${path}/participants`, { teamCode: participant.teamCode });
  enter(served.site, made, ten);
  const rows = async () => (await teacher.api("GET", `${path}/participants`)).body.rows;
  return {
    slug: made.slug,
    path,
    red: `${path}/participants/${participant.id}`,
    teamCode: participant.teamCode,
    members: async () => Object.fromEntries((await rows()).map(({ name, members }) => [name, members])),
  };
}

describe("staff find a participant", () => {
  it.each(["participants", "standings"])(
    "in the %s by a member, and by a real name that they see",
    async (list) => {
      const { path } = await contest();
      const found = async (client, search) =>
        (await client.api("GET", `${path}/${list}?${new URLSearchParams({ search })}`)).body.rows.map(
          ({ user }) => user,
        );
      for (const search of ["林", " ÉLAN ", "Student2"])
        expect(await found(teacher, search)).toEqual(["Red"]);
      expect(await found(stranger, "林")).toEqual([]);
      if (list === "standings") expect(await found(ten, "林")).toEqual([]);
    },
  );

  it("among the submissions, where a member stands for the team", async () => {
    const { slug } = await contest();
    for (const client of [one, ten]) await answer(client);
    const senders = async (client, participant) =>
      (
        await client.api("GET", `/submissions?${new URLSearchParams({ contest: slug, participant })}`)
      ).body.rows.map(({ user }) => user);
    for (const name of ["red", "student1", "student2", "林"])
      expect(await senders(teacher, name)).toEqual(["student1"]);
    expect(await senders(teacher, "student")).toEqual(["student10", "student1"]);
    expect(await senders(stranger, "林")).toEqual([]);
  });
});

describe("one member is taken out of a team", () => {
  const remove = (slug, who) => assay(["--data", served.dataFolder, "contest", "remove", slug, who]);

  it.each([
    ["page", ({ red }) => teacher.post(red, { member: "student2", confirmed: "yes" })],
    ["API", ({ red }) => teacher.api("DELETE", `${red}/members/Student2`)],
    ["command", ({ slug }) => remove(slug, "student2")],
  ])("by the %s, and the team keeps its result but not its code", async (_way, takeOut) => {
    const made = await contest();
    const { path, teamCode, members } = made;
    await answer(two);
    await takeOut(made);
    expect(await members()).toEqual({ Red: ["student1"], student10: ["student10"] });
    expect((await one.api("GET", `${path}/standings`)).body.rows[0]).toMatchObject({
      user: "Red",
      solved: 1,
    });
    expect((await two.api("POST", `${path}/participants`, { teamCode })).status).toBe(422);
  });

  it("but not a stranger or the last one; the command removes a whole team by its name", async () => {
    const { slug, red, members } = await contest();
    const status = async (name) => (await teacher.api("DELETE", `${red}/members/${name}`)).status;
    expect([await status("student10"), await status("student2"), await status("student1")]).toEqual([
      404, 200, 409,
    ]);
    await remove(slug, "red");
    expect(await members()).toEqual({ student10: ["student10"] });
  });
});

describe("a page asks before", () => {
  /** Posts a form, and gives what presses the button of the question that comes back. */
  async function asked(client, path, fields, question) {
    const { status, text } = await client.post(path, fields);
    expect([status, text.includes(question)]).toEqual([200, true]);
    const hidden = [...text.matchAll(/type="hidden" name="([a-z]+)" value="(.*?)"/g)].map((each) =>
      each.slice(1),
    );
    return () => client.post(path, { ...Object.fromEntries(hidden), confirmed: "yes" });
  }

  it.each([
    ["removing a participant", { remove: "yes" }, "Remove Red from the contest?", undefined],
    ["taking out a member", { member: "student2" }, "Take student2 out of Red?", ["student1"]],
  ])("%s", async (_what, fields, question, left) => {
    const { red, members } = await contest();
    const confirm = await asked(teacher, red, fields, question);
    expect((await members()).Red).toHaveLength(2);
    await confirm();
    expect((await members()).Red).toEqual(left);
  });

  it("leaving", async () => {
    const { path, members } = await contest();
    const confirm = await asked(one, path, { step: "leave" }, "Leave this contest?");
    expect((await members()).Red).toHaveLength(2);
    await confirm();
    expect((await members()).Red).toEqual(["student2"]);
  });

  it("ending a virtual run", async () => {
    const path = `/contests/${contestOn(served.site).slug}`;
    now += 200 * MINUTE;
    await one.post(path, { step: "start" });
    const phase = async () => (await one.api("GET", `${path}/participation`)).body.phase;
    const confirm = await asked(one, path, { step: "end" }, "End your virtual run?");
    expect(await phase()).toBe("running");
    await confirm();
    expect(await phase()).toBe("ended");
  });

  it("unfreezing", async () => {
    const path = `/contests/${contestOn(served.site, { freezesAt: now }).slug}`;
    now += 200 * MINUTE;
    const frozen = async () => (await one.api("GET", `${path}/standings`)).body.frozen;
    const confirm = await asked(teacher, `${path}/unfreeze`, {}, "Unfreeze the standings for everyone?");
    expect(await frozen()).toBe(true);
    await confirm();
    expect(await frozen()).toBe(false);
  });
});

it.each([
  ["PATCH", { extraMinutes: 0 }, { extraMinutes: "0" }],
  ["DELETE", {}, { remove: "yes", confirmed: "yes" }],
])(
  "a %s that takes back the last extra time ends the contest only when confirmed",
  async (method, body, form) => {
    const { path, red } = await contest();
    await teacher.api("PATCH", red, { extraMinutes: 30 });
    now += 100 * MINUTE;
    const phase = async () => (await teacher.api("GET", `${path}/participation`)).body.phase;
    expect((await teacher.api(method, red, body)).status).toBe(409);
    const [, confirm] = (await teacher.post(red, form)).text.match(/name="confirm" value="(.*?)"/);
    expect(await phase()).toBe("running");
    if (method === "PATCH") await teacher.post(red, { ...form, confirm });
    else await teacher.api(method, red, { confirm: true });
    expect(await phase()).toBe("ended");
  },
);

it("every page has the clock and the news of each contest that runs for its reader, once", async () => {
  const { path } = await contest();
  const other = contestOn(served.site, { problems: ["plain"], endsAt: now + 100 * MINUTE });
  enter(served.site, other, one);
  enter(served.site, contestOn(served.site, { startsAt: now + 61 * MINUTE, endsAt: now + 70 * MINUTE }), one);
  await teacher.api("POST", `${path}/announcements`, { text: "Mind the overflow" });
  const { id } = await answer(one);
  const ends = [now + 90 * MINUTE, other.endsAt];
  const clocks = (text) => [...text.matchAll(/data-until="(\d+)"/g)].map(([, at]) => Number(at)).sort();
  const pages = ["/", "/submissions", "/leaderboard", "/account", "/contests", "/missing", "/problems/sum"];
  for (const page of [...pages, `/submissions/${id}`, `${path}/standings`, `/contests/${other.slug}`]) {
    const { text } = await one.get(page);
    expect([page, clocks(text), text.split("Mind the overflow").length - 1]).toEqual([page, ends, 1]);
  }
  expect(clocks((await teacher.get(`/submissions/${id}`)).text)).toEqual([]);
  now = other.endsAt;
  expect(clocks((await one.get(`/submissions/${id}`)).text)).toEqual([]);
});
