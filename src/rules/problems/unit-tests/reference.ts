import type { ExampleSolution, Materials } from "../problem.js";

/** The example solution that the tests are found with. */
export function referenceOf({ solutions }: Materials): ExampleSolution | undefined {
  return solutions.find(({ folder }) => folder === "accepted");
}

/** The solutions with this one first, in place of any of its name. */
export function withReference(
  solutions: readonly ExampleSolution[],
  reference: ExampleSolution,
): ExampleSolution[] {
  return [reference, ...solutions.filter(({ name }) => name !== reference.name)];
}
