import { namedArguments } from "../../calls/arguments.js";
import { sameOutcome, sameValue, type Tolerance } from "../../calls/equal.js";
import { readCall, readOutcome } from "../../calls/read.js";
import { outcomeFor, spellCall, spellOutcome, spellValue } from "../../calls/spelling.js";
import type { Call, Outcome, Value } from "../../calls/values.js";
import { type Message, message } from "../../rules/message.js";
import type { Signature } from "../../rules/problems/signature.js";
import { isRefusal } from "../../rules/refusal.js";
import type { Ruling } from "../checkers/ruling.js";

const SHOWN = 200;

interface Texts {
  readonly input: string;
  readonly answer: string;
  readonly output: string;
  /** The one that values are shown in. */
  readonly language?: string;
}

function cut(text: string): string {
  return text.length > SHOWN ? `${text.slice(0, SHOWN).replace(/\p{Cs}$/u, "")}…` : text;
}

/** An output that was typed, not made by a driver, may be no outcome at all. */
function outcomeIn(output: string): Outcome {
  try {
    return readOutcome(output);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { kind: "returns", value: { kind: "other", text: cut(output.trim()) } };
  }
}

function kindHint(expected: Value, actual: Value): Message | undefined {
  const [wanted, got] = [expected, actual].map(({ kind }) =>
    kind === "int" || kind === "float" ? "number" : kind,
  );
  if (wanted !== got && wanted !== "none" && got !== "none")
    return message("call.hint.kind", {
      expected: message(`call.kind.${wanted}`),
      actual: message(`call.kind.${got}`),
    });
  const [one, other] = [expected, actual].map((value) => ("items" in value ? value.items : []));
  return one?.[0] && other?.[0] ? kindHint(one[0], other[0]) : undefined;
}

function describe(
  call: Call,
  expected: Outcome,
  actual: Outcome,
  given: ReadonlyMap<string, Value>,
  tolerance: Tolerance,
  language?: string,
): { summary: Message; hint?: Message } {
  const write = (value: Value): string => cut(spellValue(value, language));
  const said = (outcome: Outcome): string =>
    outcome.kind === "raises" ? outcome.exception : write(outcome.value);
  const values = { call: cut(spellCall(call, language)), expected: said(expected), actual: said(actual) };
  const summary = message(`call.wrong.${actual.kind}.${expected.kind}`, values);
  if (expected.kind === "raises" || actual.kind === "raises") return { summary };

  const [wanted, left] = [expected, actual].map(({ changed = [] }) => new Map([...given, ...changed]));
  const [argument, value] =
    [...(wanted ?? [])].find(([name, one]) => !sameValue(one, left?.get(name) ?? one, tolerance)) ?? [];
  const isUntouched = argument && !actual.changed;
  const hint = isUntouched ? message("call.hint.inPlace", { name: call.name, argument }) : undefined;
  if (!argument || !value || !sameValue(expected.value, actual.value, tolerance))
    return { summary, hint: hint ?? kindHint(expected.value, actual.value) };
  const shown = { expected: write(value), actual: write(left?.get(argument) ?? value) };
  return { summary: message("call.wrong.argument", { ...values, argument, ...shown }), hint };
}

/** Compares what a call gave with what the reference solution gives. */
export function judgeOutcome(
  { input, answer, output, language }: Texts,
  functions: readonly Signature[],
  tolerance: Tolerance,
): Ruling {
  if (output === answer) return { verdict: "AC" };
  const [call, expected, actual] = [readCall(input), readOutcome(answer), outcomeIn(output)];
  const signature = functions.find(({ name }) => name === call.name);
  const given = new Map(signature?.changes ? namedArguments(call, signature) : []);
  if (sameOutcome(expected, actual, tolerance, given)) return { verdict: "AC" };
  const shown = [outcomeFor(expected, language), outcomeFor(actual, language)] as const;
  const [wanted = "", got = ""] = shown.map((outcome) => cut(spellOutcome(outcome, language)));
  return {
    verdict: "WA",
    difference: {
      line: 1,
      expected: { before: "", token: wanted, after: "" },
      actual: { before: "", token: got, after: "" },
      ...describe(call, ...shown, given, tolerance, language),
    },
  };
}
