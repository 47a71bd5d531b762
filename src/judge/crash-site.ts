import { withTemporaryFile } from "../files/temporary.js";
import { crashSiteIn, STACK_OVERFLOW } from "../languages/sanitizer-report.js";
import { textsOf } from "../languages/source.js";
import type { Compiler, ProgramSource, RunLimits, Source } from "../languages/types.js";
import type { CrashSite } from "../rules/judging/help.js";
import { discardOutput } from "../sandbox/output.js";
import type { Turn } from "../sandbox/types.js";

async function crashesAsJudged(
  compiler: Compiler,
  { language, source }: ProgramSource<Source>,
  input: string,
  limits: RunLimits,
  turn?: Turn,
): Promise<boolean> {
  const { program } = await compiler.compile(language, source, turn);
  if (!program) return false;
  try {
    const { verdict, output } = await program.run(input, limits, turn);
    await discardOutput(output);
    return verdict === "RE" || verdict === "MLE";
  } finally {
    await program.discard();
  }
}

/** Where the sanitizers find fault with a program on this input. Nothing if they find none, or its language has none. */
export function findCrashSite(
  compiler: Compiler,
  program: ProgramSource<Source>,
  input: string,
  limits: RunLimits,
  turn?: Turn,
): Promise<CrashSite | undefined> {
  return withTemporaryFile(input, async (path) => {
    const log = await compiler.runSanitized?.(program.language, program.source, path, limits, turn);
    const site = log ? crashSiteIn(log, textsOf(program.source)) : undefined;
    if (site?.cause.key !== STACK_OVERFLOW) return site;
    // A sanitized program needs far more stack, so it may overflow where the real one does not.
    return (await crashesAsJudged(compiler, program, path, limits, turn)) ? site : undefined;
  });
}
