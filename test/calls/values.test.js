import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readCallList } from "../../src/calls/call-list.js";
import { EXACTLY, sameOutcome, sameValue } from "../../src/calls/equal.js";
import { readCall, readOutcome, readValue } from "../../src/calls/read.js";
import { tidyCall } from "../../src/calls/tidy.js";
import { plainTypeOf } from "../../src/calls/types.js";
import { writeCall, writeOutcome, writeValue } from "../../src/calls/write.js";
import { repliesIn, requestFor } from "../../src/judge/functions/wire.js";

function reasonOf(work) {
  try {
    work();
  } catch (error) {
    return error.reason ?? error;
  }
}

const { value: values } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.bigInt().map((value) => ({ kind: "int", value })),
    fc.double().map((value) => ({ kind: "float", value })),
    fc.string({ unit: "binary" }).map((value) => ({ kind: "string", value })),
    fc.constantFrom({ kind: "none" }, { kind: "bool", value: true }),
    fc.record({ kind: fc.constantFrom("list", "tuple"), items: fc.array(tie("value"), { maxLength: 3 }) }),
    tie("value").map((value) => ({ kind: "dict", entries: [[{ kind: "string", value: "k" }, value]] })),
  ),
}));

test("a value survives being written and read, as text and on the wire", () => {
  const survives = fc.property(values, (value) => {
    expect(readValue(writeValue(value))).toEqual(value);
    const [, line] = requestFor("M", [{ name: "f", args: [value] }]).split("\n");
    expect(repliesIn(`\nM 1 return ${line.slice("f 1 0 ".length)}\n`, "M").replies[0].values).toEqual([
      value,
    ]);
  });
  fc.assert(survives, { seed: 17, numRuns: 200 });
});

test.each([
  ["f( [3,1,2,] , )", "f([3, 1, 2])"],
  [
    "f((1), (1,), (), {}, set(), {1, 1.0, 2}, {'a': 1, \"a\": 2})",
    "f(1, (1,), (), {}, set(), {1.0, 2}, {'a': 2})",
  ],
  ["f(true, false, null)", "f(True, False, None)"],
  [
    "f(1_000, 0xff, -0b11, +7, 123456789012345678901234567890)",
    "f(1000, 255, -3, 7, 123456789012345678901234567890)",
  ],
  [
    "f(1., .5, 1e16, 1E-5, -0.0, float('-inf'), math.inf, NaN)",
    "f(1.0, 0.5, 1e+16, 1e-05, -0.0, -inf, inf, nan)",
  ],
  [String.raw`f("it's", r'\n', '\x41\u4e2d\0', '\d#')`, String.raw`f("it's", '\\n', 'A中\x00', '\\d#')`],
  ['中位数("""a\nb""", key = 2);', String.raw`中位数('a\nb', key=2)`],
])("%s is read as %s", (typed, stored) => {
  expect(writeCall(readCall(typed))).toBe(stored);
});

test.each([
  ["f(x)", "notALiteral"],
  ["f(__import__('os').getpid())", "notALiteral"],
  ["f(10**9)", "computed"],
  ["f([0] * 5)", "computed"],
  ["f(1 2)", "separator"],
  ["f([1, 2)", "separator"],
  ["f([1, 2]", "unclosed"],
  ["f('a)", "openString"],
  ["f(“a”)", "lookalike"],
  ["f（1）", "lookalike"],
  ["f(1，2)", "lookalike"],
  ["f({[1]: 2})", "unhashable"],
  ["f({1: 2, 3})", "halfDict"],
  ["f(a=1, a=2)", "twice"],
  ["f(a=1, 2)", "afterKeyword"],
  ["f(<object>)", "notALiteral"],
  [String.raw`f('\ud800')`, "escape"],
  ["f(1) f(2)", "leftOver"],
  ["[1, 2]", "notACall"],
  [" # nothing", "empty"],
])("%s is refused: %s", (typed, cause) => {
  expect(reasonOf(() => readCall(typed)).key).toBe(`call.bad.${cause}`);
});

