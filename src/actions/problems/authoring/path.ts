import { authorProgramsOf } from "../../../rules/problems/authoring/programs.js";
import { kindNameOf } from "../../../rules/problems/kinds/index.js";
import { isWritten } from "../statements.js";
import type { EditedProblem } from "./draft.js";

interface PathStep {
  readonly name: "statement" | "solver" | "pattern";
  /** Under /problems/:slug/edit/. */
  readonly page: string;
  readonly done: boolean;
}

/** The easy way to a whole problem, for as long as it has no tests and its author has not taken another. */
export function pathOf({ content, current }: EditedProblem): PathStep[] | undefined {
  const { solver, generators } = authorProgramsOf(current);
  if (current.tests.length > 0 || Object.keys(generators).length > 0 || kindNameOf(current) !== "standard")
    return undefined;
  return [
    { name: "statement", page: "statement", done: isWritten(content.statement) },
    { name: "solver", page: "programs/solver", done: solver !== undefined },
    { name: "pattern", page: "pattern", done: false },
  ];
}
