import { type KindName, kindNameOf } from "../kinds/index.js";
import type { Described } from "../kinds/kind.js";
import { PROGRAM_ROLES, type ProgramRole } from "./programs.js";

/** Pages under /problems/:slug/edit/. */
export type Section =
  | "statement"
  | "calls"
  | "unit-tests"
  | "programs"
  | "pattern"
  | "starter"
  | "judging"
  | "rules"
  | "groups"
  | "editorial"
  | "details"
  | "checklist";

/** What the editor offers for a kind of problem. */
interface EditorPlan {
  /** In the order of their tabs. */
  readonly sections: readonly Section[];
  /** Where a new draft opens. */
  readonly first: Section;
  readonly roles: readonly ProgramRole[];
}

const USUAL: EditorPlan = {
  sections: [
    "statement",
    "programs",
    "pattern",
    "starter",
    "judging",
    "rules",
    "groups",
    "editorial",
    "details",
    "checklist",
  ],
  first: "statement",
  roles: PROGRAM_ROLES,
};

const PLANS: Partial<Record<KindName, EditorPlan>> = {
  function: { sections: ["calls", ...USUAL.sections], first: "calls", roles: ["solution"] },
  "unit-test": {
    sections: [
      "unit-tests",
      "statement",
      "programs",
      "starter",
      "judging",
      "rules",
      "editorial",
      "details",
      "checklist",
    ],
    first: "unit-tests",
    roles: ["solution"],
  },
};

export function editorPlanOf(problem: Described): EditorPlan {
  return PLANS[kindNameOf(problem)] ?? USUAL;
}
