import { copyFile, mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Command } from "commander";
import { filesOfTest } from "../../packages/hashes.js";
import { message } from "../../rules/message.js";
import { Refusal } from "../../rules/refusal.js";
import { PROBLEM_HELP, TRUST_OPTION, withProblem } from "../problem.js";
import { terminalOf } from "../terminal.js";

const EXAMPLES = `
If the data folder has the problem, its instructors' tests are written too.

Example:
  assay tests two-coins --out two-coins-tests`;

export function register(command: Command): void {
  command
    .argument("<problem>", PROBLEM_HELP)
    .requiredOption("--out <dir>", "where to write them; files of the same name are replaced")
    .option(...TRUST_OPTION)
    .addHelpText("after", EXAMPLES)
    .action(writeTests);
}

async function writeTests(name: string, { out }: { out: string }, command: Command): Promise<void> {
  const terminal = terminalOf(command);
  await withProblem(terminal, name, async (problem) => {
    const { tests } = (await problem.whole()).spec;
    if (tests.length === 0) throw new Refusal("not_found", "package.noTests");
    for (const [path, digest] of tests.flatMap(filesOfTest)) {
      await mkdir(dirname(join(out, path)), { recursive: true });
      await copyFile(problem.blobs.path(digest), join(out, path));
    }
    terminal.tell(message("package.command.wrote", { count: tests.length, folder: out }));
  });
}
