import type { Command } from "commander";
import { compileHint } from "../../languages/compile-hint.js";
import { sourceText } from "../../languages/source.js";
import { buildProblem } from "../../packages/build.js";
import { emptyProgramFinding, emptyProgramScore } from "../../packages/empty-program.js";
import { changedHashes, writeHashes } from "../../packages/hashes.js";
import { solverBreaches } from "../../packages/own-breaches.js";
import { reviewByPattern } from "../../packages/study/review.js";
import { type Verification, verifyProblem } from "../../packages/verify.js";
import type { WorkPool } from "../../pool/work-pool.js";
import { type Message, message, type Text } from "../../rules/message.js";
import { HASHES_FILE } from "../../rules/problems/package-files.js";
import { type BuiltProblem, FULL_SCORE } from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";
import { interruptibly, unlessAborted } from "../interrupt.js";
import { isFile, type OpenPackage, withPackage } from "../packages.js";
import { indented, printable } from "../printable.js";
import { onSite, PROBLEM_HELP, showProgress, TRUST_OPTION, withPool, withScratchPool } from "../problem.js";
import { solutionTable } from "../solution-table.js";
import { EXIT_FAILED, EXIT_NO, type Terminal, terminalOf } from "../terminal.js";

const EXAMPLES = `
Checks that inputs are valid, answers are right, the two solvers agree, generators
repeat themselves, personal inputs are sound, an empty program does not solve it, each
solution under submissions/ gets the verdict that its folder promises, and the accepted ones
agree on small inputs from the pattern. Exits with 1 on any finding, and with 2 if this
machine cannot run a solution.

Examples:
  assay verify two-coins ludo-line
  assay verify ./my-problem --update-hashes`;

interface Bench {
  readonly terminal: Terminal;
  readonly pool: WorkPool;
  readonly signal: AbortSignal;
  readonly updateHashes?: boolean;
}

interface Outcome {
  readonly findings: readonly Text[];
  /** What kept this machine from checking it all. */
  readonly obstacles?: readonly Message[];
}

export function register(command: Command): void {
  command
    .argument("<problems...>", `each ${PROBLEM_HELP}`)
    .option("--update-hashes", "rewrite generated.sha256, if nothing else is wrong with the tests")
    .option(...TRUST_OPTION)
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

  // Nothing is taken from a cache, so every generator really runs.
  await interruptibly((signal) =>
    withScratchPool(terminal, async (pool) => {
      const statuses: number[] = [];
      for (const problem of names)
        statuses.push(await verifyOne(problem, { terminal, pool, signal, updateHashes }));
      process.exitCode = Math.max(...statuses);
    }),
  );
}

function about({ say }: Terminal, problem: string, reason: Text): string {
  return printable(say(message("package.inFile", { file: problem, reason })));
}

/** Reports on one problem, and gives the exit status that it deserves. */
async function verifyOne(problem: string, bench: Bench): Promise<number> {
  const { terminal, signal } = bench;
  try {
    const { findings, obstacles = [] } = await examine(problem, bench).catch(malformed);
    for (const finding of findings) terminal.print(about(terminal, problem, finding));
    for (const obstacle of obstacles) terminal.tell(about(terminal, problem, obstacle));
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

async function examine(problem: string, bench: Bench): Promise<Outcome> {
  const { terminal } = bench;
  const stored = await onSite(terminal, problem, { unlessFolder: true });
  if (!stored) return withPackage(terminal, problem, (opened) => examinePackage(problem, opened, bench));
  return withPool(terminal, stored, (pool) =>
    pool.withScratch(async (scratch) =>
      outcomeOf(await check(problem, stored, { ...bench, pool: scratch }), terminal, scratch),
    ),
  );
}

async function examinePackage(
  problem: string,
  { pkg, path, tree, options }: OpenPackage,
  bench: Bench,
): Promise<Outcome> {
  const { terminal, pool, updateHashes, signal } = bench;
  const onProgress = showProgress(terminal, "package.command.building", problem);
  const built = await buildProblem(pkg, pool, { ...options, onProgress, signal });
  for (const reason of built.skipped) terminal.print(about(terminal, problem, reason));
  const files = new Map(pkg.tests.flatMap((test) => ("input" in test ? [[test.name, test.input.name]] : [])));
  const verification = await check(problem, built, bench, files);
  const { findings } = verification;
  // The tests that a pattern makes need no record, unless their author keeps one.
  const isRecorded = tree.get(HASHES_FILE) || pkg.tests.some((test) => "recipe" in test) || !pkg.madeGroups;
  if (!updateHashes && isRecorded)
    findings.push(...(await changedHashes(pkg.typed ?? tree, built.spec.tests)));
  if (updateHashes && findings.length === 0) await writeHashes(path, built.spec.tests);
  return outcomeOf(verification, terminal, pool);
}

async function check(
  problem: string,
  built: BuiltProblem,
  { terminal, pool, signal }: Bench,
  files?: ReadonlyMap<string, string>,
): Promise<Verification> {
  const onProgress = showProgress(terminal, "package.verify.progress", problem);
  const verification = await unlessAborted(verifyProblem(built, pool, { files, onProgress, signal }), signal);
  terminal.progress("");
  const { judged } = verification;
  if (judged.length > 0) terminal.print(printable(solutionTable(judged, built.spec, terminal.say)));
  const { findings, notes } = await unlessAborted(reviewByPattern(built, judged, pool, signal), signal);
  verification.findings.push(...findings);
  for (const note of [...notes, ...(await solverBreaches(built.spec, pool))])
    terminal.print(about(terminal, problem, note));
  const score = await unlessAborted(emptyProgramScore(built.spec, pool), signal);
  if (score === FULL_SCORE) verification.findings.push(emptyProgramFinding(score));
  // A test whose answer is rightly empty can be worth some points.
  else if (score > 0) terminal.print(about(terminal, problem, emptyProgramFinding(score)));
  return verification;
}

async function compileErrorText(
  { program, result: { compilerLog = "" } }: Verification["judged"][number],
  { say }: Terminal,
  pool: WorkPool,
): Promise<string> {
  const source = sourceText(await pool.blobs.read(program.files[program.main] ?? ""));
  const { languages } = (await pool.runner()).status;
  const hint = compileHint(source, program.language, languages, compilerLog)?.text;
  return indented(`\n${compilerLog}${hint ? `\n${say(message("terminal.hint", { hint }))}` : ""}`);
}

async function outcomeOf(
  { findings, judged, obstacles }: Verification,
  terminal: Terminal,
  pool: WorkPool,
): Promise<Outcome> {
  const broken: string[] = [];
  for (const solution of judged) {
    const { name, surprise, result } = solution;
    if (!surprise) continue;
    const log = result.verdict === "CE" ? await compileErrorText(solution, terminal, pool) : "";
    broken.push(terminal.say(message("package.inFile", { file: name, reason: surprise })) + log);
  }
  return { findings: [...findings, ...broken], obstacles };
}

/** A package that is there but does not load has failed verification. */
function malformed(error: unknown): Outcome {
  if (error instanceof Refusal && error.code === "invalid") return { findings: [error.reason] };
  throw error;
}
