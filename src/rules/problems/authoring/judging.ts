import { z } from "zod";
import { message } from "../../message.js";
import { Refusal } from "../../refusal.js";
import { demandOfKind, kindOf } from "../kinds/index.js";
import { type Comparison, LINE_MODES, type ProblemSpec } from "../problem.js";
import { withEdits } from "../tests/edits.js";
import { withChosenPlans } from "./personal.js";
import type { VersionSources } from "./sources.js";

/** In the units that the form shows. */
export const RANGES = {
  time: { min: 0.1, max: 60 },
  memory: { min: 16, max: 4096 },
  output: { min: 1, max: 1024 },
} as const;

export const judgingSettings = z.object({
  timeLimitMs: z.number(),
  memoryLimitMiB: z.number(),
  outputLimitMiB: z.number(),
  fileName: z.string().describe("Empty for the standard streams."),
  outputOnly: z.boolean(),
  comparison: z.strictObject({
    lines: z.enum(LINE_MODES).optional(),
    caseSensitive: z.boolean(),
    spaceSensitive: z.boolean().optional(),
    numbersOnly: z.boolean().optional().describe("Only the numbers count, unless an answer has none."),
    absoluteTolerance: z.number().optional(),
    relativeTolerance: z.number().optional(),
  }),
});

export type JudgingSettings = Readonly<z.output<typeof judgingSettings>>;

export function judgingOf(spec: ProblemSpec): JudgingSettings {
  const { timeLimitMs, memoryLimitMiB, outputLimitMiB, comparison, fileName = "", outputOnly = false } = spec;
  return { timeLimitMs, memoryLimitMiB, outputLimitMiB, fileName, comparison, outputOnly };
}

/** A limit that an import brought is kept, even if the editor would not offer it. */
export function checkLimit(name: keyof typeof RANGES, value: number, was?: number, perUnit = 1): void {
  const { min, max } = RANGES[name];
  if (value === was || (Number.isInteger(value) && value >= min * perUnit && value <= max * perUnit)) return;
  throw new Refusal("invalid", "edit.error.range", { field: message(`edit.judging.${name}`), min, max });
}

function checkComparison({ lines, spaceSensitive, absoluteTolerance, relativeTolerance }: Comparison): void {
  const tolerances = [absoluteTolerance, relativeTolerance].filter((tolerance) => tolerance !== undefined);
  if (!tolerances.every((tolerance) => Number.isFinite(tolerance) && tolerance >= 0))
    throw new Refusal("invalid", "edit.error.tolerance");
  if (lines && spaceSensitive) throw new Refusal("invalid", "edit.error.spacesInLines");
}

export function withJudging(sources: VersionSources, wanted: Partial<JudgingSettings>): VersionSources {
  const was = judgingOf(sources.spec);
  const next = { ...was, ...wanted };
  checkLimit("time", next.timeLimitMs, was.timeLimitMs, 1000);
  checkLimit("memory", next.memoryLimitMiB, was.memoryLimitMiB);
  checkLimit("output", next.outputLimitMiB, was.outputLimitMiB);
  checkComparison(next.comparison);
  const fileName = next.fileName.trim().replace(/\.(in|out)$/i, "");
  if (!/^(\w[\w-]{0,39})?$/.test(fileName)) throw new Refusal("invalid", "edit.error.fileName");
  if (fileName || kindOf(next).handsOutTests) demandOfKind(sources.spec, "files");

  const spec = {
    ...sources.spec,
    ...next,
    ...(next.outputLimitMiB !== was.outputLimitMiB && { outputLimitStated: true }),
    fileName: fileName || undefined,
    outputOnly: next.outputOnly || undefined,
  };
  if (kindOf(spec) === kindOf(sources.spec)) return { ...sources, spec };
  return { ...sources, spec: withChosenPlans(spec, withEdits(sources.spec, sources.edits)) };
}
