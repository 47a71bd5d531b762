import { describe, expect, it } from "vitest";
import { shownCall } from "../../src/judge/functions/shown.js";
import { speakerOf } from "../../src/resources/catalogue.js";
import { sentenceOnCall } from "../../src/rules/judging/shown-call.js";

const functions = [
  { name: "f", parameters: [{ name: "xs" }] },
  { name: "order", parameters: [{ name: "xs" }], result: "none", changes: true },
];

describe("a call as it is shown", () => {
  it.each([
    ["f([1,2])", "1.5", "2", "`f([1, 2])` returned 2, expected 1.5"],
    ["f([])", "raises ValueError", "0", "`f([])` returned 0, expected it to raise ValueError"],
    ["f([1])", "''", "raises ValueError", "`f([1])` raised ValueError, expected ''"],
    ["f([1])", "1", undefined, "`f([1])` ended in an error, expected 1"],
    ["order([2, 1])", "None; xs = [1, 2]", "None", "`order([2, 1])` left xs = [2, 1], expected xs = [1, 2]"],
  ])("words %s with %s and %s", (input, answer, output, sentence) => {
    expect(speakerOf("en")(sentenceOnCall(shownCall({ functions }, { input, answer, output })))).toBe(
      sentence,
    );
  });

  it("cuts long values where they differ", () => {
    const list = (odd) => `[${Array.from({ length: 900 }, (_, index) => (index === 500 ? odd : 0))}]`;
    const { text, expected, got } = shownCall(
      { functions },
      { input: `f(${list(0)})`, answer: list(7), output: list(8) },
    );
    expect(text).toMatch(/^f\(\[0, .{290,300}…$/);
    expect(expected.returns).toMatch(/^….* 7, .*…$/);
    expect(got.returns).toBe(expected.returns.replace("7", "8"));
  });
});
