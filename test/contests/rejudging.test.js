import { beforeAll, expect, it, vi } from "vitest";
import { planContestRejudge, previewContestRejudge } from "../../src/actions/contests/rejudging.js";
import { localJudge } from "../../src/queue/judges.js";
import { JUDGE_ERROR } from "../../src/rules/judging/programs.js";
import { claimJob, deleteClaimedJob, insertJob } from "../../src/store/judging/jobs.js";
import { problemBySlug } from "../../src/store/problems/problems.js";
import { insertResult, insertSubmission, setFailure } from "../../src/store/submissions/submissions.js";
import { assay } from "../support/cli.js";
import { contestOn, enter, MINUTE } from "../support/contests.js";
import { judged, serve, submitProgram } from "../support/site.js";

let now = Date.now();
let served;
let staff;
let first;
let second;

beforeAll(async () => {
  served = await serve({ now: () => now, languages: ["python3"] });
  staff = await (await served.account("instructor", "teacher")).signIn();
  first = await served.account("student", "student1");
  second = await served.account("student", "student2");
});

const echoBut = (word) => `word = input()\nprint("?" if word == "${word}" else word)`;
const addTest = async (word, dryRun) =>
  (await staff.api("POST", "/problems/plain/tests", { input: `${word}\n`, answer: `${word}\n`, dryRun }))
    .body;

it("follows new versions while it runs, keeps its own afterwards, and moves only when staff rejudge it", async () => {
  const contest = contestOn(served.site, { problems: ["plain"] });
  for (const client of [first, second]) enter(served.site, contest, client);
  const home = `/contests/${contest.slug}`;
  const page = `${home}/judging`;
  const versions = async () => (await staff.api("GET", page)).body.problems;
  const solvers = async () =>
    (await staff.api("GET", `${home}/standings`)).body.rows
      .filter((row) => row.solved)
      .map((row) => row.user);
  const firstSolvers = async () =>
    (await staff.api("GET", `${home}/standings`)).body.rows
      .filter((row) => JSON.stringify(row).includes('"firstSolve":true'))
      .map((row) => row.user);
  const early = await submitProgram(first, "python3", echoBut("one"), "plain");
  now += MINUTE;
  const late = await submitProgram(second, "python3", echoBut("two"), "plain");
  expect([await solvers(), await firstSolvers()]).toEqual([["student1", "student2"], ["student1"]]);

  // A rejudge removes the first solver's AC.
  await addTest("one");
  for (const { id } of [early, late]) await judged(staff, id);
  expect([await solvers(), await firstSolvers()]).toEqual([["student2"], ["student2"]]);
  expect(await versions()).toEqual([{ label: "A", version: 2, latest: 2 }]);

  now = contest.endsAt;
  expect(await addTest("two", true)).toMatchObject({ changes: [], unaffected: 0, kept: 2 });
  await addTest("two");
  await staff.api("POST", `/submissions/${late.id}/rejudge`);
  expect((await judged(staff, late.id)).verdict).toBe("AC");
  expect(await versions()).toEqual([{ label: "A", version: 2, latest: 3 }]);
  const dryRun = async (wishes) =>
    (await staff.api("POST", `${home}/rejudge`, { ...wishes, dryRun: true })).body;
  expect(await dryRun({ afresh: true })).toMatchObject({ changes: [], unaffected: 2 });
  // With no judge of its own, the server asks a worker.
  const latest = { frameworks: [], languages: [] };
  const worker = { languages: ["python3"], latest, judge: vi.fn(localJudge(served.site).judge) };
  const judgeless = { ...served.site, judges: 0, fleet: { ready: () => [worker], stock: () => [] } };
  const plan = planContestRejudge(judgeless, staff.account, contest.slug, { afresh: true });
  expect(await previewContestRejudge(judgeless, staff.account, plan)).toMatchObject({ unaffected: 2 });
  expect(worker.judge).toHaveBeenCalledTimes(2);
  expect(await dryRun({ problem: "a" })).toMatchObject({
    changes: [{ submission: late.id, before: { verdict: "AC" }, after: { verdict: "WA" } }],
  });

  async function previewThen(decision, meanwhile) {
    await staff.post(page, { do: "latest" });
    const text = await vi.waitUntil(
      async () => {
        const shown = (await staff.get(page)).text;
        return shown.includes("1 program would get another verdict") && shown;
      },
      { timeout: 60_000 },
    );
    await meanwhile?.();
    return (await staff.post(page, { do: decision, task: text.match(/name="task" value="(.+?)"/)[1] }))
      .status;
  }
  expect(await previewThen("discard")).toBe(303);
  expect(await previewThen("apply", () => addTest("three"))).toBe(409);
  expect([await solvers(), await versions()]).toEqual([
    ["student2"],
    [{ label: "A", version: 2, latest: 4 }],
  ]);
  expect(await previewThen("apply")).toBe(303);
  await judged(staff, late.id);
  expect([await solvers(), await versions()]).toEqual([[], [{ label: "A", version: 4, latest: 4 }]]);
  expect((await staff.get("/manage/audit")).text).toContain(`Rejudged the contest ${contest.slug}`);
});

it("shows a contest's own judge errors and queue, and serves its rejudges before explanations", async () => {
  const { site, account, dataFolder } = await serve({ now: () => now, judges: 0 });
  const { db } = site;
  const teacher = await account("instructor");
  const contest = contestOn(site);
  const home = `/contests/${contest.slug}`;
  const participantId = enter(site, contest, teacher);
  const { id: problemId, versionId } = problemBySlug(db, "plain");
  const work = { kind: "program", language: "python3", source: await site.blobs.put("pass") };
  const made = { userId: teacher.account.id, problemId, attemptId: null, work, createdAt: now - 7000 };
  const [practice, one, other] = [null, participantId, participantId].map((participant) => {
    const id = insertSubmission(db, { ...made, participantId: participant });
    insertResult(db, id, { result: JUDGE_ERROR, versionId, createdAt: now });
    setFailure(db, id, { at: now, cause: { key: "help.failed" } });
    insertJob(db, { lane: "background", submissionId: id, versionId, order: { kind: "explain" } });
    return id;
  });
  const state = async () => (await teacher.api("GET", `${home}/judging`)).body;
  const retry = async (submission) =>
    (await teacher.api("POST", `${home}/retry`, { submission })).body.queued;
  expect((await state()).errors.map(({ id }) => id).sort()).toEqual([one, other]);
  expect([await retry(practice), await retry(one), await retry(), await retry()]).toEqual([0, 1, 1, 0]);

  const submissionId = insertSubmission(db, { ...made, participantId });
  insertJob(db, { lane: "programs", submissionId, versionId, order: { kind: "judge" } });
  expect(await state()).toMatchObject({
    errors: [],
    queue: { waiting: 3, running: 0, longestWaitSeconds: 7 },
  });
  const order = Array.from({ length: 6 }, () => {
    let claim;
    for (const lane of ["background", "contests", "programs"]) claim ??= claimJob(db, lane, now, now + 1);
    deleteClaimedJob(db, claim);
    return claim.order.kind === "explain" ? "explain" : claim.submissionId;
  });
  expect(order).toEqual([submissionId, one, other, "explain", "explain", "explain"]);

  insertResult(db, submissionId, { result: JUDGE_ERROR, versionId, createdAt: now });
  const { stdout } = await assay([
    "--data",
    dataFolder,
    "contest",
    "rejudge",
    contest.slug,
    "--problem",
    "B",
  ]);
  expect(stdout).toContain("3 programs are queued");
  expect((await state()).queue.waiting).toBe(3);
});
