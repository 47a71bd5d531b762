import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { isPastDeadline } from "../../src/rules/problems/unit-tests/deadline.js";
import { assay } from "../support/cli.js";
import { formData } from "../support/client.js";
import { serveWithClock } from "../support/contest-site.js";
import { assignmentOn, courseOn, DAY } from "../support/courses.js";
import { folderWith } from "../support/folders.js";
import { describeWithLanguages } from "../support/programs.js";
import { judged, submitProgram } from "../support/site.js";
import { MEDIAN, MEDIAN_TESTS, TELLING, UPPER_MEDIAN } from "../support/unit-tests.js";

const GUARDED = {
  test_even: { name: "an even length", visibility: "name-only" },
  test_negative: { name: "below zero", visibility: "after-deadline" },
};
const SECRETS = /7001|test_even|900[123]|test_negative|below zero/;

describe("a student's deadline", () => {
  const duty = (dueAt, more = {}, extendedTo = null) => ({
    assignment: { opensAt: 0, dueAt, graceMinutes: 0, cutOffAt: null, ...more },
    extendedTo,
  });
  const contest = (overAt, participant) => ({ contest: { startsAt: 0, endsAt: 50, overAt }, participant });
  const entrant = { virtualStart: null, extraMs: 0 };

  it.each([
    ["there is none", [], [], false],
    ["it is due now", [duty(100)], [], false],
    ["it was due", [duty(99)], [], true],
    ["late work still counts", [duty(50, { cutOffAt: 150 })], [], false],
    ["they have an extension", [duty(50, {}, 150)], [], false],
    ["another assignment is to come", [duty(50), duty(300, { opensAt: 200 })], [], false],
    ["their contest is over", [], [contest(50, entrant)], true],
    ["another contestant has extra time", [], [contest(150, entrant)], false],
    ["their virtual run goes on", [], [contest(50, { ...entrant, virtualStart: 80 })], false],
    ["others' contest is over", [], [contest(50)], false],
    ["others' contest is running", [duty(50)], [contest(150)], false],
  ])("when %s", (_, duties, contests, past) => {
    expect(isPastDeadline(duties, contests, 100)).toBe(past);
  });
});

