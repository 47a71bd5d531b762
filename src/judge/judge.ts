import type { Program } from "../languages/types.js";
import { TestPlan } from "../rules/judging/programs.js";
import type { Report, TestResult } from "../rules/judging/verdict.js";
import { message } from "../rules/message.js";
import { kindOf } from "../rules/problems/kinds/index.js";
import type { ProblemSpec, TestCase } from "../rules/problems/problem.js";
import { BROKEN_RULES } from "../rules/problems/source-rules.js";
import type { ProgramWork, Work } from "../rules/submissions/work.js";
import type { Turn } from "../sandbox/types.js";
import { allEnded } from "./all-ended.js";
import { judgeAnswers } from "./answers.js";
import { JuryFault, namingTest } from "./checkers/fault.js";
import { Batches } from "./functions/batches.js";
import { compilerFor } from "./included.js";
import { readSource } from "./sources.js";
import type { Tools } from "./tools.js";

/** Plain JSON, and all that judging needs besides the files that it names by digest. */
export interface Job extends Turn {
  readonly spec: ProblemSpec;
  readonly work: Work;
  /** What is already known of this program, by the names in `spec`. Those tests are not run again. */
  readonly known?: Report;
}

export interface Watcher {
  /** Called before the first test of a program that compiles. */
  onCompiled?(): void;
  /** Called as tests finish, in any order; some may turn out not to matter. */
  onTest?(result: TestResult): void;
  /** Makes judging throw, once the runs under way have ended. */
  readonly signal?: AbortSignal;
}

async function runOpenTests(
  job: Job,
  plan: TestPlan,
  program: Program,
  tools: Tools,
  watcher: Watcher,
): Promise<void> {
  const queue = job.spec.tests.entries();
  const batches = new Batches(program, job.spec, tools.pool, (index) => plan.isOpen(index), job);
  let broken = false;
  const underWay = new Map<number, Promise<void>>();

  async function run(index: number, test: TestCase): Promise<void> {
    try {
      const { outcome } = await namingTest(test.name, batches.run(test));
      // The stderr of a secret test that passed helps no one, and there may be thousands.
      const log = outcome.verdict !== "AC" || test.visibility === "sample" ? outcome.log : undefined;
      const result = { name: test.name, group: test.group, ...outcome, log };
      plan.record(index, result);
      watcher.onTest?.(result);
    } catch (error) {
      if (!(error instanceof JuryFault)) throw error;
      // One test at a time, this one might never have run: timing must not decide on a judge's error.
      await Promise.allSettled([...underWay].flatMap(([other, ended]) => (other < index ? [ended] : [])));
      if (plan.isOpen(index)) throw error;
    }
  }

  async function takeTests(): Promise<void> {
    for (const [index, test] of queue) {
      if (broken) return;
      watcher.signal?.throwIfAborted();
      if (!plan.isOpen(index)) continue;
      const running = run(index, test);
      underWay.set(index, running);
      await running;
      underWay.delete(index);
    }
  }
  const { slots } = await tools.runner();
  const takers = Array.from({ length: slots }, () =>
    takeTests().catch((error: unknown) => {
      broken = true;
      throw error;
    }),
  );
  await allEnded(takers);
}

async function judgeProgram(job: Job, work: ProgramWork, tools: Tools, watcher: Watcher): Promise<Report> {
  const { spec, known } = job;
  if (known?.compilation?.failed) return known;
  const plan = new TestPlan(spec);
  const knownByName = new Map(known?.tests.map((result) => [result.name, result]));
  for (const [index, { name }] of spec.tests.entries()) {
    const result = knownByName.get(name);
    if (result) plan.record(index, result);
  }
  if (known && !spec.tests.some((_, index) => plan.isOpen(index))) return { ...known, tests: plan.results() };

  const compiler = compilerFor(spec, await tools.runner(), tools.pool.blobs);
  const source = await readSource(work, tools.pool.blobs);
  const breaches = spec.sourceRules && (await tools.pool.breachesOf(spec, work.language, source));
  if (breaches)
    return { tests: [], compilation: { failed: true, log: "", cause: message(BROKEN_RULES, { breaches }) } };
  const { program, log, cause } = await compiler.compile(work.language, source, job);
  if (!program) return { tests: [], compilation: { failed: true, log, cause } };
  let heir: Tools["handover"];
  try {
    watcher.onCompiled?.();
    await runOpenTests(job, plan, program, tools, watcher);
    const failed = plan
      .results()
      .some(({ verdict }) => verdict === "WA" || verdict === "RE" || verdict === "TLE");
    if (failed && !kindOf(spec).whyNo.explaining) heir = tools.handover;
  } finally {
    if (heir) heir.leave({ spec, language: work.language, source }, program);
    else await program.discard();
  }
  return { tests: plan.results(), compilation: { failed: false, log } };
}

/** The judge's own failures are thrown, never reported as the submission's. */
export function judge(job: Job, tools: Tools, watcher: Watcher = {}): Promise<Report> {
  const { spec, work } = job;
  return work.kind === "answers"
    ? judgeAnswers(work, spec, tools.pool)
    : judgeProgram(job, work, tools, watcher);
}
