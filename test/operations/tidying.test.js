import { spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { startTidying, tidyingStatus, tidyNow } from "../../src/actions/operations/tidying/schedule.js";
import { tidy } from "../../src/actions/operations/tidying/tidy.js";
import { restoreInputs } from "../../src/actions/problems/input-origins.js";
import { markProposedTests, TestTask } from "../../src/actions/problems/tests/tasks.js";
import { digestOf } from "../../src/blobs/blobs.js";
import { removeIfDisused } from "../../src/blobs/disuse.js";
import { StagedBlobs } from "../../src/blobs/staged.js";
import { ownedName } from "../../src/files/owned-names.js";
import { OPERATOR } from "../../src/rules/accounts/access.js";
import { DAY_MS } from "../../src/rules/durations.js";
import { JUDGE_ERROR } from "../../src/rules/judging/programs.js";
import { saveActivation } from "../../src/store/accounts/activations.js";
import { insertSession } from "../../src/store/accounts/sessions.js";
import { countFailure } from "../../src/store/accounts/sign-in-failures.js";
import { fileReferences } from "../../src/store/operations/file-references.js";
import { problemBySlug } from "../../src/store/problems/problems.js";
import { insertResult, insertSubmission, submissionById } from "../../src/store/submissions/submissions.js";
import { age, ageSite, filesUnder } from "../support/ageing.js";
import { assay } from "../support/cli.js";
import { folderWith } from "../support/folders.js";
import { answer, FIXTURE_PROBLEMS, judged, serve, sumOf } from "../support/site.js";

/** `fickle` is `sum`, but its personal inputs ignore their seed. */
const packages = folderWith();
const fickle = join(packages, "fickle");
cpSync(join(FIXTURE_PROBLEMS, "sum"), fickle, { recursive: true });
const module = readFileSync(join(fickle, "problem.ts"), "utf8");
writeFileSync(
  join(fickle, "problem.ts"),
  module.replaceAll("random.int(1, size)", "Math.ceil(Math.random() * size)"),
);

let daysAhead = 0;
const served = await serve({
  packageFolders: [FIXTURE_PROBLEMS, packages],
  now: () => Date.now() + daysAhead * DAY_MS,
});
const { site, dataFolder } = served;
const [student, admin] = [await served.account(), await served.account("admin")];

const isStored = (digest) => existsSync(site.blobs.path(digest));
const sentIn = ({ id }) => submissionById(site.db, id).work.answers;
const largestIn = (submission) => sentIn(submission).find(({ name }) => name === "3-full-1");

function tidyAfter(days, options) {
  ageSite(site, days);
  return tidy(site, OPERATOR, options);
}

function submit(source) {
  const work = { kind: "program", language: "c", source };
  const problemId = problemBySlug(site.db, "sum").id;
  insertSubmission(site.db, { userId: student.account.id, problemId, attemptId: null, work, createdAt: 0 });
}

async function fetchInputs(client, slug) {
  const { body: attempt } = await client.api("POST", `/problems/${slug}/attempts`);
  const texts = [];
  for (const { name } of attempt.inputs)
    texts.push((await client.api("GET", `/attempts/${attempt.id}/inputs/${name}`)).body);
  return texts;
}

describe("files", () => {
  test("only one that nothing refers to and nobody has used for a week goes, and a dry run only counts it", async () => {
    await tidyAfter(8);
    const [orphan, source] = [await site.blobs.put("orphan"), await site.blobs.put("source")];
    submit(source);
    expect(await tidyAfter(6)).toMatchObject({ files: 0 });
    const before = filesUnder(site.blobs.folder);
    const one = { files: 1, bytes: 6, kinds: { unreferenced: { files: 1, bytes: 6 } } };
    expect(await tidyAfter(2, { dryRun: true })).toMatchObject({ ...one, dryRun: true });
    expect(filesUnder(site.blobs.folder)).toEqual(before);
    expect(await tidyAfter(0)).toMatchObject(one);
    expect(filesUnder(site.blobs.folder)).toEqual(before.filter((path) => basename(path) !== orphan));
  });

  test.each([
    ["put", (text) => site.blobs.put(text)],
    ["putStream", (text) => site.blobs.putStream([Buffer.from(text)])],
    ["has", (text) => site.blobs.has(digestOf(text))],
    ["an import", (text) => new StagedBlobs(folderWith(), site.blobs).put(text)],
  ])("an old one stays once %s has found it, even at the last moment", async (text, use) => {
    const digest = await site.blobs.put(text);
    ageSite(site, 8);
    await use(text);
    expect(removeIfDisused(site.blobs.path(digest), Date.now() - DAY_MS)).toBe(false);
    await tidyAfter(0);
    expect(String(await site.blobs.read(digest))).toBe(text);
  });

  test("one that a crash left aside is put back", async () => {
    const digest = await site.blobs.put("aside");
    submit(digest);
    renameSync(site.blobs.path(digest), `${site.blobs.path(digest)}.0a-1b.leaving`);
    await tidyAfter(8);
    expect(isStored(digest)).toBe(true);
  });

  test("tests that wait for a decision stay, also when another process tidies", async () => {
    const tests = [
      { input: await site.blobs.put("proposed in"), answer: await site.blobs.put("proposed out") },
    ];
    const task = new TestTask(site);
    task.proposal = { change: { operation: { kind: "add", tests } } };
    site.tasks.start(task, Promise.resolve({ preview: {} }));
    await tidyAfter(8);
    ageSite(site, 8);
    markProposedTests(site);
    task.stop();
    await tidyAfter(0);
    expect(Object.values(tests[0]).map(isStored)).toEqual([true, true]);
    await tidyAfter(8);
    expect(Object.values(tests[0]).map(isStored)).toEqual([false, false]);
  });

  test("however use and collection interleave, what is held or referred to stays and the rest goes", async () => {
    let round = 0;
    const step = fc.tuple(fc.constantFrom("put", "submit", "drop", "tidy", "week"), fc.nat(3));
    const property = fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 25 }), async (steps) => {
      const texts = [0, 1, 2, 3].map((index) => `${index} of ${round}`);
      round += 1;
      age(
        (await Promise.all(texts.map((text) => site.blobs.put(text)))).map((digest) =>
          site.blobs.path(digest),
        ),
        8,
      );
      const [held, referred, runs] = [new Set(), new Set(), []];
      for (const [action, index] of steps) {
        const digest = digestOf(texts[index]);
        if (action === "put") held.add(await site.blobs.put(texts[index]));
        if (action === "submit" && held.has(digest)) {
          submit(digest);
          referred.add(digest);
        }
        if (action === "drop") held.delete(digest);
        if (action === "tidy") runs.push(tidy(site, OPERATOR));
        if (action === "week") {
          await Promise.all(runs);
          held.clear();
          age(
            texts
              .map(digestOf)
              .filter(isStored)
              .map((one) => site.blobs.path(one)),
            8,
          );
        }
        await new Promise((resolve) => setTimeout(resolve, index));
        expect([...held, ...referred].filter((one) => !isStored(one))).toEqual([]);
      }
      await Promise.all(runs);
      expect([...held, ...referred].filter((one) => !isStored(one))).toEqual([]);
      await tidyAfter(8);
      expect(new Set(texts.map(digestOf).filter(isStored))).toEqual(referred);
    });
    await fc.assert(property, { seed: 8, numRuns: 12 });
  });
});

