import { PassThrough } from "node:stream";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { LiveTable } from "../../src/cli/live-table.js";
import { resultText } from "../../src/cli/print-result.js";
import { printableJson } from "../../src/cli/printable.js";
import { speakerOf } from "../../src/resources/catalogue.js";

const say = speakerOf("en");
const CONTROL = /[^\P{Cc}\n\t]/u;
const anyText = fc.string({
  unit: fc.integer({ min: 0, max: 0xa0 }).map((code) => String.fromCharCode(code)),
});

function failureSaying(text) {
  const excerpt = { before: "1 ", token: text, after: "" };
  const difference = {
    line: 1,
    expected: { ...excerpt, token: "5" },
    actual: excerpt,
    summary: text,
    hint: text,
  };
  return {
    verdict: "WA",
    score: 100 / 3,
    message: text,
    compilerLog: text,
    compileHint: text,
    groups: [
      {
        name: "1",
        label: "easy",
        outcome: "passed",
        score: 100 / 3,
        maxScore: 100 / 3,
        timeMs: 2,
        memoryKiB: 1536,
      },
      { name: "困難", outcome: "failed", score: 0, maxScore: 200 / 3, timeMs: 130, memoryKiB: 20480 },
    ],
    tests: [{ name: text, group: "困難", verdict: "WA", difference, log: text }],
  };
}

test("a failure is laid out under its groups", () => {
  expect(resultText(failureSaying("odd"), say).split("\n")).toEqual([
    "WA 33.33/100  Wrong answer on test odd.",
    "",
    "Group  Verdict        Score    Time    Memory",
    "easy   AC       33.33/33.33    2 ms   1.5 MiB",
    "困難   WA           0/66.67  130 ms  20.0 MiB",
    "",
    "Compiler messages:",
    "  odd",
    "",
    "Hint: odd",
    "",
    "odd",
    "Expected:  1 5",
    "Actual:    1 odd",
    "             ^^^",
    "Hint: odd",
    "Standard error:",
    "  odd",
  ]);
});

test("no text in a result reaches the terminal as a control character, and JSON loses none", () => {
  fc.assert(
    fc.property(anyText, (text) => {
      const result = failureSaying(text);
      expect(resultText(result, say)).not.toMatch(CONTROL);
      expect(printableJson(result)).not.toMatch(CONTROL);
      expect(JSON.parse(printableJson(result))).toEqual(result);
    }),
  );
});

test("the live table counts tests as they finish, and is wiped at the end", async () => {
  const screen = new PassThrough({ encoding: "utf8" });
  const table = new LiveTable(
    { tests: [{ group: "a" }, { group: "a" }, { group: "b" }] },
    say,
    screen,
    new Map([["b", "big"]]),
  );
  expect(screen.read()).toMatch(/a +… +0\/2\nbig +… +0\/1/);
  table.record({ group: "a", verdict: "AC", timeMs: 7, memoryKiB: 1024 });
  table.record({ group: "b", verdict: "TLE", timeMs: 1001, memoryKiB: 2048 });
  expect(await vi.waitUntil(() => screen.read(), 60_000)).toMatch(
    /a +… +1\/2 +7 ms.*\nbig +TLE +0\/1 +1001 ms/,
  );
  table.stop();
  expect(screen.read()).toContain("\x1b[2K");
});
