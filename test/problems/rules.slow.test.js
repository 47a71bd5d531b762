import { spawnSync } from "node:child_process";
import { beforeAll, describe, expect, it } from "vitest";
import { openSite } from "../../src/cli/site.js";
import { assay } from "../support/cli.js";
import { folderWith } from "../support/folders.js";
import { describeWithLanguages } from "../support/programs.js";
import { judged, serve, submitProgram } from "../support/site.js";

const LANGUAGES = `
python3:
  libraries: [numpy, not-installed]
shell:
  name: Shell
  extensions: [.sh]
  toolchain: { program: sh }
  version: ["{tool}", -c, "echo 1"]
  run: ["{tool}", "{program}/{source}"]
  selfTest: echo hello
`;
const ASKING = 'print(max(map(int, input("Numbers: ").split())))\n';
const LOOPING =
  'best = None\nfor x in map(int, input("Go on: ").split()):  # not max(xs)\n    if best is None or x > best:\n        best = x\nprint(best)\n';
const FIRST = "for x in input().split()[:1]:\n    print(x)\n";
const NUMPY =
  "import numpy\nfor x in numpy.sort(numpy.array(input().split(), dtype=int))[-1:]:\n    print(x)\n";
const RULES = { forbid: { calls: ["max"] }, require: { constructs: ["loop"] } };

const lacksNumpy = process.env.CI !== "true" && spawnSync("python3", ["-c", "import numpy"]).status !== 0;

