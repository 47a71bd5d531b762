// The search, with functions standing in for programs, on the problem of adding up a list.
import { readFileSync } from "node:fs";
import pLimit from "p-limit";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { digestOf } from "../../src/blobs/blobs.js";
import { Budget } from "../../src/judge/search/budget.js";
import { findCounterexample } from "../../src/judge/search/find.js";
import { defineProblem, lines, shorterLists, smallerNumbers, withOneShrunk } from "../../src/kit/index.js";
import { speakerOf } from "../../src/resources/catalogue.js";
import { besideResult } from "../../src/rules/judging/help.js";
import { Refusal } from "../../src/rules/refusal.js";

const TIME_LIMIT_MS = 1000;
const sum = (list) => list.reduce((total, item) => total + item, 0);
const textOf = (list) => lines([list.length, list]);
const wrongWhen = (condition) => (list) => sum(list) + Number(condition(list));

const ADDING = {
  limits: {},
  groups: {},
  size: { meaning: "n", min: 1, max: 500 },
  read(reader) {
    const n = reader.int("n", 1, 500);
    reader.endLine();
    return [...reader.ints("a", n, 1, 1000)];
  },
  write: textOf,
  solve: (list) => lines([sum(list)]),
  generators: { random: { make: (random, n) => Array.from({ length: n }, () => random.int(1, n + 2)) } },
  *shrink(list) {
    yield* shorterLists(list, 1);
    yield* withOneShrunk(list, (item) => smallerNumbers(item, 1));
  },
};
/** The same inputs in every round, so that a search that finds nothing ends by itself. */
const FEW = { ones: { make: (_, n) => Array(Math.min(n, 5)).fill(1) } };

/** `behave` gives a number to print, or a verdict. `tests` are [visibility, list]; every one counts as failed. */
async function search(
  behave,
  { tests = [], problem = {}, programs, ways = [], budgetMs = 60_000, usage, ...options } = {},
) {
  const module = problem && defineProblem({ ...ADDING, ...problem });
  const files = new Map();
  function store(text) {
    files.set(digestOf(text), Buffer.from(text));
    return digestOf(text);
  }
  const spec = {
    timeLimitMs: TIME_LIMIT_MS,
    comparison: {},
    module: module ? { ...module.describe(), programs } : undefined,
    tests: tests.map(([visibility, list, shown], index) => ({
      visibility,
      display: shown && { answer: store(shown) },
      comparison: ways[index],
      input: store(textOf(list)),
      answer: store(lines([sum(list)])),
      inputBytes: textOf(list).length,
    })),
  };
  const runs = [];
  async function run(path, { timeLimitMs }) {
    const list = readFileSync(path, "utf8").split("\n")[1].split(" ").map(Number);
    runs.push({ list, timeLimitMs });
    const result = await behave(list);
    const verdict = typeof result === "string" ? result : undefined;
    return {
      verdict,
      timeMs: 1,
      wallMs: 1,
      ...usage,
      log: "",
      output: { head: Buffer.from(verdict ? "" : `${result}\n`) },
    };
  }
  const pool = {
    blobs: { read: async (digest) => files.get(digest) },
    ask: async (_, method, ...args) => module[method](...args),
    panelOf: () => ({
      generate: async (recipes) => recipes.map((recipe) => module.generate(recipe)),
      accepts: async () => true,
      opinionOf: async (_, input) => ({
        ending: "clean",
        answer: module.solve(Buffer.from(input)),
        cpuMs: 0,
      }),
    }),
  };
  const defaults = {
    budget: Budget.of(budgetMs, "c", spec),
    failedTests: spec.tests,
    fromTests: false,
    slots: 2,
  };
  const found = await findCounterexample({ run }, spec, pool, { ...defaults, ...options });
  return { ...found, input: found.counterexample?.input, why: found.whyNone?.key, runs };
}

