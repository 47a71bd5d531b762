import { beforeAll, describe, expect, test } from "vitest";
import { DEFAULT_HELP } from "../../src/rules/judging/help.js";
import { JUDGE_ERROR } from "../../src/rules/judging/programs.js";
import { sourcesOn } from "../../src/store/courses/grades.js";
import { programsOn } from "../../src/store/courses/similarity.js";
import { problemBySlug } from "../../src/store/problems/problems.js";
import { refreshBestScore } from "../../src/store/submissions/best-scores.js";
import { insertResult } from "../../src/store/submissions/submissions.js";
import { serveWithClock } from "../support/contest-site.js";
import { contestOn, enter, MINUTE } from "../support/contests.js";
import { assignmentOn, courseOn } from "../support/courses.js";
import { storeProgram } from "../support/hidden-results.js";
import { describeWithLanguages } from "../support/programs.js";
import { answer, explained, judged, submitProgram } from "../support/site.js";

const RIGHT = "print(sum(map(int, input().split())))";
const WRONG = "print(-12345)";
let served, site, clock;

beforeAll(async () => {
  served = await serveWithClock({ languages: ["python3"] });
  ({ site, clock } = served);
});

const get = async (client, path) => (await client.api("GET", path)).body;
const send = (client, source, contest, slug = "sum") =>
  client.api("POST", `/problems/${slug}/submissions`, {
    language: "python3",
    source,
    contest: contest?.slug,
  });
const rowIn = async ({ slug }, client) => (await get(client, `/contests/${slug}/standings`)).me.row;
const pastContest = (settings) =>
  contestOn(site, { startsAt: clock.now - 900 * MINUTE, endsAt: clock.now - 800 * MINUTE, ...settings });

test("IOI's sum of groups is the score on the problem's page and in the list, afterwards too", async () => {
  const { contest, student, participantId } = await served.running({ scoring: "ioi" });
  const { id: problemId, versionId } = problemBySlug(site.db, "sum");
  for (const scores of [
    [20, 0],
    [0, 80],
  ]) {
    const id = await storeProgram(site, student, "sum", { participantId });
    const groups = scores.map((score, index) => ({ name: `group${index}`, score }));
    const result = { ...JUDGE_ERROR, verdict: "WA", score: Math.max(...scores), groups };
    insertResult(site.db, id, { result, versionId, createdAt: clock.now });
  }
  refreshBestScore(site.db, student.account.id, problemId);
  await student.signIn();
  for (clock.now of [clock.now, contest.endsAt]) {
    expect((await rowIn(contest, student)).score).toBe(100);
    expect((await get(student, "/problems/sum")).score).toBe(100);
    expect((await student.get("/?progress=solved")).text).toContain('href="/problems/sum"');
  }
  expect((await student.api("GET", "/problems/sum/editorial")).status).toBe(200);
});

