import { authorProgramsOf } from "../../../rules/problems/authoring/programs.js";
import { kindNameOf } from "../../../rules/problems/kinds/index.js";
import { untestedGroups } from "../../../rules/problems/states.js";
import { isWritten } from "../statements.js";
import type { EditedProblem } from "./draft.js";

interface PathStep {
  /** A catalogue key. */
  readonly label: string;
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
    { label: "patternPage.path.statement", page: "statement", done: isWritten(content.statement) },
    { label: "patternPage.path.solver", page: "programs/solver", done: solver !== undefined },
    { label: "patternPage.path.pattern", page: "pattern", done: false },
  ];
}

/** The steps that the editor shows above its pages. A function problem has them for as long as it is a draft. */
export function guideOf(draft: EditedProblem): { title: string; steps: PathStep[] } | undefined {
  const { content, current, problem } = draft;
  const usual = pathOf(draft);
  if (usual) return { title: "patternPage.path.title", steps: usual };
  if (!current.functions || !problem.hidden) return undefined;
  const steps = [
    { label: "callPage.path.calls", page: "calls", done: untestedGroups(current).length === 0 },
    { label: "patternPage.path.statement", page: "statement", done: isWritten(content.statement) },
    { label: "callPage.path.checklist", page: "checklist", done: false },
  ];
  return { title: "callPage.path.title", steps };
}
