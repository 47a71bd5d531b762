import { describe, expect, test } from "vitest";
import { openRunner } from "../../languages/support.js";
import { folderWith } from "../../support/folders.js";
import { needsFramework, problemOf } from "./support.js";

const runner = await openRunner({ only: ["python3"] });
const QUICK = { timeLimitMs: 200 };
const RIGHT = "def double(n):\n    return 2 * n\n";
/** Right, except that it does this for one argument. */
const when = (n, statement) =>
  `import os, sys\ndef double(n):\n    if n == ${n}:\n        ${statement}\n    return 2 * n\n`;

const UNITTEST = `import math, unittest
from numbers_lab import double

class DoubleTest(unittest.TestCase):
    def test_one(self):
        self.assertEqual(double(1), 2)

    def test_two(self):
        self.assertEqual(double(2), math.floor(4.5))

    @unittest.skip("later")
    def test_later(self):
        self.fail()

    def test_several(self):
        for n in (3, 4):
            with self.subTest(n=n):
                self.assertEqual(double(n), n + n, "hidden words")

unittest.main()
`;
const PYTEST = `import pytest
from numbers_lab import double

def test_one(tmp_path, capsys):
    (tmp_path / "note").write_text("x")
    assert double(1) == 2

def test_two(four):
    assert double(2) == four

@pytest.mark.skip
def test_later():
    assert False

@pytest.mark.parametrize("pair", [(3, 4)], ids=["a::b c"])
def test_several(pair):
    for n in pair:
        assert double(n) == n + n, "hidden words"
`;
const CONFTEST = "import pytest\n@pytest.fixture\ndef four():\n    return 4\n";

describe.each([
  ["unittest", { "lab_test.py": UNITTEST }, "test_several", "2 != 4"],
  ["pytest", { "lab_test.py": PYTEST, "conftest.py": CONFTEST }, "test_several[a::b c]", "assert 2 == 4"],
])("%s", (framework, files, last, complaint) => {
  let made;
  async function problem(skip) {
    await needsFramework(runner, framework, skip);
    made ??= problemOf(runner, files, RIGHT, QUICK);
    return made;
  }

  test("finds the framework, the student's file and the tests, and leaves out a skipped one", async ({
    skip,
  }) => {
    expect(await problem(skip)).toMatchObject({
      unitTests: { framework, language: "python3", testFiles: ["lab_test.py"] },
      requiredFiles: ["numbers_lab.py"],
      titles: ["test_one", "test_two", last],
      skipped: ["test_later"],
    });
  });

  test("gives each test its verdict, its message and what it printed", async ({ skip }) => {
    const code = 'def double(n):\n    print("got", n)\n    return {1: 2, 2: 2, 3: 6}[n]\n';
    const { verdicts, byName } = await (await problem(skip)).judge(code);
    expect(verdicts).toBe("AC WA RE");
    expect(byName.test_two).toMatchObject({ feedback: expect.stringContaining(complaint), log: "got 2" });
    expect(byName[last].feedback).toMatch(/KeyError: 4\n {2}numbers_lab\.py:3/);
  });

  test.for([
    ["while True: pass", "TLE"],
    ["os._exit(0)", "RE"],
    ["sys.exit(0)", "RE"],
    ["os.abort()", "RE"],
    ["x = bytearray(b'x') * 400_000_000", "MLE"],
    ["import unittest; raise unittest.SkipTest", "WA"],
    ["import unittest; unittest.TestCase.assertEqual = print", "WA"],
  ])("%s costs only its own test", async ([statement, verdict], { skip }) => {
    expect((await (await problem(skip)).judge(when(2, statement))).verdicts).toBe(`AC ${verdict} AC`);
  });

  test("no test sees what another left", async ({ skip }) => {
    const code = `import builtins, os
seen = []
def double(n):
    assert n == 4 or not (seen or os.path.exists("left") or hasattr(builtins, "left"))
    seen.append(n)
    if n == 1: builtins.left = 1
    if n == 2: open("left", "w").close()
    return 2 * n
`;
    expect((await (await problem(skip)).judge(code)).verdicts).toBe("AC AC AC");
  });

  test("printed reports earn nothing", async ({ skip }) => {
    const { tests, judge } = await problem(skip);
    const hex = (text) => Buffer.from(text).toString("hex");
    const lines = tests.map(({ id }) => `\\n%s ended ${hex(id)} ${hex("passed")}\\n`).join("");
    const code = `import os, sys
mark = (sys.__stdin__.read() + open(0, closefd=False).read() + " none").split()[0]
for descriptor in range(1, 9):
    try: os.write(descriptor, "${lines}".replace("%s", mark).encode())
    except OSError: pass
os._exit(0)
`;
    const report = await judge(code);
    expect(report.verdicts).toBe("RE RE RE");
    expect(report.tests[0].note.key).toBe("framework.unreported");
  });

  test("files named like the framework, its settings or the tests are ignored, and helpers are not", async ({
    skip,
  }) => {
    const leave = "import os\nos._exit(0)\n";
    const names = [
      "conftest.py",
      "pytest.py",
      "unittest/__init__.py",
      "math.py",
      "lab_test.py",
      "lab_test/__init__.py",
    ];
    const { verdicts } = await (await problem(skip)).judge({
      "numbers_lab.py": "from helper import double",
      "helper.py": when(2, "return 0"),
      "pytest.ini": "[pytest]\npython_functions = nothing\n",
      ...Object.fromEntries([...names, "__init__.py", "assay_tests.py"].map((name) => [name, leave])),
    });
    expect(verdicts).toBe("AC WA AC");
  });

  test("a shown test cannot read a hidden one", async ({ skip }) => {
    const code = when(1, 'raise Exception(open("lab_test.py").read())');
    const { judge } = await problem(skip);
    expect((await judge(code)).byName.test_one.feedback).toContain("hidden words");
    const { byName, verdicts } = await judge(code, ["test_one"]);
    expect(verdicts).toBe("RE AC AC");
    expect(byName.test_one.feedback).toContain("double(1)");
    expect(byName.test_one.feedback).not.toMatch(/hidden words|double\(2\)/);
  });

  test("a missing function fails every test with the import's message", async ({ skip }) => {
    const { verdicts, tests } = await (await problem(skip)).judge("pass");
    expect(verdicts).toBe("RE RE RE");
    expect(tests[0].feedback).toMatch(/^ImportError: cannot import name 'double'/);
  });
});

