import type { Recipe } from "../rules/problems/problem.js";
import type { Reach } from "../rules/problems/tests/reach.js";
import { Refusal } from "../rules/refusal.js";
import type { Parts } from "./parts.js";
import type { ValueWatcher } from "./reader.js";

/** Up to this size, an input is also tried with each value moved to its bounds. */
const TRIED_BYTES = 4096;

type Parse = Parts<unknown>["parse"];

export interface Surveyor {
  /** How near an input comes to the bounds of the problem, or of a group. An illegal one tells nothing. */
  survey(input: Uint8Array, group?: string): Reach[];
  surveyGenerated(recipe: Recipe, group?: string): Reach[];
}

interface Seen {
  min: number | null;
  max: number | null;
  least: number;
  greatest: number;
  readonly first: { readonly start: number; readonly length: number };
}

function isLegal(parse: Parse, input: Uint8Array, group?: string, watcher?: ValueWatcher): boolean {
  try {
    parse(input, group, watcher);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

function survey(parse: Parse, input: Uint8Array, group?: string): Reach[] {
  const values = new Map<string, Seen>();
  const watcher: ValueWatcher = (name, value, min, max, start) => {
    const seen = values.get(name);
    // An end marker may borrow the name of a value, and says nothing of that value's limits.
    if (min === 0 && max === 0) return;
    if (!seen) {
      const first = { start, length: String(value).length };
      values.set(name, { min, max, least: value, greatest: value, first });
      return;
    }
    if (seen.min !== min) seen.min = null;
    if (seen.max !== max) seen.max = null;
    seen.least = Math.min(seen.least, value);
    seen.greatest = Math.max(seen.greatest, value);
  };
  if (!isLegal(parse, input, group, watcher)) return [];

  function legalWith({ start, length }: Seen["first"], bound: number | null): boolean {
    if (bound === null || input.length > TRIED_BYTES) return false;
    const parts = [input.subarray(0, start), Buffer.from(String(bound)), input.subarray(start + length)];
    return isLegal(parse, Buffer.concat(parts), group);
  }
  return [...values].flatMap(([name, seen]) =>
    (["min", "max"] as const).map((side): Reach => {
      const [bound, nearest] = [seen[side], side === "min" ? seen.least : seen.greatest];
      return { name, side, bound, nearest, attainable: nearest === bound || legalWith(seen.first, bound) };
    }),
  );
}

export function surveyorOf<Input>({ parse, generate }: Pick<Parts<Input>, "parse" | "generate">): Surveyor {
  return {
    survey: (input, group) => survey(parse, input, group),
    surveyGenerated: (recipe, group) => survey(parse, Buffer.from(generate(recipe)), group),
  };
}
