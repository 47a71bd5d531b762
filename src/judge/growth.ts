import { withTemporaryFile } from "../files/temporary.js";
import type { Program } from "../languages/types.js";
import { findingOf, steadyTrend, stepsOf, type Timing, tellingPoints } from "../rules/judging/growth.js";
import type { Growth } from "../rules/judging/help.js";
import { message } from "../rules/message.js";
import { hasSolver, type ModuleInfo, type ProblemSpec, type Recipe } from "../rules/problems/problem.js";
import { Refusal } from "../rules/refusal.js";
import { discardOutput } from "../sandbox/output.js";
import type { Turn } from "../sandbox/types.js";
import { trueToSize } from "./large/sizes.js";
import { Budget } from "./search/budget.js";
import { Reference } from "./search/reference.js";
import type { Consultant } from "./tools.js";

interface GrowthOptions {
  /** What the program may take, its language's allowance included. */
  readonly allowedMs: number;
  /** Of the program's own CPU time. No run starts once it is used, so it is passed by at most one run. */
  readonly budgetMs: number;
  readonly turn?: Turn;
  readonly signal?: AbortSignal;
}

type Shape = Omit<Recipe, "size">;
type Run = Timing & { readonly seed: number; readonly inputBytes: number };

const WORST: Shape = { generator: "worst", seed: 1 };
/** A run may go a fifth past its limit, so this stops it at about twice the allowance. */
const PATIENCE = 1.7;
/** Under this share of the allowance, a size is timed on several seeds. */
const CHEAP = 0.25;
const SEEDS = 3;
/** From this size on, a time lost in noise lets two doublings be skipped. */
const SKIP_FROM = 500;
const MOST_BETWEEN = 8;
const MOST_RETIMINGS = 2;
/** A solver may be in a slower language than the time limit was set for. */
const SLOW_SOLVER = 3;
const LONG_INPUT_BYTES = 100_000;

/** A pattern's generator cannot make every size, and the solver may refuse what it makes. */
function unlessRefused<Value>(asked: Promise<Value>): Promise<Value | undefined> {
  return asked.catch((error: unknown) => {
    if (error instanceof Refusal) return undefined;
    throw error;
  });
}

/** From `min` to `max`, each about twice the last. */
function doublings({ min, max }: ModuleInfo["size"]): number[] {
  const sizes = [max];
  for (let size = max / 2; size >= 1.4 * Math.max(min, 1); size /= 2) sizes.unshift(Math.round(size));
  return [...new Set([min, ...sizes])];
}

/** The middle of the step on which the time rises most, of those that lead out of the noise. */
function sizeBetween(runs: readonly Timing[]): number | undefined {
  const telling = new Set(tellingPoints(runs).map(({ size }) => size));
  const steps = stepsOf(runs).flatMap(([from, to]) => {
    const size = Math.round(Math.sqrt(from.size * to.size));
    const open = !from.stopped && (to.stopped || telling.has(to.size)) && size > from.size && size < to.size;
    return open ? [{ size, rise: to.programMs / Math.max(from.programMs, 10) }] : [];
  });
  return steps.filter(({ rise }) => rise > 2).sort((a, b) => b.rise - a.rise)[0]?.size;
}

class Stopwatch {
  /** A run that was wanted did not fit the budget. */
  wasCutShort = false;
  private usedMs = 0;
  /** The last run that was wanted had no legal input. */
  private lackedInput = false;

  constructor(
    private readonly program: Program,
    private readonly spec: ProblemSpec,
    private readonly module: ModuleInfo,
    private readonly pool: Consultant,
    private readonly options: GrowthOptions,
  ) {}

  /** One shape's times, by rising size. */
  async curve(shape: Shape, largest?: Run): Promise<Run[]> {
    const { allowedMs } = this.options;
    const sizes = doublings(this.module.size);
    const runs: Run[] = [];
    let skipTo = 0;
    for (const [index, size] of sizes.entries()) {
      if (index < skipTo) continue;
      const run = size === largest?.size ? largest : await this.typical({ ...shape, size }, PATIENCE, runs);
      if (!run && this.lackedInput) continue;
      if (!run) break;
      runs.push(run);
      if (run.stopped || run.programMs > allowedMs) break;
      const idle = size >= SKIP_FROM && tellingPoints(runs).at(-1)?.size !== size;
      if (idle) skipTo = Math.min(index + 3, sizes.length - 1);
    }
    if (!this.isSlow(runs)) return largest && !runs.includes(largest) ? [...runs, largest] : runs;

    const setting = { size: this.module.size, allowedMs };
    for (let added = 0; added < MOST_BETWEEN && !steadyTrend(runs, setting); added++) {
      const size = sizeBetween(runs);
      const run = size && (await this.typical({ ...shape, size }, 1, runs));
      if (!run) break;
      runs.push(run);
      runs.sort((a, b) => a.size - b.size);
    }
    for (let pass = 0; pass < MOST_RETIMINGS && !steadyTrend(runs, setting); pass++)
      await this.retime(shape, runs);
    return runs;
  }

