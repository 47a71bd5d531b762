import { namingTest } from "../judge/checkers/fault.js";
import { judgeOutput } from "../judge/judge-output.js";
import type { WorkPool } from "../pool/work-pool.js";
import { programResult, TestPlan } from "../rules/judging/programs.js";
import type { Report } from "../rules/judging/verdict.js";
import { type Message, message } from "../rules/message.js";
import { kindOf } from "../rules/problems/kinds/index.js";
import { FULL_SCORE, type ProblemSpec } from "../rules/problems/problem.js";
import { Refusal } from "../rules/refusal.js";
import { judgeSource, obstacleTo } from "./judge-source.js";

const NOTHING = Buffer.alloc(0);
/** In these, an empty file is a whole program. */
const SCRIPTS = ["python3", "javascript"];

type EmptyProgram = () => Promise<Report>;

/** What any program gets that ends without printing, even from inside a driver. It needs no compiler. */
async function silence(spec: ProblemSpec, pool: WorkPool): Promise<Report> {
  const plan = new TestPlan(spec);
  for (const [index, test] of spec.tests.entries()) {
    if (!plan.isOpen(index)) continue;
    const ruling = await namingTest(test.name, judgeOutput(test, NOTHING, spec, pool));
    plan.record(index, { name: test.name, group: test.group, ...ruling });
  }
  return { tests: plan.results() };
}

/** A kind that judges no outputs needs a real program, and a driver may print the answers by itself. */
async function emptySources(spec: ProblemSpec, pool: WorkPool): Promise<EmptyProgram[]> {
  const driven = Object.entries(spec.included ?? {}).flatMap(([language, { main, before, after }]) =>
    main || before || after ? (language === "default" ? SCRIPTS : language) : [],
  );
  const scripts = kindOf(spec).judgesOutputs
    ? []
    : SCRIPTS.filter((id) => id === (spec.unitTests?.language ?? id));
  if (driven.length === 0 && scripts.length === 0) return [];
  const compiler = await pool.runner();
  await compiler.prepare([...new Set([...driven, ...scripts])]);
  const runs = (language: string): boolean => !obstacleTo(language, compiler.status);
  const judged = (problem: ProblemSpec, language: string) => (): Promise<Report> =>
    judgeSource(problem, { language, source: NOTHING }, { comparer: pool, compiler });
  const bare = scripts.find(runs);
  return [
    ...[...new Set(driven)].filter(runs).map((language) => judged(spec, language)),
    ...(bare ? [judged({ ...spec, included: undefined }, bare)] : []),
  ];
}

/** A checker that fails on an empty output gives it no marks. */
function unlessRefused<Value>(fallback: Value): (error: unknown) => Value {
  return (error) => {
    if (error instanceof Refusal) return fallback;
    throw error;
  };
}

/** The most that a program can score by doing nothing. */
export async function emptyProgramScore(spec: ProblemSpec, pool: WorkPool): Promise<number> {
  if (spec.tests.length === 0) return 0;
  const programs = await emptySources(spec, pool).catch(unlessRefused<EmptyProgram[]>([]));
  if (kindOf(spec).judgesOutputs) programs.unshift(() => silence(spec, pool));
  let best = 0;
  for (const judged of programs) {
    const score = judged().then((report) => programResult(spec, report).score);
    best = Math.max(best, await score.catch(unlessRefused(0)));
  }
  return best;
}

/** Of a score above 0. */
export function emptyProgramFinding(score: number): Message {
  return message(score === FULL_SCORE ? "edit.empty.solves" : "edit.empty.scores", { score });
}
