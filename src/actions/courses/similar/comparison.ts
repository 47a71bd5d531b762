import { digestOf } from "../../../blobs/blobs.js";
import type { WorkPool } from "../../../pool/work-pool.js";
import type { SimilarityRanking } from "../../../rules/courses/similarity.js";
import { type ClassWork, compareClass } from "./compare.js";

/** A class's latest ranking, which stays readable while the next is made. */
export class ClassComparison {
  ranking?: SimilarityRanking;
  /** Set while programs are being compared. */
  progress?: { readonly done: number; readonly total: number };
  /** Of the work that was last taken up. */
  #digest?: string;
  #run: Promise<void> = Promise.resolve();

  /**
   * Settles when `ranking` is of this work, or of newer. Nothing is done again for work that has not changed, so a
   * run that failed fails each later call too.
   */
  async update(pool: WorkPool, work: ClassWork, changed: () => void): Promise<void> {
    const digest = digestOf(JSON.stringify(work));
    if (this.progress && digest !== this.#digest) await this.#run;
    if (!this.progress && digest !== this.#digest) {
      this.#digest = digest;
      this.#run = this.#compare(pool, work, changed);
    }
    return this.#run;
  }

  async #compare(pool: WorkPool, work: ClassWork, changed: () => void): Promise<void> {
    const total = work.programs.length;
    this.progress = { done: 0, total };
    try {
      this.ranking = await compareClass(pool, work, (done) => {
        this.progress = { done, total };
        changed();
      });
    } finally {
      this.progress = undefined;
      changed();
    }
  }
}
