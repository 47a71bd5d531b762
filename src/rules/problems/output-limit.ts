import { MIB } from "../limits.js";
import type { ProblemSpec } from "./problem.js";

type OutputSettings = Pick<ProblemSpec, "outputLimitMiB" | "outputLimitStated">;

/** What packages and the editor start with, in MiB. */
export const ICPC_OUTPUT_MIB = 8;
const USUAL_MIB = [ICPC_OUTPUT_MIB, 64];
/** A right output may have more digits or spaces than the answer. */
const ROOM = 2;

/** Where a problem does not say, any figure but a usual one was its author's choice. */
export function isOutputLimitStated({ outputLimitMiB, outputLimitStated }: OutputSettings): boolean {
  return outputLimitStated ?? !USUAL_MIB.includes(outputLimitMiB);
}

/** In MiB, for a test whose answer is this long. */
export function outputLimitFor(spec: OutputSettings, answerBytes: number): number {
  if (isOutputLimitStated(spec)) return spec.outputLimitMiB;
  return Math.max(spec.outputLimitMiB, Math.ceil((ROOM * answerBytes) / MIB));
}