describe("personal inputs", () => {
  test("those of an open attempt go, come back the same, and can be answered", async () => {
    const texts = await fetchInputs(student, "sum");
    const { kinds } = await tidyAfter(40);
    expect(kinds.inputs.files).toBeGreaterThan(0);
    expect(isStored(digestOf(texts.at(-1)))).toBe(false);
    expect(await fetchInputs(student, "sum")).toEqual(texts);
    await tidyAfter(40);
    expect(await answer(student)).toMatchObject({ verdict: "AC" });
  });

  test("those of a submission come back for a download, its page and a rejudge", async () => {
    await answer(student, "sum", () => "wrong");
    const submission = await answer(student, "sum", (text) => `${sumOf(text)}1`);
    const sent = largestIn(submission);
    const personal = [sent.input, sent.answer, sent.formerAnswer];
    const text = String(await site.blobs.read(sent.input));
    const collect = async () => {
      await tidyAfter(40);
      expect([...personal, sent.output].map(isStored)).toEqual([false, false, false, true]);
    };
    const path = `/submissions/${submission.id}`;
    await student.signIn();

    await collect();
    expect((await student.api("GET", `${path}/answers/${sent.name}/input`)).body).toBe(text);
    await collect();
    expect((await student.get(`${path}/answers/${sent.name}/input`)).text).toBe(text);
    await collect();
    expect((await student.get(path)).status).toBe(200);

    const { versionId } = problemBySlug(site.db, "sum");
    insertResult(site.db, submission.id, { result: JUDGE_ERROR, versionId, createdAt: 0 });
    await collect();
    expect((await admin.api("POST", `${path}/rejudge`)).status).toBeLessThan(300);
    expect(await judged(student, submission.id)).toMatchObject({ verdict: "WA" });
    expect(personal.map(isStored)).toEqual([true, true, true]);
  });

  test("those that come out differently each time stay, answered or not", async () => {
    const submission = await answer(student, "fickle", () => "wrong");
    const texts = await fetchInputs(student, "fickle");
    await tidyAfter(40);
    await tidyAfter(40);
    const { input, answer: right } = largestIn(submission);
    expect([input, right].map(isStored)).toEqual([true, true]);
    expect(await fetchInputs(student, "fickle")).toEqual(texts);

    rmSync(site.blobs.path(input));
    await expect(restoreInputs(site, submissionById(site.db, submission.id))).rejects.toMatchObject({
      reason: { key: "tidy.inputLost" },
    });
  });

  test("those of a generator that runs in the sandbox stay, and it is not run", async () => {
    const submission = await answer(await served.account(), "sum", () => "wrong");
    const version = site.caches.versions.get(problemBySlug(site.db, "sum").versionId);
    const spec = { ...version.spec, module: { ...version.spec.module, programs: {} } };
    site.caches.versions.set(version.id, { ...version, spec });
    const rehearse = vi.spyOn(site.pool, "rehearse");
    await tidyAfter(40);
    site.caches.versions.clear();
    expect(isStored(largestIn(submission).input)).toBe(true);
    expect(rehearse.mock.calls.filter(([{ programs }]) => programs)).toEqual([]);
  });
});

