// Has a built release make a small site, and keeps it in test/fixtures/releases for every later one to open:
//   node test/operations/backups/make-fixture.js NAME [FOLDER OF THE RELEASE]
// NAME.zip is the release's backup, or its zipped data folder if it makes none. NAME.json is what it answered.
import { execFileSync, spawn } from "node:child_process";
import { hash } from "node:crypto";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { zipOf } from "../../../dist/src/files/zip.js";
import { shipped } from "../../../dist/src/resources/paths.js";
import { Client } from "../../support/client.js";
import { TOOL_CACHE } from "../../support/tool-cache.js";

const PASSWORD = "correct horse battery";
const ROLES = { admin1: "admin", teacher1: "instructor", student1: "student", student2: "student" };
const SUM = 'const [a, b] = require("fs").readFileSync(0, "utf8").split(" ").map(Number);\n';
const RIGHT = `${SUM}console.log(a + b);\n`;
const ONLY_ZERO = "console.log(0);\n";
const ECHO = 'process.stdout.write(require("fs").readFileSync(0));\n';

const [name, release = shipped()] = process.argv.slice(2);
if (!name) throw new Error("Usage: make-fixture.js NAME [FOLDER OF THE RELEASE]");
const fixture = shipped("test", "fixtures", "releases", name);
const scratch = fs.mkdtempSync(join(tmpdir(), "assay-fixture-"));
const [installed, data, imported] = ["release", "data", "kept-sum"].map((part) => join(scratch, part));
const main = join(installed, "dist", "src", "cli", "main.js");
const env = { ...process.env, ASSAY_DATA: data, ASSAY_CACHE: TOOL_CACHE, LC_ALL: "en_US.UTF-8" };
const copy = (from, to) => fs.cpSync(from, to, { recursive: true });
const assay = (line, input = "") =>
  execFileSync(process.execPath, [main, ...line.split(" ")], { cwd: scratch, env, input }).toString();

async function api(client, method, path, body) {
  const response = await client.api(method, path, body);
  if (response.status >= 300) throw new Error(`${path}: ${JSON.stringify(response.body)}`);
  return response.body;
}

async function settled(client, { id }) {
  for (;;) {
    const { status, explaining } = await api(client, "GET", `/submissions/${id}`);
    if (status === "done" && !explaining) return;
    await sleep(50);
  }
}

async function submit(client, slug, source, contest) {
  const body = { language: "javascript", source, contest };
  await settled(client, await api(client, "POST", `/problems/${slug}/submissions`, body));
}

async function answer(client, slug, isAnswered) {
  const { id, inputs } = await api(client, "POST", `/problems/${slug}/attempts`);
  const outputs = {};
  for (const input of inputs.filter(isAnswered)) {
    const [a, b] = (await api(client, "GET", `/attempts/${id}/inputs/${input.name}`)).split(" ").map(Number);
    outputs[input.name] = `${a + b}\n`;
  }
  await settled(client, await api(client, "POST", `/attempts/${id}/answers`, { outputs }));
}

/** Without the bundled problems, whose tests are large. */
function install() {
  for (const part of ["package.json", "dist", "languages", "migrations", "views", "src/sandbox"])
    copy(join(release, part), join(installed, part));
  fs.symlinkSync(resolve(release, "node_modules"), join(installed, "node_modules"));
}

/** `sum` follows its folder. `kept-sum` is imported, and so keeps the module that this release compiled. */
function addProblems() {
  const problems = shipped("test", "fixtures", "problems");
  copy(join(problems, "sum"), join(data, "problems", "sum"));
  copy(join(problems, "sum"), imported);
  const settings = join(imported, "problem.yaml");
  fs.writeFileSync(settings, fs.readFileSync(settings, "utf8").replace(/^uuid: .*\n/m, ""));
  assay("import ./kept-sum --trust-code");
  copy(join(problems, "plain"), join(scratch, "plain"));
  assay("import ./plain");
  assay("problem set kept-sum plain --state published");
}

