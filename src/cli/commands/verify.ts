import type { Command } from "commander";
import type { ProblemPackage } from "../../packages/load.js";
import { verifyPackage } from "../../packages/verify.js";
import { type Message, message } from "../../rules/message.js";
import { Refusal } from "../../rules/refusal.js";
import { isFile, PROBLEM_HELP, showProgress, withPackage, withScratchWorkshop } from "../problem.js";
import { EXIT_FAILED, EXIT_NO, terminalOf } from "../terminal.js";

const EXAMPLES = `
Checks that inputs are valid, answers are right, the two solvers agree, generators
repeat themselves and personal inputs cover every group. Exits with 1 on any finding.

Examples:
  assay verify two-coins ludo-line
  assay verify ./my-problem --update-hashes`;

export function register(program: Command): void {
  program
    .command("verify")
    .description("check problem packages")
    .argument("<problems...>", `each ${PROBLEM_HELP}`)
    .option("--update-hashes", "rewrite generated.sha256, if nothing else is wrong")
    .addHelpText("after", EXAMPLES)
    .action(verify);
}

async function verify(
  names: string[],
  { updateHashes }: { updateHashes?: boolean },
  command: Command,
): Promise<void> {
  if (updateHashes && names.some(isFile)) throw new Refusal("bad_request", "package.verify.hashesInZip");
  const terminal = terminalOf(command);
  let status = 0;

  // Nothing is taken from a cache, so every generator really runs.
  await withScratchWorkshop(async (workshop) => {
    for (const problem of names) {
      const onProgress = showProgress(terminal, "package.verify.progress", problem);
      const examine = (pkg: ProblemPackage): Promise<Message[]> =>
        verifyPackage(pkg, workshop, { updateHashes, onProgress });
      try {
        const findings = await withPackage(terminal, problem, examine).catch(malformed);
        for (const reason of findings) terminal.print(message("package.inFile", { file: problem, reason }));
        if (findings.length === 0) terminal.print(message("package.verify.sound", { problem }));
        else status = Math.max(status, EXIT_NO);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        terminal.tell(error.reason);
        status = EXIT_FAILED;
      }
    }
  });
  process.exitCode = status;
}

/** A package that is there but does not load has failed verification. */
function malformed(error: unknown): Message[] {
  if (error instanceof Refusal && error.code === "invalid") return [error.reason];
  throw error;
}