describe("searching with generators", () => {
  const hasLarge = wrongWhen((list) => list.some((item) => item >= 300));

  it("brings a fault of large inputs down to the smallest, running only the last more than once", async () => {
    const { counterexample, runs } = await search(hasLarge);
    expect(counterexample).toMatchObject({
      input: "1\n300\n",
      expected: "300\n",
      actual: "301\n",
      verdict: "WA",
    });
    const others = runs.map(({ list }) => String(list)).filter((text) => text !== "300");
    expect(new Set(others).size).toBe(others.length);
  });

  it("finds the same however many runs go at once", async () => {
    const rare = wrongWhen((list) => list.length > 2 && sum(list) % 7 === 0);
    const [alone, crowded] = [await search(rare, { slots: 1 }), await search(rare, { slots: 5 })];
    expect(alone.input).toMatch(/^[3-9]\n/);
    expect(crowded.input).toBe(alone.input);
  });

  it("prefers the submission's kind of failure", async () => {
    const both = (list) => (list.length > 3 ? "RE" : 0);
    expect((await search(both, { verdict: "RE" })).input).toBe("4\n1 1 1 1\n");
    expect((await search(both, { verdict: "WA" })).input).toBe("1\n1\n");
  });

  it("gives short inputs little time, and takes no timeout for a failure", async () => {
    const { why, runs } = await search((list) => (list.length > 2 ? "TLE" : sum(list)), {
      problem: { generators: FEW },
      slots: 1,
    });
    expect(why).toBe("search.nothingFound");
    expect(runs.find(({ list }) => list.length === 3).timeLimitMs).toBeLessThan(TIME_LIMIT_MS / 10);
  });

  it("counts the inputs that showed nothing", async () => {
    const { whyNone } = await search(sum, { problem: { generators: FEW } });
    expect(whyNone).toEqual({ key: "search.nothingFound", values: { count: 5 } });
  });

  it("shows no large input, but says how large", async () => {
    const generators = { long: { make: () => Array(400).fill(1) } };
    const { whyNone } = await search(
      wrongWhen((list) => list.length >= 350),
      { problem: { generators } },
    );
    expect(whyNone.key).toBe("search.onlyLarge");
    expect(whyNone.values.numbers).toBeGreaterThan(350);
    expect(whyNone.values.numbers).toBeLessThan(400);
  });

  it("gives the smallest generated input where nothing shrinks", async () => {
    const problem = { generators: FEW, shrink: undefined };
    expect(
      (
        await search(
          wrongWhen((list) => list.length >= 3),
          { problem },
        )
      ).input,
    ).toBe("3\n1 1 1\n");
  });

  it("goes on past a broken generator", async () => {
    function make() {
      throw new Refusal("unavailable", "package.job.threw");
    }
    expect((await search(() => 0, { problem: { generators: { broken: { make }, ...FEW } } })).input).toBe(
      "1\n1\n",
    );
  });

  it("starts no run once the budget is spent, and stops when called off", async () => {
    expect((await search(sum, { budgetMs: 0 })).runs).toEqual([]);
    const controller = new AbortController();
    function callOff(list) {
      controller.abort(new Error("called off"));
      return sum(list);
    }
    await expect(search(callOff, { signal: controller.signal })).rejects.toThrow("called off");
  });
});

