import { DigestFilter } from "../../../blobs/digest-filter.js";
import { disused } from "../../../blobs/disuse.js";
import { memoName } from "../../../pool/memo.js";
import { generationKey } from "../../../pool/recipes.js";
import { KEPT_MS } from "../../../rules/operations/tidying.js";
import type { Digest, TestFiles } from "../../../rules/problems/problem.js";
import { Refusal } from "../../../rules/refusal.js";
import { answersOf } from "../../../rules/submissions/work.js";
import { jobStatus } from "../../../store/judging/jobs.js";
import { fileReferences } from "../../../store/operations/file-references.js";
import { type Attempt, lastAttemptId, startedAttempts } from "../../../store/submissions/attempts.js";
import { submissionById } from "../../../store/submissions/submissions.js";
import {
  digestsOf,
  type GeneratedFiles,
  generatedFor,
  type InputOrigin,
  originOf,
} from "../../problems/input-origins.js";
import type { Site } from "../../site.js";
import type { Round } from "./round.js";

const ATTEMPTS_AT_ONCE = 100;

/** Of each input, and of the one that it replaced, whose answer earns a hint. */
function originsIn(site: Site, attempt: Attempt): InputOrigin[] {
  return attempt.inputs.flatMap((input) => {
    const rounds = [input.round, input.round - 1].filter((round) => round > 0);
    return "recipe" in input ? rounds.map((round) => originOf(site, attempt, { ...input, round })) : [];
  });
}

/** Finds the files that must stay however long they have lain unused. */
export class Needs {
  /** Digests, and the names of memo entries. */
  readonly needed = new DigestFilter();
  readonly personal = new DigestFilter();

  constructor(
    private readonly site: Site,
    private readonly round: Round,
  ) {}

  /** Whatever comes to be needed after this was read has been marked as used by whoever needs it. */
  async find(): Promise<void> {
    const lastIds = new Map<string, number>();
    const submissions = await this.#readDatabase(lastIds);
    await this.#checkOpenAttempts();
    for (const id of submissions) await this.#checkSubmission(id);
    // That may have taken long, and a reference may have moved to a row that had been read.
    for (const id of await this.#readDatabase(lastIds)) await this.#checkSubmission(id);
  }

  /** Gives the submissions that answer personal inputs. */
  async #readDatabase(lastIds: Map<string, number>): Promise<number[]> {
    const submissions: number[] = [];
    for (const batch of fileReferences(this.site.db, lastIds)) {
      this.#keep([...batch.needed, ...batch.lookalikes]);
      if (batch.regenerable.some((digest) => this.#isAtStake(digest)))
        submissions.push(...batch.answerSubmissions);
      await this.round.giveWay();
    }
    return submissions;
  }

  /** The database does not name an input that has been fetched but not answered. Only the memo does. */
  async #checkOpenAttempts(): Promise<void> {
    const { db, pool } = this.site;
    for (let first = 1; first <= lastAttemptId(db); first += ATTEMPTS_AT_ONCE) {
      await this.round.giveWay();
      for (const origin of startedAttempts(db, first, ATTEMPTS_AT_ONCE).flatMap((attempt) =>
        originsIn(this.site, attempt),
      )) {
        const key = generationKey(origin.module, origin.recipe, origin.group);
        const files = await pool.memo.peek<TestFiles>(key);
        if (!files) continue;
        await this.#check({ ...files, origin });
        // While its files are there, it is all that ties them to the attempt.
        if (digestsOf(files).some((digest) => disused(this.site.blobs.path(digest), Infinity)))
          this.#keep([memoName(key)]);
      }
    }
  }

  async #checkSubmission(id: number): Promise<void> {
    const { site } = this;
    await this.round.giveWay();
    const submission = submissionById(site.db, id);
    if (!submission) return;
    const generated = answersOf(submission.work).flatMap((sent) => generatedFor(site, submission, sent));
    if (jobStatus(site.db, id, site.now())) this.#keep(generated.flatMap(digestsOf));
    for (const files of generated) await this.#check(files);
  }

  /** Lets the files go only if they have just been made again, byte for byte. */
  async #check(files: GeneratedFiles): Promise<void> {
    const digests = digestsOf(files);
    await this.round.giveWay();
    if (!digests.some((digest) => this.#isAtStake(digest))) return;
    if (await this.#canRemake(files)) for (const digest of digests) this.personal.add(digest);
    else this.#keep(digests);
  }

  async #canRemake({ origin, input, answer }: GeneratedFiles): Promise<boolean> {
    // What runs in the sandbox depends on a toolchain, which may change or go.
    if (!origin || origin.module.programs || origin.module.confined) return false;
    try {
      const again = await this.site.pool.rehearse(origin.module, origin.recipe, origin.group);
      return again.answer === answer && (input === undefined || again.input === input);
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  }

  #isAtStake(digest: Digest): boolean {
    if (this.needed.mayHave(digest)) return false;
    return disused(this.site.blobs.path(digest), this.round.cutoff(KEPT_MS.files)) !== undefined;
  }

  #keep(digests: readonly Digest[]): void {
    for (const digest of digests) this.needed.add(digest);
  }
}
