import type { Recipe } from "../rules/problems/problem.js";
import type { ValueWatcher } from "./reader.js";

/** What the kit builds a module's further methods from. */
export interface Parts<Input> {
  /** Validates, against a group's limits if one is named. An illegal input throws a Refusal. */
  parse(bytes: Uint8Array, group?: string, watcher?: ValueWatcher): Input;
  write(input: Input): string;
  solve(input: Input): string;
  generate(recipe: Recipe): string;
}
