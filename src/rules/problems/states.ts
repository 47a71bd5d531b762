import { keyOf } from "../judging/programs.js";
import type { ProblemSpec } from "./problem.js";

export const STATES = ["draft", "published", "archived"] as const;
export type State = (typeof STATES)[number];

export function stateOf({
  hidden,
  archived,
}: {
  readonly hidden: boolean;
  readonly archived: boolean;
}): State {
  if (hidden) return "draft";
  return archived ? "archived" : "published";
}

export function flagsOf(state: State): { hidden: boolean; archived: boolean } {
  return { hidden: state === "draft", archived: state === "archived" };
}

/** Groups whose points no program could earn, since they have no test. */
export function untestedGroups({ groups, tests }: Pick<ProblemSpec, "groups" | "tests">): string[] {
  const tested = new Set(tests.map(({ group }) => group));
  return groups.filter(({ name, score }) => score > 0 && !tested.has(name)).map(({ name }) => name);
}

/** Whether every program gets the same result from both. */
export function judgesAlike(one: ProblemSpec, other: ProblemSpec): boolean {
  const judging = ({
    module,
    personal,
    defaultGroup,
    defaultGroupChosen,
    groups,
    tests,
    ...rest
  }: ProblemSpec): string =>
    keyOf([rest, groups.map(({ label, ...group }) => group), tests.map(({ recipe, ...test }) => test)]);
  return judging(one) === judging(other);
}
