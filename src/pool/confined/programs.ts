import { tidyCall } from "../../calls/tidy.js";
import { asTestData } from "../../files/text.js";
import type { Jury } from "../../judge/jury.js";
import type { ProblemModule } from "../../kit/define.js";
import type { Example } from "../../kit/explore.js";
import { isCtd } from "../../patterns/ctd/program.js";
import { message } from "../../rules/message.js";
import type { AuthorPrograms, InputValidator, SizeRange } from "../../rules/problems/jury.js";
import type { ModuleInfo, Recipe } from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";
import type { Turn } from "../../sandbox/types.js";
import type { PatternWork } from "../pattern-work.js";
import { subjectOf } from "../recipes.js";
import type { ThreadPool } from "../threads.js";
import { type ConfinedModule, type GeneratedInput, generated, unlessInvalid } from "./module.js";
import { type Finished, lastWords, runToEnd, runWell } from "./run.js";

const ACCEPTING = { icpc: 42, plain: 0 };
/** A generator may read its seed into a 32-bit integer. */
const SEEDS = 2 ** 31;
const DEFAULT_SIZE = { meaning: "n", min: 1, max: 100 };
const MODULE = message("package.job.module");

/** A solver, validators and generators in any language, and a pattern, in the place of a `problem.ts`. */
export class ProgramsModule implements ConfinedModule {
  constructor(
    readonly programs: AuthorPrograms,
    private readonly jury: Jury,
    readonly threads: ThreadPool,
    readonly turn: Turn = {},
  ) {}

  /** A program keeps its name and its sizes, so that a pattern beside it changes none of its tests. */
  async describe(): Promise<Pick<ModuleInfo, "size" | "generators">> {
    const { solver, generators, size = DEFAULT_SIZE } = this.programs;
    const pattern = await this.askPattern("describe");
    // An input without its answer is of no use.
    const own = (solver ? Object.keys(generators) : []).map((name) => ({ name, about: name }));
    const others = pattern?.generators.filter(({ name }) => this.isPatterns({ generator: name })) ?? [];
    return { size: this.#scale ?? pattern?.size ?? size, generators: [...own, ...others] };
  }

  /** Calls the pattern in the pool's threads. Nothing if there is none. */
  askPattern<Method extends keyof PatternWork>(
    method: Method,
    ...args: Parameters<PatternWork[Method]>
  ): Promise<Awaited<ReturnType<PatternWork[Method]>>> | undefined {
    const { pattern } = this.programs;
    const asked = pattern && this.threads.run(MODULE, "askPattern", pattern, method, args);
    return asked as Promise<Awaited<ReturnType<PatternWork[Method]>>> | undefined;
  }

  isPatterns({ generator }: Pick<Recipe, "generator">): boolean {
    return !Object.hasOwn(this.programs.generators, generator);
  }

  generateByPattern(recipes: readonly Recipe[], group?: string): Promise<string[]> | undefined {
    return this.askPattern("generate", recipes, group, this.#scale);
  }

  async generate(recipe: Recipe, { group }: { readonly group?: string } = {}): Promise<GeneratedInput> {
    const { generator, seed, size } = recipe;
    const program = this.isPatterns(recipe) ? undefined : this.programs.generators[generator];
    if (!program) {
      const [input] = (await this.generateByPattern([recipe], group)) ?? [];
      if (input === undefined) throw new RangeError(`There is no generator named ${generator}`);
      return { input: Buffer.from(input) };
    }
    const args = [seed % SEEDS, size].map(String);
    const { printed } = await runWell(this.jury, {
      ...this.#setting,
      program,
      subject: subjectOf(recipe),
      args,
    });
    return { input: asTestData(printed) };
  }

  /** Validators may mind the spacing, so an input is laid out afresh only where there are none. */
  async tidy(given: Buffer, group?: string): Promise<Buffer> {
    const functions = this.programs.solver?.functions;
    const input = functions ? Buffer.from(tidyCall(String(given), functions)) : given;
    const tidied = await this.askPattern("tidy", input, group);
    const isBare = tidied !== undefined && this.programs.validators.length === 0;
    return isBare ? Buffer.from(tidied) : this.validate(input, group);
  }

  /** By the validators alone. */
  async validate(input: Buffer, group?: string): Promise<Buffer> {
    for (const validator of this.programs.validators) await this.#validate(validator, input, group);
    return input;
  }

  async solve(input: Buffer): Promise<Buffer> {
    return asTestData((await this.#runSolver(input)).printed);
  }

  /** Only a pattern knows an input's structure, to draw or survey it. A search shrinks through the Panel. */
  async ask(method: keyof ProblemModule, [first, second]: readonly unknown[]): Promise<unknown> {
    const group = second as string | undefined;
    const input = (): Buffer => Buffer.from(first as Uint8Array);
    switch (method) {
      case "generate":
        return (await this.generate(first as Recipe)).input.toString();
      case "examples":
        return Promise.all((first as Recipe[]).map((recipe) => this.#example(recipe)));
      case "tidy":
        return (await this.tidy(input(), group)).toString();
      case "solve":
      case "solveSlowly":
        return (await this.solve(input())).toString();
      case "time":
        return (await this.#runSolver(input())).cpuMs;
      case "cases":
        return (
          (await unlessInvalid(this.askPattern("cases", input()))) ?? [
            input().toString("latin1").trim().split(/\s+/).join(" "),
          ]
        );
      case "smaller":
        return { examples: [] };
      case "survey":
        return this.askPattern("survey", input(), group) ?? [];
      case "surveyGenerated":
        return this.programs.pattern
          ? this.askPattern("survey", (await this.generate(first as Recipe, { group })).input, group)
          : [];
      case "draw":
        return this.askPattern("draw", input());
      case "describe":
        return undefined;
    }
  }

  get #setting(): Turn & Pick<AuthorPrograms, "terms"> {
    return { ...this.turn, terms: this.programs.terms };
  }

  /** The sizes of the generators that are programs, if there are any. */
  get #scale(): SizeRange | undefined {
    const { generators, size = DEFAULT_SIZE } = this.programs;
    return Object.keys(generators).length > 0 ? size : undefined;
  }

  async #example(recipe: Recipe): Promise<Example> {
    const { input, answer } = await generated(this, recipe);
    return { input: input.toString(), answer: answer.toString() };
  }

  async #validate(validator: InputValidator, input: Buffer, group = ""): Promise<void> {
    const { program, convention, groupArgs = {} } = validator;
    const args = (Object.hasOwn(groupArgs, group) && groupArgs[group]) || validator.args;
    const subject = message("package.job.validator");
    if (isCtd(program)) return this.threads.run(subject, "validateByCtd", program, input);
    const run = await runToEnd(this.jury, { ...this.#setting, program, subject, args, input });
    if (run.exitCode === ACCEPTING[convention]) return;
    const detail = lastWords({ ...run, stderr: run.stderr.trim() || run.printed.toString("utf8", 0, 1024) });
    throw new Refusal("invalid", "jury.illegalInput", { detail });
  }

  #runSolver(input: Buffer): Promise<Finished> {
    const { solver: program, solverFileName: fileName } = this.programs;
    if (!program) throw new Refusal("unavailable", "jury.noSolver");
    const subject = message("package.job.solver");
    return runWell(this.jury, { ...this.#setting, program, subject, input, fileName });
  }
}
