import type { ProblemModule } from "../../kit/define.js";
import type { Recipe } from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";
import { unfitRecipe } from "../recipes.js";

/** A problem's code in the sandbox. As in the pool, an illegal input is refused as `invalid`. */
export interface ConfinedModule {
  generate(recipe: Recipe): Promise<Buffer>;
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
): Promise<SolvedInput> {
  const input = await module.generate(recipe);
  await module.tidy(input, group).catch((error: unknown) => {
    throw error instanceof Refusal && error.code === "invalid"
      ? unfitRecipe(recipe, group, error.reason)
      : error;
  });
  return { input, answer: await module.solve(input) };
}
