import { expect, test } from "vitest";
import { assay } from "../support/cli.js";
import { folderWith } from "../support/folders.js";
import { describeWithLanguages } from "../support/programs.js";
import { inFolder } from "../support/scored-problems.js";
import { explained, serve, submitProgram } from "../support/site.js";

const SETTINGS = "problem_format_version: 2025-09\nname: P\nlimits: { time_limit: 2 }";
const SPLIT = {
  "problem.yaml": SETTINGS,
  "statement/problem.en.md": "Print two numbers with this sum.",
  "output_validator/v.py": `import sys
open(sys.argv[3] + "judgemessage.txt", "w").write("JUDGES-ONLY")
open(sys.argv[3] + "teammessage.txt", "w").write("FOR-THE-TEAM")
sys.exit(42 if sum(map(int, input().split())) == int(open(sys.argv[1]).read()) else 43)`,
  "data/sample/1.in": "10\n",
  "data/sample/1.ans": "VALIDATOR-ONLY\n",
  "data/sample/1.out": "3 7\n",
  "data/secret/1.in": "4711\n",
  "data/secret/1.ans": "\n",
  "data/secret/1.yaml": "full_feedback: true\nhint: Mind odd sums",
};
const LABELLED = {
  "problem.yaml": `${SETTINGS}\ntype: scoring`,
  "statement/problem.en.md": "Print 1.",
  "assay.yaml": "groups: [{ name: small, folder: small, score: 100, label: '$n \\le 100$' }]",
  "data/secret/small/1.in": "",
  "data/secret/small/1.ans": "1",
  "submissions/accepted/one.py": "print(1)",
};
const DRIVEN = {
  "problem.yaml": SETTINGS,
  "statement/problem.en.md": "Write add.",
  "include/python3/__main__.py": "from solution import add\nassert add(2, 3) == 5\nprint('OK')",
  "data/sample/1.in": "",
  "data/sample/1.ans": "OK",
  "data/secret/1.in": "",
  "data/secret/1.ans": "OK",
};

describeWithLanguages(["python3", "c"])("what a package says of students", async () => {
  const packageFolders = [
    folderWith({
      ...inFolder("split", SPLIT),
      ...inFolder("terse", { ...SPLIT, "data/sample/1.yaml": "full_feedback: false" }),
      ...inFolder("labelled", LABELLED),
      ...inFolder("driven", DRIVEN),
    }),
  ];
  const served = await serve({ packageFolders, languages: ["python3", "c"] });

  test("a sample shows its .out, and the judges' message goes to staff alone", async () => {
    const [student, instructor] = [await served.account(), await served.account("instructor")];
    await student.signIn();
    const program = { language: "python3", source: "print(1, 1)" };
    const { id } = await submitProgram(student, program.language, program.source, "split");
    const seen = [
      JSON.stringify(await explained(student, id)),
      JSON.stringify((await student.api("POST", "/problems/split/runs", program)).body),
      (await student.get(`/submissions/${id}`)).text,
      (await student.get("/problems/split")).text,
    ];
    expect(seen.map((text) => /JUDGES-ONLY|VALIDATOR-ONLY/.exec(text)?.[0])).toEqual(
      seen.map(() => undefined),
    );
    expect(seen.map((text) => text.includes("FOR-THE-TEAM"))).toEqual([true, true, true, false]);
    expect(seen[3]).toContain("3 7");
    expect((await instructor.api("GET", `/submissions/${id}`)).body.tests[0].staffFeedback).toBe(
      "JUDGES-ONLY",
    );
  });

  test("a test with full feedback is shown, with its hint, only to those who fail it", async () => {
    const student = await served.account();
    await student.signIn();
    const pageFor = async (source) =>
      (await student.get(`/submissions/${(await submitProgram(student, "python3", source, "split")).id}`))
        .text;
    expect(await pageFor("print(5, 5)")).toMatch(/Hint: Mind odd sums.*4711/s);
    expect(await pageFor("print(input(), 0)")).not.toMatch(/Mind odd sums|>4711/);
  });

  test("Run gives only the verdict on a sample without full feedback", async () => {
    const program = { language: "python3", source: "print(1, 1)" };
    const { body } = await (await served.account()).api("POST", "/problems/terse/runs", program);
    expect(body.inputs).toMatchObject([{ verdict: "WA" }]);
    expect(JSON.stringify(body)).not.toContain("FOR-THE-TEAM");
  });

  test("a result names a group by its label, from the command and from the API", async () => {
    const cwd = `${packageFolders[0]}/labelled`;
    const { stdout } = await assay(["judge", cwd, `${cwd}/submissions/accepted/one.py`]);
    expect(stdout).toMatch(/^n ≤ 100 +AC/m);
    const { groups } = await submitProgram(await served.account(), "python3", "print(1)", "labelled");
    expect(groups).toMatchObject([{ name: "small", label: "n ≤ 100" }]);
  });

  test("a language without the driver is neither offered nor taken", async () => {
    const student = await served.account();
    await student.signIn();
    const empty = { language: "c", source: "int main(){}" };
    for (const way of ["submissions", "runs"])
      expect((await student.api("POST", `/problems/driven/${way}`, empty)).status).toBe(422);
    expect((await student.api("GET", "/problems/driven")).body.languages).toEqual(["python3"]);
    const offered = (await student.get("/problems/driven")).text.match(/<option value="(c|python3)"/g);
    expect(offered).toEqual(['<option value="python3"']);
    expect((await submitProgram(student, "python3", "add = int.__add__", "driven")).score).toBe(100);
    expect(await submitProgram(student, "python3", "print('OK')\nexit()", "driven")).toMatchObject({
      score: 0,
      message: expect.stringContaining("Return from your function"),
    });
  });
});
