import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { createWorkerToken } from "../../src/actions/judging/workers/access.js";
import { importProblems } from "../../src/actions/problems/importing/import.js";
import { studied } from "../../src/actions/problems/study/studying.js";
import { openSite } from "../../src/cli/site.js";
import { localJudge } from "../../src/queue/judges.js";
import { OPERATOR } from "../../src/rules/accounts/access.js";
import { problemBySlug } from "../../src/store/problems/problems.js";
import { listPairs, SUM, SUM_OF_SET } from "../problems/study/fixtures.js";
import { spawnAssay } from "../support/cli.js";
import { folderWith } from "../support/folders.js";
import { describeWithLanguages } from "../support/programs.js";
import { answer, explained, judged, serve, submitProgram } from "../support/site.js";
import { TOOL_CACHE } from "../support/tool-cache.js";

const RIGHT = "print(sum(map(int, input().split())))";
const children = [];
let port, redis, served, student, token, worker;

const PATIENTLY = { timeout: 30_000, interval: 20 };
const until = (check) => vi.waitUntil(check, PATIENTLY);
const redisCli = (...words) => execFileSync("redis-cli", ["-p", port, ...words], { encoding: "utf8" });
const workers = () => served.site.fleet.status().workers;
const send = async () =>
  (await student.api("POST", "/problems/sum/submissions", { language: "python3", source: RIGHT })).body.id;

function keep(child) {
  children.push(child);
  return child;
}

function startRedis() {
  return keep(
    spawn("redis-server", ["--bind", "127.0.0.1", "--port", port, "--save", "", "--dir", folderWith()], {
      stdio: "ignore",
    }),
  );
}

function startWorker(name, languages, secret = token, { cache = folderWith(), env } = {}) {
  const flags = { redis: `redis://127.0.0.1:${port}`, server: served.url, token: secret, name, languages };
  const words = Object.entries({ ...flags, judges: 1, cache }).map(([k, v]) => `--${k}=${v}`);
  return keep(spawnAssay(["worker", ...words], { env }));
}

const hasRedis = process.env.CI === "true" || !spawnSync("redis-server", ["--version"]).error;
const suite = hasRedis ? describeWithLanguages(["python3"]) : describe.skip;