(lacksNumpy ? describe.skip : describeWithLanguages(["python3"]))(
  "a problem with rules, a library, prompts and titles",
  () => {
    let served, teacher, student, early;
    const must = async (method, path, body) => {
      const answer = await teacher.api(
        method,
        path.startsWith("/") ? path : `/problems/largest/${path}`,
        body,
      );
      expect(answer.status, JSON.stringify(answer.body)).toBeLessThan(300);
      return answer.body;
    };
    const submit = (source) => submitProgram(student, "python3", source, "largest");

    beforeAll(async () => {
      const dataFolder = folderWith({ "languages.yaml": LANGUAGES });
      served = await serve({
        dataFolder,
        packageFolders: [],
        languages: ["python3", "shell"],
        submissionsPerMinute: 0,
      });
      [teacher, student] = [await served.account("instructor"), await served.account()];
      await Promise.all([teacher.signIn(), student.signIn()]);
      await must("POST", "/courses", { title: "First year", slug: "first" });
      await must("POST", "/problems", { title: "Largest", slug: "largest", course: "first" });
      await must("POST", "edit/programs/solver", { language: "python3", source: ASKING });
      await must("POST", "tests", {
        input: "1 2\n",
        group: "sample",
        visibility: "sample",
        name: "s",
        title: "two numbers",
      });
      await must("POST", "tests", { input: "9 2\n", name: "a", title: "the first is largest" });
      await must("POST", "tests", { input: "-3 -1\n", name: "b" });
      await must("PATCH", "/problems/largest", { hidden: false, course: null, confirm: true });
    });

    it("scores a course's new problem by test, and names the tests to a student", async () => {
      await must("PATCH", "tests/b", { title: " all <b>negative</b>\n" });
      const { id, ...result } = await submit(FIRST);
      expect(result.score).toBe(50);
      expect(result.tests.map(({ name, title, verdict }) => [name, title, verdict])).toEqual([
        ["s", "two numbers", "WA"],
        ["main/1", "the first is largest", "AC"],
        ["main/2", "all <b>negative</b>", "WA"],
      ]);
      expect(result.message).toContain("on test “two numbers”");
      expect((await student.get(`/submissions/${id}`)).text).toContain("all &lt;b&gt;negative");
      await must("PATCH", "tests/b", { title: "" });
      expect((await judged(student, id)).tests[2].title).toBeUndefined();
      expect(
        (await teacher.api("PATCH", "/problems/largest/tests/b", { title: "x".repeat(121) })).status,
      ).toBe(422);
    });

    it("keeps prompts out of the output of students and of the solver, or else hints at them", async () => {
      const answer = async () => (await teacher.get("/problems/largest/tests/a/answer")).text;
      expect(await answer()).toBe("9\n");
      early = await submit(ASKING.replace("Numbers", "Some numbers"));
      expect(early.verdict).toBe("AC");
      const result = await submit(`print("Numbers: ", end="")\n${ASKING}`);
      expect(result.tests[0].difference.hint).toContain("prompt");

      expect((await must("PATCH", "edit/rules", { ignorePrompts: false })).notes).toEqual([
        "The reference solver wrote 3 answers again.",
      ]);
      expect(await answer()).toBe("Numbers: 9\n");
      await must("PATCH", "edit/judging", { comparison: { caseSensitive: true, numbersOnly: true } });
      expect((await submit(LOOPING)).verdict).toBe("AC");
      await must("PATCH", "edit/rules", { ignorePrompts: true });
      expect(await answer()).toBe("9\n");
    });

    it("gives a program a library only once the problem allows it", async () => {
      expect((await submit(NUMPY)).tests[0].note).toContain("Only the standard library");
      for (const name of ["not-installed", "pip"])
        expect(
          (await teacher.api("PATCH", "/problems/largest/edit/rules", { libraries: [name] })).status,
        ).toBe(422);
      await must("PATCH", "edit/rules", { libraries: ["numpy"] });
      expect((await submit(NUMPY)).verdict).toBe("AC");
      expect((await submit("import pip\n")).tests[0].note).toContain("you may import: numpy");
    });

    it("hands back a program that breaks a rule, with its line and its text, and stores nothing", async () => {
      const { notes } = await must("PATCH", "edit/rules", { sourceRules: RULES });
      expect(notes).toEqual([expect.stringMatching(/^The reference solver breaks .* Line 1 uses max/)]);
      const count = () => served.site.db.value("SELECT count(*) FROM submissions");
      const before = count();
      const sent = { language: "python3", source: `# mine\n${ASKING}` };
      for (const path of ["submissions", "runs"]) {
        const { status, body } = await student.api("POST", `/problems/largest/${path}`, sent);
        expect([status, JSON.stringify(body)]).toEqual([
          422,
          expect.stringMatching(/Line 2 uses max.*requires a loop/),
        ]);
      }
      const page = await student.post("/problems/largest/submissions", sent);
      expect(page.text).toContain("Line 2 uses max");
      expect(page.text).toContain("# mine");
      expect(
        (await student.api("POST", "/problems/largest/submissions", { language: "shell", source: "echo 2" }))
          .status,
      ).toBe(422);
      expect(count()).toBe(before);
      expect((await submit(LOOPING)).verdict).toBe("AC");
      expect(await judged(student, early.id)).toMatchObject({
        verdict: "CE",
        message: expect.stringMatching(/^Line 1 uses max/),
      });
    });

    it("tells students all of it", async () => {
      const { text } = await student.get("/problems/largest");
      for (const fact of [
        "You may not call: max.",
        "must use a loop",
        "may import: numpy",
        "does not count as output",
        "Only the numbers",
      ])
        expect(text).toContain(fact);
    });

    it("keeps what was typed in the editor when a rule is refused", async () => {
      const { text } = await teacher.post("/problems/largest/edit/rules", {
        "forbid-calls": "max, a+b",
        revision: (await must("GET", "edit")).rules.revision,
        recursion: "forbid",
      });
      expect(text).toContain("“a+b” is not the name of a function");
      expect(text).toContain('value="max, a+b"');
      expect(text).toContain('value="forbid" selected');
    });

    it("goes through export and import, and holds for the commands", async () => {
      const zip = (await teacher.get("/problems/largest/export.zip")).bytes;
      const cwd = folderWith({
        "largest.zip": zip,
        "asking.py": ASKING,
        "first.py": FIRST,
        "site/languages.yaml": LANGUAGES,
      });
      const run = (...args) => assay([...args, "--data", "site"], { cwd });
      expect((await run("import", "largest.zip")).status).toBe(0);
      const { tests } = JSON.parse((await run("test", "list", "largest", "--json")).stdout);
      expect(tests.map(({ title }) => title)).toEqual(["two numbers", "the first is largest", undefined]);
      expect((await run("judge", "largest", "asking.py")).stdout).toMatch(/^CE 0\/100 +Line 1 uses max/);
      expect((await run("judge", "largest", "first.py")).stdout).toMatch(/AC +the first is largest/);

      const copy = openSite(`${cwd}/site`, { packageFolders: [] });
      const spec = JSON.parse(
        copy.db.value("SELECT spec_json FROM problem_versions WHERE spec_json LIKE '%sourceRules%'"),
      );
      await copy.close();
      const terms = { libraries: ["numpy"], ignorePrompts: true };
      expect(spec).toMatchObject({
        ...terms,
        sourceRules: RULES,
        comparison: { numbersOnly: true },
        module: { programs: { terms } },
      });
    });
  },
);
