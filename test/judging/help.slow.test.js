import { cpSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { shipped } from "../../src/resources/paths.js";
import { folderWith } from "../support/folders.js";
import { describeWithLanguages } from "../support/programs.js";
import { explained, FIXTURE_PROBLEMS, judged, serve, submitProgram } from "../support/site.js";

/** Right on two-coins, but for what `body` does first. */
const coins = (body) => `#include <stdio.h>
int main() {
  long long a, b; scanf("%lld %lld", &a, &b);
  ${body}
  printf("%lld\\n", a * b - a - b);
}`;
const wrongIf = (condition) => coins(`if (${condition}) return puts("0"), 0;`);

describeWithLanguages(["c"])("help after a failure", () => {
  let served;
  let instructor;

  beforeAll(async () => {
    const folder = folderWith();
    cpSync(shipped("problems", "two-coins"), join(folder, "two-coins"), { recursive: true });
    served = await serve({ languages: ["c"], packageFolders: [folder, FIXTURE_PROBLEMS] });
    instructor = await served.account("instructor");
  });

  const helpFor = async (student, source, slug = "two-coins") =>
    explained(student, (await submitProgram(student, "c", source, slug)).id);
  const switchHelp = (help, slug = "two-coins") => instructor.api("PATCH", `/problems/${slug}`, { help });
  const pairOf = (text) =>
    text
      .trim()
      .split(" ")
      .map(Number)
      .sort((a, b) => a - b);

  it("is a small input with both outputs, and is no secret test", async () => {
    const { counterexample } = await helpFor(await served.account(), wrongIf("a + b != 10"));
    const [a, b] = pairOf(counterexample.input);
    expect(b).toBeLessThan(15);
    expect(counterexample).toMatchObject({ expected: `${a * b - a - b}\n`, actual: "0\n" });
    const { tests } = (await instructor.api("GET", "/problems/two-coins/tests")).body;
    const secret = tests.filter(({ visibility }) => visibility === "secret");
    expect(secret).not.toEqual([]);
    for (const { name } of secret) {
      expect((await instructor.api("GET", `/problems/two-coins/tests/${name}/input`)).body).not.toBe(
        counterexample.input,
      );
    }
  });

  it("never answers an open input, even to a program that steers the search there", async () => {
    const student = await served.account();
    const { id } = (await student.api("POST", "/problems/two-coins/attempts")).body;
    const [a, b] = pairOf((await student.api("GET", `/attempts/${id}/inputs/2-medium-1`)).body);
    const steering = wrongIf(`(a >= ${a} && b >= ${b}) || (b >= ${a} && a >= ${b})`);
    expect(pairOf((await helpFor(await served.account(), steering)).counterexample.input)).toEqual([a, b]);
    expect(pairOf((await helpFor(student, steering)).counterexample.input)).not.toEqual([a, b]);
  });

  it("names the line of a crash, and follows the instructor's switches", async () => {
    const student = await (await served.account()).signIn();
    const { id, crashSite } = await helpFor(
      student,
      coins("volatile int *volatile p = 0; if (a > 20) *p = 1;"),
    );
    expect(crashSite).toMatchObject({ line: 4, code: expect.stringContaining("*p = 1") });
    const seen = async (client) => {
      const { counterexample, crashSite } = await judged(client, id);
      return [Boolean(counterexample), Boolean(crashSite)];
    };
    await switchHelp({ crashLines: false });
    expect(await seen(student)).toEqual([true, false]);
    await switchHelp({ crashLines: true, counterexamples: false });
    expect([await seen(student), await seen(instructor)]).toEqual([
      [false, false],
      [true, true],
    ]);
    expect((await student.get(`/submissions/${id}`)).text).not.toContain("smallest input");
    await switchHelp({ counterexamples: true });
  });

  it("lets Run check a program on its student's counterexample, and on no other input", async () => {
    const student = await served.account();
    const { counterexample } = await helpFor(student, wrongIf("a > 12"));
    const run = async (client, input) =>
      (await client.api("POST", "/problems/two-coins/runs", { language: "c", source: coins(""), input })).body
        .inputs[0];
    expect((await run(student, counterexample.input)).verdict).toBe("AC");
    expect(await run(student, "101 103")).not.toHaveProperty("answer");
    expect(await run(await served.account(), counterexample.input)).not.toHaveProperty("answer");
  });

  it("never lets Run answer an open or handed-out input, however it is written", async () => {
    const student = await served.account();
    await switchHelp({ runShowsAnswers: true });
    await instructor.api("POST", "/problems/two-coins/tests", { input: "31337 1009", visibility: "handout" });
    const { id } = (await student.api("POST", "/problems/two-coins/attempts")).body;
    const open = (await student.api("GET", `/attempts/${id}/inputs/3-full-1`)).body.trim().split(" ");
    const run = async (input) =>
      (await student.api("POST", "/problems/two-coins/runs", { language: "c", source: coins(""), input }))
        .body.inputs[0];
    expect((await run("1009 31339")).verdict).toBe("AC");
    for (const input of ["1009 31337", open.reverse().join(" ")]) {
      expect(Object.keys(await run(input)).sort()).toEqual([
        "input",
        "memoryKiB",
        "output",
        "timeMs",
        "whyNoAnswer",
      ]);
    }
    await switchHelp({ runShowsAnswers: false });
  });

  it("is a stored test only while the instructor allows it", async () => {
    const student = await served.account();
    const hello = '#include <stdio.h>\nint main() { puts("hello"); }';
    expect(JSON.stringify(await helpFor(student, hello, "plain"))).not.toContain("hidden-word");
    await switchHelp({ secretTests: true }, "plain");
    const { id, counterexample } = await helpFor(student, hello, "plain");
    expect(counterexample.input).toBe("hidden-word\n");
    await switchHelp({ secretTests: false }, "plain");
    expect(JSON.stringify(await judged(student, id))).not.toContain("hidden-word");
  });

  it("is withdrawn from its student while the instructor hands it out", async () => {
    const student = await (await served.account()).signIn();
    const { id, counterexample } = await helpFor(student, wrongIf("a > 400 && b > 400"));
    const handout = { input: counterexample.input, visibility: "handout" };
    const { name } = (await instructor.api("POST", "/problems/two-coins/tests", handout)).body;
    expect(await explained(student, id)).not.toHaveProperty("counterexample");
    const { text } = await student.get(`/submissions/${id}`);
    expect(text).toContain("has since been handed out");
    expect(text).not.toMatch(new RegExp(`\\b${counterexample.expected.trim()}\\b`));
    expect((await judged(instructor, id)).counterexample).toEqual(counterexample);
    await instructor.api("DELETE", `/problems/two-coins/tests/${name}`);
    expect((await explained(student, id)).counterexample).toEqual(counterexample);
  });

  it("comes when a new test breaks an accepted program", async () => {
    const student = await served.account();
    const source =
      '#include <stdio.h>\nint main() { long long a, b; scanf("%lld %lld", &a, &b); printf("%lld\\n", a == b ? 0 : a + b); }';
    const { id, verdict, explaining } = await submitProgram(student, "c", source);
    expect([verdict, explaining]).toEqual(["AC", false]);
    await instructor.api("POST", "/problems/sum/tests", { input: "777 777" });
    expect((await explained(student, id)).counterexample.input).toMatch(/^(\d) \1\n$/);
  });
});
