import type { Command } from "commander";
import { type Runner, readLanguageTable } from "../../languages/runner.js";
import type { LanguageInfo } from "../../languages/types.js";
import type { ProblemPackage } from "../../packages/load.js";
import { findSolutions, judgeSolutions } from "../../packages/solutions.js";
import { verifyPackage } from "../../packages/verify.js";
import type { Workshop } from "../../packages/workshop.js";
import { type Message, message, type Text } from "../../rules/message.js";
import type { ProblemSpec } from "../../rules/problem.js";
import { Refusal } from "../../rules/refusal.js";
import { interruptibly, unlessAborted } from "../interrupt.js";
import { indented, printable } from "../printable.js";
import { isFile, PROBLEM_HELP, showProgress, withPackage, withScratchWorkshop } from "../problem.js";
import { languagesFile, openRunner } from "../runner.js";
import { solutionTable } from "../solution-table.js";
import { EXIT_FAILED, EXIT_NO, type Terminal, terminalOf } from "../terminal.js";

const EXAMPLES = `
Checks that inputs are valid, answers are right, the two solvers agree, generators
repeat themselves, personal inputs cover every group, and each solution under
submissions/ gets the verdict that its folder promises. Exits with 1 on any finding,
and with 2 if this machine cannot run a solution.

Examples:
  assay verify two-coins ludo-line
  assay verify ./my-problem --update-hashes`;

interface Bench {
  readonly terminal: Terminal;
  readonly workshop: Workshop;
  readonly signal: AbortSignal;
  readonly updateHashes?: boolean;
  readonly languages: readonly LanguageInfo[];
  /** Opened only for a package that has solutions. */
  runner(): Promise<Runner>;
}

interface Outcome {
  readonly findings: readonly Text[];
  /** What kept this machine from checking it all. */
  readonly obstacles?: readonly Message[];
}

export function register(program: Command): void {
  program
    .command("verify")
    .description("check problem packages and judge their example solutions")
    .argument("<problems...>", `each ${PROBLEM_HELP}`)
    .option("--update-hashes", "rewrite generated.sha256, if nothing else is wrong with the tests")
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
  const languages = await readLanguageTable(languagesFile(terminal.dataFolder));
  let opened: Runner | undefined;
  const runner = async (): Promise<Runner> => (opened ??= await openRunner(terminal.dataFolder));

  // Nothing is taken from a cache, so every generator really runs.
  await interruptibly((signal) =>
    withScratchWorkshop(terminal, async (workshop) => {
      const statuses: number[] = [];
      try {
        for (const problem of names)
          statuses.push(
            await verifyOne(problem, { terminal, workshop, signal, updateHashes, languages, runner }),
          );
      } finally {
        await opened?.close();
      }
      process.exitCode = Math.max(...statuses);
    }),
  );
}

/** Reports on one package, and gives the exit status that it deserves. */
async function verifyOne(problem: string, bench: Bench): Promise<number> {
  const { terminal, signal } = bench;
  const about = (reason: Text): string =>
    printable(terminal.say(message("package.inFile", { file: problem, reason })));
  try {
    const examining = withPackage(terminal, problem, (pkg) => examine(problem, pkg, bench));
    const { findings, obstacles = [] } = await examining.catch(malformed);
    for (const finding of findings) terminal.print(about(finding));
    for (const obstacle of obstacles) terminal.tell(about(obstacle));
    if (obstacles.length > 0) return EXIT_FAILED;
    if (findings.length > 0) return EXIT_NO;
    terminal.print(message("package.verify.sound", { problem }));
    return 0;
  } catch (error) {
    if (signal.aborted || !(error instanceof Refusal)) throw error;
    terminal.tell(error.reason);
    return EXIT_FAILED;
  }
}

async function examine(problem: string, pkg: ProblemPackage, bench: Bench): Promise<Outcome> {
  const { terminal, workshop, updateHashes, signal } = bench;
  const onProgress = showProgress(terminal, "package.verify.progress", problem);
  const { findings, spec } = await verifyPackage(pkg, workshop, { updateHashes, onProgress, signal });
  if (!spec) return { findings };
  const solutions = await examineSolutions(problem, pkg, spec, bench);
  return { ...solutions, findings: [...findings, ...solutions.findings] };
}

async function examineSolutions(
  problem: string,
  pkg: ProblemPackage,
  spec: ProblemSpec,
  { terminal, workshop, signal, languages, runner }: Bench,
): Promise<Outcome> {
  const { say, print } = terminal;
  const { solutions, skipped } = findSolutions(pkg, languages);
  for (const reason of skipped) print(printable(say(message("package.inFile", { file: problem, reason }))));
  if (solutions.length === 0) return { findings: [] };

  const onProgress = showProgress(terminal, "package.solutions.progress", problem);
  onProgress(0, solutions.length);
  const tools = { comparer: workshop, runner: await runner() };
  const judging = judgeSolutions(solutions, spec, tools, { onProgress, signal });
  const { judged, obstacles } = await unlessAborted(judging, signal);
  terminal.progress("");
  if (judged.length > 0) print(printable(solutionTable(judged, spec, say)));
  const findings = judged.flatMap(({ name, surprise, result }) => {
    if (!surprise) return [];
    const log = result.verdict === "CE" ? indented(`\n${result.compilerLog ?? ""}`) : "";
    return say(message("package.inFile", { file: name, reason: surprise })) + log;
  });
  return { findings, obstacles };
}

/** A package that is there but does not load has failed verification. */
function malformed(error: unknown): Outcome {
  if (error instanceof Refusal && error.code === "invalid") return { findings: [error.reason] };
  throw error;
}
