// The search on a module of programs and a pattern, with functions standing in for every sandboxed program.
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { digestOf } from "../../src/blobs/blobs.js";
import { Budget } from "../../src/judge/search/budget.js";
import { findCounterexample } from "../../src/judge/search/find.js";
import { kindOfAnswer, Nursery } from "../../src/judge/search/nursery.js";
import { ConfinedJobs } from "../../src/pool/confined/jobs.js";
import { Jobs } from "../../src/pool/jobs.js";

const PATTERN = "n: 1..60\na[n]: 0..1000\n";
/** A thread keeps its patterns open, with the files that they were opened on. */
const files = new Map();
const sum = (list) => list.reduce((total, item) => total + item, 0);
const textOf = (list) => `${list.length}\n${list.join(" ")}\n`;
const listOf = (text) => text.trim().split(/\s+/).slice(1).map(Number);
const wrongWhen = (condition) => (list) => sum(list) + Number(condition(list));
const wrong = wrongWhen(() => true);

/** A function gives what to print, or `crash`, `loop` or `trip` (a sanitizer's report that the program survives). */
function juryOf(behaviours, calls) {
  const behaviourOf = ({ main, sanitized }) => behaviours[sanitized ? "sanitized" : main];
  return {
    prepare: async () => {},
    compiles: async (program) => behaviourOf(program) !== undefined,
    async run(program, { args, stdin, timeLimitMs }) {
      const text = stdin ? readFileSync(stdin, "utf8") : "";
      calls.push(program.sanitized ? "sanitized" : program.main);
      const result = behaviourOf(program)(listOf(text), args, text);
      const printed = result === "trip" ? sum(listOf(text)) : result;
      return {
        exitCode: result === "crash" || result === false ? 1 : 0,
        exceeded: result === "loop" ? "cpu" : undefined,
        cpuMs: result === "loop" ? timeLimitMs : 1,
        stderr: result === "trip" ? "main.c:1:1: runtime error: signed integer overflow" : "",
        output: { head: Buffer.from(`${printed}\n`) },
      };
    },
  };
}

/** `tests` are [visibility, list or text, group]. */
async function problemOf({
  tests = [["sample", [5]]],
  pattern = PATTERN,
  confirmed,
  solver = sum,
  jurors = [],
  groupArgs,
  comparison = {},
  ...others
} = {}) {
  function put(text) {
    files.set(digestOf(text), Buffer.from(text));
    return digestOf(text);
  }
  const blobs = { put, read: async (digest) => files.get(digest) };
  const calls = [];
  const jury = juryOf({ solver, ...jurors, ...others }, calls);
  const jobs = new Jobs(blobs);
  const confined = new ConfinedJobs(blobs, jury, { run: (_, job, ...args) => jobs[job](...args) });
  const program = (main) => ({ language: "c", main, files: {} });
  const module = await confined.describePrograms({
    solver: program("solver"),
    jurors: jurors.map((_, index) => program(index)),
    validators: others.validator
      ? [{ convention: "plain", program: program("validator"), args: [], groupArgs }]
      : [],
    generators: others.generator ? { own: program("generator") } : {},
    pattern: pattern ? { text: pattern, unconfirmed: confirmed ? undefined : true } : undefined,
  });
  const stored = tests.map(([visibility, list, group = "all"]) => {
    const text = Array.isArray(list) ? textOf(list) : list;
    const answer = put(`${solver(listOf(text))}\n`);
    return { visibility, group, input: put(text), answer, inputBytes: text.length };
  });
  const groups = [...new Set(stored.map(({ group }) => group))].map((name) => ({ name, score: 1 }));
  const spec = {
    timeLimitMs: 1000,
    comparison,
    module,
    tests: stored,
    groups,
    defaultGroup: groups.at(-1).name,
  };
  const pool = { blobs, jury, panelOf: (...args) => confined.panelOf(...args) };

  async function search(behave, { budgetMs = 3000, ...options } = {}) {
    const tried = [];
    async function run(path) {
      tried.push(listOf(readFileSync(path, "utf8")));
      return { timeMs: 1, wallMs: 1, log: "", output: { head: Buffer.from(`${behave(tried.at(-1))}\n`) } };
    }
    const terms = { budget: Budget.of(budgetMs, "c", spec), failedTests: [], fromTests: false, slots: 2 };
    const found = await findCounterexample({ run }, spec, pool, { ...terms, ...options });
    const input = found.counterexample?.input;
    return { ...found, list: input && listOf(input), why: found.whyNone?.key, tried };
  }
  return { search, calls, module };
}

