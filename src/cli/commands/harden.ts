import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Command } from "commander";
import { withoutBom } from "../../files/text.js";
import { harden, moduleToHarden } from "../../judge/harden/harden.js";
import { compileHint } from "../../languages/compile-hint.js";
import type { Runner } from "../../languages/runner.js";
import type { ProgramSource } from "../../languages/types.js";
import { judgeSource, obstacleTo } from "../../packages/judge-source.js";
import type { WorkPool } from "../../pool/work-pool.js";
import type { Hardening, HardeningWishes } from "../../rules/judging/hardening.js";
import { verdictMessage } from "../../rules/judging/programs.js";
import type { Report } from "../../rules/judging/verdict.js";
import { type Message, message } from "../../rules/message.js";
import type { ProblemSpec } from "../../rules/problems/problem.js";
import { refuseFor } from "../../rules/refusal.js";
import { withProblemHoweverBare } from "../bare-package.js";
import { printHardening, withHardeningOptions } from "../hardening.js";
import { interruptibly } from "../interrupt.js";
import { languagesOf } from "../packages.js";
import { PROBLEM_HELP, TRUST_OPTION } from "../problem.js";
import { chooseLanguage, LANGUAGE_HELP, readSource } from "../source.js";
import { specForHelp } from "../studied.js";
import { EXIT_NO, type Terminal, terminalOf } from "../terminal.js";

interface Options extends HardeningWishes {
  readonly out: string;
  readonly language?: string;
  readonly json?: boolean;
}

interface SourceFile extends ProgramSource {
  readonly path: string;
}

type Outcome = Hardening<SourceFile> & { readonly leftOut: { source: string; reason: string }[] };

const EXAMPLES = `
Runs each program that the tests accept on fresh inputs of every generator and size, shrinks
the failures, and writes the fewest inputs that break them all. No file is overwritten.
Exits with 1 if it found any, 0 if it found none, and 2 if it could not search.

Example:
  assay harden two-coins class/*.cpp --out found && echo "nothing slips through"`;

export function register(command: Command): void {
  command
    .argument("<problem>", PROBLEM_HELP)
    .argument("<sources...>", "the programs' files")
    .option("--out <dir>", "the folder for the inputs that are found", "hardened")
    .option("--language <id>", LANGUAGE_HELP);
  withHardeningOptions(command)
    .option("--json", "print the inputs' files and what each breaks as JSON")
    .option(...TRUST_OPTION)
    .addHelpText("after", EXAMPLES)
    .action(hardenFiles);
}

async function hardenFiles(name: string, paths: string[], options: Options, command: Command): Promise<void> {
  const terminal = terminalOf(command);
  const languages = await languagesOf(terminal);
  const files: SourceFile[] = [];
  for (const path of new Set(paths)) {
    const language = chooseLanguage(languages, path, options.language);
    files.push({ path, language, source: withoutBom(await readSource(path)) });
  }
  const only = [...new Set(files.map(({ language }) => language))];

  await interruptibly((signal) =>
    withProblemHoweverBare(
      terminal,
      name,
      async (problem) => {
        const helped = problem.built && (await specForHelp(terminal, problem, problem.built.spec, signal));
        if (moduleToHarden(helped ?? problem).programs?.pattern?.unconfirmed)
          terminal.tell(message("study.cli.checkFinds"));
        const runner = await problem.pool.runner();
        await runner.prepare(only);
        refuseFor("unavailable", only.map((language) => obstacleTo(language, runner.status)).find(Boolean));
        const outcome = await search(
          terminal,
          problem.pool,
          helped ?? (await problem.whole(signal)).spec,
          runner,
          files,
          { ...options, signal },
        );
        await conclude(terminal, outcome, options);
      },
      signal,
    ),
  );
}

/** By the tests that ran, since a Result is JE while a scored group has none. */
function whyRejected(
  { compilation, tests }: Report,
  { source, language }: ProgramSource,
  { status }: Runner,
): Message | undefined {
  if (compilation?.failed) {
    const first = message("result.compileError");
    const hint = compileHint(source.toString(), language, status.languages, compilation.log);
    const second = hint?.text ?? compilation.cause;
    return second ? message("result.then", { first, second }) : first;
  }
  return tests.some(({ verdict }) => verdict !== "AC") ? verdictMessage(tests) : undefined;
}

async function search(
  { progress, counter, say, tell }: Terminal,
  pool: WorkPool,
  spec: ProblemSpec,
  compiler: Runner,
  files: readonly SourceFile[],
  options: HardeningWishes & { signal: AbortSignal },
): Promise<Outcome> {
  const accepted: SourceFile[] = [];
  const leftOut: Outcome["leftOut"] = [];
  for (const file of files) {
    progress(message("harden.judging", { file: file.path }));
    const report = await judgeSource(spec, file, { comparer: pool, compiler }, options);
    const reason = whyRejected(report, file, compiler);
    if (reason) {
      tell(message("harden.leftOut", { file: file.path, reason }));
      leftOut.push({ source: file.path, reason: say(reason) });
    } else accepted.push(file);
  }
  if (accepted.length === 0) tell(message("harden.allLeftOut"));
  const onProgress = counter("harden.progress");
  const hardening = await harden(accepted, spec, { pool, compiler }, { ...options, onProgress });
  progress("");
  return { ...hardening, leftOut };
}

/** Takes the first name that is free, or that already holds this input. */
async function save(folder: string, input: string): Promise<string> {
  await mkdir(folder, { recursive: true });
  for (let number = 1; ; number++) {
    const path = join(folder, `hardened-${number}.in`);
    if (!existsSync(path)) await writeFile(path, input, { flag: "wx" });
    if ((await readFile(path, "utf8")) === input) return path;
  }
}

async function conclude(terminal: Terminal, outcome: Outcome, { out, json }: Options): Promise<void> {
  const saved: string[] = [];
  for (const { input } of outcome.tests) saved.push(await save(out, input));
  if (saved.length > 0) process.exitCode = EXIT_NO;
  const pathOf = ({ path }: SourceFile): string => path;
  if (!json) return printHardening(terminal, outcome, saved, pathOf);
  terminal.printJson({
    ...outcome,
    tests: outcome.tests.map(({ breaks }, index) => ({
      file: saved[index],
      breaks: breaks.map(({ program, verdict }) => ({ source: program.path, verdict })),
    })),
    survivors: outcome.survivors.map(pathOf),
    undecided: outcome.undecided.map(pathOf),
  });
}