describe("the budget", () => {
  const from350 = wrongWhen((list) => list.length >= 350);
  const told = ({ counterexample, whyNone }) => ({ counterexample, whyNone });

  it("gives thirty programs that share one judge what each gets alone", async () => {
    const programs = Array.from({ length: 30 }, (_, n) => {
      const wrong = wrongWhen((list) => list.length > n * n && sum(list) % (n + 2) === 0);
      return (list) => (n % 7 === 3 && list.length % 5 === 4 ? "TLE" : wrong(list));
    });
    const alone = [];
    for (const program of programs) alone.push(told(await search(program, { budgetMs: 300, slots: 1 })));
    expect(alone.filter(({ counterexample }) => counterexample).length).toBeGreaterThan(3);
    expect(alone.filter(({ whyNone }) => whyNone).length).toBeGreaterThan(3);

    let now = performance.now();
    const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
    onTestFinished(() => clock.mockRestore());
    const judge = pLimit(1);
    const afterAMinute = (program) => (list) =>
      judge(() => {
        now += 60_000;
        return program(list);
      });
    const crowded = await Promise.all(
      programs.map((program, n) =>
        search(afterAMinute(program), { budgetMs: 300, slots: 1 + (n % 4), usage: { timeMs: 2 } }),
      ),
    );
    expect(crowded.map(told)).toEqual(alone);
  });

  it("blames size only after a search that did all its work", async () => {
    expect((await search(from350, { budgetMs: 1500 })).why).toBe("search.failsWhenLarge");
    expect((await search(from350, { budgetMs: 1500, usage: { timeMs: 20 } })).why).toBe("search.onlyLarge");
    expect((await search(sum, { budgetMs: 300 })).why).toBe("search.passesWhenSmall");
  });

  it("soon gives up a failure that stays too large to show", async () => {
    const { why, runs } = await search(from350, { budgetMs: 30_000 });
    expect(why).toBe("search.failsWhenLarge");
    expect(runs.length).toBeLessThan(1200);
  });

  it("gives up a large crash sooner", async () => {
    const { why, runs } = await search((list) => (list.length >= 350 ? "RE" : sum(list)));
    expect(why).toBe("search.failsWhenLarge");
    expect(runs.length).toBeLessThan(600);
  });

  it("soon settles for a length that every failure needs", async () => {
    const { input, runs } = await search(wrongWhen((list) => list.length > 50));
    expect(input).toBe(textOf(Array(51).fill(1)));
    expect(runs.length).toBeLessThan(2000);
  });

  it("blames size beside a hidden failure only if that is large too", async () => {
    const isLong = (list) => list.length >= 450;
    const generators = { ...ADDING.generators, wide: { make: (_, n) => Array(n).fill(1000) } };
    const hiding = (list, wrong) =>
      search(wrongWhen(wrong), { budgetMs: 3000, problem: { generators }, tests: [["secret", list]] });
    const [large, small] = [Array(500).fill(1000), [1000]];
    expect((await hiding(large, isLong)).why).toBe("search.failsWhenLarge");
    expect((await hiding(small, (list) => isLong(list) || String(list) === "1000")).why).toBe(
      "search.onlyLarge",
    );
  });

  it.each([{ timeMs: 500 }, { wallMs: 2000 }])("ends early for a program that takes %o", async (usage) => {
    const { why, runs } = await search(sum, { budgetMs: 3000, usage, slots: 1 });
    expect([why, runs.length]).toEqual(["search.nothingFound", 11]);
  });

  it("ends early if a generator hangs", async () => {
    const make = vi.fn(() => {
      throw new Refusal("unavailable", "package.job.hung", { seconds: 30 });
    });
    expect((await search(sum, { problem: { generators: { make: { make } } } })).why).toBe(
      "search.nothingFound",
    );
    expect(make.mock.calls.length).toBeLessThan(20);
  });
});

describe("beside a verdict", () => {
  function wording(key, ...sizes) {
    const tests = sizes.map((inputBytes, name) => ({ name, inputBytes, verdict: "WA" }));
    const whyNone = { key, values: { count: 90, numbers: 3000 } };
    return speakerOf("en")(besideResult({ whyNone }, { tests }, { tests }).whyNone);
  }

  it.each(["search.failsWhenLarge", "search.passesWhenSmall"])(
    "%s stands only if every failed test is large",
    (key) => {
      expect(wording(key, 50_000)).toContain("array sizes");
      expect(wording(key, 40, 50_000)).toContain("The search ended after 90 inputs");
      expect(wording(key, 3000)).toContain("The search ended after 90 inputs");
    },
  );

  it.each(["search.onlyLarge", "search.nothingFound"])(
    "%s, which any search may store, blames nothing",
    (key) => {
      expect(wording(key, 40)).not.toMatch(/large|array/);
    },
  );
});

describe("confirming", () => {
  it("doubts an input that fails only once", async () => {
    const seen = new Set();
    const once = wrongWhen((list) => seen.size < seen.add(String(list)).size);
    expect(await search(once)).toMatchObject({ why: "search.notDeterministic", input: undefined });
  });

  it("keeps an input that fails every time, though with other output", async () => {
    let calls = 0;
    expect((await search(() => -++calls)).input).toBe("1\n1\n");
  });
});

