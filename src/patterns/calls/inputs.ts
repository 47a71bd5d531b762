import { keyOfValue } from "../../calls/equal.js";
import { readCall } from "../../calls/read.js";
import type { Call } from "../../calls/values.js";
import { writeCall } from "../../calls/write.js";
import { Random } from "../../kit/random.js";
import { Refusal } from "../../rules/refusal.js";
import type { PatternInputs } from "../inputs.js";
import { batchOf, type SmallerInputs, type Step } from "../shrink/batch.js";
import { holds, settled } from "./conditions.js";
import { type CallGenerator, generateCall, generatorsOf, mutant } from "./generate.js";
import { type CallPattern, callOf, type Formed, formed, hasForm } from "./model.js";
import { containerOf, partsOf } from "./parts.js";
import { printCondition, printHead, printShape } from "./print.js";
import { fits } from "./shapes.js";
import { smallerArguments } from "./shrink.js";
import { sizeOfCall, sizeRangeOf } from "./sizes.js";

/** A function that is defined for some length or number is nearly always so from this one on. */
const SAFE_COUNT = 2;

function faultOf(call: Formed): Refusal | undefined {
  const { parameters, conditions } = call.form;
  const unfit = parameters.find(({ shape }, at) => !fits(shape, call.args[at]!));
  if (unfit)
    return new Refusal("invalid", "callPattern.unfit", { name: unfit.name, shape: printShape(unfit.shape) });
  const broken = conditions.find((condition) => !holds(condition, call));
  return broken && new Refusal("invalid", "callPattern.broken", { condition: printCondition(broken) });
}

/** Refuses an illegal call. */
export function formedIn({ forms }: CallPattern, call: Call): Formed {
  const readings = forms.filter((form) => hasForm(call, form)).map((form) => formed(call, form));
  const legal = readings.find((reading) => !faultOf(reading));
  if (legal) return legal;
  throw (
    (readings[0] && faultOf(readings[0])) ??
    new Refusal("invalid", "callPattern.noForm", { forms: forms.map(printHead).join(", ") })
  );
}

function parse(pattern: CallPattern, input: Uint8Array | string): Formed {
  return formedIn(pattern, readCall(Buffer.from(input).toString()));
}

function parsedIfLegal(pattern: CallPattern, input: Uint8Array | string): Formed[] {
  try {
    return [parse(pattern, input)];
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

function write(call: Formed): string {
  return `${writeCall(callOf(call))}\n`;
}

/** The same for calls that differ only in how they are written. */
export function keyOfCall({ name, args, keywords = [] }: Call): string {
  return `${name}(${[...args.map(keyOfValue), ...keywords.map(([keyword, value]) => `${keyword}=${keyOfValue(value)}`).sort()].join()})`;
}

/** Tells whether a call has no length or lone number so low that none of these tests vouches for it. */
export function callFamiliarityOf(
  pattern: CallPattern,
  tests: readonly Uint8Array[],
): (input: Uint8Array) => boolean {
  const floorsOf = ({ args }: Formed): number[] =>
    args.map((arg) =>
      Math.min(
        SAFE_COUNT,
        arg.kind === "int" ? Math.max(0, Number(arg.value)) : containerOf(arg) ? partsOf(arg).length : 0,
      ),
    );
  const known = tests
    .flatMap((test) => parsedIfLegal(pattern, test))
    .map((call) => ({ ...call, floors: floorsOf(call) }));
  return (input) =>
    parsedIfLegal(pattern, input).every((call) => {
      const alike = known.filter(({ form }) => form === call.form);
      return floorsOf(call).every(
        (floor, at) => floor === SAFE_COUNT || alike.some(({ floors }) => floors[at]! <= floor),
      );
    });
}

/** The samples are the only tests that generated calls may resemble. */
export function callInputsOf(pattern: CallPattern, sampleTexts: readonly string[] = []): PatternInputs {
  const samples = sampleTexts.flatMap((text) => parsedIfLegal(pattern, text));
  const generators = generatorsOf(pattern.forms, samples.length > 0);
  const size = sizeRangeOf(pattern.forms);

  function* steps(call: Formed): Iterable<Step<string>> {
    for (const make of smallerArguments(call))
      yield (): string | undefined => {
        const args = make();
        const legal = args && settled({ ...call, args });
        return legal && write(legal);
      };
  }

  return {
    size,
    generators: generators.map(({ name, about }) => ({ name, about })),
    groups: [],
    sizeIn: () => size,
    sizeOf: (input) => sizeOfCall(parse(pattern, input)),
    generate(recipe): string {
      const named = (wanted: string): CallGenerator | undefined =>
        generators.find(({ name }) => name === wanted);
      return write(generateCall(named(recipe.generator) ?? named("random")!, recipe, samples));
    },
    mutate(input, seed): string | undefined {
      const call = mutant(parse(pattern, input), new Random(`mutant/${seed}`));
      return call && write(call);
    },
    smaller(input, from, count): SmallerInputs {
      const call = parse(pattern, input);
      return batchOf(write(call), steps(call), from, count);
    },
    cases: (input) => [keyOfCall(callOf(parse(pattern, input)))],
    tidy: (input) => write(parse(pattern, input)),
    survey: () => [],
    surveyGenerated: () => [],
  };
}
