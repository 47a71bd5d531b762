import pLimit from "p-limit";
import { judge } from "../judge/judge.js";
import { allowedMs } from "../languages/table.js";
import type { Compiler, LanguageInfo } from "../languages/types.js";
import type { WorkPool } from "../pool/work-pool.js";
import { JUDGE_ERROR, programResult } from "../rules/judging/programs.js";
import type { Result } from "../rules/judging/verdict.js";
import { type Message, message } from "../rules/message.js";
import { atRate } from "../rules/problems/jury.js";
import type { ExampleSolution, ProblemSpec } from "../rules/problems/problem.js";
import { Refusal } from "../rules/refusal.js";
import type { ProgramWork } from "../rules/submissions/work.js";
import { obstacleTo } from "./judge-source.js";
import { surpriseIn } from "./promises.js";

export interface JudgedSolution extends ExampleSolution {
  readonly language: LanguageInfo;
  readonly result: Result;
  /** On any one test. */
  readonly slowestMs: number;
  readonly allowedMs: number;
  readonly surprise?: Message;
}

interface SolutionOptions {
  /** Runs the wrong solutions that bound the time limit on every test. */
  readonly thorough?: boolean;
  readonly onProgress?: (done: number, total: number) => void;
  readonly signal?: AbortSignal;
}

/** Judges the solutions that this machine can run, and says what stands in the way of the rest. */
export async function judgeSolutions(
  solutions: readonly ExampleSolution[],
  spec: ProblemSpec,
  pool: WorkPool,
  { onProgress, signal, thorough }: SolutionOptions = {},
): Promise<{ judged: JudgedSolution[]; obstacles: Message[] }> {
  if (solutions.length === 0) return { judged: [], obstacles: [] };
  onProgress?.(0, solutions.length);
  const runner = await pool.runner();
  await runner.prepare([...new Set(solutions.map(({ program }) => program.language))]);
  const obstacles = new Map<string, { reason: Message; count: number }>();
  const runnable = solutions.flatMap((solution) => {
    const reason = obstacleTo(solution.program.language, runner.status);
    const key = JSON.stringify(reason);
    if (reason) obstacles.set(key, { reason, count: (obstacles.get(key)?.count ?? 0) + 1 });
    const language = runner.status.languages.find(({ id }) => id === solution.program.language);
    return language && !reason ? { ...solution, language: atRate(language, spec) } : [];
  });

  // Each group is tried even when one that it needs has failed, to show what it catches by itself.
  const everyGroup = { ...spec, groups: spec.groups.map((group) => ({ ...group, requires: [] })) };
  const everyTest: ProblemSpec = {
    ...spec,
    groups: everyGroup.groups.map((group) => ({ ...group, aggregation: "sum" })),
  };
  // Sharing the cores between solutions wastes none on tests that an earlier failure makes needless.
  const slots = Math.ceil(runner.slots / runnable.length);
  const compiler: Compiler = {
    slots,
    compile: runner.compile.bind(runner),
    compileJury: runner.compileJury.bind(runner),
  };
  let done = 0;

  async function resultOf(solution: ExampleSolution): Promise<Result> {
    const { program, further } = solution;
    const { language, main } = program;
    const { [main]: source = "", ...files } = program.files;
    const work: ProgramWork = {
      kind: "program",
      language,
      source,
      ...(Object.keys(files).length > 0 && { main, files }),
    };
    try {
      const tools = { pool, runner: async (): Promise<Compiler> => compiler };
      const known = await judge({ spec: everyGroup, work }, tools, { signal });
      const result = programResult(spec, known);
      // What it promises may lie beyond a group's first failure.
      const goesOn = further || surpriseIn(solution, result)?.key === "package.solutions.lacks";
      if (!goesOn && !(thorough && solution.timed)) return result;
      return programResult(spec, await judge({ spec: everyTest, work, known }, tools, { signal }));
    } catch (error) {
      if (signal?.aborted || !(error instanceof Refusal)) throw error;
      return { ...JUDGE_ERROR, message: error.reason };
    }
  }

  async function judgeOne(solution: (typeof runnable)[number]): Promise<JudgedSolution> {
    signal?.throwIfAborted();
    const result = await resultOf(solution);
    onProgress?.(++done, runnable.length);
    return {
      ...solution,
      result,
      slowestMs: result.tests.reduce((most, { timeMs = 0 }) => Math.max(most, timeMs), 0),
      allowedMs: allowedMs(solution.language, spec.timeLimitMs),
      surprise: surpriseIn(solution, result),
    };
  }

  const limit = pLimit(runner.slots);
  const judging = runnable.map((solution) => limit(judgeOne, solution));
  // The tests may be deleted only once every run has ended.
  await Promise.allSettled(judging);
  return {
    judged: await Promise.all(judging),
    obstacles: [...obstacles.values()].map((values) => message("package.solutions.notJudged", values)),
  };
}
