import { beforeAll, describe, expect, it, vi } from "vitest";
import { assay } from "../support/cli.js";
import { contestOn, enter } from "../support/contests.js";
import { assignmentOn, courseOn } from "../support/courses.js";
import { describeWithLanguages } from "../support/programs.js";
import { explained, judged, serve, submitProgram } from "../support/site.js";

const MEDIAN = `def median(xs):
    s = sorted(xs)
    if not s:
        raise ValueError("empty")
    m = len(s) // 2
    return s[m] if len(s) % 2 else (s[m - 1] + s[m]) / 2
`;
const UPPER = `def median(xs):
    print("looking at", xs)
    return sorted(xs)[len(xs) // 2]
`;
const SAMPLES = "median([3, 1, 2])\nmedian([5])";
const SECRET = "# even lengths\nmedian([7701, 7704])\nmedian([4,1,3,2])  # unsorted\n\nmedian([9, 9, 1])";

const words = ({ text }) =>
  text
    .replace(/<[^>]+>/g, " ")
    .replace(/&#x(\w+);/g, (_, code) => String.fromCodePoint(Number.parseInt(code, 16)))
    .replace(/\s+/g, " ");
const revisionIn = ({ text }) => text.match(/name="revision" value="(\w+)"/)[1];

describeWithLanguages(["python3"])("a function problem", () => {
  let served;
  let teacher;
  let student;

  beforeAll(async () => {
    served = await serve({ languages: ["python3"], packageFolders: [], submissionsPerMinute: 0 });
    teacher = await (await served.account("instructor")).signIn();
    student = await (await served.account()).signIn();
  });

  async function written({ published = true, ...parts } = {}) {
    const { slug } = (await teacher.api("POST", "/problems", { title: "Median", kind: "function" })).body;
    const path = `/problems/${slug}/edit/calls`;
    const form = { language: "python3", source: MEDIAN, samples: SAMPLES, secret: SECRET, ...parts };
    const saved = await teacher.api("PATCH", path, form);
    expect(saved.body.error).toBeUndefined();
    if (published)
      expect((await teacher.api("PATCH", `/problems/${slug}`, { hidden: false })).status).toBe(200);
    return { slug, path, form, saved: saved.body, read: async () => (await teacher.api("GET", path)).body };
  }

  describe("in its editor", () => {
    it("shows each value, keeps the comments, and points out an exception and an exposed call", async () => {
      const secret = `${SECRET}\nmedian([])\nmedian([5])`;
      const { saved, read, path } = await written({
        secret: secret.replaceAll("\n", "\r\n"),
        published: false,
      });
      expect(saved.values.map(({ call }) => call.expected.returns ?? call.expected.raises)).toEqual([
        "2",
        "5",
        "7702.5",
        "2.5",
        "9",
        "ValueError",
        "5",
      ]);
      expect(saved.warnings).toEqual([
        expect.stringContaining("raises ValueError on median([])"),
        expect.stringContaining("median([5]) is both"),
      ]);
      expect(await read()).toMatchObject({ source: MEDIAN, samples: SAMPLES, secret });
      expect(words(await teacher.get(path))).toContain("median([4, 1, 3, 2]) 2.5");

      const commented = await teacher.api("PATCH", path, { samples: `# easy\n${SAMPLES}` });
      expect([commented.body.version, (await read()).samples]).toEqual([saved.version, `# easy\n${SAMPLES}`]);
    });

    it("names a bad call by its list and line, and gives back all that was typed", async () => {
      const { path, form, read } = await written({ published: false });
      const before = await read();
      for (const [change, said] of [
        [{ secret: "median([1])\n\nmedian([1, 2 3])" }, "Secret calls, line 3: A comma"],
        [{ samples: "# note\nmedian([1], 2)" }, "Sample calls, line 2: There are too many arguments"],
        [{ source: "def median(xs):\n    return ys # mine" }, "Sample calls, line 1"],
        [{ source: "def median(xs:" }, "SyntaxError"],
        [{ samples: "", secret: "# later" }, "Give at least one call"],
      ]) {
        const page = await teacher.post(path, { ...form, revision: before.revision, ...change }, {});
        expect(page.status).toBeGreaterThanOrEqual(400);
        expect(words(page)).toContain(said);
        for (const typed of Object.values(change))
          expect(page.text.replaceAll("\r", "")).toContain(`>\n${typed}</textarea>`);
      }
      expect(await read()).toEqual(before);
    });

    it("refuses a form that another change overtook, until it is sent again", async () => {
      const { path, form, read, saved } = await written({ published: false });
      await teacher.api("PATCH", path, { secret: "median([8])" });
      const mine = { ...form, secret: "median([6])" };
      const refused = await teacher.post(path, { ...mine, revision: saved.revision }, {});
      expect([refused.status, (await read()).secret]).toEqual([409, "median([8])"]);
      expect((await teacher.post(path, { ...mine, revision: revisionIn(refused) }, {})).status).toBe(303);
      expect((await read()).secret).toBe("median([6])");
    });

    it("follows tests that were added or removed elsewhere, and keeps one that is too long to list", async () => {
      const { slug, path, read } = await written({ published: false });
      const tests = `/problems/${slug}/tests`;
      await teacher.api("DELETE", `${tests}/main-1`);
      await teacher.api("POST", tests, { input: "median([0,10])" });
      await teacher.api("POST", tests, { name: "long", input: `median([${Array(2000).fill(11)}])` });
      expect((await read()).secret).toBe(`${SECRET.replace("median([7701, 7704])\n", "")}\nmedian([0, 10])`);
      const { body } = await teacher.api("PATCH", path, { source: "def median(xs):\n    return len(xs)" });
      expect(body.values.find(({ name }) => name === "long").call.expected).toEqual({ returns: "2000" });
    });

    it("has only the tabs, programs and checks of its kind", async () => {
      const { slug } = (await teacher.api("POST", "/problems", { title: "Blank", kind: "function" })).body;
      const edit = `/problems/${slug}/edit`;
      const texts = async () =>
        (await teacher.api("GET", `${edit}/checklist`)).body.items.map(({ text }) => text);
      expect(await texts()).toEqual(["There is no statement.", "There is no solution with calls yet."]);
      expect((await teacher.get(`${edit}/programs/solver`)).location).toBe(`${edit}/calls`);
      const checker = await teacher.api("POST", `${edit}/programs/checker`, {
        language: "python3",
        source: "1",
      });
      expect(checker.body.error.message).toContain("in this kind of problem");
      expect(words(await teacher.get(`${edit}/judging`))).not.toMatch(
        /Output only|Line by line|Included files/,
      );

      const calls = { language: "python3", source: MEDIAN, secret: "median([1])\nmedian([0, 1, 2])" };
      await teacher.api("PATCH", `${edit}/calls`, calls);
      expect(await texts()).toContainEqual(expect.stringContaining("gives the same value"));
      expect(words(await teacher.get(`/problems/${slug}/tests`))).not.toContain("Upload files");

      const other = (await teacher.api("POST", "/problems", { title: "Program" })).body.slug;
      expect((await teacher.get(`/problems/${other}/edit/calls`)).status).toBe(303);
      expect((await teacher.api("PATCH", `/problems/${other}/edit/calls`, calls)).status).toBe(409);
    });

    it("shows whose results an edit would change, and rejudges once that is applied", async () => {
      const { slug, path, form, saved } = await written({ secret: "median([9, 9, 1])" });
      const { id, verdict } = await submitProgram(student, "python3", UPPER, slug);
      expect(verdict).toBe("AC");
      expect((await teacher.api("PATCH", path, { secret: "" })).status).toBe(409);

      const secret = "median([9, 9, 1])\nmedian([1, 4])";
      const { location } = await teacher.post(path, { ...form, secret, revision: saved.revision }, {});
      const page = await vi.waitUntil(async () => {
        const shown = await teacher.get(location);
        return shown.text.includes('value="apply"') && shown;
      }, 60_000);
      expect(words(page)).toMatch(
        new RegExp(`#${id} .*Wrong answer.*not saved yet.*median\\(\\[1, 4\\]\\) 2.5`),
      );
      expect((await judged(student, id)).verdict).toBe("AC");

      await teacher.post(path, { task: location.split("task=")[1], do: "apply" });
      expect(await judged(student, id)).toMatchObject({ verdict: "WA", score: 50 });
    });
  });

  describe("for a student", () => {
    let slug;
    const run = async (source, input) =>
      (await student.api("POST", `/problems/${slug}/runs`, { language: "python3", source, input })).body;

    beforeAll(async () => {
      ({ slug } = await written());
    });

    it("shows the signature, the sample calls and a starter", async () => {
      const page = await student.get(`/problems/${slug}`);
      expect(words(page)).toMatch(
        /Write this function def median\(xs\).*median\(\[3, 1, 2\]\) 2 median\(\[5\]\) 5/,
      );
      expect(page.text).toMatch(/<textarea name="source"[^>]*>\ndef median\(xs\):/);
      const { body } = await student.api("GET", `/problems/${slug}`);
      expect(body.functions).toEqual({ language: "python3", signatures: ["def median(xs)"] });
      expect(page.text + JSON.stringify(body)).not.toMatch(/770[12]|even lengths/);
    });

    it("gives a row to every sample, a hint once, and the printing apart", async () => {
      const printing = "def median(xs):\n    print(sorted(xs)[len(xs) // 2])";
      const { id, tests } = await submitProgram(student, "python3", printing, slug);
      expect(tests.flatMap(({ call }) => call ?? [])).toEqual([
        { text: "median([3, 1, 2])", expected: { returns: "2" }, got: { returns: "None" } },
        { text: "median([5])", expected: { returns: "5" }, got: { returns: "None" } },
      ]);
      const page = words(await student.get(`/submissions/${id}`)).split("Call Expected Got")[1];
      expect(page).toMatch(/^ median\(\[3, 1, 2\]\) 2 None Wrong answer median\(\[5\]\) 5 None/);
      expect(page.match(/in place of print/g)).toHaveLength(1);
      expect(page).toContain("Printed during median([5])");
    });

    it("gets the smallest failing call, and nothing of a secret one", async () => {
      const { id } = await submitProgram(student, "python3", UPPER, slug);
      const submission = await explained(student, id);
      const { summary, call, input, expected, actual } = submission.counterexample;
      expect([input, expected, actual]).toEqual([call.text, call.expected.returns, call.got.returns]);
      expect(summary).toMatch(/^`median\(\[-?\d, -?\d\]\)` returned -?\d, expected -?\d\.\d$/);
      const page = await student.get(`/submissions/${id}`);
      expect(words(page)).toContain(
        `${call.text} returned ${call.got.returns}, expected ${call.expected.returns}`,
      );
      expect(page.text + JSON.stringify(submission)).not.toMatch(/\b770[124]\b/);
      for (const hidden of ["samples/main-1/input", "tests/main-1/input", "tests.zip", "edit/calls"])
        expect((await student.get(`/problems/${slug}/${hidden}`)).status).toBeGreaterThanOrEqual(400);
      expect((await student.api("GET", `/submissions/${id}/failures/3/input`)).status).toBe(404);
      expect(words(await teacher.get(`/submissions/${id}`))).toContain("median([7701, 7704]) 7702.5 7704");
    });

    it("is printed by assay submit", async () => {
      const env = { ASSAY_SERVER: served.url, ASSAY_TOKEN: student.token };
      const stdin = "def median(xs):\n    print('hello')\n    return xs[0]";
      const { stdout, status } = await assay(["submit", slug, "-", "--language", "python3", "--explain"], {
        env,
        stdin,
      });
      expect(status).toBe(1);
      expect(stdout).toMatch(
        /Call +Expected +Got\nWA +median\(\[3, 1, 2\]\) +2 +3\nAC +median\(\[5\]\) +5 +5\n/,
      );
      expect(stdout).toMatch(/Printed during median\(\[3, 1, 2\]\)\n +hello/);
      expect(stdout).toMatch(/smallest failing call found:\n +`median\(.*\)` returned .*, expected /);
    });

    it("runs a call of one's own, whose value shows once the problem is solved", async () => {
      expect((await run(UPPER, "median(xs)")).error.message).toContain("A value should stand at");
      const [before] = (await run(UPPER, "median([10, 20])")).inputs;
      expect(before).toMatchObject({ log: expect.stringContaining("looking at") });
      expect([before.call, before.answer]).toEqual([
        { text: "median([10, 20])", got: { returns: "20" } },
        undefined,
      ]);
      expect((await submitProgram(student, "python3", MEDIAN, slug)).verdict).toBe("AC");
      const [after] = (await run(UPPER, "median([10, 20])")).inputs;
      expect(after).toMatchObject({ verdict: "WA", call: { expected: { returns: "15.0" } } });
    });

    it("counts in homework", async () => {
      const draft = await written({ published: false });
      const course = courseOn(served.site, { student: [student] });
      const assignment = assignmentOn(served.site, course, { weights: { [draft.slug]: 9 } });
      const { id, score } = await submitProgram(student, "python3", UPPER, draft.slug);
      expect(score).toBeCloseTo(100 / 3, 1);
      expect(words(await student.get(`/submissions/${id}`))).toContain(assignment.title);
      expect(words(await student.get(`/courses/${course.slug}/assignments/${assignment.slug}`))).toContain(
        "3 / 9",
      );
    });

    it("shows only the sample calls in a contest that hides results", async () => {
      const draft = await written({ published: false });
      enter(served.site, contestOn(served.site, { problems: [draft.slug], scoring: "oi" }), student);
      const sent = await submitProgram(student, "python3", UPPER, draft.slug);
      expect([sent.withheld, sent.tests.map(({ call }) => call.text)]).toEqual([true, SAMPLES.split("\n")]);
      const page = words(await student.get(`/submissions/${sent.id}`));
      expect(page).toContain("median([5]) 5 5 Accepted");
      expect(page).not.toMatch(/7701|Wrong answer/);
    });
  });
});
