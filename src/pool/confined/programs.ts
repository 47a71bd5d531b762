import { asTestData } from "../../files/text.js";
import type { Jury } from "../../judge/jury.js";
import type { ProblemModule } from "../../kit/define.js";
import type { Example } from "../../kit/explore.js";
import { isCtd } from "../../patterns/ctd/program.js";
import { message } from "../../rules/message.js";
import type { AuthorPrograms, InputValidator } from "../../rules/problems/jury.js";
import type { Recipe } from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";
import type { Turn } from "../../sandbox/types.js";
import { subjectOf } from "../recipes.js";
import type { ThreadPool } from "../threads.js";
import { type ConfinedModule, type GeneratedInput, generated } from "./module.js";
import { type Finished, lastWords, runToEnd, runWell } from "./run.js";

const ACCEPTING = { icpc: 42, plain: 0 };
/** A generator may read its seed into a 32-bit integer. */
const SEEDS = 2 ** 31;

/** A solver, validators and generators in any language, in the place of a `problem.ts`. */
export class ProgramsModule implements ConfinedModule {
  constructor(
    private readonly programs: AuthorPrograms,
    private readonly jury: Jury,
    private readonly threads: ThreadPool,
    private readonly turn: Turn = {},
  ) {}

  async generate(recipe: Recipe): Promise<GeneratedInput> {
    const { generator, seed, size } = recipe;
    const subject = subjectOf(recipe);
    const program = this.programs.generators[generator];
    if (!program) throw new RangeError(`There is no generator named ${generator}`);
    const args = [seed % SEEDS, size].map(String);
    const { printed } = await runWell(this.jury, { ...this.turn, program, subject, args });
    return { input: asTestData(printed) };
  }

  async tidy(input: Buffer, group?: string): Promise<Buffer> {
    for (const validator of this.programs.validators) await this.#validate(validator, input, group);
    return input;
  }

  async solve(input: Buffer): Promise<Buffer> {
    return asTestData((await this.#runSolver(input)).printed);
  }

  /** Programs know nothing of an input's structure, so there is nothing to shrink, draw or survey. */
  async ask(method: keyof ProblemModule, [first]: readonly unknown[]): Promise<unknown> {
    const input = (): Buffer => Buffer.from(first as Uint8Array);
    switch (method) {
      case "generate":
        return (await this.generate(first as Recipe)).input.toString();
      case "examples":
        return Promise.all((first as Recipe[]).map((recipe) => this.#example(recipe)));
      case "tidy":
        return (await this.tidy(input())).toString();
      case "solve":
      case "solveSlowly":
        return (await this.solve(input())).toString();
      case "time":
        return (await this.#runSolver(input())).cpuMs;
      case "cases":
        return [input().toString("latin1").trim().split(/\s+/).join(" ")];
      case "smaller":
        return { examples: [] };
      case "survey":
      case "surveyGenerated":
        return [];
      case "draw":
      case "describe":
        return undefined;
    }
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
    const run = await runToEnd(this.jury, { ...this.turn, program, subject, args, input });
    if (run.exitCode === ACCEPTING[convention]) return;
    const detail = lastWords({ ...run, stderr: run.stderr.trim() || run.printed.toString("utf8", 0, 1024) });
    throw new Refusal("invalid", "jury.illegalInput", { detail });
  }

  #runSolver(input: Buffer): Promise<Finished> {
    const { solver: program, solverFileName: fileName } = this.programs;
    if (!program) throw new Refusal("unavailable", "jury.noSolver");
    const subject = message("package.job.solver");
    return runWell(this.jury, { ...this.turn, program, subject, input, fileName });
  }
}
