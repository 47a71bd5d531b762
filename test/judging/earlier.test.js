import { describe, expect, it } from "vitest";
import { behaviourOn, evidenceIn } from "../../src/judge/behaviour.js";
import { earlierFor, holdsNoWriting } from "../../src/rules/judging/earlier.js";
import { mistakesOf } from "../../src/rules/problems/mistakes.js";

const origin = { generator: "random", size: 9, seed: 1 };
const find = (input, more) => ({ input, answer: "1\n", origin, fromTests: false, foundAt: 0, ...more });
const now = { sentAt: 10, fromTests: false, disputed: [], sampleWords: new Set(["push"]) };
const inputsIn = ({ compared, leads }) => [compared, leads].map((list) => list.map(({ input }) => input));

describe("earlier counterexamples", () => {
  it("come once each, the commonest first", () => {
    const [compared, leads] = inputsIn(earlierFor([find("1"), find("2"), find("3"), find("2")], now));
    expect(compared).toEqual(["2", "1", "3"]);
    expect(leads).toEqual(compared);
  });

  it("are not used once disputed, or once secret tests are no longer allowed", () => {
    const finds = [find("1"), find("2", { fromTests: true })];
    expect(earlierFor(finds, { ...now, disputed: ["1"] })).toEqual({ compared: [], leads: [] });
    expect(inputsIn(earlierFor(finds, { ...now, fromTests: true }))[1]).toEqual(["1", "2"]);
  });

  it("are only compared with if they were found after the program was sent", () => {
    expect(inputsIn(earlierFor([find("1", { foundAt: 11 })], now))).toEqual([["1"], []]);
  });

  it("lead only to their generated origin if they could hold a message", () => {
    const finds = [find("hello\n"), find("you\n", { origin: null })];
    expect(earlierFor(finds, now).leads).toEqual([{ origin }]);
  });

  it.each(["3\n1 -2 3.5\n", "abba\n", "2 2\n#.\n.#\n", "push 1\n"])("hold no writing in %j", (input) => {
    expect(holdsNoWriting(input, now.sampleWords)).toBe(true);
  });

  it.each(["use dp\n", "u s e\n", "答案\n", "🙂\n", "1 ".repeat(31), "#".repeat(121)])(
    "may in %j",
    (input) => {
      expect(holdsNoWriting(input, now.sampleWords)).toBe(false);
    },
  );
});

describe("common mistakes", () => {
  const wrong = (input, actual) => ({ input, actual, expected: "1\n", verdict: "WA" });
  /** `did` gives what it printed on each earlier input, or null where it passed. */
  const explained = (counterexample, did = {}) => ({
    counterexample,
    behaviour: Object.assign(
      {},
      ...Object.entries(did).map(([input, actual]) =>
        behaviourOn(input, actual ? wrong(input, actual) : undefined),
      ),
    ),
  });
  function grouped(explanations) {
    const programs = explanations.map((_, submission) => ({
      submission,
      user: `student${submission}`,
      source: `source${submission}`,
      byStudent: true,
      verdict: "WA",
      symptoms: "the same",
      failures: [{ test: "five", verdict: "WA" }],
    }));
    return mistakesOf(programs, (id) => evidenceIn(explanations[id])).map(({ counterexample, students }) => [
      counterexample?.input,
      students.map(({ submission }) => submission),
    ]);
  }

  it("keep apart programs that share a counterexample and differ on another", () => {
    const shared = wrong("1", "NO");
    expect(
      grouped([
        explained(shared, { 2: "NO" }),
        explained(shared, { 2: null }),
        explained(shared, { 2: " NO\n" }),
      ]),
    ).toEqual([
      ["1", [0, 2]],
      ["1", [1]],
    ]);
  });

  it("join programs that were shown different inputs and do the same on one", () => {
    expect(grouped([explained(wrong("3", "0"), { 22: "0" }), explained(wrong("22", "0"))])).toEqual([
      ["22", [0, 1]],
    ]);
  });

  it("do not join programs for passing the same inputs", () => {
    expect(grouped([explained(undefined, { 1: null }), explained(undefined, { 1: null })])).toHaveLength(2);
  });
});
