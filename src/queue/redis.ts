import type { Redis } from "ioredis";
import { Refusal } from "../rules/refusal.js";

const RETRY_MS = 500;

export function ignore(): void {}

/** It keeps trying to connect. The URL may hold a password, so no message quotes it. */
export async function openRedis(url: string): Promise<Redis> {
  if (!/^rediss?:\/\/./.test(url) || !URL.canParse(url)) throw new Refusal("invalid", "worker.badRedisUrl");
  const { Redis } = await import("ioredis");
  return new Redis(url, { maxRetriesPerRequest: null, retryStrategy: () => RETRY_MS }).on("error", ignore);
}

export async function removeKeys(redis: Redis, prefix: string): Promise<void> {
  for await (const keys of redis.scanStream({ match: `${prefix}:*`, count: 1000 }))
    if (keys.length > 0) await redis.unlink(keys);
}
