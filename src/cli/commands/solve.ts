import type { Command } from "commander";
import { asTestData } from "../../files/text.js";
import { message } from "../../rules/message.js";
import { hasSolver } from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";
import { printable } from "../printable.js";
import { type NamedProblem, PROBLEM_HELP, referenceAnswer, TRUST_OPTION, withProblem } from "../problem.js";
import { readArgumentFile, type Terminal, terminalOf } from "../terminal.js";

const EXAMPLES = `
Examples:
  assay solve two-coins input.txt
  echo "3 7" | assay solve two-coins -`;

export function register(command: Command): void {
  command
    .argument("<problem>", PROBLEM_HELP)
    .argument("<input>", "an input file, or - for stdin")
    .option(...TRUST_OPTION)
    .addHelpText("after", EXAMPLES)
    .action((name: string, path: string) => solve(terminalOf(command), name, path));
}

function solve(terminal: Terminal, name: string, path: string): Promise<void> {
  return withProblem(terminal, name, async (problem) => {
    const input = await readArgumentFile(path);
    const solving = problem.built ? await prepared(terminal, problem, input) : problem;
    process.stdout.write(await referenceAnswer(solving, input));
  });
}

/** Finds a solver if need be. A learned pattern may be too strict, so an input that breaks it only gets a warning. */
async function prepared(terminal: Terminal, problem: NamedProblem, input: Buffer): Promise<NamedProblem> {
  const { moduleWithPattern, withFoundSolver } = await import("../studied.js");
  const solving = await withFoundSolver(terminal, problem, { forOutputs: true });
  if (!hasSolver(solving.module) || solving.module.programs?.validators.length) return solving;
  const module = await moduleWithPattern(terminal, problem);
  if (!module?.programs?.pattern?.unconfirmed) return solving;
  await problem.pool.ask(module, "tidy", asTestData(input)).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    terminal.tell(printable(terminal.say(message("study.cli.unlikeTests", { reason: error.reason }))));
  });
  return solving;
}