  /** Other work on the machine only ever adds to a CPU time, so of several the least is nearest the truth. */
  private async retime({ generator }: Shape, runs: Run[]): Promise<void> {
    const telling = new Set(tellingPoints(runs).map(({ size }) => size));
    for (const [index, { size, seed, programMs }] of runs.entries()) {
      if (!telling.has(size) || this.usedMs > this.options.budgetMs / 2) continue;
      const again = await this.once({ generator, size, seed }, PATIENCE);
      if (again && !again.stopped && again.programMs < programMs) runs[index] = again;
    }
  }

  /** A shape that is too slow at the largest size. */
  async slowShape(): Promise<{ shape: Shape; run: Run } | undefined> {
    for (let seed = 1; seed <= SEEDS; seed++) {
      for (const { name } of this.module.generators) {
        const shape = { generator: name, seed };
        const run = await this.once({ ...shape, size: this.module.size.max }, 1);
        if (run && this.isSlow([run])) return { shape, run };
      }
    }
    return undefined;
  }

  isSlow(runs: readonly Timing[]): boolean {
    return runs.some(({ stopped, programMs }) => stopped || programMs > this.options.allowedMs);
  }

  /** The median of several seeds, unless the time is lost in noise or costs too much. */
  private async typical(recipe: Recipe, patience: number, known: readonly Run[]): Promise<Run | undefined> {
    const first = await this.once(recipe, patience);
    if (!first || first.stopped || first.programMs > CHEAP * this.options.allowedMs) return first;
    if (tellingPoints([...known, first]).at(-1)?.size !== first.size) return first;
    const runs = [first];
    for (let more = 1; more < SEEDS; more++) {
      const run = await this.once({ ...recipe, seed: recipe.seed + more }, patience);
      if (run?.stopped) return run;
      if (run) runs.push(run);
    }
    return runs.sort((a, b) => a.programMs - b.programMs)[runs.length >> 1];
  }

  /** Nothing once the budget is spent, or if the program fails in another way. */
  private async once(recipe: Recipe, patience: number): Promise<Run | undefined> {
    const { turn, signal, budgetMs } = this.options;
    signal?.throwIfAborted();
    this.wasCutShort = this.usedMs >= budgetMs;
    this.lackedInput = false;
    if (this.wasCutShort) return undefined;
    const input = await unlessRefused(this.pool.ask(this.module, "generate", recipe));
    if (input === undefined) return this.lackInput();
    const limits = { ...this.spec, timeLimitMs: Math.round(this.spec.timeLimitMs * patience) };
    const { verdict, timeMs, output } = await withTemporaryFile(input, (path) =>
      this.program.run(path, limits, turn),
    );
    await discardOutput(output);
    this.usedMs += timeMs;
    if (verdict && verdict !== "TLE") return undefined;
    const { size, seed } = recipe;
    const run = { size, seed, programMs: timeMs, stopped: verdict === "TLE", inputBytes: input.length };
    return !this.isSlow([run]) || (await this.isFair(input)) ? run : this.lackInput();
  }

  private lackInput(): undefined {
    this.lackedInput = true;
  }

  /** A pattern may allow more than the statement does, and no program is to blame for being slow on that. */
  private async isFair(input: string): Promise<boolean> {
    const { pool, module, spec, options } = this;
    if (!module.programs?.pattern) return true;
    const unpaid = Budget.of(Infinity, "", spec);
    const { legality } = new Reference(module, spec, pool, unpaid, options);
    if (!(await legality?.accepts(input))) return false;
    const referenceMs = await unlessRefused(pool.ask(module, "time", Buffer.from(input)));
    return referenceMs !== undefined && referenceMs <= SLOW_SOLVER * options.allowedMs;
  }
}

/** Times a program on inputs of rising size. Nothing for a problem without generators and a solver, or if no run could be timed. */
export async function measureGrowth(
  program: Program,
  spec: ProblemSpec,
  pool: Consultant,
  options: GrowthOptions,
): Promise<Growth | undefined> {
  if (!hasSolver(spec.module)) return undefined;
  const module = trueToSize(spec.module);
  const stopwatch = new Stopwatch(program, spec, module, pool, options);
  const hasWorst = module.generators.some(({ name }) => name === WORST.generator);
  const onWorst = hasWorst ? await stopwatch.curve(WORST) : [];
  const other = stopwatch.isSlow(onWorst) ? undefined : await stopwatch.slowShape();
  const runs = other ? await stopwatch.curve(other.shape, other.run) : onWorst;
  if (runs.length === 0) return undefined;

  const { generator } = other?.shape ?? WORST;
  const points = [];
  for (const { size, seed, programMs, stopped } of runs) {
    const input = await pool.ask(module, "generate", { generator, size, seed });
    const referenceMs = await unlessRefused(pool.ask(module, "time", Buffer.from(input)));
    if (referenceMs !== undefined) points.push({ size, programMs, stopped, referenceMs });
  }
  if (points.length === 0) return undefined;
  const { allowedMs } = options;
  const longInput = runs.some(({ inputBytes }) => inputBytes >= LONG_INPUT_BYTES);
  const finding = findingOf(points, {
    size: module.size,
    allowedMs,
    longInput,
    cutShort: stopwatch.wasCutShort,
  });
  const shape = other && module.generators.find(({ name }) => name === generator)?.about;
  return {
    points,
    allowedMs,
    finding: shape ? message("growth.onShape", { ...finding.values, shape, finding }) : finding,
  };
}
