import { beforeAll, expect, test } from "vitest";
import { changeProblemSettings } from "../../src/actions/problems/settings.js";
import { OPERATOR } from "../../src/rules/accounts/access.js";
import { claimJob, insertJob } from "../../src/store/judging/jobs.js";
import { serve } from "../support/site.js";
import { addSubmission, markVoided } from "./scores.js";

const NOW = Date.UTC(2026, 0, 1);
let served, student, classmate, teacher;
const ids = {};

beforeAll(async () => {
  served = await serve({ judges: 0, now: () => NOW });
  const { site } = served;
  student = await (await served.account("student")).signIn();
  classmate = await (await served.account("student", "Élève")).signIn();
  teacher = await (await served.account("instructor")).signIn();
  const add = (...rest) => addSubmission(site, student.account, ...rest);
  ids.hidden = add("plain", 100);
  ids.wrong = add("sum", 0);
  ids.partial = add("sum", 10, { partial: true });
  ids.voided = add("sum", 100);
  ids.queued = add("sum");
  ids.running = add("sum");
  ids.other = addSubmission(site, classmate.account, "sum", 100);
  markVoided(site, ids.voided);
  for (const submissionId of [ids.running, ids.queued]) {
    insertJob(site.db, { lane: "answers", submissionId, versionId: 1, order: { kind: "judge" } });
  }
  claimJob(site.db, "answers", NOW, NOW + 1);
  claimJob(site.db, "answers", NOW, NOW - 1);
  await changeProblemSettings(site, OPERATOR, "plain", { hidden: true });
});

/** The names of the submissions that the API lists, which must be those on the page. */
async function listed(client, filter = {}) {
  const path = `/submissions?${new URLSearchParams(filter)}`;
  const fromApi = (await client.api("GET", path)).body.rows.map((row) => row.id);
  const onPage = [...(await client.get(path)).text.matchAll(/>#(\d+)</g)].map((match) => Number(match[1]));
  expect(onPage).toEqual(fromApi);
  return fromApi.map((id) => Object.keys(ids).find((name) => ids[name] === id));
}

test("a student sees their own, newest first, and none of a hidden problem", async () => {
  expect(await listed(student)).toEqual(["running", "queued", "voided", "partial", "wrong"]);
  expect(await listed(student, { user: classmate.username })).toEqual([]);
  expect(await listed(student, { problem: "plain" })).toEqual([]);
  expect((await student.get("/submissions")).text).not.toContain("plain");
});

test("a visitor is asked to sign in", async () => {
  expect((await served.visitor().api("GET", "/submissions")).status).toBe(401);
  expect((await served.visitor().get("/submissions")).location).toMatch(/^\/sign-in/);
});

test.each([
  [{}, ["other", "running", "queued", "voided", "partial", "wrong", "hidden"]],
  [{ problem: "plain" }, ["hidden"]],
  [{ verdict: "WA" }, ["wrong"]],
  [{ verdict: "partial" }, ["partial"]],
  [{ verdict: "AC", problem: "sum" }, ["other", "voided"]],
  [{ user: " éLÈVE " }, ["other"]],
  [{ user: "nobody" }, []],
  [{ problem: "it's" }, []],
])("staff filter by %o", async (filter, expected) => {
  expect(await listed(teacher, filter)).toEqual(expected);
});

test("each row tells its state", async () => {
  expect((await student.api("GET", "/submissions")).body.rows).toMatchObject([
    { status: "running", verdict: null, score: null },
    { status: "queued", verdict: null, score: null },
    { status: "done", verdict: "AC", voided: true },
    { status: "done", verdict: "WA", partial: true, score: 10 },
    { status: "done", verdict: "WA", partial: false, score: 0, createdAt: "2026-01-01T00:00:00.000Z" },
  ]);
  const looks = [...(await student.get("/submissions")).text.matchAll(/data-is="(\w+)"/g)];
  expect(looks.map((match) => match[1])).toEqual(["running", "queued", "voided", "partial", "WA"]);
});

test("the list is paged, and an unknown verdict is refused", async () => {
  const page = async (number) => (await student.api("GET", `/submissions?limit=4&page=${number}`)).body;
  expect((await page(1)).nextPage).toBe(2);
  expect(await page(2)).toMatchObject({ rows: [{ id: ids.wrong }], nextPage: null });
  expect((await student.api("GET", "/submissions?verdict=maybe")).status).toBe(422);
});
