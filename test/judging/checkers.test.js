// A problem with many right outputs: print two positive numbers whose sum is the input.
import { beforeAll, expect, it } from "vitest";
import { prepareHardening } from "../../src/actions/problems/tests/harden.js";
import { prepareInput } from "../../src/actions/problems/tests/prepare-additions.js";
import { storeProblem } from "../../src/actions/problems/versions.js";
import { judgeOutput } from "../../src/judge/judge-output.js";
import { OPERATOR } from "../../src/rules/accounts/access.js";
import { message } from "../../src/rules/message.js";
import { describeWithLanguages } from "../support/programs.js";
import { answer, explained, serve, submitProgram } from "../support/site.js";

const C = "#include <stdio.h>\n#include <stdlib.h>\n";
const printing = (a, b) => `${C}int main(){int n;scanf("%d",&n);printf("%d %d\\n",${a},${b});}`;
const GENERATOR = `${C}int main(int c,char**v){printf("%d\\n",atoi(v[2]));}`;
const CHECKER = `${C}int main(int c,char**v){int n,a,b;
  fscanf(fopen(v[1],"r"),"%d",&n);
  if(fscanf(fopen(v[2],"r"),"%d %d",&a,&b)<2)return fputs("FAIL the hidden reason",stderr),3;
  if(a+b!=n)return fprintf(stderr,"wrong answer <b> the sum is %d",a+b),1;
  if(a<1||b<1)return fputs("points 0.5 not positive",stderr),7;}`;
const OTHER_RIGHT = printing("n/2", "n-n/2");
const WRONG_FROM_37 = printing("n/2", "n-n/2+(n>=37)");
const UNREADABLE = `${C}int main(){puts("?");}`;

/** Each gives full marks to the output `7`, and says `no` to any other. */
const IN_PYTHON = {
  icpc: `i, a, o = open(v[1]), open(v[2]), sys.stdin
right = judge(v[4]); open(v[3] + "teammessage.txt", "w").write("no"); sys.exit(42 if right else 43)`,
  testlib: `i, o, a = map(open, v[1:4]); sys.exit(0 if judge(v[4]) else "no")`,
  hustoj: `i, a, o = map(open, v[1:4]); print("no"); sys.exit(not judge(v[4]))`,
  qduoj: `i, o, a = map(open, [*v[1:3], "answer"]); print("no"); sys.exit(not judge(v[3]))`,
  lemon: `i, o, a = map(open, v[1:4])
open(v[5], "w").write(v[4] if judge(v[7]) else "0"); open(v[6], "w").write("no")`,
  syzoj: `i, o, a = map(open, ["input", "user_out", "answer"]); print(100 * judge(v[1])); sys.stderr.write("no")`,
};
const PYTHON_START = `import sys
v = sys.argv
def judge(own):
    assert (i.read(), a.read(), own) == ("in", "ans", "the test's")
    return o.read() == "7"
`;

