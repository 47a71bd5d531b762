import { expect, test, vi } from "vitest";
import { judgeErrors, rejudgeSubmission } from "../../src/actions/judging/rejudge.js";
import { openLog } from "../../src/cli/operating.js";
import { ADDERS, holdCompiler, queueProgram, resetCounts, serveWatched } from "../support/judging.js";
import { answer, judged, serve, submitProgram } from "../support/site.js";

async function classroom(options) {
  const log = Object.assign(openLog({ logLevel: "silent" }), { error: vi.fn() });
  const served = await serveWatched({ log, ...options });
  const teacher = await served.account("instructor");
  const errors = () => judgeErrors(served.site, teacher.account);
  return { ...served, log, teacher, errors, student: await served.account() };
}

const broken = () => Promise.reject(new Error("The disk is full"));

test("answers are judged while programs fill their slots", async () => {
  const { watch, student } = await classroom({ judges: 1 });
  const release = holdCompiler(watch);
  const id = await queueProgram(student, ADDERS.right);
  expect((await answer(student)).verdict).toBe("AC");
  expect((await student.api("GET", `/submissions/${id}`)).body.status).toBe("running");
  release();
  expect((await judged(student, id)).verdict).toBe("AC");
});

test("stopping waits for no job, and a restart judges it with no failure counted", async () => {
  const { site, watch, student, stop, dataFolder, log } = await classroom();
  const release = holdCompiler(watch);
  const held = watch.before;
  watch.before = () => (watch.compiles.length <= 2 ? broken() : held().then(broken));
  const id = await queueProgram(student, ADDERS.right);
  await vi.waitUntil(() => watch.compiles.length === 3, { timeout: 60_000 });
  await stop();
  release();
  await vi.waitUntil(() => site.progress.size === 0);
  expect(log.error).toHaveBeenCalledTimes(2);

  student.url = (await serve({ dataFolder, languages: ["c"] })).url;
  expect((await judged(student, id)).verdict).toBe("AC");
});

test("three failures give JE and tell staff, who can have it judged again", async () => {
  const { site, watch, student, teacher, errors, log } = await classroom();
  watch.before = broken;
  const { id, verdict } = await submitProgram(student, "c", ADDERS.right);
  expect([verdict, watch.compiles.length, log.error.mock.calls.length]).toEqual(["JE", 3, 3]);
  expect(errors()).toMatchObject([{ id, user: student.username, problem: "sum", verdict: "JE" }]);
  expect(() => judgeErrors(site, student.account)).toThrow("staffOnly");
  expect(() => rejudgeSubmission(site, student.account, id)).toThrow("staffOnly");

  watch.before = () => {};
  rejudgeSubmission(site, teacher.account, id);
  expect(() => rejudgeSubmission(site, teacher.account, id)).toThrow("pending");
  expect(await judged(student, id)).toMatchObject({ verdict: "AC", score: 100 });
  expect([errors(), site.progress.size]).toEqual([[], 0]);
});

test("a failed rejudge keeps the earlier result and tells staff", async () => {
  const { site, watch, student, teacher, errors } = await classroom();
  const { id } = await submitProgram(student, "c", ADDERS.right);
  watch.before = broken;
  await teacher.api("POST", "/problems/sum/tests", { input: "77 1" });
  expect(await judged(student, id)).toMatchObject({ verdict: "AC", score: 100 });
  expect(errors()).toMatchObject([{ id, verdict: "AC" }]);

  watch.before = () => {};
  resetCounts(watch);
  rejudgeSubmission(site, teacher.account, id);
  await judged(student, id);
  const { tests } = (await teacher.api("GET", "/problems/sum/tests")).body;
  expect([watch.runs.length, errors()]).toEqual([tests.length, []]);
  expect((await (await teacher.signIn()).get("/manage/audit")).text).toContain(`rejudge submission ${id}`);
});

test("a compile error in a rejudge of a program that compiled is the judge's fault", async () => {
  const { site, student, teacher, errors } = await classroom();
  const { id } = await submitProgram(student, "c", ADDERS.right);
  (await site.runner()).compile.mockResolvedValue({ log: "out of time" });
  await teacher.api("POST", "/problems/sum/tests", { input: "77 1" });
  expect((await judged(student, id)).verdict).toBe("AC");
  expect(errors()).toMatchObject([{ id }]);
});

test("answers are judged again only after JE", async () => {
  const { site, student, teacher } = await classroom();
  const comparing = vi.spyOn(site.pool, "compareOutput").mockImplementation(broken);
  const { id, verdict } = await answer(student);
  expect(verdict).toBe("JE");
  comparing.mockRestore();
  rejudgeSubmission(site, teacher.account, id);
  expect((await judged(student, id)).verdict).toBe("AC");
  expect(() => rejudgeSubmission(site, teacher.account, id)).toThrow("rejudge.error.answers");
});
