import { beforeAll, expect, test } from "vitest";
import { insertMember } from "../../src/store/contests/participants.js";
import { serveWithClock } from "../support/contest-site.js";
import { contestOn, enter } from "../support/contests.js";
import { answer, judged, sumOf } from "../support/site.js";

let served, teacher;

beforeAll(async () => {
  served = await serveWithClock({ submissionsPerMinute: 1000 });
  teacher = await served.account("instructor");
});

const open = async (client) => (await client.api("POST", "/problems/sum/attempts")).body;
const send = (client, { id }, outputs) => client.api("POST", `/attempts/${id}/answers`, { outputs });

async function rightOutputs(client, { id, inputs }) {
  const outputs = {};
  for (const { name } of inputs)
    outputs[name] = sumOf((await client.api("GET", `/attempts/${id}/inputs/${name}`)).body);
  return outputs;
}

test("nothing passes between practice and a contest", async () => {
  const { contest, student } = await served.running({ scoring: "ioi", ways: "both" });
  served.clock.now = contest.startsAt - 1;
  await answer(student, "sum", (text, { group }) => (group === "2-small" ? sumOf(text) : undefined));
  const practice = await open(student);
  const outputs = await rightOutputs(student, practice);

  served.clock.now = contest.startsAt;
  expect((await send(student, practice, outputs)).status).toBe(409);
  const own = await open(student);
  expect([own.contest, own.inputs.length, practice.inputs.length]).toEqual([contest.slug, 5, 3]);
  expect(await rightOutputs(student, own)).not.toMatchObject(outputs);
  const result = await answer(student, "sum", (text, { group }) =>
    group === "3-full" ? sumOf(text) : undefined,
  );
  expect(result).toMatchObject({ contest: contest.slug, score: 60 });

  served.clock.now = contest.endsAt;
  expect((await send(student, own, await rightOutputs(student, own))).status).toBe(409);
  expect(await open(student)).toEqual(practice);
});

test("answers that name a contest count there, or are refused", async () => {
  const { contest, student } = await served.running({ scoring: "ioi", ways: "both" });
  const [other, unjoined] = [1, 2].map(() => contestOn(served.site, { scoring: "ioi", ways: "both" }));
  enter(served.site, other, student);
  const attempt = await open(student);
  const outputs = await rightOutputs(student, attempt);
  const sendTo = ({ slug }) =>
    student.api("POST", `/attempts/${attempt.id}/answers`, { outputs, contest: slug });
  expect([(await sendTo(other)).status, (await sendTo(unjoined)).status]).toEqual([409, 403]);
  expect((await sendTo(contest)).body.contest).toBe(contest.slug);
});

test("a team shares one attempt, which no one else can reach", async () => {
  const { student, participantId } = await served.running(
    { ways: "both", teamSize: 2 },
    { teamName: "Team" },
  );
  const mate = await served.account();
  insertMember(served.site.db, participantId, mate.account.id);
  const attempt = await open(student);
  expect((await open(mate)).id).toBe(attempt.id);
  expect((await send(await served.account(), attempt, { "2-small-1": "0" })).status).toBe(404);
  const { body } = await send(mate, attempt, await rightOutputs(student, attempt));
  expect((await judged(mate, body.id)).verdict).toBe("AC");
  expect((await student.api("GET", "/problems/sum")).body.score).toBe(100);
});

test("ICPC refuses an unfinished submission, so that it costs no try", async () => {
  const { student } = await served.running({ ways: "both" });
  const attempt = await open(student);
  const { "3-full-2": _, ...some } = await rightOutputs(student, attempt);
  const { status, body } = await send(student, attempt, some);
  expect([status, JSON.stringify(body)]).toEqual([422, expect.stringContaining("3-full-2")]);
});

test("where results are hidden, the attempt never changes, and the latest outputs count", async () => {
  const { student } = await served.running({ scoring: "oi", ways: "both" });
  await student.signIn();
  const attempt = await open(student);
  const right = await rightOutputs(student, attempt);
  const scoreOf = async (outputs) =>
    (await judged(teacher, (await send(student, attempt, outputs)).body.id)).score;
  const seen = async () => [
    await open(student),
    await rightOutputs(student, attempt),
    (await student.api("GET", "/problems")).body,
    (await student.get("/problems/sum?way=answers")).text.match(/<main[\s\S]*<\/main>/)[0],
  ];
  expect(await scoreOf(right)).toBe(100);
  const afterRight = await seen();
  expect(afterRight[0]).toEqual(attempt);
  expect(afterRight[3].match(/>Sent</g)).toHaveLength(5);
  for (let count = 0; count < 4; count++) expect(await scoreOf({ "3-full-1": "0.5" })).toBe(40);
  expect(await seen()).toEqual(afterRight);
  expect(await scoreOf({ "3-full-1": right["3-full-1"] })).toBe(100);
});

test("a virtual run is judged on the contest's version, and practice on the newest", async () => {
  const { contest, student } = await served.running({ ways: "both" });
  served.clock.now = contest.endsAt;
  const added = await teacher.api("POST", "/problems/sum/tests", { input: "123 456\n" });
  expect(added.status).toBeLessThan(300);
  const runner = await served.account();
  enter(served.site, contest, runner, { virtualStart: served.clock.now });
  expect([(await answer(runner)).version, (await answer(student)).version]).toEqual([1, 2]);
});

async function published(...tests) {
  const { slug } = (await teacher.api("POST", "/problems", { title: "Twice" })).body;
  const call = (method, path, body) => teacher.api(method, `/problems/${slug}${path}`, body);
  for (const test of tests) await call("POST", "/tests", test);
  await call("PATCH", "", { hidden: false });
  return { slug, call };
}

test.each(["ioi", "oi"])(
  "in %s, outputs are rescored while the contest runs, and later on request",
  async (scoring) => {
    const { slug, call } = await published(
      { name: "a", input: "1", answer: "2" },
      { name: "b", input: "2", answer: "5" },
    );
    await call("PATCH", "/edit/judging", { outputOnly: true });
    const { contest, student } = await served.running({ scoring, ways: "both", problems: [slug] });
    const attempt = (await student.api("POST", `/problems/${slug}/attempts`)).body;
    const { id } = (await send(student, attempt, { a: "2", b: "4" })).body;
    const scores = async () => [
      (await judged(teacher, id)).score,
      (await teacher.api("GET", `/contests/${contest.slug}/standings`)).body.rows[0].score,
    ];
    expect(await scores()).toEqual([0, 0]);
    await call("DELETE", "/tests/b");
    await call("POST", "/tests", { name: "mended", input: "2", answer: "4" });
    expect(await scores()).toEqual([100, 100]);

    served.clock.now = contest.endsAt;
    await call("POST", "/tests", { name: "c", input: "3", answer: "6" });
    expect(await scores()).toEqual([100, 100]);
    await teacher.api("POST", `/contests/${contest.slug}/rejudge`, {});
    expect(await scores()).toEqual([0, 0]);
  },
);

test("a problem with no inputs to answer offers no download", async () => {
  const { slug } = await published({ input: "1", answer: "2", visibility: "secret" });
  const student = await (await served.account()).signIn();
  const { text } = await student.get(`/problems/${slug}?way=answers`);
  expect(text).toContain("has no inputs to answer");
  expect(text).not.toMatch(/Download \d+ input/);
});