const found = async (behave, problem, options) => (await problemOf(problem)).search(behave, options);
const pairs = wrongWhen((list) => list.length >= 2);

describe("a pattern with a solver", () => {
  it("finds and shrinks a failure, and says when only a learned pattern vouches for it", async () => {
    const hasLarge = wrongWhen((list) => list.some((item) => item >= 300));
    expect((await found(hasLarge)).counterexample).toMatchObject({
      input: "1\n300\n",
      expected: "300\n",
      guessed: true,
    });
    for (const problem of [{ confirmed: true }, { validator: () => true }]) {
      const { counterexample } = await found(hasLarge, problem);
      expect([counterexample.input, counterexample.guessed]).toEqual(["1\n300\n", undefined]);
    }
  });

  it("gives a program the same alone and in a crowd, and solves each input once for all", async () => {
    const rare = (modulus) => wrongWhen((list) => list.length > 3 && sum(list) % modulus === 5);
    const terms = { validator: (list) => !list.includes(1), jurors: [sum] };
    const moduli = [7, 11, 13];
    const alone = await Promise.all(moduli.map((modulus) => found(rare(modulus), terms, { slots: 1 })));
    const { search, calls } = await problemOf(terms);
    const crowd = await Promise.all(moduli.map((modulus) => search(rare(modulus), { slots: 4 })));
    expect(alone.every(({ list }) => list.length > 3)).toBe(true);
    expect(crowd.map(({ list }) => list)).toEqual(alone.map(({ list }) => list));
    calls.length = 0;
    await search(rare(7), { slots: 1 });
    expect(calls).toEqual([]);
  });

  it("asks validators and jurors about few inputs", async () => {
    const { search, calls } = await problemOf({ validator: () => true, jurors: [sum] });
    expect((await search(pairs)).list).toEqual([0, 0]);
    expect(calls.filter((name) => name === "validator")).toHaveLength(2);
  });

  it("with a tiny failure in hand, neither vets nor shrinks more that are unlike the verdict", async () => {
    const { search, calls } = await problemOf({ validator: () => true });
    expect((await search(pairs, { verdict: "RE" })).list).toEqual([0, 0]);
    expect(calls.filter((name) => name === "validator").length).toBeLessThan(10);
  });

  it("shrinks what a generator program makes", async () => {
    const secretKnock = wrongWhen((list) => list.includes(617) && list.includes(443));
    const { list } = await found(secretKnock, { generator: () => textOf([9, 617, 8, 443, 7]) });
    expect(list.toSorted()).toEqual([443, 617]);
  });

  it("cuts the text where there is only a validator", async () => {
    const validator = (_, __, text) => /^go\n(\d+\n)+$/.test(text);
    const tests = [["sample", "go\n4\n77\n9\n"]];
    const { counterexample } = await found(
      wrongWhen((list) => list.includes(77)),
      { pattern: null, validator, tests },
    );
    expect(counterexample.input).toBe("go\n77\n");
  });
});

