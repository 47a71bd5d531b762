import { once } from "node:events";
import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { digestOf } from "../../src/blobs/blobs.js";
import { assay } from "../support/cli.js";
import { folderWith } from "../support/folders.js";
import { describeWithLanguages } from "../support/programs.js";
import { PASSWORD, serve } from "../support/site.js";
import { inC } from "./in-c.js";

const served = await serve({ languages: ["c"], submissionsPerMinute: 2, now: () => 1e12 });
const BIG5_SOURCE = Buffer.concat([Buffer.from("/* \xa4\xa4 */", "latin1"), Buffer.from(inC())]);
const cwd = folderWith({ "right.c": BIG5_SOURCE, "wrong.c": inC('puts("-1");') });
const tokensOf = async (client) => (await client.api("GET", "/tokens")).body.tokens;
const refused = (reason) => ({ status: 2, stdout: "", stderr: expect.stringMatching(reason) });

/** A student at a computer of their own. */
async function student(username, site = served) {
  const config = join(folderWith(), "config");
  const file = join(config, "login.json");
  const run = (args, stdin, env) =>
    assay(args, { cwd, stdin, env: { ASSAY_CONFIG: config, ASSAY_SERVER: "", ASSAY_TOKEN: "", ...env } });
  return {
    client: await site.account("student", username),
    file,
    run,
    saved: () => JSON.parse(readFileSync(file, "utf8")),
    logIn: (url = site.url, password = PASSWORD) => run(["login", url, "--user", username], password),
  };
}

/** Some other web server, which notes what it is asked. */
async function otherServer(answer) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(`${request.method} ${request.url}`);
    answer(response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}

describe("login", () => {
  test("saves a private token, replaces it, and revokes it", async () => {
    const { client, file, run, saved, logIn } = await student("student1");
    const piped = await run(["login", `${served.url}/problems/sum`], `\ufeffSTUDENT1\r\n${PASSWORD}\r\n`);
    expect(piped).toMatchObject({ status: 0, stderr: expect.stringContaining(`${served.url} as student1`) });
    expect(statSync(file).mode & 0o777).toBe(0o600);
    expect(readFileSync(file, "utf8")).not.toContain(PASSWORD);

    expect((await logIn()).status).toBe(0);
    const made = (await tokensOf(client)).filter(({ label }) => label.startsWith("assay login"));
    expect(made.map(({ id }) => id)).toEqual([saved().tokenId]);

    expect((await run(["login", "--forget"])).status).toBe(0);
    expect([existsSync(file), (await tokensOf(client)).length]).toEqual([false, 1]);
  });

  test("takes a token only if it works, and only from stdin", async () => {
    const { client, file, run, saved } = await student("student2");
    const { token } = (await client.api("POST", "/tokens", {})).body;
    expect(await run(["login", served.url, "--token", token])).toEqual(refused(/on stdin/));
    expect(await run(["login", served.url, "--token", "-"], "assay_no")).toEqual(refused(/does not accept/));
    expect(await run(["login", served.url, "--token", "-"], "權杖")).toEqual(refused(/not an API token/));
    expect(existsSync(file)).toBe(false);
    expect((await run(["login", served.url, "--token", "-"], ` ${token}\r\n`)).status).toBe(0);
    expect(saved()).toEqual({ server: served.url, token });
  });

  test("a wrong password keeps the saved login, and guesses share the form's wait", async () => {
    const { client, saved, logIn } = await student("student3");
    await logIn();
    const before = saved();
    expect(await logIn(served.url, "wrong")).toEqual(refused(/password/));
    expect(saved()).toEqual(before);
    const guess = () => served.visitor().api("POST", "/sign-in", { username: "student3", password: "wrong" });
    const statuses = (await Promise.all(Array.from({ length: 12 }, guess))).map(({ status }) => status);
    expect(new Set(statuses)).toEqual(new Set([422, 429]));
    expect(await logIn()).toEqual(refused(/\d+ s/));
    await expect(client.signIn()).rejects.toThrow("429");
  });

  test("sends no password to what is not a site", async () => {
    const { logIn } = await student("student4");
    const page = await otherServer((response) => response.end("<html>"));
    const moved = await otherServer((response) => response.writeHead(308, { Location: page.url }).end());
    expect(await logIn(page.url)).toEqual(refused(/not answer like an Assay site/));
    expect(await logIn(moved.url)).toEqual(refused(/redirects to/));
    expect([...page.requests, ...moved.requests]).toEqual(["GET /api/v1/problems", "GET /api/v1/problems"]);
    expect(await logIn("localhost:8080")).toEqual(refused(/Start it with http/));
  });

  test("a site that is down is named, and its token can still be removed", async () => {
    const site = await serve();
    const { file, run, logIn } = await student("student5", site);
    await logIn();
    expect(await run(["submit", "sum", "right.c"])).toEqual(refused(/cannot run programs/));
    await site.stop();
    expect(await run(["submit", "sum", "right.c"])).toEqual(refused(/Cannot reach .*ECONNREFUSED/));
    expect(await run(["login", "--forget"])).toEqual(refused(/not revoked/));
    expect(existsSync(file)).toBe(false);
  });
});

describeWithLanguages(["c"])("submit", () => {
  test("sends the bytes, prints the result, and explains a refusal", async () => {
    const { run, logIn } = await student("student6");
    await logIn();
    expect(await run(["submit", "no/such", "right.c"])).toEqual(refused(/says: .*problem/));
    const right = await run(["submit", "sum", "right.c", "--json"]);
    const { id, verdict, url } = JSON.parse(right.stdout);
    expect([right.status, verdict, url]).toEqual([0, "AC", `${served.url}/submissions/${id}`]);
    expect(served.site.blobs.has(digestOf(BIG5_SOURCE))).toBe(true);

    const wrong = await run(["submit", "sum", "wrong.c"]);
    expect(wrong).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^WA .*Actual: +-1.*\/submissions\/\d+\n$/s),
    });
    expect(await run(["submit", "sum", "right.c"])).toEqual(refused(/says: .*\d+ s/));
  });

  test("prints the hint that the API gives for a compile error", async () => {
    const { client, run, logIn } = await student("student8");
    await logIn();
    const source = `#include <conio.h>\n${inC()}`;
    const { status, stdout } = await run(["submit", "sum", "-", "--language", "c"], source);
    const { compileHint } = (await client.api("GET", stdout.match(/\/submissions\/\d+/)[0])).body;
    expect(compileHint).toMatch(/^conio\.h exists only on Windows/);
    expect([status, stdout]).toEqual([1, expect.stringContaining(`\n\nHint: ${compileHint}\n\n`)]);
    const tried = await client.api("POST", "/problems/sum/runs", { language: "c", source });
    expect(tried.body.compilation).toMatchObject({ failed: true, hint: compileHint });
    expect(JSON.stringify((await client.api("GET", "/openapi.json")).body)).toContain('"compileHint"');
  });

  test("needs a token that works, and shows the saved one to no other server", async () => {
    const { client, run, saved, logIn } = await student("student7");
    const submit = (env) => run(["submit", "sum", "right.c"], "", env);
    expect(await submit()).toEqual(refused(/not logged in/));
    await logIn();
    const other = await otherServer((response) => response.end());
    expect(await submit({ ASSAY_SERVER: other.url })).toEqual(refused(/not logged in to/));
    expect(other.requests).toEqual([]);
    expect(await submit({ ASSAY_TOKEN: "assay_no" })).toEqual(refused(/does not accept the token/));
    await client.api("DELETE", `/tokens/${saved().tokenId}`);
    expect(await submit()).toEqual(refused(/may have been revoked/));
  });
});
