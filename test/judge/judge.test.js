// The order of judging, with a stand-in for the sandbox whose runs end in an order that the test chooses.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { JuryFault } from "../../src/judge/checkers/fault.js";
import { judge } from "../../src/judge/judge.js";
import { programResult, resultsThatHold } from "../../src/rules/judging/programs.js";

const GROUPS = [
  { name: "sample", score: 0, requires: [] },
  { name: "a", score: 30, requires: [] },
  { name: "b", score: 30, requires: ["a"] },
  { name: "c", score: 40, requires: [] },
];
const work = { kind: "program", language: "c", source: "source" };

/** `cases` are [group, verdict, delay]. */
function specOf(cases) {
  const tests = cases.map(([group], index) => ({
    name: `t${index}`,
    group,
    input: `${index}`,
    answer: "",
    visibility: "secret",
  }));
  return { groups: GROUPS, tests, timeLimitMs: 1000 };
}

function toolsFor(cases, slots, calls = []) {
  const program = {
    async run(input) {
      calls.push(input);
      const [, verdict, delay = 0] = cases[input];
      for (let turn = 0; turn < delay; turn++) await Promise.resolve();
      if (verdict === "fault") throw new JuryFault({ key: "broken" });
      if (verdict === "throws") throw new Error("the sandbox failed");
      return {
        verdict: verdict === "AC" ? undefined : verdict,
        timeMs: 1,
        memoryKiB: 1,
        log: "",
        output: { head: Buffer.of() },
      };
    },
    discard: async () => calls.push("discard"),
  };
  async function compile() {
    calls.push("compile");
    return { program, log: "" };
  }
  return {
    pool: { blobs: { path: (digest) => digest, read: async () => "" } },
    runner: async () => ({ slots, compile }),
  };
}

const resultFor = async (cases, slots) =>
  programResult(specOf(cases), await judge({ spec: specOf(cases), work }, toolsFor(cases, slots)));

describe("judging a program", () => {
  it.each([1, 2])(
    "is ended by a checker's fault only on a test that matters, with %d at once",
    async (slots) => {
      const after = (first) => [
        ["a", first, 30],
        ["a", "fault"],
        ["b", "AC"],
        ["c", "AC"],
      ];
      expect(await resultFor(after("RE"), slots)).toMatchObject({ verdict: "RE", score: 40 });
      await expect(resultFor(after("AC"), slots)).rejects.toThrow('"test":"t1"');
    },
  );

  it("gives the same result however many tests run at once", async () => {
    const caseOf = (group) =>
      fc.tuple(fc.constant(group), fc.constantFrom("AC", "AC", "AC", "TLE", "RE"), fc.nat(30));
    const allCases = fc.tuple(
      ...GROUPS.map(({ name }) => fc.array(caseOf(name), { minLength: 1, maxLength: 5 })),
    );
    await fc.assert(
      fc.asyncProperty(allCases, fc.integer({ min: 2, max: 8 }), async (groups, slots) => {
        expect(await resultFor(groups.flat(), slots)).toEqual(await resultFor(groups.flat(), 1));
      }),
    );
  });

  it("stops a group at its first failure, and skips a group that needs it", async () => {
    const result = await resultFor(
      [
        ["a", "AC"],
        ["a", "RE"],
        ["a", "TLE"],
        ["b", "AC"],
        ["c", "AC"],
      ],
      1,
    );
    expect(result).toMatchObject({ verdict: "RE", score: 40 });
    expect(result.tests.map(({ name }) => name)).toEqual(["t0", "t1", "t4"]);
    expect(result.groups.map(({ outcome }) => outcome)).toEqual(["failed", "blocked", "passed"]);
  });

  it("never accepts where a scored group has no test", async () => {
    expect(await resultFor([], 1)).toMatchObject({ verdict: "JE", score: 0 });
    expect(
      await resultFor(
        [
          ["a", "AC"],
          ["b", "AC"],
        ],
        1,
      ),
    ).toMatchObject({ verdict: "JE", score: 0 });
  });

  it("throws its own failure, and discards the program only after the other runs", async () => {
    const cases = [
      ["a", "throws"],
      ["a", "AC", 20],
      ["c", "AC"],
    ];
    const calls = [];
    await expect(judge({ spec: specOf(cases), work }, toolsFor(cases, 2, calls))).rejects.toThrow("sandbox");
    expect(calls).toEqual(["compile", "0", "1", "discard"]);
  });

  it("runs only what an earlier version did not, unless the limits changed", async () => {
    const cases = [
      ["a", "AC"],
      ["b", "AC"],
      ["c", "AC"],
      ["c", "RE"],
    ];
    const [was, now] = [specOf(cases.slice(0, 3)), specOf(cases)];
    const { tests } = await judge({ spec: was, work }, toolsFor(cases, 1));
    const calls = [];
    await judge(
      { spec: now, work, known: { tests: resultsThatHold(tests, was, now) } },
      toolsFor(cases, 1, calls),
    );
    expect(calls).toEqual(["compile", "3", "discard"]);
    expect(resultsThatHold(tests, was, { ...now, timeLimitMs: 500 })).toEqual([]);
  });
});
