import type { Verdict } from "../../rules/verdict.js";
import type { Lane } from "../../store/jobs.js";

/** What this process has measured since it started. */
export class Meters {
  /** A judge took a job that had waited this long. */
  claimed(_lane: Lane, _waitedMs: number): void {}

  /** A job stored its result, this long after it was taken. */
  judged(_lane: Lane, _verdict: Verdict, _tookMs: number): void {}
}
