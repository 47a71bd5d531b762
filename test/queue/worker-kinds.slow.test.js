import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { createWorkerToken } from "../../src/actions/judging/workers/access.js";
import { OPERATOR } from "../../src/rules/accounts/access.js";
import { needsFramework } from "../judge/unit-tests/support.js";
import { spawnAssay } from "../support/cli.js";
import { folderWith } from "../support/folders.js";
import { describeWithLanguages } from "../support/programs.js";
import { judged, serve } from "../support/site.js";
import { MEDIAN, UPPER_MEDIAN } from "../support/unit-tests.js";

const LANGUAGES = ["python3", "java"];
const ODD = "from median import median\n\ndef test_odd():\n    assert median([3, 1, 2]) == 2\n";
const EVEN = `${ODD}\ndef test_even():\n    assert median([1, 4]) == 2.5\n`;
const withHelper = (helper) => ({
  "median.py": "import middle\n\ndef median(xs):\n    return middle.median(xs)\n",
  "middle.py": helper,
});
/** Each would make every test pass, if it were loaded. */
const INTRUDERS = {
  "conftest.py": "def pytest_pyfunc_call(pyfuncitem):\n    return True\n",
  "pytest.py": "import median\nmedian.median = lambda xs: 2 if len(xs) == 3 else 2.5\n",
};
const JAVA = {
  "Main.java": `public class Main {
  public static void main(String[] args) {
    var in = new java.util.Scanner(System.in);
    System.out.println(Adder.add(in.nextLong(), in.nextLong()));
  }
}`,
  "Adder.java": "public class Adder { public static long add(long a, long b) { return a + b; } }",
};

const hasRedis = process.env.CI === "true" || !spawnSync("redis-server", ["--version"]).error;
const suite = hasRedis ? describeWithLanguages(LANGUAGES) : describe.skip;

suite("a server that leaves all judging to a worker", () => {
  const children = [];
  let served, teacher, student;

  async function must(client, method, path, body) {
    const answer = await client.api(method, path, body);
    expect(answer.status, JSON.stringify(answer.body)).toBeLessThan(300);
    return answer.body;
  }
  const edit = (method, path, body) => must(teacher, method, `/problems${path}`, body);
  const submit = async (slug, files) =>
    judged(student, (await must(student, "POST", `/problems/${slug}/submissions`, { files })).id);

  async function published(slug, kind, method, part, body) {
    await edit("POST", "", { title: slug, slug, kind });
    await edit(method, `/${slug}/edit/${part}`, body);
    await edit("PATCH", `/${slug}`, { hidden: false });
  }
  const calls = (slug, secret) =>
    published(slug, "function", "PATCH", "calls", {
      language: "python3",
      source: MEDIAN,
      samples: "median([5])",
      secret,
    });

  beforeAll(async () => {
    const probe = createServer().listen(0, "127.0.0.1");
    await once(probe, "listening");
    const { port } = probe.address();
    await once(probe.close(), "close");
    const redis = `redis://127.0.0.1:${port}`;
    const settings = ["--bind", "127.0.0.1", "--port", port, "--save", "", "--dir", folderWith()];
    children.push(spawn("redis-server", settings, { stdio: "ignore" }));
    // Writing a problem runs its solution on the server.
    served = await serve({ judges: 0, languages: ["python3"], submissionsPerMinute: 0, server: { redis } });
    [teacher, student] = [await served.account("instructor"), await served.account()];
    const token = createWorkerToken(served.site, OPERATOR, "lab");
    const flags = { redis, server: served.url, token, languages: LANGUAGES, judges: 1, cache: folderWith() };
    children.push(
      spawnAssay(["worker", ...Object.entries(flags).map(([key, value]) => `--${key}=${value}`)]),
    );
    await vi.waitUntil(() => served.site.fleet.status().workers.length === 1, 90_000);
  }, 100_000);

  afterAll(() => {
    for (const child of children) child.kill("SIGKILL");
  });

  test("judges a function with a helper module, and again after its calls change", async () => {
    await calls("called", "median([3, 1, 2])");
    const right = await submit("called", withHelper(MEDIAN));
    const wrong = await submit("called", withHelper(UPPER_MEDIAN));
    expect([right.verdict, wrong.verdict]).toEqual(["AC", "AC"]);
    await edit("PATCH", "/called/edit/calls", { secret: "median([3, 1, 2])\nmedian([1, 4])" });
    expect(await judged(student, right.id)).toMatchObject({ verdict: "AC", score: 100 });
    expect(await judged(student, wrong.id)).toMatchObject({ verdict: "WA", score: 50 });
  });

  test("holds a function and its helper module to a source rule", async () => {
    await calls("ruled", "median([1, 4])");
    await edit("PATCH", "/ruled/edit/rules", { sourceRules: { forbid: { calls: ["sorted"] } } });
    for (const files of [{ "median.py": MEDIAN }, withHelper(MEDIAN)]) {
      const { status, body } = await student.api("POST", "/problems/ruled/submissions", { files });
      expect([status, body.error?.message]).toEqual([422, expect.stringContaining("sorted")]);
    }
    const obedient = MEDIAN.replace("xs = sorted(xs)", "xs = list(xs)\n    xs.sort()");
    expect((await submit("ruled", withHelper(obedient))).verdict).toBe("AC");
  });

  test("runs unit tests on a helper module, again after they change, and without intruders", async ({
    skip,
  }) => {
    await needsFramework(await served.site.runner(), "pytest", skip);
    const texts = { "test_median.py": ODD };
    await published("tested", "unit-test", "POST", "unit-tests", { texts, solution: MEDIAN });
    const right = await submit("tested", withHelper(MEDIAN));
    const wrong = await submit("tested", withHelper(UPPER_MEDIAN));
    expect([right.verdict, wrong.verdict]).toEqual(["AC", "AC"]);
    const saved = await edit("POST", "/tested/edit/unit-tests", { texts: { "test_median.py": EVEN } });
    expect(saved.framework).toBe("pytest");
    expect(await judged(student, right.id)).toMatchObject({ verdict: "AC", score: 100 });
    expect(await judged(student, wrong.id)).toMatchObject({ verdict: "WA", score: 50 });
    const intruding = await submit("tested", { ...withHelper(UPPER_MEDIAN), ...INTRUDERS });
    expect(intruding).toMatchObject({ verdict: "WA", score: 50 });
  });

  test("compiles two public Java classes", async () => {
    await edit("POST", "", { title: "Adding", slug: "adding" });
    await edit("POST", "/adding/tests", { input: "1 2\n", answer: "3\n" });
    await edit("PATCH", "/adding", { hidden: false });
    expect(await submit("adding", JAVA)).toMatchObject({ verdict: "AC", files: ["Main.java", "Adder.java"] });
  });
});
