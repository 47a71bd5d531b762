// What verifying finds wrong with a problem's limits.
import { answerBytes } from "../judge/output-room.js";
import type { WorkPool } from "../pool/work-pool.js";
import { MIB } from "../rules/limits.js";
import { type Message, message } from "../rules/message.js";
import { kindOf } from "../rules/problems/kinds/index.js";
import { outputLimitFor } from "../rules/problems/output-limit.js";
import type { BuiltProblem, ProblemSpec, TestCase } from "../rules/problems/problem.js";
import { ACCEPTED } from "./promises.js";
import { type JudgedSolution, judgeSolutions } from "./solutions.js";

/** The longest answer, if a program may not print it. */
export function answersOverLimit(
  { spec, materials }: Pick<BuiltProblem, "spec" | "materials">,
  { blobs }: WorkPool,
  fileOf: (test: TestCase) => string,
): Message[] {
  // A checker's answer file may hold more than an output, and an accepted solution will show whether it does.
  const shownOtherwise = spec.checker && materials.solutions.some(({ folder }) => folder === ACCEPTED);
  const { runsPrograms, judgesOutputs } = kindOf(spec);
  if (!runsPrograms || !judgesOutputs || shownOtherwise) return [];
  const [longest] = spec.tests
    .map((test) => ({ test, bytes: answerBytes(test.answer, blobs) }))
    .sort((one, other) => other.bytes - one.bytes);
  if (!longest || longest.bytes <= outputLimitFor(spec, longest.bytes) * MIB) return [];
  const values = {
    file: fileOf(longest.test),
    limit: spec.outputLimitMiB,
    mib: Math.ceil(longest.bytes / MIB),
  };
  return [message("package.verify.overOutputLimit", values)];
}

/** The solutions that are too slow, but by less than their package demands. */
export async function narrowMisses(
  judged: readonly JudgedSolution[],
  spec: ProblemSpec,
  pool: WorkPool,
  signal?: AbortSignal,
): Promise<Message[]> {
  const findings: Message[] = [];
  for (const solution of judged) {
    const { name, slowBy, surprise } = solution;
    if (!slowBy || surprise) continue;
    const roomier = { ...spec, timeLimitMs: Math.round(spec.timeLimitMs * slowBy) };
    const again = await judgeSolutions([solution], roomier, pool, { signal });
    if (again.judged[0]?.surprise)
      findings.push(message("package.verify.barelySlow", { file: name, factor: slowBy }));
  }
  return findings;
}
