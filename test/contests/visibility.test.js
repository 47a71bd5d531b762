import { beforeAll, expect, test } from "vitest";
import { serveWithClock } from "../support/contest-site.js";
import { contestOn, enter, MINUTE } from "../support/contests.js";

let served, outsider;

beforeAll(async () => {
  served = await serveWithClock({ judges: 0 });
  await served.setProblem("sum", { hidden: true, editorialOpen: true });
  outsider = await served.account();
});

function forgetContests() {
  served.site.db.run("DELETE FROM contests");
}

async function sees(client) {
  const { body } = await client.api("GET", "/problems?search=sum");
  const { status } = await client.api("GET", "/problems/sum");
  expect(body.problems.length).toBe(status === 200 ? 1 : 0);
  return status === 200;
}

const editorial = async (client) => (await client.api("GET", "/problems/sum/editorial")).status;

test("before the start, every route treats the problem as a missing one", async () => {
  const { contest, student } = await served.running();
  served.clock.now = contest.startsAt - 1;
  await student.signIn();
  const program = { language: "c", source: "x", contest: contest.slug };
  for (const [method, path, body] of [
    ["GET", ""],
    ["GET", "/editorial"],
    ["GET", "/attachments/notes.txt"],
    ["POST", "/attempts"],
    ["POST", "/runs", { language: "c", source: "x" }],
    ["POST", "/submissions", program],
  ]) {
    const hidden = await student.api(method, `/problems/sum${path}`, body);
    const missing = await student.api(method, `/problems/nil${path}`, body);
    expect([hidden.status, JSON.stringify(hidden.body).replace("sum", "nil")]).toEqual([
      404,
      JSON.stringify(missing.body),
    ]);
  }
  const pages = ["", "/editorial", "/attachments/notes.txt", "/samples/sample-1/input"];
  const statuses = () =>
    Promise.all(pages.map(async (path) => (await student.get(`/problems/sum${path}`)).status));
  expect(await statuses()).toEqual([404, 404, 404, 404]);
  expect((await student.get("/")).text).not.toMatch(/Sum of two|arithmetic/);
  // The bar names the contest on every page, but nothing ties this problem to it.
  expect((await student.get("/problems/plain")).text).not.toMatch(
    /counts in|B\. Plain|>B<|contest&#x3D;contest/,
  );
  served.clock.now = contest.startsAt;
  expect(await statuses()).toEqual([200, 200, 200, 200]);
});

test("while it runs, only participants see it, without its tags or editorial", async () => {
  const { contest, student } = await served.running();
  expect([await sees(student), await sees(outsider), await sees(served.visitor())]).toEqual([
    true,
    false,
    false,
  ]);
  expect((await student.api("GET", "/problems/sum")).body).toMatchObject({
    contest: contest.slug,
    tags: [],
    ways: "program",
  });
  expect((await student.api("GET", "/problems?search=arithmetic")).body.problems).toEqual([]);
  expect(await editorial(student)).toBe(403);
  served.clock.now = contest.endsAt;
  expect(await sees(served.visitor())).toBe(true);
  expect((await outsider.api("GET", "/problems/sum")).body).toMatchObject({
    tags: ["arithmetic"],
    ways: "both",
  });
  expect(await editorial(student)).toBe(200);
});

test("without practice, it stays with those who took part", async () => {
  forgetContests();
  const { contest, student } = await served.running({ practice: false });
  served.clock.now = contest.endsAt;
  expect([await sees(student), await sees(outsider)]).toEqual([true, false]);
});

test("a contest to come hides what an earlier one opened", async () => {
  const { contest } = await served.running();
  served.clock.now = contest.endsAt;
  expect(await sees(outsider)).toBe(true);
  contestOn(served.site, { startsAt: contest.endsAt + MINUTE, endsAt: contest.endsAt + 2 * MINUTE });
  expect(await sees(outsider)).toBe(false);
});

test("one contestant's extra time keeps it closed for the others", async () => {
  const { contest, student } = await served.running({ ways: "both" });
  const slower = await served.account();
  served.site.db.run(
    "UPDATE participants SET extra_ms = ? WHERE id = ?",
    MINUTE,
    enter(served.site, contest, slower),
  );
  served.clock.now = contest.endsAt;
  expect([await sees(student), await sees(outsider), await editorial(student)]).toEqual([true, false, 403]);
  expect((await student.api("GET", "/problems/sum")).body.help.counterexamples).toBe(false);
  expect((await student.api("POST", "/problems/sum/attempts")).status).toBe(409);
  expect((await (await student.signIn()).get("/problems/sum")).text).toContain("Others are still competing");
  expect((await slower.api("POST", "/problems/sum/attempts")).body.contest).toBe(contest.slug);
  served.clock.now += MINUTE;
  expect([await sees(outsider), await editorial(student)]).toEqual([true, 200]);
});

test("a virtual run binds only its runner", async () => {
  const { contest } = await served.running();
  served.clock.now = contest.endsAt + MINUTE;
  const runner = await served.account();
  enter(served.site, contest, runner, { virtualStart: served.clock.now });
  expect([await editorial(runner), await editorial(outsider)]).toEqual([403, 200]);
  served.clock.now += 120 * MINUTE;
  expect(await editorial(runner)).toBe(200);
});

test("staff who take part still edit the problem's own settings", async () => {
  const { contest } = await served.running();
  const teacher = await served.account("instructor");
  enter(served.site, contest, teacher);
  const { body } = await teacher.api("PATCH", "/problems/sum", { editorialOpen: true });
  expect(body).toMatchObject({ hidden: true, ways: "both", help: { counterexamples: true } });
});
