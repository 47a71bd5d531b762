import type { Command } from "commander";
import { checkRecipe, isIllegal, unfitRecipe } from "../../pool/recipes.js";
import type { WorkPool } from "../../pool/work-pool.js";
import { message } from "../../rules/message.js";
import type { Digest, ModuleInfo, Recipe } from "../../rules/problems/problem.js";
import { PROBLEM_HELP, TRUST_OPTION, withModule, withProblem } from "../problem.js";
import { type Terminal, terminalOf, wholeNumber } from "../terminal.js";

/** Small enough to read on one screen. */
const READABLE_SIZE = 10;
const MOST_TRIES = 30;
/** Keeps the further tries of one seed apart from those of the next. */
const SEED_STEP = 2 ** 32;

const EXAMPLES = `
The same generator, size and seed always give the same input.

Examples:
  assay generate ludo-line
  assay generate ludo-line random --size 8 --seed 42
  assay generate ludo-line worst > worst.in`;

export function register(command: Command): void {
  command
    .argument("<problem>", PROBLEM_HELP)
    .argument("[generator]", "leave it out to list the generators")
    .option("--seed <n>", "which of the generator's inputs to print", wholeNumber, 1)
    .option("--size <n>", `how big (default: the maximum for worst, else ${READABLE_SIZE})`, wholeNumber)
    .option(...TRUST_OPTION)
    .addHelpText("after", EXAMPLES)
    .action(generate);
}

async function generate(
  name: string,
  generator: string | undefined,
  { seed, size }: { seed: number; size?: number },
  command: Command,
): Promise<void> {
  const terminal = terminalOf(command);
  await withProblem(terminal, name, async (problem) => {
    const isOwn = !problem.built || problem.module?.generators.some((one) => one.name === generator);
    const found = isOwn
      ? problem.module
      : await (await import("../studied.js")).moduleWithPattern(terminal, problem);
    await withModule({ ...problem, module: found }, async (module, pool) => {
      if (module.programs?.pattern?.unconfirmed) terminal.tell(message("study.cli.fromLearned"));
      if (generator === undefined) return listGenerators(terminal, module);
      const recipe = { generator, seed, size: size ?? usualSize(module, generator) };
      const input = module.programs?.pattern
        ? await firstLegal(module, recipe, pool)
        : (await pool.generate(module, recipe)).input;
      process.stdout.write(await pool.blobs.read(input));
    });
  });
}

/** A pattern needs no solver to make an input. A learned one may make some that the validators refuse, and any may make a call that the solver does. */
async function firstLegal(module: ModuleInfo, recipe: Recipe, pool: WorkPool): Promise<Digest> {
  checkRecipe(module, recipe);
  const isCall = module.programs?.solver?.functions !== undefined;
  for (
    let tries = isCall || module.programs?.pattern?.unconfirmed ? MOST_TRIES : 1, { seed } = recipe;
    ;
    tries--
  ) {
    const input = await pool.blobs.put(await pool.ask(module, "generate", { ...recipe, seed }));
    try {
      await pool.validate(module, input);
      if (isCall) await pool.solve(module, input);
      return input;
    } catch (error) {
      if (!isIllegal(error, module)) throw error;
      if (tries === 1) throw unfitRecipe(recipe, undefined, error.reason);
      seed = (seed % SEED_STEP) + tries * SEED_STEP;
    }
  }
}

function usualSize({ size: { min, max } }: ModuleInfo, generator: string): number {
  return generator === "worst" ? max : Math.min(max, Math.max(min, READABLE_SIZE));
}

function listGenerators(terminal: Terminal, { generators, size }: ModuleInfo): void {
  const width = Math.max(...generators.map(({ name }) => name.length));
  for (const { name, about } of generators) terminal.print(`${name.padEnd(width)}  ${terminal.say(about)}`);
  terminal.tell(message("package.command.sizes", { ...size }));
}
