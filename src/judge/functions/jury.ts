import assert from "node:assert";
import { JURY_MEMORY_MIB } from "../../languages/jury-run.js";
import type {
  Compiler,
  Execution,
  JuryCompilation,
  JuryRun,
  JuryTerms,
  SourceFiles,
} from "../../languages/types.js";
import { MIB } from "../../rules/limits.js";
import type { Signature } from "../../rules/problems/signature.js";
import { callingCompiler } from "./compiler.js";

const EXCEEDED: Partial<Record<string, JuryRun["exceeded"]>> = { TLE: "cpu", MLE: "memory", OLE: "output" };

/** A lone file is named as a submission's would be. */
export function asSubmitted(sources: SourceFiles): Buffer | SourceFiles {
  return (sources.files.size === 1 && sources.files.get(sources.main)) || sources;
}

function asJuryRun({ verdict, timeMs, output, log }: Execution): JuryRun {
  const exceeded = verdict && EXCEEDED[verdict];
  const exitCode = exceeded ? undefined : verdict ? 1 : 0;
  return { exceeded, exitCode, cpuMs: timeMs, output, stderr: log, kept: new Map() };
}

/** A reference solution, run just as a submission is: it reads a call, and prints the outcome. */
export async function compileCalledJury(
  compiler: Compiler,
  { language, functions }: { readonly language: string; readonly functions: readonly Signature[] },
  sources: SourceFiles,
  turn: JuryTerms,
): Promise<JuryCompilation> {
  if (turn.sanitized) return { log: "" };
  const calling = callingCompiler(compiler, { functions });
  const { program, log } = await calling.compile(language, asSubmitted(sources), turn);
  if (!program) return { log };
  return {
    log,
    executable: {
      program,
      async run({ stdin, timeLimitMs, outputBytes, libraries }, callTurn): Promise<JuryRun> {
        assert(stdin, "A function needs a call");
        const limits = { timeLimitMs, memoryLimitMiB: JURY_MEMORY_MIB, outputLimitMiB: outputBytes / MIB };
        return asJuryRun(
          await program.run(stdin, { ...limits, libraries, rates: { [language]: { time: 1 } } }, callTurn),
        );
      },
      asInteractor: () => assert.fail("A function talks with no one"),
      discard: (): Promise<void> => program.discard(),
    },
  };
}
