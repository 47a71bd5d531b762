import type { Recipe } from "../rules/problems/problem.js";
import { Refusal } from "../rules/refusal.js";
import { bulkOf, isSmaller } from "./bulk.js";
import type { Parts } from "./parts.js";

/** A batch ends early once it has cost this much text for each example asked for, so large inputs come few at a time. */
const CHARACTERS_EACH = 4096;

export interface ShrinkingSteps<Input> {
  /** Simpler inputs that resemble this one, the boldest first. Any that is illegal or no smaller is dropped. */
  shrink?(input: Input): Iterable<Input>;
  /** The questions that an input asks, each as a text that is the same however it is written. By default, the whole input. */
  cases?(input: Input): readonly string[];
}

/** A legal input with its answer. */
export interface Example {
  readonly input: string;
  readonly answer: string;
}

/** An example made by shrinking, with its place among all that the problem proposed. */
export interface Candidate extends Example {
  readonly step: number;
}

export interface Candidates {
  readonly examples: readonly Candidate[];
  /** The step to go on from, unless there are no more. */
  readonly next?: number;
}

export interface Explorer {
  examples(recipes: readonly Recipe[]): Example[];
  cases(input: Uint8Array): readonly string[];
  /** At most `count` legal inputs that are smaller than this one, from step `from` on. */
  smaller(input: Uint8Array, from: number, count: number): Candidates;
}

export function explorerOf<Input>(steps: ShrinkingSteps<Input>, parts: Parts<Input>): Explorer {
  function parseIfLegal(text: string): Input | undefined {
    try {
      return parts.parse(Buffer.from(text));
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    }
  }

  function smaller(bytes: Uint8Array, from: number, count: number): Candidates {
    const original = parts.parse(bytes);
    const bulk = bulkOf(parts.write(original));
    const examples: Candidate[] = [];
    let [step, written] = [-1, 0];
    for (const proposal of steps.shrink?.(original) ?? []) {
      if (++step < from) continue;
      if (examples.length >= count || written >= count * CHARACTERS_EACH) return { examples, next: step };
      const input = parts.write(proposal);
      written += input.length;
      const legal = isSmaller(bulkOf(input), bulk) ? parseIfLegal(input) : undefined;
      if (legal !== undefined) examples.push({ input, answer: parts.solve(legal), step });
    }
    return { examples };
  }

  return {
    examples: (recipes) =>
      recipes.map((recipe) => {
        const input = parts.generate(recipe);
        return { input, answer: parts.solve(parts.parse(Buffer.from(input))) };
      }),
    cases(bytes): readonly string[] {
      const input = parts.parse(bytes);
      return steps.cases?.(input) ?? [parts.write(input)];
    },
    smaller,
  };
}