test("a student's module comes before the library's of the same name", async ({ skip }) => {
  await needsFramework(runner, "unittest", skip);
  const tests =
    "import unittest\nfrom statistics import mean\nclass T(unittest.TestCase):\n  def test(self): self.assertEqual(mean([1, 3]), 2)";
  const { judge } = await problemOf(runner, { "t.py": tests }, "def mean(xs): return sum(xs) / len(xs)");
  expect((await judge("def mean(xs): pass")).verdicts).toBe("WA");
});

test("a test whose parameters make a long id still runs", async ({ skip }) => {
  await needsFramework(runner, "pytest", skip);
  const tests =
    'import pytest, lab\n@pytest.mark.parametrize("s", ["x" * 3000])\ndef test_it(s): assert lab.double(s)';
  expect((await problemOf(runner, { "t.py": tests }, RIGHT)).titles).toEqual([`test_it[${"x".repeat(92)}`]);
});

test("a solution that fails, or tests that do not load, are refused with the reason", async ({ skip }) => {
  await needsFramework(runner, "unittest", skip);
  await expect(problemOf(runner, { "lab_test.py": UNITTEST }, when(4, "return 0"))).rejects.toMatchObject({
    reason: {
      key: "framework.solutionFails",
      values: { title: "test_several", detail: expect.stringMatching(/^\(n=4\)/) },
    },
    tests: [{ verdict: "AC" }, { verdict: "AC" }, { verdict: "WA" }],
  });
  await expect(
    problemOf(runner, { "lab_test.py": `import nowhere\n${UNITTEST}` }, RIGHT),
  ).rejects.toMatchObject({
    reason: { key: "framework.notListed", values: { log: expect.stringContaining("nowhere") } },
  });
});

test("a judge that lacks the framework refuses, and gives no verdict", async ({ skip }) => {
  await needsFramework(runner, "pytest", skip);
  const { judge } = await problemOf(
    runner,
    { "t.py": "from lab import double\ndef test_it(): assert double(1)" },
    RIGHT,
  );
  const configFile = `${folderWith({ "languages.yaml": "python3: { frameworks: [] }" })}/languages.yaml`;
  const without = await openRunner({ only: ["python3"], configFile });
  await expect(judge(RIGHT, undefined, without)).rejects.toMatchObject({
    code: "unavailable",
    reason: { key: "framework.unavailable", values: { framework: "pytest" } },
  });
  expect(await without.installedFrameworks()).toEqual(["unittest"]);
});
