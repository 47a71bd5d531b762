import { beforeAll, expect, it } from "vitest";
import { prepareHardening } from "../../src/actions/problems/tests/harden.js";
import { hasUsualResult } from "../../src/judge/search/result-type.js";
import { OPERATOR } from "../../src/rules/accounts/access.js";
import { assay } from "../support/cli.js";
import { folderWith } from "../support/folders.js";
import { describeWithLanguages } from "../support/programs.js";
import { explained, serve, submitProgram } from "../support/site.js";

const MEDIAN = "def median(xs):\n s = sorted(xs)\n return (s[len(s) // 2] + s[(len(s) - 1) // 2]) / 2\n";
const UPPER = "def median(xs): return sorted(xs)[len(xs) // 2]\n";
const FIB = "def fib(n):\n a, b = 0, 1\n for _ in range(n): a, b = b, a + b\n return a\n";
const RATIO = "def ratio(a, b):\n if b < 0: raise ValueError\n return a // b\n";

const packageOf = (name, solution, sample, secret) => ({
  [`${name}/problem.yaml`]: `name: ${name}\nlimits: {time_limit: ${name === "fib" ? 0.2 : 1}}\n`,
  [`${name}/assay.yaml`]: "kind: function\nsolver: solution.py\n",
  [`${name}/solution.py`]: solution,
  [`${name}/calls/sample.txt`]: sample,
  [`${name}/calls/secret.txt`]: secret,
});

it("a call whose answer has a type that no test's has is not shown", () => {
  const isUsual = (result, expected) =>
    hasUsualResult({ functions: [{ name: "f", result }] }, { input: "f()", expected });
  expect(["7", "raises KeyError"].map((answer) => isUsual("int", answer))).toEqual([true, true]);
  expect(["None", "1.5", "2147483648"].map((answer) => isUsual("int", answer))).toEqual([
    false,
    false,
    false,
  ]);
  expect(["[]", "[1, 2.5]", "['a']"].map((answer) => isUsual({ list: "float" }, answer))).toEqual([
    true,
    true,
    false,
  ]);
});

describeWithLanguages(["python3"])("a function problem", () => {
  let folder;
  let served;
  let teacher;
  let student;
  const help = async (slug, source) =>
    explained(student, (await submitProgram(student, "python3", source, slug)).id);
  const save = (slug, body) => teacher.api("PATCH", `/problems/${slug}/edit/pattern`, body);

  beforeAll(async () => {
    folder = folderWith({
      ...packageOf(
        "median",
        MEDIAN,
        "median([3, 1, 2])",
        "median([5, 9, 14, 20])\nmedian([40, 7, 13, 8, 21])",
      ),
      ...packageOf("ratio", RATIO, "ratio(9, 2)", "ratio(8, -3)\nratio(0, 9)\nratio(7, 7)\nratio(9, 4)"),
      ...packageOf("fib", FIB, "fib(1)", "fib(10)\nfib(40)"),
      ...packageOf("total", "def total(s): return sum(s)", "total({7})", "total({2, 1})\ntotal({3, 4, 5})"),
    });
    served = await serve({ packageFolders: [folder], languages: ["python3"] });
    [teacher, student] = await Promise.all([served.account("instructor"), served.account()]);
    await teacher.signIn();
  });

  it("gives the smallest failing call from three calls, and says that it rests on a guess", async () => {
    const { counterexample } = await help("median", UPPER);
    expect(counterexample).toMatchObject({ guessed: true });
    const { input, expected, actual } = counterexample;
    expect([input, expected, actual].map((text) => text.trim())).toEqual(["median([1, 2])", "1.5", "2"]);
  });

  it("shows an exception that a call expects, but no call on which the solver raises another", async () => {
    const { counterexample } = await help("ratio", "def ratio(a, b): return a // b if b else 0");
    expect(counterexample.input).toMatch(/^ratio\(0, -1\)/);
    expect(counterexample.expected).toMatch(/ValueError/);
  });

  it("never shows a secret call, even with its set in another order", async () => {
    const { counterexample } = await help("total", "def total(s): return max(s)");
    expect(counterexample.input.trim()).toMatch(/^total\(\{(1, 3|3, 1|2, 3|3, 2)\}\)$/);
  });

  it("times a slow function on calls of rising size", async () => {
    const { verdict, growth } = await help(
      "fib",
      "def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)",
    );
    expect(verdict).toBe("TLE");
    expect(growth.points[0]).toMatchObject({ size: 1, stopped: false });
    expect(growth.points.at(-1).size).toBeGreaterThan(20);
  });

  it("prints its pattern, and calls that the solver answers", async () => {
    const { stdout } = await assay(["pattern", `${folder}/ratio`]);
    expect(stdout).toBe("function ratio(a, b)\n  a: 0..9\n  b: -3..9\n");
    for (const seed of ["1", "2", "3", "4"]) {
      const made = await assay(["generate", `${folder}/ratio`, "repeats", "--size", "1", "--seed", seed]);
      expect(made.stdout).toMatch(/^ratio\(\d, -?[1-9]\)\n$/);
    }
  });

  it("shows its pattern to the instructor, and refuses one that is no pattern of its calls", async () => {
    const { text } = await teacher.get("/problems/median/edit/pattern");
    expect(text).toContain("xs: list of 1..40, length 1..8, distinct");
    expect(text).toContain("Example calls");
    expect((await save("median", { text: "n: 1..9" })).body.error.message).toContain("function median(xs)");
    const narrow = await save("median", { text: "function median(xs)\n xs: list of 1..9, length 1..9" });
    expect(narrow.body.error.message).toContain("refuses 2 tests");
  });

  it("is hardened only once its pattern is confirmed", async () => {
    const slips = `${MEDIAN.replace(" return", " if len(s) == 1: return 0\n return")}`;
    expect((await submitProgram(student, "python3", slips, "median")).verdict).toBe("AC");
    const harden = () => prepareHardening(served.site, OPERATOR, "median", { seed: 1, seconds: 0 });
    await expect(harden()).rejects.toMatchObject({ code: "invalid" });
    expect((await save("median", {})).status).toBe(200);
    expect((await harden()).findings.tests).toMatchObject([{ input: "median([1])\n", answer: "1.0\n" }]);
  });
});
