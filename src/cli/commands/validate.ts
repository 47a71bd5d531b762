import type { Command } from "commander";
import { message } from "../../rules/message.js";
import { Refusal } from "../../rules/refusal.js";
import { printable } from "../printable.js";
import { PROBLEM_HELP, TRUST_OPTION, withModule, withProblem } from "../problem.js";
import { EXIT_NO, readArgumentFile, terminalOf } from "../terminal.js";

const EXAMPLES = `
Exits with 1 if the input is illegal, and prints the line and the broken constraint.

Examples:
  assay validate two-coins input.txt
  echo "3 70" | assay validate two-coins - --group 1-small`;

export function register(command: Command): void {
  command
    .argument("<problem>", PROBLEM_HELP)
    .argument("<input>", "an input file, or - for stdin")
    .option("--group <name>", "hold it to this group's limits too")
    .option(...TRUST_OPTION)
    .addHelpText("after", EXAMPLES)
    .action(validate);
}

async function validate(
  name: string,
  path: string,
  { group }: { group?: string },
  command: Command,
): Promise<void> {
  const terminal = terminalOf(command);
  await withProblem(terminal, name, async (problem) => {
    const groups = problem.groups.map((known) => known.name);
    if (group !== undefined && !groups.includes(group)) {
      throw new Refusal("not_found", "package.command.unknownGroup", { group, groups: groups.join(", ") });
    }
    // A problem's validators know better than a learned pattern.
    const hasOwn = !problem.built || problem.module?.programs?.validators.length;
    const found = hasOwn
      ? problem.module
      : await (await import("../studied.js")).moduleWithPattern(terminal, problem);
    await withModule({ ...problem, module: found }, async (module, pool) => {
      if (module.programs?.pattern?.unconfirmed) terminal.tell(message("study.cli.byLearned"));
      const input = await pool.blobs.put(await readArgumentFile(path));
      try {
        await pool.validate(module, input, group);
        terminal.print(message("package.command.valid"));
      } catch (error) {
        if (!(error instanceof Refusal && error.code === "invalid")) throw error;
        terminal.print(printable(terminal.say(error.reason)));
        process.exitCode = EXIT_NO;
      }
    });
  });
}
