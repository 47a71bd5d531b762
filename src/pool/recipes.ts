import { type Message, message } from "../rules/message.js";
import type { ModuleInfo, Recipe } from "../rules/problems/problem.js";
import { Refusal } from "../rules/refusal.js";

/** What messages call the making of a recipe's input. */
export function subjectOf({ generator, size, seed }: Recipe): Message {
  return message("package.job.generator", { generator, size, seed });
}

/** What the memo keeps a generated test under. */
export function generationKey(module: ModuleInfo, recipe: Recipe, group?: string): unknown[] {
  return ["generate", module.digest, recipe.generator, recipe.size, recipe.seed, group];
}

/** Refuses a recipe that the module cannot follow. */
export function checkRecipe(module: ModuleInfo, { generator, size, seed }: Recipe): void {
  const names = module.generators.map(({ name }) => name);
  if (!names.includes(generator)) {
    throw new Refusal("invalid", "package.unknownGenerator", { generator, generators: names.join(", ") });
  }
  const { meaning, min, max } = module.size;
  if (!Number.isSafeInteger(size) || size < min || size > max) {
    throw new Refusal("invalid", "package.sizeOutOfRange", { generator, size, meaning, min, max });
  }
  if (!Number.isSafeInteger(seed)) throw new Refusal("invalid", "package.badSeed", { seed: String(seed) });
}

/** Blames the generator for an input that the validator refuses. */
export function unfitRecipe(recipe: Recipe, group: string | undefined, reason: Message): Refusal {
  const key = group ? "package.generatedUnfit" : "package.generatedIllegal";
  return new Refusal("invalid", key, { ...recipe, ...(group && { group }), reason });
}

/** Whether a generated input was refused as illegal. A call is so too if the solver raises an exception on it. */
export function isIllegal(error: unknown, { programs }: ModuleInfo): error is Refusal {
  return error instanceof Refusal && (error.code === "invalid" || programs?.solver?.functions !== undefined);
}
