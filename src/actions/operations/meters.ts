import { EventEmitter } from "node:events";
import type { Verdict } from "../../rules/judging/verdict.js";
import type { Lane } from "../../store/judging/jobs.js";

const RECENT_JOBS = 200;

export interface Spread {
  readonly medianMs: number;
  readonly longestMs: number;
}

class RecentTimes {
  readonly #byLane = new Map<Lane, number[]>();

  add(lane: Lane, ms: number): void {
    const times = this.#byLane.get(lane) ?? [];
    if (times.push(Math.max(0, Math.round(ms))) > RECENT_JOBS) times.shift();
    this.#byLane.set(lane, times);
  }

  spread(lane: Lane): Spread | undefined {
    const sorted = this.#byLane.get(lane)?.toSorted((a, b) => a - b);
    return sorted && { medianMs: sorted[sorted.length >> 1] ?? 0, longestMs: sorted.at(-1) ?? 0 };
  }
}

/** What this process has measured since it started. */
export class Meters extends EventEmitter<{
  claimed: [lane: Lane, waitedMs: number];
  judged: [lane: Lane, verdict: Verdict, tookMs: number];
}> {
  readonly waits = new RecentTimes();
  readonly judgings = new RecentTimes();

  /** A judge took a job that had waited this long. */
  claimed(lane: Lane, waitedMs: number): void {
    this.waits.add(lane, waitedMs);
    this.emit("claimed", lane, waitedMs);
  }

  /** A job stored its result, this long after it was taken. */
  judged(lane: Lane, verdict: Verdict, tookMs: number): void {
    this.judgings.add(lane, tookMs);
    this.emit("judged", lane, verdict, tookMs);
  }
}
