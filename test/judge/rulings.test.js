// What each way of ending means, without running a checker.
import { expect, test } from "vitest";
import { JuryFault } from "../../src/judge/checkers/fault.js";
import { rulingOf } from "../../src/judge/checkers/ruling.js";
import { speakerOf } from "../../src/resources/catalogue.js";
import { LOCALES } from "../../src/rules/message.js";
import { CHECKER_CONVENTIONS } from "../../src/rules/problems/jury.js";

const speakers = LOCALES.map(speakerOf);

function rule(convention, exitCode, { stdout = "", files = {}, scores, stakes, ...rest } = {}) {
  const kept = new Map(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]));
  const ending = { exitCode, stderr: "", output: { head: Buffer.from(stdout) }, kept, ...rest };
  return rulingOf(ending, { convention, scores }, { group: "main", points: 20, ...stakes });
}

/** A verdict, a credit, or the kind of fault. */
function outcome(...args) {
  try {
    const { verdict, credit } = rule(...args);
    if (credit !== undefined) expect(verdict).toBe("WA");
    return credit ?? verdict;
  } catch (error) {
    if (!(error instanceof JuryFault)) throw error;
    for (const say of speakers) expect(say(error.reason)).not.toMatch(/checker\.(fault|role)|\{\{/);
    return error.summary.key.replace("checker.fault.", "");
  }
}

const TRACEBACK = "Traceback (most recent call last):\nValueError";

test.each([
  ["icpc", 42, {}, "AC"],
  ["icpc", 43, { files: { "score.txt": "20" } }, "WA"],
  ["icpc", 0, {}, "unknown"],
  ["icpc", 42, { files: { "score.txt": "5\r\n" } }, 0.25],
  ["icpc", 42, { files: { "score.txt": "0" } }, 0],
  ["icpc", 42, { files: { "score.txt": "2e1" } }, "AC"],
  ["icpc", 42, { files: { "score.txt": "33.3333" }, stakes: { points: 100 / 3 } }, "AC"],
  ["icpc", 42, { files: { "score.txt": "21" } }, "tooHigh"],
  ["icpc", 42, { files: { "score.txt": "21" }, stakes: { group: "sample" } }, "AC"],
  ["icpc", 42, { files: { "score.txt": "21" }, stakes: { group: undefined } }, "AC"],
  ["icpc", 42, { files: { "score.txt": "" } }, "noScore"],
  ["icpc", 42, { files: { "score.txt": "-1" } }, "noScore"],
  ["icpc", 42, { files: { "score_multiplier.txt": "0.5" } }, 0.5],
  ["icpc", 42, { files: { "score_multiplier.txt": "nan" } }, "noScore"],
  ["icpc", 42, { files: { "score_multiplier.txt": "1", "score.txt": "20" } }, "twoScores"],
  ["testlib", 0, { stderr: "ok 3 numbers" }, "AC"],
  ["testlib", 1, {}, "WA"],
  ["testlib", 2, { stderr: "wrong output format Expected integer" }, "WA"],
  ["testlib", 3, { stderr: "FAIL better than the jury" }, "failed"],
  ["testlib", 5, {}, "unknown"],
  ["testlib", 1, { stderr: TRACEBACK }, "crashed"],
  ["testlib", 7, { stderr: "points 0.4 close" }, 0.4],
  ["testlib", 7, { stderr: "debug\npoints 1" }, "AC"],
  ["testlib", 7, { stderr: "points 0" }, "WA"],
  ["testlib", 7, { stderr: "points 10" }, "tooHigh"],
  ["testlib", 7, { stderr: "points 10", scores: "absolute" }, 0.5],
  ["testlib", 7, { stderr: "points 10", scores: "either" }, 0.1],
  ["testlib", 7, { stderr: "points 0.5", scores: "either" }, 0.5],
  ["testlib", 7, { stderr: "points 0", scores: "absolute", stakes: { points: 0 } }, "WA"],
  ["testlib", 7, { stderr: "points points_info=a" }, "noScore"],
  ["testlib", 0, { stderr: "partially correct (0) " }, "WA"],
  ["testlib", 3, { stderr: "partially correct (3) " }, 0.03],
  ["testlib", 10, { stderr: "partially correct (10) ", scores: "absolute" }, 0.5],
  ["testlib", 1, { stderr: "wrong answer found '\npartially correct (1) '", scores: "either" }, "WA"],
  ["testlib", 1, { stderr: `wrong answer found '\n${TRACEBACK}'` }, "WA"],
  ["testlib", 7, { stderr: "k=10 points 0.25 a quarter" }, 0.25],
  ["testlib", 7, { stderr: "k=10points 0.25" }, 0.25],
  ["testlib", 7, { stderr: "ok so far\npoints 3 read\ncheckpoints 1 points 0.25 for 'points 1'" }, 0.25],
  ["testlib", 40, { stderr: "k=3 partially correct (40) forty" }, 0.4],
  ["testlib", 0, { stderr: "ok so far, k=7 partially correct (0) zero" }, "WA"],
  ["testlib", 7, { stderr: "k=8 partially correct (7) points 1" }, 0.07],
  ["testlib", 1, { stderr: "k=1 wrong answer found 'partially correct (1) '" }, "WA"],
  ["hustoj", 0, {}, "AC"],
  ["hustoj", 255, {}, "WA"],
  ["hustoj", 3, { stderr: "FAIL no answer" }, "failed"],
  ["hustoj", 1, { stderr: 'Exception in thread "main"' }, "crashed"],
  ["qduoj", 0, {}, "AC"],
  ["qduoj", 1, {}, "WA"],
  ["qduoj", 255, {}, "failed"],
  ["lemon", 0, { files: { score: "20" } }, "AC"],
  ["lemon", 0, { files: { score: "5" } }, 0.25],
  ["lemon", 0, { files: { score: "5" }, stakes: { points: undefined } }, 0.05],
  ["lemon", 0, {}, "noScore"],
  ["lemon", 1, { files: { score: "20" } }, "unknown"],
  ["syzoj", 0, { stdout: "100\n" }, "AC"],
  ["syzoj", 0, { stdout: "0" }, "WA"],
  ["syzoj", 0, { stdout: "62.5" }, 0.625],
  ["syzoj", 0, { stdout: "101" }, "tooHigh"],
  ["syzoj", 0, {}, "noScore"],
])("%s, exiting with %d and %j, gives %s", (convention, exitCode, more, expected) => {
  expect(outcome(convention, exitCode, more)).toBe(expected);
});

test.each([
  ["testlib", 0, { stderr: "ok" }, "AC"],
  ["testlib", 1, { stderr: "ok fine" }, "AC"],
  ["testlib", 0, { stderr: "wrong answer no" }, "WA"],
  ["testlib", 0, {}, "WA"],
  ["testlib", 1, {}, "unknown"],
  ["testlib", 3, { stderr: "FAIL Condition failed" }, "WA"],
  ["testlib", 0, { stderr: "ok score(8) valid" }, 0.4],
  ["testlib", 0, { stderr: "ok valid\n score(8)" }, 0.4],
  ["testlib", 0, { stderr: "ok the score(8) is high" }, "AC"],
  ["testlib", 0, { stderr: "ok score(8)", stakes: { points: undefined } }, "AC"],
  ["testlib", 0, { stderr: "ok score(99)" }, "AC"],
  ["testlib", 1, { stderr: "wrong answer status(1) score(20)" }, "AC"],
  ["testlib", 1, { stderr: "wrong answer score(5) status(3)" }, 0.25],
  ["testlib", 0, { stderr: "ok status(2) score(0)" }, "WA"],
  ["testlib", 0, { stderr: "ok status(2)" }, expect.closeTo(0.9999, 6)],
  ["testlib", 0, { stderr: "points 0.5 half" }, 0.5],
  ["testlib", 7, { stderr: "points 100" }, "AC"],
  ["testlib", 7, { stderr: "points 33" }, 0.3],
  ["testlib", 7, { stderr: "points 29", stakes: { points: 100 } }, 0.29],
  ["testlib", 7, { stderr: "k=10 points 0.25" }, 0.25],
  ["testlib", 0, { stderr: "partially correct (50) half" }, 0.5],
  ["icpc", 42, { files: { "score.txt": "5" } }, "AC"],
  ["icpc", 43, { files: { "score.txt": "5" } }, 0.25],
  ["icpc", 43, {}, "WA"],
  ["icpc", 0, {}, "unknown"],
  ["hustoj", undefined, { signal: "SIGABRT" }, "WA"],
  ["hustoj", 0, { exceeded: "cpu" }, "exceeded.cpu"],
  ["qduoj", 255, {}, "WA"],
  ["lemon", 0, { files: { score: "5.9" } }, 0.25],
  ["lemon", 0, { files: { score: "20" } }, "AC"],
  ["lemon", 0, {}, "WA"],
  ["lemon", 1, {}, "unknown"],
  ["syzoj", 0, { stdout: "62.5" }, 0.6],
  ["syzoj", 0, {}, "WA"],
])("as Hydro reads it, %s, exiting with %d and %j, gives %s", (convention, exitCode, more, expected) => {
  expect(outcome(convention, exitCode, { ...more, scores: "hydro" })).toEqual(expected);
});

test.each(CHECKER_CONVENTIONS)("a checker that is stopped gives no verdict under %s", (convention) => {
  expect(outcome(convention, undefined, { signal: "SIGSEGV" })).toBe("signal");
  for (const exceeded of ["cpu", "wall", "memory", "output"])
    expect(outcome(convention, 0, { exceeded })).toBe(`exceeded.${exceeded}`);
});

test("a checker's words are kept, and cut short", () => {
  const files = { "teammessage.txt": "too long\n", "judgemessage.txt": "7 > 5\n" };
  expect(rule("icpc", 43, { files, stderr: "noise" })).toMatchObject({
    feedback: "too long",
    staffFeedback: "7 > 5",
  });
  expect(rule("hustoj", 1, { stdout: "x".repeat(5000) }).feedback).toBe(`${"x".repeat(1024)}…`);
});