suite("workers", () => {
  beforeAll(async () => {
    const probe = createServer().listen(0, "127.0.0.1");
    await once(probe, "listening");
    port = String(probe.address().port);
    await once(probe.close(), "close");
    redis = startRedis();
    served = await serve({ judges: 0, server: { redis: `redis://127.0.0.1:${port}` } });
    served.site.fleet.beatMs = 400;
    student = await served.account();
    token = createWorkerToken(served.site, OPERATOR, "lab");
    worker = startWorker("first", "python3");
    await until(() => workers().length === 1);
  }, 100_000);

  afterAll(() => {
    for (const child of children) child.kill("SIGKILL");
  });

  test("a server with no language has answers, programs and explanations judged by a worker", async () => {
    expect((await answer(student)).verdict).toBe("AC");
    expect((await submitProgram(student, "python3", RIGHT)).verdict).toBe("AC");
    const wrong = await submitProgram(student, "python3", "print(-7)");
    expect(wrong.verdict).toBe("WA");
    expect(JSON.stringify(await explained(student, wrong.id))).toMatch(/"counterexample":\{/);
  });

  test("a worker explains a failure by a learned pattern", async () => {
    const path = folderWith({ ...listPairs(), "std.py": SUM });
    // A solver is chosen where the data is, which takes its language.
    const local = openSite(served.dataFolder, { runner: { cacheFolder: TOOL_CACHE, only: ["python3"] } });
    onTestFinished(() => local.close());
    await importProblems(local, OPERATOR, { path, slug: "pairs", publish: true });
    expect((await studied(local, problemBySlug(local.db, "pairs").id)).reference).toBeDefined();
    const { id } = await submitProgram(student, "python3", SUM_OF_SET, "pairs");
    expect((await explained(student, id)).counterexample.input).toMatch(/^2\n(\d+) \1\n$/);
  });

  test("Run goes to a worker", async () => {
    const run = { language: "python3", source: "print(input()[::-1])", input: "abc" };
    const { status, body } = await student.api("POST", "/problems/sum/runs", run);
    expect(status).toBe(200);
    expect(JSON.stringify(body)).toContain("cba");
  });

  test("a program goes to the worker that has its problem's library", async () => {
    const cache = folderWith({ "languages.yaml": "python3: { libraries: [adding] }" });
    const env = { PYTHONPATH: folderWith({ "adding.py": "total = sum" }) };
    const stocked = startWorker("stocked", "python3", token, { cache, env });
    onTestFinished(async () => {
      stocked.kill();
      await until(() => workers().length === 1);
    });
    await until(() => workers().length === 2);
    const path = folderWith({
      "problem.yaml": "name: Adding",
      "assay.yaml": "libraries: [adding]",
      "data/secret/1.in": "1 2",
      "data/secret/1.ans": "3",
    });
    await importProblems(served.site, OPERATOR, { path, slug: "adding", publish: true });
    const source = "from adding import total\nprint(total(map(int, input().split())))";
    expect((await submitProgram(student, "python3", source, "adding")).verdict).toBe("AC");
    const { body } = await student.api("POST", "/problems/adding/runs", {
      language: "python3",
      source,
      input: "40 2",
    });
    expect(JSON.stringify(body)).toContain('"42\\n"');
  });

  test("checkers, interactors and included files give the same report there as here", async () => {
    const { site } = served;
    const put = (text) => site.blobs.put(text);
    const program = async (text) => ({
      language: "python3",
      main: "j.py",
      files: { "j.py": await put(text) },
    });
    const jury = async (text) => ({ convention: "icpc", args: [], program: await program(text) });
    const testOf = async (name) => {
      const [input, answer] = await Promise.all([put(`${name}\n`), put("4\n")]);
      return { name, group: "main", visibility: "secret", input, answer, inputBytes: 2 };
    };
    const base = {
      timeLimitMs: 5000,
      memoryLimitMiB: 256,
      outputLimitMiB: 1,
      comparison: { caseSensitive: true },
      groups: [{ name: "main", score: 100, aggregation: "sum", requires: [] }],
      defaultGroup: "main",
      tests: [await testOf("2"), await testOf("3")],
      personal: [],
    };
    const RULING = "exit(42 if input() == '4' else 43)";
    const DOUBLE = "print(2 * int(input()))";
    const local = openSite(served.dataFolder, { runner: { cacheFolder: TOOL_CACHE, only: ["python3"] } });
    onTestFinished(() => local.close());
    const here = localJudge(local);
    const withoutUsage = (report) => report.tests.map(({ timeMs, memoryKiB, ...rest }) => rest);
    for (const [changes, source] of [
      [{ checker: await jury(RULING) }, DOUBLE],
      [
        {
          interactor: await jury(
            `import sys\nprint(open(sys.argv[1]).read(), end="", flush=True)\n${RULING}`,
          ),
        },
        DOUBLE,
      ],
      [
        { included: { python3: { files: { "helper.py": await put("TWO = 2") } } } },
        "import helper\nprint(helper.TWO * int(input()))",
      ],
    ]) {
      const job = {
        spec: { ...base, ...changes },
        work: { kind: "program", language: "python3", source: await put(source) },
      };
      const told = [];
      const remote = await site.fleet.ready()[0].judge(job, { onTest: ({ name }) => told.push(name) });
      expect(remote.tests.map(({ verdict }) => verdict)).toEqual(["AC", "WA"]);
      expect(told.sort()).toEqual(["2", "3"]);
      expect(withoutUsage(remote)).toEqual(withoutUsage(await here.judge(job, {})));
    }
  });

  test("a result waits out a full disk, and counts no failure", async () => {
    const { db } = served.site;
    const sender = await served.account();
    const { id } = (
      await sender.api("POST", "/problems/sum/submissions", { language: "python3", source: RIGHT })
    ).body;
    const full = vi.spyOn(db, "transaction").mockImplementation(() => {
      throw Object.assign(new Error("database or disk is full"), { code: "SQLITE_FULL" });
    });
    await until(() => workers()[0].busy === 0 && full.mock.calls.length > 0).finally(() =>
      full.mockRestore(),
    );
    expect(db.all("SELECT failures FROM jobs WHERE submission_id = ?", id)).toEqual([{ failures: 0 }]);
    expect((await judged(sender, id)).verdict).toBe("AC");
  });

  test("a worker's token opens only the workers' routes, and a student's does not open those", async () => {
    const status = async (path, secret) =>
      (await fetch(`${served.url}/api/v1${path}`, { headers: { Authorization: `Bearer ${secret}` } })).status;
    expect(await status("/worker", token)).toBe(200);
    expect(await status("/problems", token)).toBe(401);
    expect((await student.api("GET", "/worker")).status).toBe(403);
    expect((await (await served.account("admin")).api("GET", "/worker")).status).toBe(200);
    expect(await once(startWorker("stranger", "python3", "wrong"), "exit")).toEqual([2, null]);
  });

  test("a Redis that is emptied, or restarts empty, loses nothing", async () => {
    const first = await send();
    redisCli("flushall");
    expect((await judged(student, first)).verdict).toBe("AC");
    redis.kill("SIGKILL");
    await once(redis, "exit");
    await until(() => !served.site.fleet.status().connected);
    const second = await send();
    redis = startRedis();
    expect((await judged(student, second)).verdict).toBe("AC");
  });

  test("a killed worker's job counts no failure, and waits for a worker with its language", async () => {
    worker.kill("SIGSTOP");
    const id = await send();
    await until(() => workers()[0].busy === 1);
    worker.kill("SIGKILL");
    const bare = startWorker("bare", "");
    await until(() => workers().length === 1 && workers()[0].name === "bare");
    expect((await answer(await served.account())).verdict).toBe("AC");
    expect(served.site.db.all("SELECT submission_id AS id, failures FROM jobs")).toEqual([
      { id, failures: 0 },
    ]);
    const last = startWorker("last", "python3");
    expect((await judged(student, id)).verdict).toBe("AC");
    expect(served.site.db.all("SELECT id FROM results WHERE submission_id = ?", id)).toHaveLength(1);
    last.kill("SIGTERM");
    expect(await once(last, "exit")).toEqual([0, null]);
    bare.kill("SIGTERM");
    await expect.poll(workers, PATIENTLY).toEqual([]);
    await expect.poll(() => redisCli("keys", "*").trim(), PATIENTLY).toBe("");
  });
});
