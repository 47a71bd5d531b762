// What the rules of submissions.yaml, taken together, ask of one solution.

import { ACCEPTED, CRASHES, expectationOf } from "../../packages/promises.js";
import type { Verdict } from "../../rules/judging/verdict.js";
import { message } from "../../rules/message.js";
import {
  type ExampleSolution,
  type Expectation,
  FULL_SCORE,
  type FurtherExpectation,
} from "../../rules/problems/problem.js";
import type { PackageSettings } from "./reading.js";
import { type Demands, matches, RULES_FILE, type Rule } from "./submission-rules.js";
import type { TestLocation } from "./tests.js";

type Promised = Omit<ExampleSolution, "name" | "folder" | "program">;

/** A rule, or a part of one, with the tests that it is about. */
interface Clause extends FurtherExpectation {
  readonly use?: Demands["use_for_time_limit"];
}

interface PackageScoring {
  /** The full score in the package's own points. */
  readonly total: number;
  readonly places: readonly TestLocation[];
}

const IN_TIME: readonly Verdict[] = ["AC", "WA", ...CRASHES];

export function scaledScore([min = 0, max = min]: readonly number[], total: number): Expectation {
  return { score: { min: (min / total) * FULL_SCORE, max: (max / total) * FULL_SCORE } };
}

function clauseOf(demands: Demands, total: number): Clause {
  const { use_for_time_limit: use, score, message } = demands;
  const { permitted = use === "lower" ? IN_TIME : undefined } = demands;
  const { required = use === "upper" ? (["TLE"] as const) : undefined } = demands;
  return {
    ...(permitted && { permitted }),
    ...(required && { required }),
    ...(score && scaledScore(score, total)),
    ...(message && { message }),
    ...(use !== undefined && { use }),
  };
}

function partsOf({ skipped }: PackageSettings, { parts }: Rule, { total, places }: PackageScoring): Clause[] {
  return parts.flatMap(([about, demands]) => {
    const tests = places.filter(({ path }) => matches(`data/${about}`, path)).map(({ name }) => name);
    if (tests.length > 0) return { ...clauseOf(demands, total), about, tests };
    const note = message("package.skipped.noMatch", { file: RULES_FILE, name: about });
    if (!skipped.some(({ key, values }) => key === note.key && values?.name === about)) skipped.push(note);
    return [];
  });
}

/** The tests on which the time limit must leave it room: all, some or none. */
function timedBy(clauses: readonly Clause[], { places }: PackageScoring): boolean | string[] {
  const bounding = clauses.filter(
    ({ use, permitted }) => use !== false && permitted && !permitted.includes("TLE"),
  );
  const isIn = (name: string, { tests }: Clause): boolean => tests?.includes(name) ?? true;
  const left = (name: string): boolean =>
    clauses.some((clause) => clause.use === false && isIn(name, clause));
  const timed = places
    .map(({ name }) => name)
    .filter((name) => bounding.some((clause) => isIn(name, clause) && (clause.use || !left(name))));
  return timed.length === places.length || (timed.length > 0 && timed);
}

/** `usual` is what its folder and its own comments promise. `rules` are those that name it. */
export function promisedBy(
  reading: PackageSettings,
  folder: string,
  usual: Expectation,
  rules: readonly Rule[],
  scoring: PackageScoring,
): Promised {
  const byTheFormat = reading.dialect === "current" && !reading.planned;
  const defaults = expectationOf({ folder, ...usual });
  // To the format, only a rule under the folder's own name replaces the folder's promise. Any other adds to it.
  const replaces = (rule: Rule): boolean => rule.pattern === folder || !byTheFormat;
  const clausesOf = (some: readonly Rule[]): Clause[] => some.map((rule) => clauseOf(rule, scoring.total));
  const { use, message, ...main }: Clause = Object.assign({}, usual, ...clausesOf(rules.filter(replaces)));
  const added = [
    ...(message ? [{ message }] : []),
    ...clausesOf(rules.filter((rule) => !replaces(rule))),
    ...rules.flatMap((rule) => partsOf(reading, rule, scoring)),
  ];
  const further = added
    .map(({ use, ...promise }) => promise)
    .filter(({ permitted, required, score, message }) => permitted ?? required ?? score ?? message);

  const clauses = [{ ...defaults, ...main, use }, ...added];
  const byFolder = !byTheFormat && folder !== ACCEPTED && use === undefined;
  const timed = !byFolder && timedBy(clauses, scoring);
  const slowBy = reading.settings.limits.time_multipliers?.time_limit_to_tle;
  const mustBeSlow = clauses.some(({ use, required }) => use !== false && required?.join() === "TLE");
  return {
    ...main,
    ...(further.length > 0 && { further }),
    ...(timed !== (folder === ACCEPTED) && { timed }),
    ...(slowBy && mustBeSlow && { slowBy }),
  };
}
