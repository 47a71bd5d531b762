import { z } from "zod";
import type { ExplainingJob } from "../judge/explain.js";
import type { Job } from "../judge/judge.js";
import type { TrialJob } from "../judge/trial.js";
import { VERDICTS } from "../rules/judging/verdict.js";
import type { Digest } from "../rules/problems/problem.js";
import type { StoredSource } from "../rules/submissions/work.js";

/** What the server tells a worker that has a good token. */
export interface Welcome {
  readonly version: string;
  /** Of this site's keys and channel. */
  readonly prefix: string;
  readonly beatMs: number;
  readonly connected: boolean;
}

export type WorkerJob =
  | { readonly kind: "judge"; readonly job: Omit<Job, "spec"> }
  | { readonly kind: "trial"; readonly job: Omit<TrialJob, "spec"> }
  | { readonly kind: "explain"; readonly job: Omit<ExplainingJob, "spec">; readonly source: StoredSource };

/** Redis carries only a ticket, for which the server gives this. So nothing in Redis chooses what runs. */
export type WorkerOrder = WorkerJob & { readonly specDigest: Digest };

export const ticket = z.uuid();
const message = z.looseObject({ key: z.string() });
const testResult = z.looseObject({
  name: z.string(),
  group: z.string(),
  verdict: z.enum(VERDICTS),
  credit: z.number().min(0).max(1).optional(),
  timeMs: z.number().optional(),
  memoryKiB: z.number().optional(),
  feedback: z.string().optional(),
  log: z.string().optional(),
  note: message.optional(),
  difference: z.looseObject({ line: z.number(), summary: message }).optional(),
});
const report = z.object({
  tests: z.array(testResult),
  compilation: z.object({ failed: z.boolean(), log: z.string(), cause: message.optional() }).optional(),
});
const beat = z.object({
  type: z.literal("beat"),
  id: z.uuid(),
  name: z.string().max(100),
  version: z.string().max(100),
  /** 0 once it is draining. */
  judges: z.int().min(0).max(1024),
  languages: z
    .array(
      z.looseObject({
        id: z.string().max(100),
        name: z.string(),
        commands: z.array(z.string()),
        libraries: z
          .array(z.object({ name: z.string(), available: z.boolean(), version: z.string().optional() }))
          .optional(),
      }),
    )
    .max(200),
  frameworks: z.array(z.string().max(100)).max(200).default([]),
  holds: z.array(ticket),
});
export type Beat = z.infer<typeof beat>;

/** All that a worker says to the server. */
export const notice = z.discriminatedUnion("type", [
  beat,
  z.object({ type: z.literal("left"), id: z.uuid() }),
  z.object({ type: z.literal("compiled"), ticket }),
  z.object({ type: z.literal("test"), ticket, test: testResult }),
  z.object({ type: z.literal("judge"), ticket, outcome: report }),
  z.object({
    type: z.literal("trial"),
    ticket,
    outcome: z.looseObject({ inputs: z.array(z.looseObject({})) }),
  }),
  z.object({ type: z.literal("explain"), ticket, outcome: z.looseObject({ whyNone: message.optional() }) }),
  z.object({
    type: z.literal("failed"),
    ticket,
    detail: z.string(),
    reason: message.optional(),
    jury: z.object({ summary: message, words: z.string() }).optional(),
  }),
]);
export type WorkerNotice = z.infer<typeof notice>;
