import { beforeAll, expect, test } from "vitest";
import { DEFAULT_HELP } from "../../src/rules/judging/help.js";
import { awaitsExplanation } from "../../src/store/judging/jobs.js";
import { submissionById } from "../../src/store/submissions/submissions.js";
import { assay } from "../support/cli.js";
import { serveWithClock } from "../support/contest-site.js";
import { contestOn, enter, MINUTE } from "../support/contests.js";
import { folderWith } from "../support/folders.js";
import { describeWithLanguages } from "../support/programs.js";
import { answer, explained, judged, submitProgram } from "../support/site.js";

const RIGHT = "print(sum(map(int, input().split())))";
const WRONG = "print(-12345)";

describeWithLanguages(["python3", "c"])("programs in a contest", () => {
  let served;
  const send = (client, more, slug = "sum") =>
    client.api("POST", `/problems/${slug}/submissions`, { language: "python3", source: RIGHT, ...more });
  const participantOf = ({ body }) => submissionById(served.site.db, body.id).participantId;

  beforeAll(async () => {
    served = await serveWithClock({ languages: ["python3", "c"] });
  });

  test("the moment of submission decides, and the contest need not be named", async () => {
    const { contest, student, participantId } = await served.running();
    served.clock.now = contest.endsAt - 1;
    const last = await send(student);
    served.clock.now = contest.endsAt;
    const late = await send(student);
    expect([last.body.contest, participantOf(last)]).toEqual([contest.slug, participantId]);
    expect([late.body.contest, participantOf(late)]).toEqual([undefined, null]);
    expect(await judged(student, last.body.id)).toMatchObject({ verdict: "AC", contest: contest.slug });
  });

  test("a problem opened from a contest warns whoever has not joined", async () => {
    const { contest, student } = await served.running();
    const warns = async (client) =>
      (await (await client.signIn()).get(`/problems/sum?contest=${contest.slug}`)).text.includes(
        "not joined",
      );
    expect([await warns(await served.account()), await warns(student)]).toEqual([true, false]);
  });

  test("of two contests, the first to end takes it unless the other is named", async () => {
    const { contest, student } = await served.running();
    const shorter = contestOn(served.site, { endsAt: served.clock.now + MINUTE });
    enter(served.site, shorter, student);
    expect((await send(student)).body.contest).toBe(shorter.slug);
    const path = `${folderWith({ "sum.py": RIGHT })}/sum.py`;
    const env = { ASSAY_SERVER: served.url, ASSAY_TOKEN: student.token };
    const { status, stderr } = await assay(["submit", "sum", path, "--contest", contest.slug], { env });
    expect([status, stderr]).toEqual([0, `Entered in the contest ${contest.slug}.\n`]);
  });

  test("a named contest that cannot take it says why", async () => {
    const { contest, student } = await served.running({ problems: ["sum"] });
    const why = async (client, slug, problem) => {
      const { status, body } = await send(client, { contest: slug }, problem);
      return `${status} ${JSON.stringify(body)}`;
    };
    expect(await why(student, "nil")).toMatch(/^422 .*nil/);
    expect(await why(await served.account(), contest.slug)).toMatch(/^403 .*not joined/);
    expect(await why(student, contest.slug, "plain")).toMatch(/^422 .*does not have/);
    served.clock.now = contest.startsAt - 1;
    expect(await why(student, contest.slug, "plain")).toMatch(/^409 .*not started/);
    served.clock.now = contest.endsAt;
    expect(await why(student, contest.slug)).toMatch(/^409 .*is over/);
  });

  test("a form sent after the end is refused, and its program comes back", async () => {
    const { contest, student } = await served.running();
    const { text } = await (await student.signIn()).get("/problems/sum");
    expect(text).toContain(`name="contest" value="${contest.slug}"`);
    expect(text).toContain("A. Sum of two");
    expect(text).toContain(`/problems/plain?contest`);
    served.clock.now = contest.endsAt;
    const form = { language: "python3", source: "print(424242)", contest: contest.slug };
    const refused = await student.post("/problems/sum/submissions", form);
    expect(refused.status).toBe(409);
    expect(refused.text).toMatch(/print\(424242\)[\s\S]*is over/);
    expect((await student.api("GET", "/submissions")).body.rows).toEqual([]);
  });

  test("its languages and ways bind submitting and Run", async () => {
    const { student } = await served.running({ languages: ["c"] });
    expect((await student.api("GET", "/problems/sum")).body.languages).toEqual(["c"]);
    expect((await send(student)).status).toBe(422);
    expect(
      (await student.api("POST", "/problems/sum/runs", { language: "python3", source: RIGHT })).status,
    ).toBe(422);
    expect((await student.api("POST", "/problems/sum/attempts")).status).toBe(409);
    const answering = await served.running({ ways: "answers" });
    expect((await send(answering.student)).status).toBe(409);
  });

  test("help that practice had earned is closed until the end", async () => {
    const { contest, student } = await served.running();
    served.clock.now = contest.startsAt - 1;
    await answer(student);
    const { id } = await submitProgram(student, "python3", WRONG);
    await explained(student, id);
    const help = async () => {
      const run = await student.api("POST", "/problems/sum/runs", {
        language: "python3",
        source: WRONG,
        input: "2 3\n",
      });
      return [
        "counterexample" in (await judged(student, id)),
        run.body.inputs[0].answer?.text.trim(),
        (await student.api("GET", "/problems/sum/editorial")).status,
        (await student.api("GET", "/problems/sum")).body.score,
      ];
    };
    served.clock.now = contest.startsAt;
    expect(await help()).toEqual([false, undefined, 403, undefined]);
    served.clock.now = contest.endsAt;
    expect(await help()).toEqual([true, "5", 200, 100]);
  });

  test.each([
    ["help is off", {}],
    ["results are hidden", { scoring: "oi", help: DEFAULT_HELP }],
  ])("while %s, a failure is explained only afterwards", async (_, settings) => {
    const { contest, student } = await served.running(settings);
    const { id } = await submitProgram(student, "python3", WRONG);
    await judged(await served.account("instructor"), id);
    expect(awaitsExplanation(served.site.db, id)).toBe(false);
    expect(served.site.db.get("SELECT 1 FROM explanations WHERE submission_id = ?", id)).toBeUndefined();
    served.clock.now = contest.endsAt;
    await expect
      .poll(async () => (await judged(student, id)).counterexample?.actual, { timeout: 60_000 })
      .toContain("-12345");
  });
});
