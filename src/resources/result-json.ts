import { z } from "zod";
import type { Explanation, LargeInput } from "../rules/judging/help.js";
import { findingOn } from "../rules/judging/large-input.js";
import type { ShownOutcome } from "../rules/judging/shown-call.js";
import { sentenceOnCall } from "../rules/judging/shown-call.js";
import { type Result, type TestResult, VERDICTS } from "../rules/judging/verdict.js";
import { TEST_SIGHTS } from "../rules/problems/unit-tests/sights.js";
import { withFirstFailure } from "../rules/submissions/disclosure.js";
import type { Say } from "./catalogue.js";

const excerpt = z.object({ before: z.string(), token: z.string(), after: z.string() });

export const outcomeSchema = z.object({
  returns: z.string().optional(),
  raises: z.string().optional().describe("The name of an exception."),
  leaves: z
    .string()
    .optional()
    .describe("The arguments that it left changed, where the problem compares them."),
});

export const callSchema = z
  .object({ text: z.string(), expected: outcomeSchema.optional(), got: outcomeSchema.optional() })
  .optional()
  .describe("Of a function problem, unless it is secret. Long values are cut short.");

const usage = { timeMs: z.number().optional(), memoryKiB: z.number().optional() };

/** A Result as scripts read it, from the API and from `--json`. */
export const resultSchema = z.object({
  verdict: z.enum(VERDICTS).describe("AC only when the problem is solved. JE is the judge's own fault."),
  score: z.number().describe("From 0 to 100."),
  partial: z
    .boolean()
    .optional()
    .describe(
      "Nothing was outright wrong, but some inputs are unanswered or only partly right. The verdict is WA.",
    ),
  message: z.string(),
  compilerLog: z.string().optional(),
  compileHint: z
    .string()
    .optional()
    .describe("The likely cause of a compile error, such as the wrong language or a full-width character."),
  counterexample: z
    .object({
      input: z.string(),
      expected: z.string(),
      checked: z
        .boolean()
        .optional()
        .describe("A checker judges, so expected is only one of the right outputs."),
      guessed: z
        .boolean()
        .optional()
        .describe(
          "Only a pattern learned from the tests says that the input is legal, so it may break the statement.",
        ),
      actual: z.string(),
      call: callSchema,
      summary: z
        .string()
        .optional()
        .describe("Of a function problem: the call and both values, in a sentence."),
      verdict: z.enum(VERDICTS),
      credit: z.number().optional(),
      feedback: z.string().optional(),
      hint: z.string().optional(),
      log: z.string().optional(),
    })
    .optional()
    .describe("The smallest input found on which the program fails."),
  whyNoCounterexample: z.string().optional(),
  failsFrom: z
    .object({ size: z.number(), rightUpTo: z.number() })
    .optional()
    .describe(
      "Where only a large input fails: the least size that failed, and the greatest below it that passed.",
    ),
  largeInput: z
    .object({
      finding: z.string(),
      generator: z.string(),
      size: z.number(),
      seed: z.number(),
      guessed: z.boolean().optional().describe("Only a learned pattern says that it is legal."),
      inputBytes: z.number(),
      verdict: z.enum(VERDICTS),
      feedback: z.string().optional(),
      hint: z.string().optional(),
      log: z.string().optional(),
    })
    .optional()
    .describe("A generated input on which the program fails, where no small one was found."),
  crashSite: z
    .object({
      file: z.string().optional().describe("Set if the program has several."),
      line: z.number(),
      code: z.string(),
      cause: z.string(),
      report: z.string(),
    })
    .optional(),
  growth: z
    .object({
      finding: z.string(),
      allowedMs: z.number(),
      points: z
        .array(
          z.object({
            size: z.number(),
            programMs: z.number(),
            stopped: z.boolean(),
            referenceMs: z.number(),
          }),
        )
        .readonly(),
    })
    .optional(),
  groups: z
    .array(
      z.object({
        name: z.string(),
        label: z.string().optional().describe("As plain text, with its formulas spelt out."),
        outcome: z.enum(["passed", "failed", "open", "blocked"]),
        score: z.number(),
        maxScore: z.number(),
        ...usage,
      }),
    )
    .readonly(),
  tests: z.array(
    z.object({
      name: z.string(),
      title: z.string().optional().describe("What students know it by."),
      points: z.number().optional().describe("What a unit test earned."),
      maxPoints: z.number().optional(),
      visibility: z.enum(TEST_SIGHTS).optional().describe("What students see of a unit test now."),
      group: z.string(),
      verdict: z.enum(VERDICTS),
      ...usage,
      credit: z
        .number()
        .optional()
        .describe("The part of its marks that a checker gave, below 1. The verdict is WA."),
      feedback: z
        .string()
        .optional()
        .describe("A checker's or interactor's own words, or a unit test's message."),
      staffFeedback: z.string().optional().describe("What it wrote for the judges. Only staff get it."),
      call: callSchema,
      note: z.string().optional(),
      log: z.string().optional().describe("What the program wrote to stderr."),
      difference: z
        .object({
          line: z.number(),
          expected: excerpt,
          actual: excerpt,
          summary: z.string(),
          hint: z.string().optional(),
        })
        .optional(),
    }),
  ),
});