describeWithLanguages(["python3"])("a problem in a live contest", () => {
  describe("gives those outside it", () => {
    test("no help that contestants lack, from the start until the last extra time is up", async () => {
      clock.now += 300 * MINUTE;
      await served.setProblem("sum", { editorialOpen: true });
      const second = await served.account();
      const mistaken = await answer(second, "sum", () => "-1");
      await answer(second);
      const { id } = await submitProgram(second, "python3", WRONG);
      await explained(second, id);
      const contest = contestOn(site, { startsAt: clock.now + 1 });
      const slow = enter(site, contest, await served.account());
      site.db.run("UPDATE participants SET extra_ms = ? WHERE id = ?", MINUTE, slow);
      const visitor = served.visitor();
      const program = { language: "python3", source: WRONG, input: "2 3\n" };
      const help = async () => [
        (await visitor.api("GET", "/problems/sum/editorial")).status === 200,
        (await second.api("GET", "/problems/sum/editorial")).status === 200,
        (await get(visitor, "/problems/sum")).tags.length > 0,
        (await get(visitor, "/problems?search=arithmetic")).problems.some(({ slug }) => slug === "sum"),
        "counterexample" in (await judged(second, id)),
        "answer" in (await second.api("POST", "/problems/sum/runs", program)).body.inputs[0],
        (await judged(second, mistaken.id)).tests.some(({ difference }) => difference),
      ];
      const seen = [];
      for (clock.now of [clock.now, contest.startsAt, contest.endsAt + MINUTE - 1, contest.endsAt + MINUTE])
        seen.push(await help());
      expect(seen).toEqual([true, false, false, true].map((open) => Array(7).fill(open)));
    });

    test("the help that the contest allows, and says why the rest is closed", async () => {
      await served.running({ help: DEFAULT_HELP });
      const second = await (await served.account()).signIn();
      const { id } = await submitProgram(second, "python3", WRONG);
      expect((await explained(second, id)).counterexample.actual).toContain("-12345");
      expect((await second.get("/problems/sum")).text).toContain("This problem is in a running contest");
    });
  });

  test("that is frozen has its results pending in a second one, until it is unfrozen", async () => {
    const { contest: open, student } = await served.running();
    const frozen = contestOn(site, { freezesAt: clock.now, endsAt: clock.now + MINUTE });
    enter(site, frozen, student);
    const [teacher, visitor] = [await served.account("instructor"), served.visitor()];
    const solved = async (client) => (await get(client, `/contests/${open.slug}/standings`)).rows[0].solved;
    await send(student, RIGHT, frozen);
    await expect.poll(() => solved(teacher), { timeout: 60_000 }).toBe(1);
    expect([await solved(visitor), (await rowIn(open, student)).solved]).toEqual([0, 1]);
    clock.now = frozen.endsAt;
    await judged(student, (await send(student, "print(input())", open, "plain")).body.id);
    expect([await solved(visitor), await solved(teacher)]).toEqual([1, 2]);
    await teacher.api("POST", `/contests/${frozen.slug}/unfreeze`);
    expect(await solved(visitor)).toBe(2);
  });

  describe("cannot be tried for free", () => {
    test("in a new virtual run", async () => {
      const { contest, student } = await served.running({ problems: ["sum"] });
      const start = (old) => student.api("POST", `/contests/${old.slug}/virtual`);
      const old = pastContest();
      const { status, body } = await start(old);
      expect([status, body.error.message]).toEqual([409, expect.stringContaining(contest.title)]);
      expect((await start(pastContest({ problems: ["plain"] }))).status).toBeLessThan(300);
      clock.now = contest.endsAt;
      expect((await start(old)).status).toBeLessThan(300);
    });

    test.each(["icpc", "oi"])(
      "in an %s virtual run begun earlier, which keeps its other problems",
      async (scoring) => {
        const { contest, student } = await served.running({ problems: ["sum"] });
        const old = pastContest({ scoring });
        enter(site, old, student, { virtualStart: contest.startsAt - 1 });
        const { status, body } = await send(student, WRONG, old);
        expect([status, body.error.message]).toEqual([409, expect.stringContaining(contest.title)]);
        expect(await submitProgram(student, "python3", WRONG)).toMatchObject({
          contest: contest.slug,
          verdict: "WA",
        });
        expect((await send(student, WRONG, old, "plain")).body.contest).toBe(old.slug);
      },
    );

    test.each(["icpc", "ioi"])("in a second live %s contest", async (scoring) => {
      const { contest, student } = await served.running();
      const other = contestOn(site, { scoring, endsAt: clock.now + MINUTE });
      enter(site, other, student);
      expect((await (await student.signIn()).get("/problems/sum")).text).toContain(`“${contest.title}” too`);
      await send(student, WRONG, other);
      await send(student, RIGHT);
      await expect
        .poll(() => rowIn(contest, student), { timeout: 60_000 })
        .toMatchObject({ solved: 1, penalty: 50 });
      await expect.poll(() => rowIn(other, student), { timeout: 60_000 }).toMatchObject({ solved: 1 });
      await send(student, WRONG, other);
      expect((await get(student, `/submissions?contest=${contest.slug}`)).rows).toHaveLength(2);
    });

    test("with a second contest's inputs", async () => {
      const { contest, student } = await served.running({ ways: "both" });
      const other = contestOn(site, { scoring: "ioi", ways: "both", endsAt: clock.now + MINUTE });
      enter(site, other, student);
      await expect(answer(student)).rejects.toThrow(contest.title);
      await judged(student, (await send(student, RIGHT, contest)).body.id);
      expect(await answer(student)).toMatchObject({ contest: other.slug, verdict: "AC" });
    });

    test("as homework, where a program that counts in two contests is one try and one source", async () => {
      const { contest, student } = await served.running();
      const course = courseOn(site, { student: [student] });
      const assignment = assignmentOn(site, course, { tries: 2, opensAt: clock.now });
      enter(site, contestOn(site), student);
      expect((await submitProgram(student, "python3", WRONG)).contest).toBe(contest.slug);
      expect(sourcesOn(site.db, assignment)).toHaveLength(1);
      expect(programsOn(site.db, assignment, problemBySlug(site.db, "sum").id)).toHaveLength(1);
      clock.now = contest.endsAt;
      expect(await submitProgram(student, "python3", RIGHT)).toMatchObject({ verdict: "AC" });
      expect((await send(student, RIGHT)).status).toBe(409);
    });
  });
});
