import type { Command } from "commander";
import { message } from "../../rules/message.js";
import type { ModuleInfo } from "../../rules/problems/problem.js";
import { PROBLEM_HELP, TRUST_OPTION, withModule, withProblem } from "../problem.js";
import { type Terminal, terminalOf, wholeNumber } from "../terminal.js";

/** Small enough to read on one screen. */
const READABLE_SIZE = 10;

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
  await withProblem(terminal, name, (problem) =>
    withModule(problem, async (module, pool) => {
      if (generator === undefined) return listGenerators(terminal, module);
      const { input } = await pool.generate(module, {
        generator,
        seed,
        size: size ?? usualSize(module, generator),
      });
      process.stdout.write(await pool.blobs.read(input));
    }),
  );
}

function usualSize({ size: { min, max } }: ModuleInfo, generator: string): number {
  return generator === "worst" ? max : Math.min(max, Math.max(min, READABLE_SIZE));
}

function listGenerators(terminal: Terminal, { generators, size }: ModuleInfo): void {
  const width = Math.max(...generators.map(({ name }) => name.length));
  for (const { name, about } of generators) terminal.print(`${name.padEnd(width)}  ${terminal.say(about)}`);
  terminal.tell(message("package.command.sizes", { ...size }));
}