describeWithLanguages(["c", "python3"])("a problem with a checker", () => {
  let site, student, instructor, spec;

  async function program(text, language = "c", main = "main.c") {
    return { language, main, files: { [main]: await site.blobs.put(text) } };
  }

  async function testOf(name, group, n) {
    const [input, answer] = await Promise.all([`${n}\n`, `1 ${n - 1}\n`].map((text) => site.blobs.put(text)));
    return { name, group, visibility: group === "sample" ? group : "secret", input, answer, inputBytes: 4 };
  }

  function store(slug, changes) {
    const text = { markdown: { en: "Split n." }, files: {} };
    const content = { title: { en: "Split" }, tags: [], statement: text, editorial: text };
    const built = { content, spec: { ...spec, ...changes }, materials: { solutions: [] } };
    const change = message("site.error.plain", { text: "new" });
    site.db.transaction(() => storeProblem(site, OPERATOR, { slug, origin: "imported", change }, built));
  }

  const run = async (slug, source, input) =>
    (await instructor.api("POST", `/problems/${slug}/runs`, { language: "c", source, input })).body;

  beforeAll(async () => {
    const served = await serve({ languages: ["c", "python3"], packageFolders: [], submissionsPerMinute: 0 });
    site = served.site;
    [student, instructor] = [await served.account(), await served.account("instructor")];
    spec = {
      timeLimitMs: 1000,
      memoryLimitMiB: 256,
      outputLimitMiB: 1,
      comparison: { caseSensitive: true },
      checker: { convention: "testlib", program: await program(CHECKER), args: [] },
      groups: [
        { name: "sample", score: 0, requires: [] },
        { name: "main", score: 100, aggregation: "sum", requires: [] },
      ],
      defaultGroup: "main",
      tests: [await testOf("s", "sample", 6), await testOf("a", "main", 10), await testOf("b", "main", 900)],
      module: await site.pool.moduleOfPrograms({
        solver: await program(printing("1", "n-1")),
        validators: [],
        generators: { random: await program(GENERATOR) },
        size: { meaning: "n", min: 2, max: 1000 },
      }),
      personal: [{ group: "main", inputs: [{ generator: "random", size: 50 }] }],
    };
    store("split");
  });

  it.each(Object.keys(IN_PYTHON))(
    "gives a checker its files and arguments as %s does",
    async (convention) => {
      const source = await program(PYTHON_START + IN_PYTHON[convention], "python3", "main.py");
      const checker = { convention, program: source, args: ["its own"] };
      const question = { input: Buffer.from("in"), answer: Buffer.from("ans"), checkerArgs: ["the test's"] };
      const ruling = (output) => judgeOutput(question, Buffer.from(output), { checker }, site.pool);
      expect((await ruling("7")).verdict).toBe("AC");
      expect(await ruling("8")).toEqual({ verdict: "WA", feedback: "no" });
    },
  );

  it("accepts another right output from a program, as answers, in Run and from an instructor", async () => {
    expect(await submitProgram(student, "c", OTHER_RIGHT, "split")).toMatchObject({ score: 100 });
    expect(await answer(student, "split", () => "20 30\n")).toMatchObject({ score: 100 });
    expect((await run("split", OTHER_RIGHT, "8\n")).inputs).toMatchObject([
      { verdict: "AC", checked: true, answer: { text: "1 7\n" }, output: { text: "4 4\n" } },
    ]);
    const offer = (supplied) => prepareInput(site, OPERATOR, "split", { input: "9\n", answer: supplied });
    expect((await offer("4 5\n")).operation.tests).toHaveLength(1);
    await expect(offer("4 4\n")).rejects.toThrow("the sum is 8");
  });

  it("hardens against the wrong program alone", async () => {
    const right = await submitProgram(student, "c", OTHER_RIGHT, "split");
    const slipsThrough = printing("n/2", "n-n/2+(n==2)");
    const { id } = await submitProgram(student, "c", slipsThrough, "split");
    const { findings } = await prepareHardening(site, OPERATOR, "split", { seconds: 0, seed: 1 });
    expect(findings.tests).toMatchObject([{ input: "2\n", breaks: [{ program: { submission: id } }] }]);
    expect(findings.survivors.map(({ submission }) => submission)).toContain(right.id);
  });

  it("gives part of the score, and shows the checker's words in Run", async () => {
    const half = printing("0", "n");
    expect((await run("split", half)).inputs).toMatchObject([
      { verdict: "WA", credit: 0.5, feedback: "points 0.5 not positive" },
    ]);
    expect(await submitProgram(student, "c", half, "split")).toMatchObject({
      verdict: "WA",
      score: 50,
    });
  });

  it("shows a failing input, and never one that was only answered differently", async () => {
    const { id } = await submitProgram(student, "c", WRONG_FROM_37, "split");
    const { counterexample } = await explained(student, id);
    const n = Number(counterexample.input);
    expect(n).toBeGreaterThanOrEqual(37);
    expect(counterexample).toMatchObject({ checked: true, feedback: `wrong answer <b> the sum is ${n + 1}` });
    await student.signIn();
    const page = (await student.get(`/submissions/${id}`)).text;
    expect(page).toContain("One right answer");
    expect(page).toContain("&lt;b&gt; the sum is");
  });

  it("gives JE when the checker fails, and tells only staff what it said", async () => {
    const submission = await submitProgram(student, "c", UNREADABLE, "split");
    expect(submission.verdict).toBe("JE");
    const tried = await student.api("POST", "/problems/split/runs", { language: "c", source: UNREADABLE });
    expect(tried.body.inputs).toMatchObject([
      { verdict: "JE", note: expect.stringContaining("reports a fault") },
    ]);
    expect(JSON.stringify([submission, tried.body])).not.toContain("hidden reason");
    expect((await instructor.api("GET", "/judge-errors")).body.rows).toMatchObject([
      { id: submission.id, cause: expect.stringContaining("hidden reason") },
    ]);
    await instructor.signIn();
    expect((await instructor.get("/manage/judge")).text).toMatch(
      /Test s: .* It said: FAIL the hidden reason/,
    );
  });

  it("says what a problem without a solver, or an interactive one, cannot do", async () => {
    store("unsolved", {
      module: await site.pool.moduleOfPrograms({ ...spec.module.programs, solver: undefined }),
    });
    store("talking", { interactor: spec.checker });
    const harden = (slug) => prepareHardening(site, OPERATOR, slug, {});
    await expect(harden("unsolved")).rejects.toThrow("harden.noSolver");
    await expect(harden("talking")).rejects.toThrow("harden.interactive");
    expect((await run("unsolved", OTHER_RIGHT, "8\n")).inputs[0].whyNoAnswer).toContain(
      "no reference solver",
    );
    expect(JSON.stringify(await run("talking", OTHER_RIGHT, "8\n"))).toContain("only on the samples");
    const { id } = await submitProgram(student, "c", WRONG_FROM_37, "unsolved");
    expect((await explained(student, id)).whyNoCounterexample).toContain("no reference solver");
  });
});
