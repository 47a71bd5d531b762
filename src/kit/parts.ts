import type { Recipe } from "../rules/problem.js";
import type { Reader } from "./reader.js";

/** What the kit builds a module's further methods from. */
export interface Parts<Input> {
  /** Validates, against the whole problem's limits. An illegal input throws a Refusal. */
  parse(bytes: Uint8Array): Input;
  read(reader: Reader): Input;
  write(input: Input): string;
  solve(input: Input): string;
  generate(recipe: Recipe): string;
}