describeWithLanguages(["python3", "javascript"])("a unit-test problem", () => {
  let served;
  let teacher;
  beforeAll(async () => {
    served = await serveWithClock({ languages: ["python3", "javascript"] });
    teacher = await (await served.account("instructor")).signIn();
  });

  const edit = (method, slug, body) => teacher.api(method, `/problems/${slug}/edit/unit-tests`, body);
  const rows = ({ tests }) =>
    tests.map(({ title, verdict, points, maxPoints }) => [title, verdict, points, maxPoints]);

  async function written(slug, settings) {
    await teacher.api("POST", "/problems", { title: slug, slug, language: "en", kind: "unit-test" });
    const saved = await edit(
      "POST",
      slug,
      formData({ solution: MEDIAN }, { "test_median.py": MEDIAN_TESTS }),
    );
    expect(saved.body).toMatchObject({ framework: "unittest", handIn: ["median.py"] });
    if (settings) expect((await edit("PATCH", slug, { tests: settings })).status).toBe(200);
    return saved.body;
  }

  it("tells a student only what each test allows, until their own deadline", async () => {
    await written("guarded", GUARDED);
    const [student, extended, assistant] = await Promise.all([
      served.account(),
      served.account(),
      served.account(),
    ]);
    const course = courseOn(served.site, {
      instructor: [teacher],
      assistant: [assistant],
      student: [student, extended],
    });
    const homework = assignmentOn(served.site, course, { weights: { guarded: 30 } });
    const path = `/courses/${course.slug}/assignments/${homework.slug}`;
    await teacher.api("PATCH", "/problems/guarded", { help: { secretTests: true } });
    const dueAt = new Date(served.clock.now + 5 * DAY).toISOString();
    expect(
      (await teacher.api("POST", `${path}/extensions`, { student: extended.username, dueAt })).body,
    ).not.toHaveProperty("error");
    await student.signIn();

    const wrong = await submitProgram(student, "python3", TELLING, "guarded");
    expect(wrong.message).toBe("0 of 3 tests passed.");
    expect(wrong.tests[0]).toMatchObject({
      feedback: expect.stringContaining("[3, 1, 2]"),
      log: expect.stringContaining("given"),
    });
    expect(wrong.tests.slice(1)).toEqual([
      {
        name: "tests/2",
        group: "tests",
        verdict: "WA",
        title: "an even length",
        points: 0,
        maxPoints: 1,
        visibility: "name-only",
      },
      {
        name: "tests/3",
        group: "tests",
        verdict: "WA",
        title: "Hidden test 3",
        points: 0,
        maxPoints: 1,
        visibility: "after-deadline",
      },
    ]);
    expect(wrong.downloads).toBeUndefined();
    const run = await student.api("POST", "/problems/guarded/runs", { language: "python3", source: TELLING });
    expect(run.body.inputs).toMatchObject([
      { title: "test_odd", verdict: "WA", feedback: expect.stringContaining("!= 2") },
    ]);
    const env = { ASSAY_SERVER: served.url, ASSAY_TOKEN: student.token };
    const sent = await assay(["submit", "guarded", "median.py"], {
      env,
      cwd: folderWith({ "median.py": UPPER_MEDIAN }),
    });
    expect(sent.stdout).toMatch(
      /WA 66.67\/100 +2 of 3 tests passed.*WA +0\/1 +an even length.*does not say why/s,
    );
    const seen = [
      run.body,
      sent,
      (await student.api("GET", "/problems/guarded")).body,
      (await student.api("GET", `/submissions/${wrong.id}/failures/2/input`)).body,
      (await assistant.api("GET", `/submissions/${wrong.id}`)).body,
      (await assistant.api("GET", `${path}/progress`)).body,
      (await student.get("/problems/guarded")).text.replace(/\b[\da-f]{32,}\b|\d{13}/g, ""),
      (await student.get(`/submissions/${wrong.id}`)).text.replace(/\b[\da-f]{32,}\b|\d{13}/g, ""),
    ];
    for (const answer of seen) expect(JSON.stringify(answer)).not.toMatch(SECRETS);
    expect((await judged(teacher, wrong.id)).tests[1].feedback).toContain("7001.5");
    const grade = await teacher.api("GET", `${path}/grades/${student.username}/guarded`);
    expect(grade.body.grade.points).toBeCloseTo(20);

    const theirs = await submitProgram(extended, "python3", TELLING, "guarded");
    served.clock.now += 2 * DAY;
    const { tests } = await judged(student, wrong.id);
    expect(tests[2]).toMatchObject({
      title: "below zero",
      visibility: "shown",
      feedback: expect.stringContaining("-9002"),
    });
    expect(tests[1].feedback).toBeUndefined();
    expect(JSON.stringify(await judged(extended, theirs.id))).not.toMatch(SECRETS);
    await teacher.signIn();
  });

  it("gives its share in a contest, and opens the waiting tests at its end", async () => {
    await written("contested", GUARDED);
    const { contest, student } = await served.running({ problems: ["contested"], scoring: "ioi" });
    const { id, score, tests } = await submitProgram(student, "python3", UPPER_MEDIAN, "contested");
    expect([score, tests[2].title]).toEqual([66.67, "Hidden test 3"]);
    const standings = await student.api("GET", `/contests/${contest.slug}/standings`);
    expect(JSON.stringify(standings.body)).toContain("66.67");
    served.clock.now = contest.endsAt;
    expect((await judged(student, id)).tests[2].title).toBe("below zero");
  });

  it("keeps the settings when the file comes again, and judges again", async () => {
    const first = await written("again", {
      test_even: { name: "an even length", points: 4, visibility: "name-only" },
    });
    const { id, score } = await submitProgram(teacher, "python3", UPPER_MEDIAN, "again");
    expect(score).toBe(33.33);
    const changed = MEDIAN_TESTS.replace("test_negative", "test_single").replace(
      "[-9003, -9001, -9002]",
      "[-9002]",
    );
    const { body } = await edit(
      "POST",
      "again",
      formData({}, { "test_median (1).py": `\ufeff${changed.replaceAll("\n", "\r\n")}` }),
    );
    expect(body.files.map(({ name }) => name)).toEqual(["test_median.py"]);
    expect(body.tests).toMatchObject([
      { key: "test_odd", points: 1, visibility: "shown" },
      { key: "test_even", name: "an even length", points: 4, visibility: "name-only" },
      { key: "test_single", points: 1, visibility: "after-deadline" },
    ]);
    expect(body.notes.join()).toMatch(/hidden until.*test_single.*no longer.*test_negative.*1 submission/);
    expect(rows(await judged(teacher, id))[2]).toEqual(["test_single", "AC", 1, 1]);

    await edit("PATCH", "again", { tests: { test_even: { points: 0 } } });
    expect((await judged(teacher, id)).score).toBe(100);
    for (const [method, stale] of [
      ["POST", { revision: first.filesRevision }],
      ["PATCH", { tests: {}, revision: first.settingsRevision }],
    ])
      expect((await edit(method, "again", stale)).status).toBe(409);
  });

  it("compiles a submission again when the tests change", async () => {
    await written("moved");
    const { id } = await submitProgram(teacher, "python3", MEDIAN, "moved");
    const texts = {
      "one.test.js": 'const { one } = require("./one.js");\nrequire("node:test")("one", () => void one());\n',
    };
    await edit("POST", "moved", { texts, solution: "exports.one = () => 1;", remove: ["test_median.py"] });
    expect((await judged(teacher, id)).verdict).toBe("CE");
    const back = { texts: { "test_median.py": MEDIAN_TESTS }, solution: MEDIAN, remove: ["one.test.js"] };
    await edit("POST", "moved", back);
    expect((await judged(teacher, id)).verdict).toBe("AC");
  });

  it("refuses what cannot be right, and loses nothing", async () => {
    const before = await written("refusing");
    const reason = async (answer) => (await answer).body.error.message;
    expect(await reason(edit("POST", "refusing", { solution: UPPER_MEDIAN }))).toMatch(
      /✓ test_odd\n✗ test_even.*7001.5.*✓ test_negative/s,
    );
    expect(await reason(edit("POST", "refusing", { remove: ["test_median.py"] }))).toBe(
      "Upload or paste a test file.",
    );
    expect(await reason(edit("PATCH", "refusing", { tests: { test_odd: { points: -1 } } }))).toContain(
      "from 0 to 1000",
    );
    const pointless = Object.fromEntries(before.tests.map(({ key }) => [key, { points: 0 }]));
    expect(await reason(edit("PATCH", "refusing", { tests: pointless }))).toContain("At least one");
    expect(
      await reason(teacher.api("POST", "/problems/refusing/tests/remove", { names: ["test_odd"] })),
    ).toContain("from its test files");
    expect((await edit("GET", "refusing")).body).toEqual({ ...before, notes: [] });

    const fields = { solutionText: "# my typed solution", testsText: "", testsName: "" };
    const page = await teacher.post("/problems/refusing/edit/unit-tests", fields, {
      "test_more.py": "def broken(:  # uploaded",
    });
    expect(page.status).toBe(422);
    for (const kept of ["# my typed solution", "# uploaded", 'value="test_more.py"'])
      expect(page.text).toContain(kept);
  });

  it("has no switches for help, and saving its settings leaves them as they were", async () => {
    await written("helpless");
    const path = "/problems/helpless/settings";
    const stored = async () => (await teacher.api("GET", "/problems/helpless")).body;
    expect((await teacher.get("/problems/sum/settings")).text).toContain('name="counterexamples"');
    const { text } = await teacher.get(path);
    expect(text).not.toContain('name="counterexamples"');
    const { help } = await stored();
    const [, revision] = text.match(/name="revision" value="(\w+)"/);
    expect((await teacher.post(path, { revision, editorialOpen: "on" })).status).toBe(303);
    expect(await stored()).toMatchObject({ help: { ...help, counterexamples: true }, editorialOpen: true });
  });

  it("comes back whole from its export", async () => {
    await written("exported", { ...GUARDED, test_odd: { points: 2.5 } });
    const { bytes } = await teacher.get("/problems/exported/export.zip");
    const imported = (fields) => teacher.api("POST", "/imports", formData(fields, { "exported.zip": bytes }));
    expect(JSON.stringify((await imported({})).body)).toContain('"unchanged"');
    expect((await imported({ slug: "twin" })).status).toBe(201);
    expect((await edit("GET", "twin")).body).toEqual((await edit("GET", "exported")).body);
  });

  describe("as a package", () => {
    const packaged = (plan = "", files = {}) =>
      join(
        folderWith({
          "median/problem.yaml": "name: Median\n",
          "median/assay.yaml": `kind: unit-test\nsolver: solution.py\n${plan}`,
          "median/solution.py": MEDIAN,
          "median/tests/test_median.py": MEDIAN_TESTS,
          ...files,
        }),
        "median",
      );

    it("is judged and verified", async () => {
      const plan =
        'unit_tests:\n  "*": {points: 9}\n  MedianTest: {points: 2}\n  test_even: {name: an even length, points: 4}\n';
      const folder = packaged(plan, { "median/submissions/wrong_answer/upper.py": UPPER_MEDIAN });
      const judging = await assay(["judge", folder, join(folder, "submissions/wrong_answer/upper.py")]);
      expect(judging.stdout).toMatch(/^WA 50\/100 .*AC +2\/2 +test_odd.*an even length\n.*7002 != 7001.5/s);
      expect(await assay(["verify", folder])).toMatchObject({
        status: 0,
        stdout: expect.stringContaining("upper.py"),
      });
    });

    it.each([
      [
        "unit_tests:\n  test_evn: {visibility: name-only}\n",
        {},
        /“test_evn”.*test_odd, test_even, test_negative/,
      ],
      ["", { "median/data/secret/1.in": "1", "median/data/secret/1.ans": "1" }, /unit-test \+ data/],
    ])("is refused for a setting that would be passed over", async (plan, files, reason) => {
      const { status, stdout } = await assay(["verify", packaged(plan, files)]);
      expect([status, stdout]).toEqual([1, expect.stringMatching(reason)]);
    });
  });
});
