import { keyOf } from "../judging/programs.js";
import type { ProblemSpec } from "./problem.js";

export const STATES = ["draft", "published", "archived"] as const;
export type State = (typeof STATES)[number];
type Flags = { readonly hidden: boolean; readonly archived: boolean };

export function stateOf({ hidden, archived }: Flags): State {
  if (hidden) return "draft";
  return archived ? "archived" : "published";
}

export function flagsOf(state: State): Flags {
  return { hidden: state === "draft", archived: state === "archived" };
}

/** Groups whose points no program could earn, since they have no test. */
export function untestedGroups({ groups, tests }: Pick<ProblemSpec, "groups" | "tests">): string[] {
  const tested = new Set(tests.map(({ group }) => group));
  return groups.filter(({ name, score }) => score > 0 && !tested.has(name)).map(({ name }) => name);
}

/** Whether every program gets the same result from both. */
export function judgesAlike(one: ProblemSpec, other: ProblemSpec): boolean {
  const judging = (spec: ProblemSpec): string => {
    const { module, personal, defaultGroup, defaultGroupChosen, groups, tests, ...rest } = spec;
    return keyOf([
      rest,
      groups.map(({ label, ...group }) => group),
      tests.map(({ recipe, ...test }) => test),
    ]);
  };
  return judging(one) === judging(other);
}
