// What a program does on an input, in a form that is short to keep and quick to compare.
import { digestOf } from "../blobs/blobs.js";
import { type Behaviour, type Counterexample, type Explanation, PASSED } from "../rules/judging/help.js";
import type { Evidence } from "../rules/problems/mistakes.js";

const KEPT_DIGITS = 12;

function keyOf(text: string): string {
  return digestOf(text).slice(0, KEPT_DIGITS);
}

/** The spacing of a wrong output does not make it another mistake. */
export function behaviourOn(input: string, failure: Counterexample | undefined): Behaviour {
  const did = failure && JSON.stringify([failure.verdict, failure.note?.key, failure.actual.match(/\S+/g)]);
  return { [keyOf(input)]: did ? keyOf(did) : PASSED };
}

export function evidenceIn({ counterexample, behaviour = {} }: Explanation = {}): Evidence {
  if (!counterexample) return { behaviour };
  const { input } = counterexample;
  return {
    counterexample,
    shownOn: keyOf(input),
    behaviour: { ...behaviour, ...behaviourOn(input, counterexample) },
  };
}