export type ResultJson = z.input<typeof resultSchema>;

function largeInputJson(large: LargeInput, say: Say): Partial<ResultJson> {
  const { recipe, size, rightUpTo, inputBytes, verdict, feedback, log, guessed } = large;
  const hint = large.note ?? large.difference?.summary;
  const finding = say(findingOn(large));
  return {
    failsFrom: rightUpTo === undefined ? undefined : { size, rightUpTo },
    largeInput: { finding, ...recipe, guessed, inputBytes, verdict, feedback, hint: hint && say(hint), log },
  };
}

/** A failing call as it would be typed, and its values as the language writes them. */
function asTyped({
  call,
  input,
  expected,
  actual,
}: NonNullable<Explanation["counterexample"]>): object | undefined {
  const whole = (shown: ShownOutcome | undefined, stored: string): string =>
    shown?.returns && !shown.leaves && !shown.returns.includes("…") ? shown.returns : stored.trim();
  return (
    call && { input: input.trim(), expected: whole(call.expected, expected), actual: whole(call.got, actual) }
  );
}

function explanationJson(
  { counterexample, whyNone, largeInput, crashSite, growth }: Explanation,
  say: Say,
): Partial<ResultJson> {
  const hint = counterexample?.note ?? counterexample?.difference?.hint;
  const summary = counterexample?.call && say(sentenceOnCall(counterexample.call));
  return {
    counterexample: resultSchema.shape.counterexample.parse(
      counterexample && { ...counterexample, ...asTyped(counterexample), summary, hint: hint && say(hint) },
    ),
    whyNoCounterexample: whyNone && say(whyNone),
    ...(largeInput && largeInputJson(largeInput, say)),
    crashSite: resultSchema.shape.crashSite.parse(crashSite && { ...crashSite, cause: say(crashSite.cause) }),
    growth: growth && { ...growth, finding: say(growth.finding) },
  };
}

/** A judged test, or one input of a trial. */
export function testJson<Test extends Pick<TestResult, "title" | "note" | "difference">>(
  { title, note, difference, ...test }: Test,
  say: Say,
): Omit<Test, "title" | "note" | "difference"> &
  Pick<ResultJson["tests"][number], "title" | "note" | "difference"> {
  return {
    ...test,
    title: title && say(title),
    note: note && say(note),
    difference: difference && {
      ...difference,
      summary: say(difference.summary),
      hint: difference.hint && say(difference.hint),
    },
  };
}

export function resultJson(result: Result, say: Say, explanation: Explanation = {}): ResultJson {
  return {
    ...result,
    ...explanationJson(explanation, say),
    message: say(withFirstFailure(result).message),
    tests: result.tests.map((test) => testJson(test, say)),
  };
}
