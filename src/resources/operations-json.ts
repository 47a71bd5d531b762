import { z } from "zod";
import { MINUTE_MS } from "../rules/durations.js";
import { type Message, message } from "../rules/message.js";

const spread = z
  .object({ medianMs: z.number(), longestMs: z.number() })
  .optional()
  .describe("Of the lane's last 200 jobs since the server started.");
const judge = z.object({ judges: z.number(), busy: z.number(), languages: z.array(z.string()) });
const amount = z.object({ files: z.number(), bytes: z.number() });

export const operationsSchema = z.object({
  lanes: z.array(
    z.object({
      lane: z.string(),
      waiting: z.number(),
      running: z.number(),
      oldestWaitMs: z.number(),
      recentWait: spread,
      recentJudging: spread,
    }),
  ),
  unserved: z
    .array(z.object({ language: z.string(), waiting: z.number() }))
    .describe("Jobs in languages that no judge has now."),
  local: judge,
  redis: z.enum(["unused", "up", "down"]),
  workers: z.array(judge.extend({ name: z.string(), seenAt: z.iso.datetime() })),
  disk: z.object({
    freeBytes: z.number(),
    totalBytes: z.number(),
    low: z.boolean(),
    databaseBytes: z.number(),
    stored: amount.optional().describe("Tests, sources and answers. Absent until they have been counted."),
  }),
  tidying: z.object({
    running: z.boolean(),
    failed: z.boolean(),
    last: amount.extend({ at: z.iso.datetime() }).optional(),
  }),
});

export type Operations = z.infer<typeof operationsSchema>;

/** What needs an admin's attention. */
export function warningsOf({ redis, unserved, disk, tidying }: Operations): Message[] {
  return [
    ...(disk.low ? [message("operations.warning.disk")] : []),
    ...(redis === "down" ? [message("operations.warning.redis")] : []),
    ...unserved.map(({ language, waiting }) =>
      message("operations.warning.unserved", { language, count: waiting }),
    ),
    ...(tidying.failed ? [message("operations.warning.tidying")] : []),
  ];
}

export function durationMessage(ms: number): Message {
  if (ms < 1000) return message("operations.unit.ms", { amount: Math.round(ms) });
  if (ms < 120_000) return message("operations.unit.seconds", { amount: (ms / 1000).toFixed(1) });
  return message("operations.unit.minutes", { amount: Math.round(ms / MINUTE_MS) });
}