async function use({ admin1, teacher1, student1, student2 }) {
  assay("test add sum - --group 3-full --name added", "123456789 1\n");
  assay("test add kept-sum - --group 2-small --name shown --visibility sample", "4321 1234\n");
  await answer(student1, "kept-sum", () => true);
  await answer(student2, "kept-sum", ({ group }) => group === "1-zero");

  assay("course create algorithms --title 演算法 --time-zone Asia/Taipei --instructor teacher1");
  for (const student of ["student1", "student2"]) assay(`course add algorithms ${student}`);
  assay("course assign algorithms week-1 --problems sum=50,plain=20 --due 2099-01-01T00:00Z");
  await submit(student1, "sum", RIGHT);
  await submit(student2, "sum", ONLY_ZERO);
  await submit(student2, "plain", ECHO);
  assay(`course assign algorithms week-1 --due ${new Date().toISOString()}`);
  assay("course override algorithms week-1 student1 plain --points 5 --reason 口試");

  const minutesAway = (minutes) => new Date(Date.now() + minutes * 60_000).toISOString();
  const times = { startsAt: minutesAway(-30), endsAt: minutesAway(30) };
  const contest = { slug: "final", title: "期末賽", scoring: "icpc", problems: ["kept-sum"], ...times };
  await api(teacher1, "POST", "/contests", contest);
  for (const student of [student1, student2]) await api(student, "POST", "/contests/final/participants", {});
  await submit(student1, "kept-sum", ONLY_ZERO, "final");
  await submit(student1, "kept-sum", RIGHT, "final");
  await submit(student2, "kept-sum", RIGHT, "final");
  await api(teacher1, "PATCH", "/contests/final", { endsAt: minutesAway(0), reveal: true });

  const paths = [
    ...["/users", "/problems", "/leaderboard", "/contests/final/standings"],
    "/courses/algorithms/assignments/week-1/grades",
    ...Array.from({ length: 8 }, (_, index) => `/submissions/${index + 1}`),
  ];
  const answers = {};
  for (const path of paths) answers[path] = await api(admin1, "GET", path);
  return answers;
}

async function whileServing(work) {
  const args = [main, "serve", "--port", "0", "--submissions-per-minute", "0"];
  const server = spawn(process.execPath, args, { env, stdio: ["ignore", "pipe", "inherit"] });
  const closed = once(server, "close");
  try {
    const [url] = String((await once(server.stdout, "data"))[0]).match(/http:[/\d.:]+/);
    while (!(await fetch(`${url}/healthz`)).ok) await sleep(100);
    return await work(url);
  } finally {
    server.kill();
    await closed;
  }
}

async function keep() {
  if (/^ {2}backup /m.test(assay("--help"))) {
    assay("backup site.zip");
    fs.writeFileSync(`${fixture}.zip`, fs.readFileSync(join(scratch, "site.zip")));
    return "backup";
  }
  const entries = fs.readdirSync(data, { recursive: true }).map((name) => ({ name, path: join(data, name) }));
  const files = entries.filter(({ path }) => fs.statSync(path).isFile());
  await pipeline(zipOf(files), fs.createWriteStream(`${fixture}.zip`));
  return "folder";
}

try {
  install();
  addProblems();
  const tokens = {};
  for (const [username, role] of Object.entries(ROLES)) {
    assay(`user add ${username} --role ${role}`, PASSWORD);
    tokens[username] = assay(`token create ${username}`).trim();
  }
  const answers = await whileServing((url) =>
    use(Object.fromEntries(Object.entries(tokens).map(([who, token]) => [who, new Client(url, { token })]))),
  );
  const migrations = {};
  for (const file of fs.readdirSync(join(installed, "migrations")).sort())
    migrations[file] = hash("sha256", fs.readFileSync(join(installed, "migrations", file)));
  const record = { kind: await keep(), migrations, password: PASSWORD, tokens, answers };
  fs.writeFileSync(`${fixture}.json`, `${JSON.stringify(record, undefined, 2)}\n`);
} finally {
  fs.rmSync(scratch, { recursive: true, force: true });
}
