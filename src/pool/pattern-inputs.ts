import type { Pattern } from "../patterns/model.js";
import type { ModuleInfo, Recipe } from "../rules/problems/problem.js";

interface Steps {
  readonly inputs: { input: string; step: number }[];
  readonly next?: number;
}

interface PatternInputs extends Pick<ModuleInfo, "size" | "generators"> {
  generate(recipe: Recipe, group?: string): string;
  tidy(input: Uint8Array, group?: string): string;
  cases(input: Uint8Array): readonly string[];
  survey(input: Uint8Array, group?: string): unknown;
  smaller(input: Uint8Array, from: number, count: number): Steps;
  sizeOf(input: Uint8Array): number;
  mutate(input: Uint8Array, seed: number): string | undefined;
}

export function inputsOf(_pattern: Pattern, _samples: string[]): PatternInputs {
  return {
    size: { meaning: "n", min: 1, max: 1 },
    generators: [],
    generate: () => "",
    tidy: (input) => Buffer.from(input).toString(),
    cases: (input) => [Buffer.from(input).toString()],
    survey: () => [],
    smaller: () => ({ inputs: [] }),
    sizeOf: () => 1,
    mutate: () => undefined,
  };
}

export function smallerTextsFrom(_text: string, _from: number, _count: number): Steps {
  return { inputs: [] };
}
