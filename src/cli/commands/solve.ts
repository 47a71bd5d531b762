import type { Command } from "commander";
import { PROBLEM_HELP, referenceAnswer, TRUST_OPTION, withProblem } from "../problem.js";
import { readArgumentFile, terminalOf } from "../terminal.js";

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
    .action((name: string, input: string) =>
      withProblem(terminalOf(command), name, async (problem) => {
        process.stdout.write(await referenceAnswer(problem, await readArgumentFile(input)));
      }),
    );
}
