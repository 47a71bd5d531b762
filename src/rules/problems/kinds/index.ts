import type { MessageValues } from "../../message.js";
import { Refusal } from "../../refusal.js";
import { functionKind } from "./function.js";
import { interactive } from "./interactive.js";
import type { Described, ProblemKind, Reasons } from "./kind.js";
import { outputOnly } from "./output-only.js";
import { standard } from "./standard.js";
import { unitTest } from "./unit-test.js";

/** A problem is of the first kind that fits it. No version stores these names. */
export const KINDS = {
  "unit-test": unitTest,
  function: functionKind,
  "output-only": outputOnly,
  interactive,
  standard,
} as const;

export type KindName = keyof typeof KINDS;
const NAMES = Object.keys(KINDS) as KindName[];

export function kindNameOf(problem: Described): KindName {
  return NAMES.find((name) => KINDS[name].fits(problem)) ?? "standard";
}

export function kindOf(problem: Described): ProblemKind {
  return KINDS[kindNameOf(problem)];
}

export function demandOfKind(problem: Described, wanted: keyof Reasons, values?: MessageValues): void {
  const reason = kindOf(problem).whyNo[wanted];
  if (reason) throw new Refusal("invalid", reason, values);
}
