import { randomUUID } from "node:crypto";
import { JuryFault } from "../../../judge/checkers/fault.js";
import type { ExplainingJob } from "../../../judge/explain.js";
import type { Job, Watcher } from "../../../judge/judge.js";
import type { Trial, TrialJob } from "../../../judge/trial.js";
import { JudgeLost, SILENT_BEATS } from "../../../queue/beats.js";
import type { Judge } from "../../../queue/judges.js";
import type { Beat, WorkerJob, WorkerNotice } from "../../../queue/protocol.js";
import type { Explanation } from "../../../rules/judging/help.js";
import type { Report, TestResult } from "../../../rules/judging/verdict.js";
import type { Message } from "../../../rules/message.js";
import type { ProblemSpec } from "../../../rules/problems/problem.js";
import { Refusal } from "../../../rules/refusal.js";
import type { StoredSource } from "../../../rules/submissions/work.js";

export interface Errand {
  readonly task: WorkerJob;
  readonly spec: ProblemSpec;
  readonly watcher: Watcher;
  silentBeats: number;
  resolve(outcome: unknown): void;
  reject(error: Error): void;
}

function errorOf({ jury, reason, detail }: Extract<WorkerNotice, { type: "failed" }>): Error {
  if (jury) return new JuryFault(jury.summary as Message, jury.words);
  return reason ? new Refusal("unavailable", reason.key, (reason as Message).values) : new Error(detail);
}

/** One worker, as the server sees it. Silence is counted in beats, so a stalled server blames no one. */
export class RemoteJudge implements Judge {
  /** By ticket. A ticket serves one claim, so a late or doubled report finds nothing here. */
  readonly errands = new Map<string, Errand>();
  seenAt = 0;
  #silentBeats = 0;
  #gone = false;

  constructor(
    public latest: Beat,
    private readonly send: (ticket: string) => Promise<void>,
  ) {}

  get languages(): string[] {
    return this.latest.languages.map(({ id }) => id);
  }

  /** One that has missed a few beats keeps its jobs, but gets no more. */
  get takesJobs(): boolean {
    return !this.#gone && this.latest.judges > 0 && this.#silentBeats < SILENT_BEATS / 2;
  }

  judge({ spec, ...job }: Job, watcher: Watcher): Promise<Report> {
    return this.#ask({ kind: "judge", job }, spec, watcher) as Promise<Report>;
  }

  trial({ spec, ...job }: TrialJob, signal?: AbortSignal): Promise<Trial> {
    return this.#ask({ kind: "trial", job }, spec, { signal }) as Promise<Trial>;
  }

  explain({ spec, ...job }: ExplainingJob, source: StoredSource): Promise<Explanation> {
    return this.#ask({ kind: "explain", job, source }, spec, {}) as Promise<Explanation>;
  }

  #ask(task: WorkerJob, spec: ProblemSpec, watcher: Watcher): Promise<unknown> {
    const ticket = randomUUID();
    const { signal } = watcher;
    const giveUp = (): void => this.errands.get(ticket)?.reject(signal?.reason);
    signal?.addEventListener("abort", giveUp);
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      if (this.#gone) throw new JudgeLost();
      this.errands.set(ticket, { task, spec, watcher, silentBeats: 0, resolve, reject });
      // A ticket that never arrives is given up like any other that goes unmentioned.
      this.send(ticket).catch(() => undefined);
    }).finally(() => {
      this.errands.delete(ticket);
      signal?.removeEventListener("abort", giveUp);
    });
  }

  hearBeat(beat: Beat, now: number): void {
    this.latest = beat;
    this.seenAt = now;
    this.#silentBeats = 0;
    for (const [ticket, errand] of this.errands) if (beat.holds.includes(ticket)) errand.silentBeats = 0;
  }

  hear(notice: Extract<WorkerNotice, { ticket: string }>): void {
    const errand = this.errands.get(notice.ticket);
    if (!errand) return;
    if (notice.type === "compiled") errand.watcher.onCompiled?.();
    else if (notice.type === "test") errand.watcher.onTest?.(notice.test as TestResult);
    else if (notice.type === "failed") errand.reject(errorOf(notice));
    else if (notice.type === errand.task.kind) errand.resolve(notice.outcome);
  }

  /** Call it once a beat. False when the worker has been silent for too long. */
  age(): boolean {
    for (const errand of this.errands.values())
      if (++errand.silentBeats > SILENT_BEATS) errand.reject(new JudgeLost());
    return ++this.#silentBeats <= SILENT_BEATS;
  }

  abandon(): void {
    this.#gone = true;
    for (const errand of this.errands.values()) errand.reject(new JudgeLost());
  }
}
