// Tests share a process only to save starting it. Whatever goes wrong with a process is put down to a test
// only when that test was the first in it, so each gets the verdict that it would get alone.
import { plainText } from "../../languages/logs.js";
import type { Execution, Program, RunLimits } from "../../languages/types.js";
import { message } from "../../rules/message.js";
import type { FrameworkId } from "../../rules/problems/unit-tests/frameworks.js";
import type { Turn } from "../../sandbox/types.js";
import { exchange } from "./wire.js";

type Ruling = Pick<Execution, "verdict" | "cause">;

/** Their reports must mostly fit in what is kept of a run that was stopped. */
export const LARGEST_BATCH = 40;
export const SKIPPED = "framework.skipped";
const UNREPORTED: Ruling = { verdict: "RE", cause: message("framework.unreported") };
const RULINGS = new Map<string, Ruling>([
  ["passed", {}],
  ["failed", { verdict: "WA" }],
  ["error", { verdict: "RE" }],
  ["skipped", { verdict: "WA", cause: message(SKIPPED) }],
  ["tampered", { verdict: "WA", cause: message("framework.tampered") }],
]);

function tidy(text: string): string {
  return plainText(Buffer.from(text)).trimEnd();
}

function testOf(run: Execution, { verdict, cause }: Ruling, said = "", log = run.log, share = 1): Execution {
  const head = Buffer.from(tidy(said));
  const [timeMs, wallMs] = [run.timeMs * share, run.wallMs * share];
  return {
    verdict,
    cause,
    timeMs,
    wallMs,
    memoryKiB: run.memoryKiB,
    output: { head, bytes: head.length },
    log,
  };
}

/**
 * Runs some tests from the start of `ids`, at least one, in a process that has the limits of a single test.
 * Each one's output is what its framework said of it.
 */
export async function runBatch(
  program: Program,
  framework: FrameworkId,
  ids: readonly string[],
  limits: RunLimits,
  turn?: Turn,
): Promise<Execution[]> {
  const { execution, reports } = await exchange(
    program,
    { framework, verb: "run", names: ids },
    limits,
    turn,
  );
  const ended = reports("ended").filter(([id], index) => id === ids[index]);
  const exceeded = execution.verdict !== undefined && execution.verdict !== "RE";
  if (ended.length === 0 || (exceeded && ids.length === 1))
    return [testOf(execution, execution.verdict ? execution : UNREPORTED)];
  if (exceeded) {
    // One of those that did end may have been over the limit already.
    const fewer = ended.length < ids.length ? ended.length : Math.ceil(ids.length / 2);
    return runBatch(program, framework, ids.slice(0, fewer), limits, turn);
  }
  const took = ended.map(([, , , , time]) => Number(time) || 1);
  const total = took.reduce((sum, time) => sum + time);
  return ended.map(([, outcome = "", said, printed], index) => {
    // A runner that has a process for each test leaves what was printed in stderr.
    const log = printed === undefined ? execution.log.replace(/\n?\[exit 1\]$/, "") : tidy(printed);
    return testOf(execution, RULINGS.get(outcome) ?? UNREPORTED, said, log, (took[index] ?? 0) / total);
  });
}
