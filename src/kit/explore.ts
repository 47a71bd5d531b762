import type { Recipe } from "../rules/problem.js";
import type { Parts } from "./parts.js";

export interface ShrinkingSteps<Input> {
  /** The questions that an input asks, each as a text that is the same however it is written. By default, the whole input. */
  cases?(input: Input): readonly string[];
}

/** A legal input with its answer. */
export interface Example {
  readonly input: string;
  readonly answer: string;
}

export interface Explorer {
  examples(recipes: readonly Recipe[]): Example[];
  cases(input: Uint8Array): readonly string[];
}

export function explorerOf<Input>(steps: ShrinkingSteps<Input>, parts: Parts<Input>): Explorer {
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
  };
}
