import type { Digest, ModuleInfo, Recipe, TestFiles } from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";
import { dealInputs } from "../../rules/submissions/attempts.js";
import { type Answer, answersOf } from "../../rules/submissions/work.js";
import { present } from "../../store/database.js";
import { judgedVersionId } from "../../store/judging/jobs.js";
import type { Attempt } from "../../store/submissions/attempts.js";
import { latestResult, type Submission } from "../../store/submissions/submissions.js";
import type { Site } from "../site.js";
import { secretSeed } from "./secret-seeds.js";
import { fetchVersion } from "./versions.js";

/** All that decides a personal input and its answer. */
export interface InputOrigin {
  readonly module: ModuleInfo;
  readonly recipe: Recipe;
  readonly group: string;
}

/** Files that a submission names, and what made them, if that is known. */
export interface GeneratedFiles {
  readonly origin?: InputOrigin;
  readonly input?: Digest;
  readonly answer: Digest;
}

type Sent = Pick<Submission, "id" | "attemptId" | "work">;

export function originOf(
  site: Site,
  attempt: Pick<Attempt, "id" | "versionId">,
  { name, group, round, recipe }: Pick<Answer, "name" | "group" | "round"> & { recipe: Omit<Recipe, "seed"> },
): InputOrigin {
  const module = present(fetchVersion(site, attempt.versionId).spec.module);
  return { module, group, recipe: { ...recipe, seed: secretSeed(site, `${attempt.id}/${round}/${name}`) } };
}

const MOST_SEEDS = 20;

/** A generator may break a limit on only some seeds, which no earlier check need show. The next seed then stands in. */
export async function generateFrom(site: Site, { module, recipe, group }: InputOrigin): Promise<TestFiles> {
  for (let skipped = 0; ; skipped++) {
    try {
      return await site.pool.generate(module, { ...recipe, seed: recipe.seed + skipped }, group);
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "invalid") || skipped + 1 === MOST_SEEDS) throw error;
    }
  }
}

/** The attempt may have moved on, so the recipe is that of the version that the answer was sent to. */
export function generatedFor(site: Site, { id, attemptId }: Sent, sent: Answer): GeneratedFiles[] {
  if (sent.handout) return [];
  const versionId = latestResult(site.db, id)?.versionId ?? judgedVersionId(site.db, id);
  const dealt =
    versionId && dealInputs(fetchVersion(site, versionId).spec).find(({ name }) => name === sent.name);
  const originIn = (round: number): InputOrigin | undefined =>
    attemptId && dealt && "recipe" in dealt
      ? originOf(site, { id: attemptId, versionId }, { ...dealt, round })
      : undefined;
  const { input, answer, formerAnswer, round } = sent;
  return [
    { origin: originIn(round), input, answer },
    ...(formerAnswer ? [{ origin: originIn(round - 1), answer: formerAnswer }] : []),
  ];
}

export function digestsOf({ input, answer }: GeneratedFiles): Digest[] {
  return input ? [input, answer] : [answer];
}

/**
 * Makes a submission's personal inputs and their answers again, or only those called `name`, if they were
 * collected. Call it before reading them: they then stay for days.
 */
export async function restoreInputs(site: Site, submission: Sent, name?: string): Promise<void> {
  const has = (digest?: Digest): boolean => !digest || site.blobs.has(digest);
  for (const sent of answersOf(submission.work)) {
    if (name !== undefined && sent.name !== name) continue;
    if ([sent.input, sent.answer, sent.formerAnswer].every(has)) continue;
    for (const files of generatedFor(site, submission, sent)) {
      if (digestsOf(files).every(has)) continue;
      const { origin } = files;
      if (origin) await generateFrom(site, origin);
      // A file is named by its hash, so one that is there now is the same byte for byte.
      if (!digestsOf(files).every(has))
        throw new Refusal("unavailable", "tidy.inputLost", { name: sent.name });
    }
  }
}
