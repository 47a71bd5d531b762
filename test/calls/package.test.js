import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { assay } from "../support/cli.js";
import { folderWith } from "../support/folders.js";
import { describeWithLanguages } from "../support/programs.js";

const RIGHT = "def median(xs):\n    s = sorted(xs)\n    return (s[len(s) // 2] + s[(len(s) - 1) // 2]) / 2\n";
const PACKAGE = {
  "problem.yaml": "name: Median",
  "solution.py": RIGHT,
  "calls/sample.txt": "median([3, 1, 2])",
  "calls/secret.txt":
    "\ufeffmedian([5])\r\n\r\nmedian([10, 4, 8, 2])\r\nmedian([7, 7])\r\nmedian([9, 0, 4, 4, 6])\r\n",
};

function folderOf(changes = {}) {
  const files = Object.entries({ ...PACKAGE, ...changes }).filter(([, text]) => text !== undefined);
  return folderWith({
    ...Object.fromEntries(files.map(([name, text]) => [`median/${name}`, text])),
    "wrong.py": "def median(xs): return sorted(xs)[len(xs) // 2]",
    "call.txt": "median([1,2])",
  });
}

describeWithLanguages(["python3"])("a function problem as a package", () => {
  const cwd = folderOf();
  const run = (args, stdin) => assay(args, { cwd, stdin });

  test("is verified, solves a call, and checks a call and a result", async () => {
    expect(await run(["verify", "./median"])).toMatchObject({ status: 0 });
    expect((await run(["solve", "./median", "call.txt"])).stdout).toBe("1.5\n");
    expect((await run(["validate", "./median", "call.txt"])).status).toBe(0);
    expect(await run(["validate", "./median", "-"], "median()")).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("median(xs) needs a value for xs"),
    });
    expect((await run(["check", "./median", "call.txt", "-"], "1.50")).status).toBe(0);
    expect((await run(["check", "./median", "call.txt", "-"], "2")).stdout).toContain(
      "median([1, 2]) returned 2, expected 1.5.",
    );
  });

  test("scores by call, also after export", async () => {
    const scoreOn = async (problem) =>
      JSON.parse((await run(["judge", problem, "wrong.py", "--json"])).stdout);
    const result = await scoreOn("./median");
    expect(result).toMatchObject({ verdict: "WA", score: 75 });
    const zip = join(cwd, "again.zip");
    expect(await run(["export", "./median", zip])).toMatchObject({ status: 0 });
    const again = await scoreOn(zip);
    expect(again).toMatchObject({ verdict: "WA", score: 75 });
    expect(again.tests.map(({ name }) => name)).toEqual(result.tests.map(({ name }) => name));
  });

  test("gives the smallest failing call as it would be typed", async () => {
    const { stdout } = await run(["judge", "./median", "wrong.py", "--explain", "--json"]);
    expect(JSON.parse(stdout).counterexample).toMatchObject({
      input: "median([0, 1])",
      expected: "0.5",
      actual: "1",
    });
  });

  test("writes its tests", async () => {
    await run(["tests", "./median", "--out", "out"]);
    const written = readdirSync(join(cwd, "out"), { recursive: true }).filter((name) =>
      name.endsWith(".ans"),
    );
    const answers = written.map((name) => readFileSync(join(cwd, "out", name), "utf8"));
    expect(answers.sort()).toEqual(["2.0\n", "4.0\n", "5.0\n", "6.0\n", "7.0\n"]);
  });

  test.each([
    [
      { "calls/secret.txt": "median([1])\nmedian([1, x])" },
      /calls\/secret\.txt.*Line 2: A value should stand at “x\]\)”/,
    ],
    [{ "calls/secret.txt": "\nmedian([1], 2)" }, /calls\/secret\.txt:2.*too many arguments for median\(xs\)/],
    [{ "calls/hidden.txt": "median([1])" }, /calls\/hidden\.txt is named after no group/],
    [{ "assay.yaml": "kind: unit-test" }, /kind: function/],
    [{ "calls/secret.txt": undefined, "calls/sample.txt": "" }, /needs calls/],
  ])("with %j is refused", async (changes, words) => {
    const { status, stdout, stderr } = await assay(["verify", "./median"], { cwd: folderOf(changes) });
    expect(stdout + stderr).toMatch(words);
    expect(status).not.toBe(0);
  });
});
