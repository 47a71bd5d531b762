import { appendFileSync, cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { installPackage } from "../../src/actions/problems/install-packages.js";
import { bestScoresOf } from "../../src/store/submissions/best-scores.js";
import { resultHistory } from "../../src/store/submissions/submissions.js";
import { assay } from "../support/cli.js";
import { folderWith } from "../support/folders.js";
import { ADDERS, holdCompiler, queueProgram, resetCounts, serveWatched } from "../support/judging.js";
import { FIXTURE_PROBLEMS, judged, submitProgram } from "../support/site.js";

const TESTS = "/problems/sum/tests";
const TRAP = { input: "77 5", name: "hush-hush" };
const FELL = { before: { verdict: "AC", score: 100 }, after: { verdict: "WA", score: 40 } };

/** A student whose right and flawed programs both have AC. */
async function classroom(options) {
  const served = await serveWatched(options);
  const teacher = await (await served.account("instructor")).signIn();
  const student = await (await served.account()).signIn();
  const right = (await submitProgram(student, "c", ADDERS.right)).id;
  const flawed = (await submitProgram(student, "c", ADDERS.flawed)).id;
  resetCounts(served.watch);
  return {
    ...served,
    teacher,
    student,
    flawed,
    verdicts: async () => [(await judged(student, right)).verdict, (await judged(student, flawed)).verdict],
    version: async () => (await teacher.api("GET", TESTS)).body.version,
    pageWith: (path, words) =>
      vi.waitUntil(
        async () => {
          const { text } = await teacher.get(path);
          return text.includes(words) && text;
        },
        { timeout: 60_000 },
      ),
    async decide(location, decision) {
      const task = location.split("=")[1];
      const response = await teacher.post(TESTS, { _form: "decision", task, do: decision });
      return (await teacher.get(response.location)).text;
    },
  };
}

test("an added test alone is run, and the student sees why the verdict changed", async () => {
  const { site, watch, teacher, student, flawed, verdicts } = await classroom();
  await submitProgram(student, "c", "not C");
  resetCounts(watch);
  expect((await teacher.api("POST", TESTS, TRAP)).body.message).toContain("3 programs are queued");
  expect(await verdicts()).toEqual(["AC", "WA"]);
  expect((await judged(student, flawed + 1)).verdict).toBe("CE");
  const twice = [{ background: true }, { background: true }];
  expect(watch).toMatchObject({ compiles: twice, runs: twice });
  expect(resultHistory(site.db, flawed)).toMatchObject([
    { ...FELL.after, version: 2 },
    { ...FELL.before, version: 1 },
  ]);
  const { text } = await student.get(`/submissions/${flawed}`);
  expect(text).toContain("A test was added in version 2.");
  expect(text + JSON.stringify(await judged(student, flawed))).not.toContain(TRAP.name);
  expect((await student.get("/submissions")).text.match(/Changed by a rejudge/g)).toHaveLength(1);
});

test("moving and removing a test compile nothing, and the best score follows", async () => {
  const { site, watch, teacher, account, verdicts } = await classroom();
  const other = await account();
  const { id } = await submitProgram(other, "c", ADDERS.flawed);
  const best = async (...request) => {
    await teacher.api(...request);
    await Promise.all([judged(other, id), verdicts()]);
    return [...bestScoresOf(site.db, other.account.id).values()];
  };
  expect(await best("POST", TESTS, TRAP)).toEqual([40]);
  resetCounts(watch);
  expect(await best("PATCH", `${TESTS}/${TRAP.name}`, { visibility: "handout" })).toEqual([40]);
  expect(await best("DELETE", `${TESTS}/${TRAP.name}`)).toEqual([100]);
  expect(watch.compiles).toEqual([]);
});

test("a program that is still waiting gets each version's result, in order", async () => {
  const { site, watch, teacher, student } = await classroom();
  const release = holdCompiler(watch);
  const id = await queueProgram(student, ADDERS.flawed);
  await teacher.api("POST", TESTS, { input: "1 5" });
  await teacher.api("POST", TESTS, TRAP);
  release();
  await judged(student, id);
  const results = resultHistory(site.db, id).map(({ version, verdict }) => `${version} ${verdict}`);
  expect(results).toEqual(["3 WA", "2 AC", "1 AC"]);
});

test("an upgrade of the package rejudges", async () => {
  const folder = folderWith();
  cpSync(FIXTURE_PROBLEMS, folder, { recursive: true });
  const { site, student, flawed, verdicts } = await classroom({ packageFolders: [folder] });
  appendFileSync(join(folder, "sum/data/secret/3-full/trap.in"), "77 5\n");
  appendFileSync(join(folder, "sum/data/secret/3-full/trap.ans"), "82\n");
  await installPackage(site, "sum");
  expect(await verdicts()).toEqual(["AC", "WA"]);
  expect((await student.get(`/submissions/${flawed}`)).text).toContain("updated to version 2");
});

test("a dry run lists the changes and stores nothing, by the API and by command", async () => {
  const { site, teacher, student, flawed, version, verdicts, dataFolder } = await classroom();
  const changes = [{ submission: flawed, user: student.username, ...FELL }];
  const { body } = await teacher.api("POST", TESTS, { ...TRAP, dryRun: true });
  expect(body).toMatchObject({ changes, unaffected: 1, unknown: 0 });
  expect((await teacher.api("DELETE", `${TESTS}/known?dryRun=true`)).body.changes).toEqual([]);

  const add = (...options) =>
    assay(["--data", dataFolder, "test", "add", "sum", "-", ...options], { stdin: TRAP.input });
  expect((await add("--dry-run")).stdout).toMatch(
    new RegExp(`^${student.username} +#${flawed} +AC 100 +WA 40$`, "m"),
  );
  expect([await version(), resultHistory(site.db, flawed).length]).toEqual([1, 1]);
  expect((await add()).stdout).toContain("2 programs are queued for the server to rejudge.");
  expect(await verdicts()).toEqual(["AC", "WA"]);
});

test("applying reuses the preview's runs, whatever came in between", async () => {
  const { watch, teacher, student, flawed, verdicts, version, pageWith, decide } = await classroom();
  const release = holdCompiler(watch);
  const { location } = await teacher.post(TESTS, { _form: "paste", ...TRAP });
  await pageWith(location, "Tried 0 of 2 programs");
  release();
  expect(await pageWith(location, "1 program is unaffected")).toContain(`href="/submissions/${flawed}"`);
  expect(await version()).toBe(1);
  expect((await teacher.get(TESTS)).text).toContain("Not applied yet");

  // It takes the name under which the preview knew its own test.
  await teacher.api("POST", TESTS, { input: "1 5", name: TRAP.name });
  const late = await submitProgram(student, "c", ADDERS.flawed);
  expect(await verdicts()).toEqual(["AC", "AC"]);
  expect((await teacher.get(location)).text).toContain("another change since this preview");
  resetCounts(watch);
  expect(await decide(location, "apply")).toContain("now at version 3");
  expect([...(await verdicts()), (await judged(student, late.id)).verdict]).toEqual(["AC", "WA", "WA"]);
  expect([watch.compiles.length, watch.runs.length]).toEqual([1, 1]);
  expect(await decide(location, "discard")).toContain("now at version 3");
});

test("discarding, even midway, changes nothing and gives back what was typed", async () => {
  const { watch, teacher, version, pageWith, decide } = await classroom();
  const release = holdCompiler(watch);
  const { location } = await teacher.post(TESTS, { _form: "paste", ...TRAP });
  await pageWith(location, "Tried 0 of 2 programs");
  expect(await decide(location, "discard")).toContain(`${TRAP.input}</textarea>`);
  release();
  expect(await decide(location, "apply")).toContain("The change was discarded");
  expect(await version()).toBe(1);
});

test("a test's own page previews too, also when no one is affected, and a stale change is refused", async () => {
  const { teacher, pageWith, decide } = await classroom();
  const { location } = await teacher.post(`${TESTS}/known`, { do: "remove" });
  expect(await pageWith(location, "verdict or score would change")).toContain("2 programs are unaffected");
  await teacher.api("DELETE", `${TESTS}/known`);
  expect(await decide(location, "apply")).toContain("The problem changed meanwhile");
});
