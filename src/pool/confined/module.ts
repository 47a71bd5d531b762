import type { ProblemModule } from "../../kit/define.js";
import type { Recipe } from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";
import { unfitRecipe } from "../recipes.js";

import type { MethodCall } from "./harness.js";

/** One that comes with its answer has been validated. */
export interface GeneratedInput {
  readonly input: Buffer;
  readonly answer?: Buffer;
  readonly slowAnswer?: Buffer;
}

/** A problem's code in the sandbox. As in the pool, an illegal input is refused as `invalid`. */
export interface ConfinedModule {
  generate(recipe: Recipe, solving?: MethodCall["solving"]): Promise<GeneratedInput>;
  /** Validates, against a group's limits if one is named, and gives the input as it is to be stored. */
  tidy(input: Buffer, group?: string): Promise<Buffer>;
  solve(input: Buffer): Promise<Buffer>;
  /** Absent where there is no second solver. */
  solveSlowly?(input: Buffer): Promise<Buffer>;
  ask(method: keyof ProblemModule, args: readonly unknown[]): Promise<unknown>;
}

export interface SolvedInput {
  readonly input: Buffer;
  readonly answer: Buffer;
}

export async function generated(
  module: ConfinedModule,
  recipe: Recipe,
  group?: string,
  { slowly = false } = {},
): Promise<GeneratedInput & SolvedInput> {
  const { input, answer, slowAnswer } = await module.generate(recipe, { group, slowly });
  if (answer) return { input, answer, slowAnswer };
  await module.tidy(input, group).catch((error: unknown) => {
    throw error instanceof Refusal && error.code === "invalid"
      ? unfitRecipe(recipe, group, error.reason)
      : error;
  });
  return { input, answer: await module.solve(input) };
}

/** What `work` gives, or nothing if it refuses its input. */
export async function unlessInvalid<Value>(work: Promise<Value> | undefined): Promise<Value | undefined> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof Refusal && error.code === "invalid") return undefined;
    throw error;
  }
}
