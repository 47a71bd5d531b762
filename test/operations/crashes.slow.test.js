import { once } from "node:events";
import { request } from "node:http";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test, vi } from "vitest";
import { openLog } from "../../src/cli/operating.js";
import { openRunner } from "../../src/cli/runner.js";
import { startServer } from "../../src/cli/server.js";
import { assayProcess, spawnAssay, stopServing } from "../support/cli.js";
import { undergoOrdeal } from "../support/faults/ordeal.js";
import { folderWith } from "../support/folders.js";
import { ADDERS, holdCompiler, queueProgram, serveWatched } from "../support/judging.js";
import { describeWithLanguages } from "../support/programs.js";
import { judged, serve } from "../support/site.js";
import { TOOL_CACHE } from "../support/tool-cache.js";

const log = openLog({ logLevel: "silent" });
const send = (client, source = ADDERS.right) =>
  client.api("POST", "/problems/sum/submissions", { language: "c", source });

test("a second server on a data folder is refused, until the first has stopped", async () => {
  const first = await serve();
  const { status, stderr } = await assayProcess(["serve", "--port", "0", "--data", first.dataFolder]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("A server is already running")]);
  await expect(startServer(first.site, { host: "127.0.0.1", port: 0 })).rejects.toThrow("fault.folderInUse");
  await first.stop();
  expect((await fetch(`${(await serve({ dataFolder: first.dataFolder })).url}/healthz`)).status).toBe(200);
});

test("SIGTERM does not wait for the first build", async () => {
  const data = folderWith();
  const server = spawnAssay(["serve", "--port", "0", "--data", data]);
  await once(server.stdout, "data");
  expect(await stopServing(server)).toBe(0);
  const db = new Sqlite(join(data, "assay.db"));
  expect(db.prepare("SELECT count(*) FROM problems").pluck().get()).toBeLessThan(5);
  db.close();
});

describeWithLanguages(["c"])("with programs to judge", () => {
  test("killing the server, supervisors and threads at random loses, doubles and leaves nothing", async () => {
    const { acknowledged, faults } = await undergoOrdeal(folderWith(), { killsOfEach: 3, seed: "short" });
    expect(acknowledged).toBeGreaterThan(0);
    expect(Object.entries(faults).filter(([, found]) => found.length > 0)).toEqual([]);
  });

  test("a supervisor that dies during a language's self-test does not cost the site that language", async () => {
    const runner = await openRunner(folderWith(), { cacheFolder: TOOL_CACHE, only: ["c"] });
    onTestFinished(() => runner.close());
    vi.spyOn(runner.sandbox, "run").mockRejectedValueOnce(new Error("The sandbox failed"));
    await runner.prepare();
    expect(runner.status.languages).toMatchObject([{ id: "c", available: true }]);
  });

  test("draining finishes the program and the request under way, and leaves later ones queued", async () => {
    const served = await serveWatched();
    const student = await served.account();
    const release = holdCompiler(served.watch);
    const running = await queueProgram(student, ADDERS.right);
    const live = await fetch(`${served.url}/events`);
    const body = JSON.stringify({ language: "c", source: ADDERS.right });
    const slow = request(`${served.url}/api/v1/problems/sum/submissions`, {
      method: "POST",
      headers: { Authorization: `Bearer ${student.token}`, Expect: "100-continue" },
    });
    await once(slow, "continue");

    const draining = served.drain();
    expect((await fetch(`${served.url}/healthz`)).status).toBe(503);
    release();
    await expect(live.text()).rejects.toThrow();
    const [reply] = await once(slow.end(body), "response");
    reply.resume();
    await draining;
    expect(reply.statusCode).toBe(201);
    expect(served.site.db.all("SELECT submission_id AS id, verdict FROM results")).toEqual([
      { id: running, verdict: "AC" },
    ]);
    expect(served.site.db.all("SELECT claims FROM jobs")).toEqual([{ claims: 0 }]);
  });

  test("a full database refuses clearly, keeps what was typed, and recovers", async () => {
    const { site, account } = await serve({ languages: ["c"], log });
    const student = await (await account()).signIn();
    site.db.run("CREATE TABLE filler (bytes BLOB)");
    site.db.run(
      "CREATE TRIGGER fill AFTER INSERT ON submissions BEGIN INSERT INTO filler VALUES (zeroblob(100000)); END",
    );
    site.db.get("PRAGMA max_page_count = 1");
    const { status, body } = await send(student);
    expect([status, body.error.message]).toEqual([503, expect.stringContaining("disk is full")]);
    const page = await student.post("/problems/sum/submissions", { language: "c", source: "my only copy" });
    expect(page.status).toBe(503);
    expect(page.text).toMatch(/my only copy<\/textarea>[\s\S]*disk is full/);
    expect(site.db.all("SELECT id FROM submissions")).toEqual([]);

    site.db.get("PRAGMA max_page_count = 1000000");
    expect((await judged(student, (await send(student)).body.id)).verdict).toBe("AC");
  });

  test("a locked database refuses writes clearly, serves pages, and keeps a result until it is free", async () => {
    const served = await serveWatched({ log });
    const student = await served.account();
    const release = holdCompiler(served.watch);
    const id = await queueProgram(student, ADDERS.right);
    const other = new Sqlite(join(served.dataFolder, "assay.db"));
    onTestFinished(() => other.close());
    other.exec("BEGIN IMMEDIATE");

    const { status, body } = await send(student);
    expect([status, body.error.message]).toEqual([503, expect.stringContaining("locked")]);
    const storing = vi.spyOn(served.site.db, "transaction");
    release();
    await vi.waitUntil(() => storing.mock.results.length > 0, { timeout: 60_000 });
    expect((await student.get("/problems/sum")).status).toBe(200);
    other.exec("ROLLBACK");
    expect((await judged(student, id)).verdict).toBe("AC");
    expect(served.watch.compiles).toHaveLength(1);
  });
});