describe("an input that may be illegal is never shown, and shrinking goes round it", () => {
  const positive = (list) => !list.includes(0);
  it.each([
    ["a validator refuses it", { validator: positive }],
    ["the solver crashes", { solver: (list) => (positive(list) ? sum(list) : "crash") }],
    ["the solver never ends", { solver: (list) => (positive(list) ? sum(list) : "loop") }],
    ["the sanitizers report", { sanitized: (list) => (positive(list) ? sum(list) : "trip") }],
    ["a juror disagrees", { jurors: [sum, wrongWhen((list) => !positive(list))] }],
    ["a juror crashes", { jurors: [(list) => (positive(list) ? sum(list) : "crash")] }],
  ])("when %s", async (_, problem) => {
    expect((await found(pairs, problem)).list).toEqual([1, 1]);
  });

  it.each([
    [
      "sanitizers that trip on the problem's tests",
      { sanitized: (list) => (list.length < 3 ? "trip" : sum(list)) },
    ],
    ["a juror that vetoes everything", { jurors: [wrong] }],
    ["a juror that is too slow", { jurors: [() => "loop"] }],
    ["a juror that does not compile", { jurors: [undefined] }],
  ])("but nothing comes of %s", async (_, problem) => {
    expect((await found(pairs, problem)).list).toEqual([0, 0]);
  });

  it("takes an input that any one group's flags allow, though not the samples'", async () => {
    const { list } = await found(pairs, {
      tests: [
        ["sample", [5], "sample"],
        ["secret", [9], "small"],
        ["secret", [900], "large"],
      ],
      groupArgs: { small: ["2"], large: ["100"] },
      validator: (items, [least = 0]) => items.every((item) => item >= Number(least)),
    });
    expect(list).toEqual([2, 2]);
  });

  it("says why there is none", async () => {
    const isSample = (list) => String(list) === "5";
    const elsewhere = wrongWhen((list) => !isSample(list));
    expect((await found(elsewhere, { validator: isSample }, { budgetMs: 600 })).why).toBe("search.fewLegal");
    const onZero = wrongWhen((list) => list[0] === 0);
    expect(
      (await found(onZero, { jurors: [wrongWhen((list) => 2 * (list[0] === 0))] }, { budgetMs: 600 })).why,
    ).toBe("search.onlyDoubted");
  });

  it("lets two programs be a tolerance apart on either side", async () => {
    const problem = { comparison: { absoluteTolerance: 0.1 }, tests: [["secret", [5]]] };
    expect((await found((list) => sum(list) + 0.15, problem, { budgetMs: 300 })).why).toBe(
      "search.nothingFound",
    );
    expect((await found((list) => sum(list) + 0.25, problem)).list).toEqual([0]);
  });
});

describe("where only a learned pattern vouches", () => {
  const tests = [["secret", [4, 5]]];

  it("prefers counts that the tests show, and goes below them if it must", async () => {
    expect((await found(wrong, { tests })).list).toEqual([0, 0]);
    expect((await found(wrong, { tests, confirmed: true })).list).toEqual([0]);
    expect(
      (
        await found(
          wrongWhen((list) => list.length === 1),
          { tests },
        )
      ).list,
    ).toEqual([0]);
  });

  it("leaves out a disputed input", async () => {
    const options = { disputed: ["2\n0 0\n"] };
    expect((await found(pairs, {}, options)).list.toSorted()).toEqual([0, 1]);
    expect((await found(pairs, { confirmed: true }, options)).list).toEqual([0, 0]);
  });
});

describe("secret tests", () => {
  it("are not shown, however they are spaced", async () => {
    const tests = [["secret", " 1 \r\n0\r\n\r\n"]];
    expect((await found(wrong, { tests })).list).toEqual([1]);
    expect((await found(wrong, { tests }, { fromTests: true })).list).toEqual([0]);
  });

  it("leave nothing to show where they are all the legal inputs", async () => {
    const tests = [0, 1, 2].map((item) => ["secret", [item]]);
    const { why, tried } = await found(
      wrong,
      { tests, pattern: "n: 1..1\na[n]: 0..2\n" },
      { budgetMs: 30_000 },
    );
    expect([why, tried.length]).toEqual(["search.onlyHidden", 3]);
  });
});

it("mutates the inputs whose kind of answer is rarest", () => {
  expect(kindOfAnswer("17\n")).toBe(kindOfAnswer("420\n"));
  expect(new Set(["0", "-1", "17", "1.5", "NO", "YES", "17 17 17"].map(kindOfAnswer)).size).toBe(7);
  const nursery = new Nursery();
  for (const input of "abcdef") nursery.add(input, "NO");
  nursery.add("rare", "YES");
  expect(nursery.parents(4)).toEqual(Array(4).fill("rare"));
});
