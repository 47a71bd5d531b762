import { setTimeout as sleep } from "node:timers/promises";
import { disused, hashedFiles, removeIfDisused } from "../../../blobs/disuse.js";
import { type Amount, LITTER, type Litter } from "../../../rules/operations/tidying.js";

export interface RoundOptions {
  readonly dryRun?: boolean;
  readonly signal?: AbortSignal;
  /** How long it leaves to requests after each few milliseconds of work. */
  readonly restMs?: number;
}

const WORK_MS = 5;

/** One run of tidying: its pace, and what it has removed. */
export class Round {
  readonly dryRun: boolean;
  readonly kinds = Object.fromEntries(LITTER.map((kind) => [kind, { files: 0, bytes: 0 }])) as Record<
    Litter,
    Amount
  >;
  /** By the clock that files are stamped with. */
  readonly #began = Date.now();
  #rested = performance.now();

  constructor(private readonly options: RoundOptions) {
    this.dryRun = options.dryRun ?? false;
  }

  /** Fixed for the run, so that no file becomes old after it was passed over as new. */
  cutoff(keptMs: number): number {
    return this.#began - keptMs;
  }

  /** Call it between steps. Throws once the run is stopped. */
  async giveWay(): Promise<void> {
    if (performance.now() - this.#rested >= WORK_MS) {
      await sleep(this.options.restMs ?? 0);
      this.#rested = performance.now();
    }
    this.options.signal?.throwIfAborted();
  }

  count(kind: Litter, bytes: number): void {
    this.kinds[kind].files += 1;
    this.kinds[kind].bytes += bytes;
  }

  /** Removes a folder's hash-named files that have lain unused, but not those to which `kindOf` gives no kind. */
  async sweep(folder: string, keptMs: number, kindOf: (hash: string) => Litter | undefined): Promise<void> {
    const cutoff = this.cutoff(keptMs);
    for await (const { hash, path } of hashedFiles(folder)) {
      await this.giveWay();
      const kind = kindOf(hash);
      const found = kind && disused(path, cutoff);
      if (found && (this.dryRun || removeIfDisused(path, cutoff))) this.count(kind, found.size);
    }
  }
}