describe("the rest", () => {
  const deadPid = spawnSync("true").pid;
  const nameOfDead = () => ownedName().replace(`+${process.pid}+`, `+${deadPid}+`);

  test("what dead processes were writing goes, and what living ones are stays", async () => {
    const names = [nameOfDead(), ownedName(), ownedName().replace(`+${process.pid}+`, `+${process.ppid}+`)];
    const drafts = names.map((name) => join(site.blobs.folder, `${name}.draft`));
    const folders = names.map((name) => join(dataFolder, "staging", name));
    for (const folder of folders) mkdirSync(folder, { recursive: true });
    for (const path of [...drafts, ...folders.map((folder) => join(folder, "part"))])
      writeFileSync(path, "abc");
    expect((await tidyAfter(0)).kinds.leftovers).toEqual({ files: 2, bytes: 6 });
    expect([...drafts, ...folders].map(existsSync)).toEqual([false, true, true, false, true, true]);
    await tidyAfter(2);
    expect(drafts.some(existsSync)).toBe(false);
  });

  test("a memo entry goes a month after it was last used", async () => {
    const make = vi.fn(async () => 1);
    for (const [days, made] of [
      [0, 1],
      [20, 1],
      [20, 1],
      [31, 2],
    ]) {
      await tidyAfter(days);
      await site.pool.memo.get(["entry"], () => true, make);
      expect(make).toHaveBeenCalledTimes(made);
    }
  });

  test("the user's cache loses only what has lain unused for three months", async () => {
    const hash = "0123456789abcdef";
    const digest = digestOf("x");
    const old = [
      `tools/supervisor-${hash}`,
      `tools/languages/header-${hash}`,
      `blobs/private/${hash}${hash}/2d/${digest}`,
      `cache/private/${hash}${hash}/2d/${digest}.json`,
    ];
    const others = ["tools/running/1-a", "tools/notes", `tools/languages/gold-${hash}`];
    const userCache = folderWith(
      Object.fromEntries(
        [...old, ...others].map((path) => [path.includes("languages") ? `${path}/file` : path, "x"]),
      ),
    );
    const paths = [...old, ...others].map((path) => join(userCache, path));
    age(paths, 89);
    expect((await tidyAfter(0, { userCache })).kinds.userCache.files).toBe(0);
    age(paths.slice(0, -1), 2);
    expect((await tidyAfter(0, { userCache })).kinds.userCache).toEqual({ files: 4, bytes: 4 });
    expect(paths.filter(existsSync)).toEqual(paths.slice(old.length));
  });

  test("expired rows go, and the log is emptied", async () => {
    const { db } = site;
    const ago = (days) => site.now() - days * DAY_MS;
    insertSession(db, { idHash: "x-old", userId: null, json: "{}", expiresAt: ago(1) });
    insertSession(db, { idHash: "x-new", userId: null, json: "{}", expiresAt: ago(-1) });
    saveActivation(db, { userId: student.account.id, codeHash: "x-old", expiresAt: ago(91) });
    saveActivation(db, { userId: admin.account.id, codeHash: "x-new", expiresAt: ago(1) });
    countFailure(db, "x-old", ago(2));
    countFailure(db, "x-new", ago(0));
    await tidyAfter(0);
    expect(statSync(join(dataFolder, "assay.db-wal")).size).toBe(0);
    const left = db.all(`SELECT id_hash AS name FROM sessions UNION ALL SELECT code_hash FROM activations
      UNION ALL SELECT username FROM sign_in_failures`);
    expect(left.map(({ name }) => name).filter((name) => name.startsWith("x-"))).toEqual([
      "x-new",
      "x-new",
      "x-new",
    ]);
  });

  test("the command works beside the server, and refuses files without their database", async () => {
    await tidyAfter(8);
    const orphan = await site.blobs.put("for the command");
    ageSite(site, 8);
    const env = { ASSAY_CACHE: folderWith() };
    const dry = await assay(["--data", dataFolder, "tidy", "--dry-run"], { env });
    expect(dry.stdout).toMatch(/Would remove.*\nFiles that nothing refers to +1 +0\.0\nTotal +1/);
    const real = JSON.parse((await assay(["--data", dataFolder, "tidy", "--json"], { env })).stdout);
    expect(real).toMatchObject({ dryRun: false, files: 1, bytes: 15 });
    expect(isStored(orphan)).toBe(false);
    expect(tidyingStatus(site, admin.account).last).toEqual(real);
    const needed = [...fileReferences(site.db)].flatMap((each) => each.needed);
    expect(needed).not.toEqual([]);
    expect(needed.every(isStored)).toBe(true);

    const bare = folderWith({ [`blobs/2d/${digestOf("x")}`]: "x" });
    age(filesUnder(bare), 8);
    expect((await assay(["--data", bare, "tidy"], { env })).status).toBe(2);
    expect(filesUnder(bare)).toHaveLength(1);
  });

  test("only an admin may ask, and asking twice makes one run", async () => {
    expect(() => tidyNow(site, student.account)).toThrow();
    expect(() => tidyingStatus(site, student.account)).toThrow();
    const run = tidyNow(site, admin.account);
    expect(tidyNow(site, admin.account)).toBe(run);
    expect(tidyingStatus(site, admin.account).running).toBe(true);
    await run;
    expect(tidyingStatus(site, admin.account)).toMatchObject({ running: false, failed: false });
  });

  test("a server removes dead drafts at its start, and tidies daily once its database is a week old", async () => {
    const draft = join(site.blobs.folder, `${nameOfDead()}.draft`);
    writeFileSync(draft, "");
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    const stop = startTidying(site);
    const runsOn = async (day) => {
      daysAhead = day;
      vi.advanceTimersToNextTimer();
      const { running } = tidyingStatus(site, OPERATOR);
      if (running) await tidyNow(site, OPERATOR);
      return running;
    };
    await vi.waitUntil(() => !existsSync(draft));
    const ran = [];
    for (const day of [2, 8, 8.5, 9.1]) ran.push(await runsOn(day));
    await stop();
    vi.useRealTimers();
    expect(ran).toEqual([false, true, false, true]);
  });
});