test("a call past a limit is refused", () => {
  expect(reasonOf(() => readCall(`f(${"[".repeat(100_000)}`)).key).toBe("call.bad.tooDeep");
  expect(reasonOf(() => readCall(`f(${"1,".repeat(3e6)})`)).key).toBe("call.bad.tooLong");
  expect(reasonOf(() => readCallList("f()\n".repeat(2001))).key).toBe("call.bad.tooMany");
});

describe("a list of calls", () => {
  test("is read as people save it", () => {
    const saved = "\ufeff# Calls\r\n\r\n>>> f(1)\r\nprint(f( 2 ))  # two\r\n\tf([3,\r\n 4]);\rf('#5'),";
    expect(readCallList(saved).map(({ line, call }) => [line, writeCall(call)])).toEqual([
      [3, "f(1)"],
      [4, "f(2)"],
      [5, "f([3, 4])"],
      [7, "f('#5')"],
    ]);
  });

  test.each([
    ["Calls for week 3\nf(1)", "1", "notACall"],
    ["f(1)\n\nassert f(2) == 4", "3", "statedResult"],
    ["f(1)\nf([2\nf(3)", "2", "separator"],
  ])("%j names the line and the cause", (text, line, cause) => {
    expect(reasonOf(() => readCallList(text)).values).toMatchObject({
      line,
      reason: { key: `call.bad.${cause}` },
    });
  });
});

test.each([
  ["g(1)", "unknownFunction"],
  ["f()", "missingArgument"],
  ["f(1, 2, 3)", "tooManyArguments"],
  ["f(1, c=2)", "unknownKeyword"],
  ["f(1, a=2)", "twice"],
])("%s does not fit f(a, b=2): %s", (typed, cause) => {
  const functions = [{ name: "f", parameters: [{ name: "a" }, { name: "b", default: "2" }] }];
  expect(reasonOf(() => tidyCall(typed, functions)).key).toBe(`call.bad.${cause}`);
  expect(tidyCall("f(b = 3,a=1)", functions)).toBe("f(b=3, a=1)\n");
});

test.each([
  ["0.3", "0.30000000000000004", true],
  ["2", "2.0", true],
  ["2.0", "2", true],
  ["0", "1e-17", true],
  ["0.333333333", "0.3333", false],
  ["1e-07", "0", false],
  ["1000000000.5", "1000000000", false],
  ["9007199254740993", "9007199254740992.0", false],
  ["nan", "nan", true],
  ["inf", "1e308", false],
  ["1", "True", false],
  ["[1]", "(1,)", false],
  ["[1, 2]", "[2, 1]", false],
  ["'a'", "'A'", false],
  ["{1, 0.3}", "{0.30000000000000004, 1}", true],
  ["{'a': [1.0], 'b': 2}", "{'b': 2, 'a': [1]}", true],
  ["{'a': 1}", "{'a': 2}", false],
  ["raises ValueError", "raises KeyError", false],
  ["None; xs = [1]", "None", false],
  ["None; xs = [1]", "None; xs = [1.0]", true],
  ["<A object>", "<A object>", false],
])("expecting %s, %s is right: %s", (expected, actual, isRight) => {
  expect(writeOutcome(readOutcome(expected))).toBe(expected);
  expect(sameOutcome(readOutcome(expected), readOutcome(actual))).toBe(isRight);
});

test("a problem's own tolerance replaces the usual one", () => {
  expect(sameValue(readValue("1.414"), readValue("1.41"), { absoluteTolerance: 0.01 })).toBe(true);
  expect(sameValue(readValue("0.3"), readValue("0.30000000000000004"), EXACTLY)).toBe(false);
});

test.each([
  ["[[], [1]]", { list: "int" }],
  ["[1, 4000000000]", "long"],
  ["[[[1]], [[0.5]]]", { list: { list: "float" } }],
  ["[1, 'a']", undefined],
  ["[(1, 2)]", undefined],
])("the values %s have the type %j", (text, type) => {
  expect(plainTypeOf(readValue(text).items)).toEqual(type);
});
