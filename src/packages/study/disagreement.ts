import { judgeOutput } from "../../judge/judge-output.js";
import { runWell } from "../../pool/confined/run.js";
import type { WorkPool } from "../../pool/work-pool.js";
import { type Message, message } from "../../rules/message.js";
import type { BuiltProblem, ExampleSolution, ModuleInfo } from "../../rules/problems/problem.js";
import { isFaultOfPackage } from "../skipping.js";

const MOST_SOLUTIONS = 3;
const MOST_GENERATORS = 8;
const SIZE_STEPS = [0, 2, 5];
const SHOWN_CHARACTERS = 300;

/**
 * Runs accepted solutions on small inputs of a module's pattern, and gives the first on which they differ. Then
 * one of them is wrong and the tests miss it, or the pattern allows too much.
 */
export async function disagreementOf(
  { spec }: Pick<BuiltProblem, "spec">,
  module: ModuleInfo,
  accepted: readonly ExampleSolution[],
  pool: WorkPool,
  signal?: AbortSignal,
): Promise<Message | undefined> {
  const [first, ...others] = accepted.slice(0, MOST_SOLUTIONS);
  if (!first || others.length === 0 || spec.included) return undefined;
  const { min, max } = module.size;
  const recipes = SIZE_STEPS.flatMap((step) =>
    module.generators
      .slice(0, MOST_GENERATORS)
      .map(({ name }) => ({ generator: name, size: Math.min(min + step, max), seed: step })),
  );
  const outputOf = async ({ program, name }: ExampleSolution, input: Buffer): Promise<Buffer> =>
    (
      await runWell(pool.jury, {
        program,
        input,
        fileName: spec.fileName,
        subject: message("site.error.plain", { text: name }),
      })
    ).printed;

  for (const recipe of recipes) {
    signal?.throwIfAborted();
    try {
      const input = Buffer.from(await pool.ask(module, "generate", recipe));
      await pool.validate(module, await pool.blobs.put(input), spec.defaultGroup);
      const answer = await outputOf(first, input);
      const accepts = async (output: Buffer): Promise<boolean> =>
        (await judgeOutput({ input, answer }, output, spec, pool)).verdict === "AC";
      if (spec.checker && !(await accepts(answer))) continue;
      for (const other of others) {
        if (await accepts(await outputOf(other, input))) continue;
        const shown = input.toString("utf8", 0, SHOWN_CHARACTERS).trimEnd();
        return message("study.disagree", { one: first.name, other: other.name, input: shown });
      }
    } catch (error) {
      // An input that a validator refuses, or on which a program gives up, shows nothing.
      if (!isFaultOfPackage(error)) throw error;
    }
  }
  return undefined;
}
