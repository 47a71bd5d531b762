import type { interact } from "../interact.js";
import { judgeOutput } from "../judge-output.js";
import { CHANGED_ARGUMENT } from "./hints.js";

/** A right outcome needs no hint, but a changed argument is worth a word even then. */
export const runCall: typeof interact = async (program, test, spec, comparer, turn) => {
  const { input, answer } = test;
  const ran = await program.run(comparer.blobs.path(input), spec, turn);
  if (ran.verdict || !answer) return ran;
  const ruling = await judgeOutput(
    { ...test, answer, submission: program.origin },
    ran.output,
    spec,
    comparer,
    turn,
  );
  const isIdle = ruling.verdict === "AC" && ran.cause?.key !== CHANGED_ARGUMENT;
  return { ...ran, ruling, cause: isIdle ? undefined : ran.cause };
};
