import { spawnSync } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import fc from "fast-check";
import { beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import { beginSetUp } from "../../src/actions/accounts/set-up.js";
import { isLow } from "../../src/actions/operations/disk.js";
import { openLog, trustedProxies } from "../../src/cli/operating.js";
import { claimJob } from "../../src/store/judging/jobs.js";
import { waitingInOrder } from "../../src/store/judging/queue.js";
import { problemBySlug } from "../../src/store/problems/problems.js";
import { insertSubmission } from "../../src/store/submissions/submissions.js";
import { assay } from "../support/cli.js";
import { PASSWORD, serve } from "../support/site.js";

const METRICS_TOKEN = "for-the-scraper";
const lines = [];
const log = openLog({ logLevel: "debug" }, { write: (line) => lines.push(line) });
let served, site, admin, students, setUpPath;
let skipped = 0;

beforeAll(async () => {
  const now = () => Date.now() + skipped;
  served = await serve({ judges: 0, log, now, server: { metricsToken: METRICS_TOKEN } });
  ({ site } = served);
  setUpPath = beginSetUp(site);
  await served.visitor().get(setUpPath);
  admin = await (await served.account("admin")).signIn();
  students = await Promise.all([1, 2, 3].map(() => served.account()));
  await students[0].signIn();
});

beforeEach(() => void site.db.run("DELETE FROM jobs"));

function enqueue({ account: { id: userId } }) {
  const { id: problemId, versionId } = problemBySlug(site.db, "sum");
  const work = { kind: "program", language: "cobol", source: "0".repeat(64) };
  const id = insertSubmission(site.db, { userId, problemId, attemptId: null, work, createdAt: site.now() });
  site.db.run(
    `INSERT INTO jobs (lane, user_id, submission_id, version_id, order_json, queued_at)
     VALUES ('programs', ?, ?, ?, '{"kind":"judge"}', ?)`,
    userId,
    id,
    versionId,
    site.now(),
  );
  return id;
}

const claim = () => claimJob(site.db, "programs", site.now(), site.now() + 600_000)?.submissionId;
const scrape = (token) => served.visitor().get("/metrics", token && { Authorization: `Bearer ${token}` });
const placeOf = async (client, id) => (await client.api("GET", `/submissions/${id}`)).body.queuePosition;

describe("a place in the queue", () => {
  test("is the order in which jobs are taken", () => {
    const steps = fc.array(fc.integer({ min: -1, max: 2 }), { maxLength: 20 });
    const holds = (moves) =>
      site.db.transaction(() => {
        for (const move of moves) move < 0 ? claim() : enqueue(students[move]);
        const foretold = waitingInOrder(site.db, "programs", site.now());
        expect([...foretold.map(claim), claim()]).toEqual([...foretold, undefined]);
        site.db.run("DELETE FROM jobs");
      });
    fc.assert(fc.property(steps, holds), { seed: 1, numRuns: 40 });
  });

  test("moves up, and is told only to those who may see the submission", async () => {
    const [first, second] = students;
    const ids = [first, first, second].map(enqueue);
    expect(await Promise.all(ids.map((id) => placeOf(admin, id)))).toEqual([1, 3, 2]);
    claim();
    expect(await placeOf(first, ids[0])).toBeUndefined();
    const { text } = await first.get(`/submissions/${ids[1]}/place`);
    expect(JSON.parse(text)).toEqual({ place: 2, text: "Number 2 in the queue" });
    expect((await first.get(`/submissions/${ids[2]}/place`)).status).toBe(404);
  });

  test("is not told while the result is hidden", async () => {
    const id = enqueue(students[0]);
    site.db.run("UPDATE submissions SET withheld_from = 'owner' WHERE id = ?", id);
    expect([await placeOf(students[0], id), await placeOf(admin, id)]).toEqual([undefined, 1]);
    expect((await students[0].get(`/submissions/${id}/place`)).text).toBe("{}");
  });
});

describe("the overview", () => {
  test("shows what waits, for how long and for which language", async () => {
    students.map(enqueue);
    claim();
    skipped += 60_000;
    const { body } = await admin.api("GET", "/operations");
    const programs = body.lanes.find(({ lane }) => lane === "programs");
    expect(programs).toMatchObject({ waiting: 2, running: 1 });
    expect(programs.oldestWaitMs).toBeGreaterThanOrEqual(60_000);
    expect(body).toMatchObject({ unserved: [{ language: "cobol", waiting: 2 }], redis: "unused" });
    expect((await admin.get("/manage/operations")).text).toContain("2 jobs wait for cobol");
    await vi.waitUntil(async () => (await admin.api("GET", "/operations")).body.disk.stored?.bytes > 0);
  });

  test("shows workers, and a Redis that is down", async () => {
    enqueue(students[0]);
    const workers = [{ name: "<lab>", languages: ["cobol"], judges: 4, busy: 1, seenAt: site.now() }];
    const status = vi.spyOn(site.fleet, "status").mockReturnValue({ connected: false, workers });
    const { text } = await admin.get("/manage/operations");
    const metrics = (await scrape(METRICS_TOKEN)).text;
    status.mockRestore();
    expect(text).toMatch(/Redis does not answer[\s\S]*&lt;lab&gt;/);
    expect(text).not.toContain("no judge has");
    expect(metrics).toContain('assay_judges{where="workers"} 4');
    expect(metrics).toContain("assay_redis_up 0");
  });

  test.each([
    [0.9, 8, true],
    [4, 100, true],
    [6, 100, false],
    [11, 4000, false],
  ])("%d GiB free of %d is low: %s", (free, total, low) => {
    expect(isLow(free * 2 ** 30, total * 2 ** 30)).toBe(low);
  });
});

describe("metrics", () => {
  test("need their token or an admin's", async () => {
    const tokens = [undefined, "wrong", students[0].token, admin.token, METRICS_TOKEN];
    const replies = await Promise.all(tokens.map(scrape));
    expect(replies.map(({ status }) => status)).toEqual([401, 401, 403, 200, 200]);
  });

  test("count jobs, and requests by pattern", async () => {
    enqueue(students[0]);
    site.meters.claimed("contests", 1500);
    site.meters.judged("contests", "WA", 250);
    await admin.api("GET", "/submissions/987654");
    await admin.get("/no-such-page");
    const { text } = await scrape(METRICS_TOKEN);
    expect(text.split("\n")).toEqual(
      expect.arrayContaining([
        'assay_queue_waiting{lane="programs"} 1',
        'assay_job_wait_seconds_sum{lane="contests"} 1.5',
        'assay_verdicts_total{lane="contests",verdict="WA"} 1',
        'assay_http_request_seconds_count{method="GET",route="/api/v1/submissions/:id",status="404"} 1',
      ]),
    );
    expect(text).not.toMatch(/\/987654|no-such-page/);
  });
});

describe("the log", () => {
  test("holds requests and errors, and none of their secrets", async () => {
    await served.visitor().post("/activate?code=CODE-IN-QUERY", { code: "CODE-IN-FORM", password: PASSWORD });
    const cause = Object.assign(new Error("redis://:REDIS@WORD@db:6379 refused"), { args: ["IN-COMMAND"] });
    log.error({ err: Object.assign(new Error("outer", { cause }), { body: "IN-BODY" }) }, "failed");
    log.error({ err: cause });
    log.error({ err: await new Response("IN-JSON").json().catch((error) => error) }, "failed");
    const text = lines.join("");
    const cookies = [...admin.cookies.values()].map((cookie) => cookie.slice(20, 40));
    const secrets = [PASSWORD, METRICS_TOKEN, admin.token, setUpPath.split("=")[1], ...cookies];
    for (const secret of secrets) expect(text).not.toContain(secret);
    expect(text).not.toMatch(/CODE-IN|REDIS|WORD|IN-COMMAND|IN-BODY|IN-JSON/);
    expect(text).toContain("redis://***@db:6379 refused");
    expect(lines.map((line) => JSON.parse(line))).toContainEqual(
      expect.objectContaining({ level: "info", method: "POST", route: "/sign-in", status: 303 }),
    );
  });

  test("that cannot be written stops nothing", () => {
    const module = new URL("../../dist/src/cli/operating.js", import.meta.url);
    const script = `import("${module}").then(({ openLog }) => {
      const log = openLog();
      log.error("one");
      setImmediate(() => { log.error("two"); setImmediate(() => console.log("alive")); });
    })`;
    const full = openSync("/dev/full", "w");
    const { status, stdout } = spawnSync(process.execPath, ["-e", script], {
      stdio: ["ignore", "pipe", full],
    });
    closeSync(full);
    expect([status, String(stdout)]).toEqual([0, "alive\n"]);
  });
});

describe("proxies", () => {
  async function addressSeen(server) {
    const since = lines.length;
    await server.visitor().get("/healthz", { "X-Forwarded-For": "192.0.2.1, 192.0.2.2" });
    return JSON.parse(await vi.waitUntil(() => lines.slice(since).find((line) => line.includes("/healthz"))))
      .address;
  }

  test("are believed only when named, and only about their own client", async () => {
    expect(await addressSeen(served)).toBe("127.0.0.1");
    const server = { trustProxy: trustedProxies("Loopback, 10.0.0.0/8") };
    const proxied = await serve({ judges: 0, log, packageFolders: [], server });
    expect(await addressSeen(proxied)).toBe("192.0.2.2");
    expect((await proxied.visitor().get("/metrics", { Authorization: "Bearer " })).status).toBe(401);
  });

  test.each(["true", "", "proxy.example", "0.0.0.0/0", "10.0.0.0/33", "-1"])("%j is refused", (text) => {
    expect(() => trustedProxies(text)).toThrow("Give loopback");
  });
});

test("assay status shows an admin the queue, and refuses a student", async () => {
  const status = ({ token }, ...flags) =>
    assay(["status", ...flags], { env: { ASSAY_SERVER: served.url, ASSAY_TOKEN: token } });
  expect((await status(admin)).stdout).toMatch(/MiB/);
  expect(Object.keys(JSON.parse((await status(admin, "--json")).stdout))).toContain("disk");
  expect((await status(students[0])).status).toBe(2);
});