describe("what may be shown", () => {
  const has777 = wrongWhen((list) => list.includes(777));
  const problem = { generators: FEW };

  it("never passes through an input that is not allowed", async () => {
    const allowed = async ({ input }) => !input.startsWith("1\n");
    const tests = [["sample", [5, 6, 7]]];
    const { input, runs } = await search(() => 0, { allowed, tests, slots: 1 });
    expect(input).toBe("2\n1 1\n");
    expect(runs.filter(({ list }) => list.length === 1 && list[0] === 2)).toEqual([]);
  });

  it("shrinks from a secret test only with leave, and never from a handout", async () => {
    const from = (visibility, fromTests) =>
      search(has777, { problem, tests: [[visibility, [4, 777, 9]]], fromTests });
    expect((await from("secret", true)).input).toBe("1\n777\n");
    expect((await from("sample", false)).input).toBe("1\n777\n");
    expect((await from("secret", false)).why).toBe("search.nothingFound");
    expect((await from("handout", true)).why).toBe("search.nothingFound");
  });

  it("gives the answer that a sample shows, not the one that it is judged by", async () => {
    const { counterexample } = await search(() => 0, { problem: null, tests: [["sample", [1], "one\n"]] });
    expect(counterexample.expected).toBe("one\n");
  });

  it("avoids an input that happens to be a hidden test", async () => {
    const tests = [
      ["secret", [1]],
      ["handout", [2]],
    ];
    expect((await search(() => 0, { tests: [...tests, ["sample", [9]]] })).input).toBe("1\n3\n");
  });

  it("does not call a program right when all its failures are hidden", async () => {
    const onlyAlone = wrongWhen((list) => list.length === 1);
    expect((await search(onlyAlone, { problem, tests: [["secret", [1]]] })).why).toBe("search.onlyHidden");
  });

  it("offers the smallest failing test of a package without a module, with leave", async () => {
    const tests = [
      ["sample", [1]],
      ["secret", [777, 1, 1]],
      ["secret", [777, 1]],
      ["handout", [777]],
    ];
    expect((await search(has777, { problem: null, tests, fromTests: true })).input).toBe("2\n777 1\n");
    expect((await search(has777, { problem: null, tests })).why).toBe("search.testsAreSecret");
    expect((await search(() => 0, { problem: null, tests })).input).toBe("1\n1\n");
    const long = [["secret", Array(3000).fill(777)]];
    expect((await search(has777, { problem: null, tests: long, fromTests: true })).why).toBe(
      "search.noSmallTest",
    );
  });
});

describe("searching where nothing shrinks", () => {
  const programs = { solver: {}, validators: [], generators: { random: {} } };

  it.each([3, 60, 150])("comes down to the least failing size, %d, within a tenth", async (least) => {
    const { input } = await search(
      wrongWhen((list) => list.length >= least),
      { programs },
    );
    const size = Number.parseInt(input, 10);
    expect(size).toBeGreaterThanOrEqual(least);
    expect(size).toBeLessThanOrEqual(1.1 * least);
  });

  it("makes no new input without a solver, but may still show a test", async () => {
    const options = { programs: {}, tests: [["secret", [4, 5]]] };
    expect(await search(() => 0, options)).toMatchObject({ why: "search.noSolver", runs: [] });
    expect((await search(() => 0, { ...options, fromTests: true })).input).toBe(textOf([4, 5]));
  });
});

it("judges a test by its own comparison, and a new input by every one in use", async () => {
  const tests = [
    ["sample", [7]],
    ["secret", [8]],
  ];
  const options = { tests, ways: [{ absoluteTolerance: 0.5 }, {}], problem: { generators: FEW } };
  expect((await search((list) => sum(list) + 0.25, options)).why).toBe("search.nothingFound");
  expect((await search((list) => sum(list) + 1, options)).input).toBeDefined();
});
