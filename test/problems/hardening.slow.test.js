import { expect, it, vi } from "vitest";
import { evidenceIn } from "../../src/judge/behaviour.js";
import { mistakesOf } from "../../src/rules/problems/mistakes.js";
import { addSubmission, addUser } from "../submissions/scores.js";
import { assay } from "../support/cli.js";
import { ADDERS, holdCompiler, resetCounts, serveWatched } from "../support/judging.js";
import { describeWithLanguages } from "../support/programs.js";
import { judged, serve, submitProgram } from "../support/site.js";

const HARDEN = "/problems/sum/tests/harden";
const QUICK = { seed: 1, seconds: 0 };
const SEVEN = ADDERS.flawed.replace("a==77", "a==7");

describeWithLanguages(["c"])("hardening on a site", () => {
  it("previews and adds one test for identical programs, and the report then shows it", async () => {
    const { account, watch, dataFolder } = await serveWatched();
    const [teacher, one, other] = [await account("instructor"), await account(), await account()];
    const ids = [(await submitProgram(one, "c", SEVEN)).id, (await submitProgram(other, "c", SEVEN)).id];
    resetCounts(watch);

    const { body: dry } = await teacher.api("POST", HARDEN, { ...QUICK, dryRun: true });
    expect(dry).toMatchObject({ version: 1, tests: [{ name: "hardened", group: "3-full" }], survivors: [] });
    expect(dry.found[0].input).toMatch(/^7 /);
    expect(dry.changes.map(({ submission }) => submission)).toEqual(ids);
    // Once for the search, and once each for the preview.
    expect(watch.compiles).toHaveLength(3);
    expect([...watch.compiles, ...watch.runs].every(({ background }) => background)).toBe(true);

    const applied = await assay([
      "test",
      "harden",
      "sum",
      "--seed",
      "1",
      "--seconds",
      "0",
      "--data",
      dataFolder,
    ]);
    expect(applied.stdout).toContain("Found 1 test that breaks 2 accepted programs.");
    for (const id of ids)
      await vi.waitUntil(async () => (await judged(teacher, id)).verdict === "WA", 60_000);

    const { body: report } = await teacher.api("GET", "/problems/sum/report");
    expect(report).toMatchObject({ programs: 2, accepted: 0, students: 2 });
    expect(report.tests.filter(({ rejected }) => rejected.length > 0)).toMatchObject([
      { name: "hardened", rejected: [{ user: other.username }, { user: one.username }] },
    ]);
    expect(report.unreachedLimits).toContainEqual(
      expect.objectContaining({ name: "a", side: "min", bound: -1e9 }),
    );
    expect(report.unreachedLimits).not.toContainEqual(expect.objectContaining({ name: "a", bound: 1e9 }));
    expect(report.unreachedLimits).toContainEqual(expect.objectContaining({ group: "2-small", bound: 1e5 }));
    const printed = await assay(["test", "report", "sum", "--data", dataFolder]);
    expect(printed.stdout).toMatch(/^hardened +3-full +2 /m);
  });

  it("says why it cannot search, can be stopped, and says when it finds nothing", async () => {
    const { account, watch } = await serveWatched();
    const [teacher, student] = [await (await account("instructor")).signIn(), await account()];
    const press = () => teacher.post("/problems/sum/tests", { _form: "harden" });
    expect((await press()).text).toContain("No program has been accepted yet");
    expect((await teacher.api("POST", "/problems/plain/tests/harden")).status).toBe(422);
    expect((await student.api("POST", HARDEN)).status).toBe(403);
    expect((await student.api("GET", "/problems/sum/report")).status).toBe(403);
    expect((await teacher.get("/problems/plain/report")).text).toContain("No program has been judged");

    await submitProgram(student, "c", ADDERS.right);
    const release = holdCompiler(watch);
    resetCounts(watch);
    const { location } = await press();
    expect((await press()).location).toBe(location);
    const task = location.split("task=")[1];
    await teacher.post("/problems/sum/tests", { _form: "decision", task, do: "discard" });
    release();
    expect((await teacher.get(location)).text).toContain("was discarded");

    const { body } = await teacher.api("POST", HARDEN, QUICK);
    expect(body).toMatchObject({ version: 1, tests: [], undecided: [] });
    expect(body.message).toContain(`No missing test was found. 1 program passed all of ${body.tried} fresh`);
    expect(watch.runs).toHaveLength(body.tried);
  });
});

it("groups each student's latest failing program only with those that nothing tells apart from it", () => {
  const program = (submission, user, test, more) => ({
    submission,
    user,
    byStudent: true,
    source: `source ${submission}`,
    symptoms: test,
    verdict: test ? "WA" : "AC",
    failures: test ? [{ test, verdict: "WA" }] : [],
    ...more,
  });
  const outputs = { 11: "0\n", 8: "0\n", 7: "0 \r\n", 6: "1\n" };
  const mistakes = mistakesOf(
    [
      program(12, "student8", "x"),
      program(11, "student7", "y"),
      program(10, "teacher", "x", { byStudent: false }),
      program(9, "student1"),
      program(8, "student1", "x"),
      program(7, "student2", "x"),
      program(6, "student3", "x"),
      program(5, "student4", "x"),
      program(4, "student5", "x", { source: "source 5" }),
      program(3, "student6", "x"),
      program(2, "student6", "y"),
    ],
    (id) =>
      evidenceIn({
        counterexample: outputs[id] && {
          input: "1 2\n",
          expected: "3\n",
          actual: outputs[id],
          verdict: "WA",
        },
      }),
  );
  expect(mistakes.map(({ students }) => students.map(({ submission }) => submission))).toEqual([
    [8, 7],
    [5, 4],
    [11],
    [6],
    [12],
    [3],
  ]);
});

it("reports on a problem's latest submissions, and on all when asked", async () => {
  const { site, account } = await serve();
  const teacher = await (await account("instructor")).signIn();
  const student = addUser(site, "busy");
  const addPrograms = (count, score) =>
    site.db.transaction(() => {
      for (let n = 0; n < count; n++) addSubmission(site, student, "sum", score, { kind: "program" });
    });
  const reportAt = async (query = "") => {
    const { text } = await teacher.get(`/problems/sum/report${query}`);
    const [programs, accepted] = [...text.matchAll(/<dd>(\d+)/g)].map(([, count]) => Number(count));
    return { programs, accepted, linksToAll: text.includes("Include the older ones") };
  };
  addPrograms(1, 100);
  addPrograms(1999, 0);
  expect(await reportAt()).toEqual({ programs: 2000, accepted: 1, linksToAll: false });
  addPrograms(1, 0);
  expect(await reportAt()).toEqual({ programs: 2000, accepted: 0, linksToAll: true });
  expect(await reportAt("?all=true")).toEqual({ programs: 2001, accepted: 1, linksToAll: false });
  expect((await teacher.api("GET", "/problems/sum/report")).body.programs).toBe(2001);
});
