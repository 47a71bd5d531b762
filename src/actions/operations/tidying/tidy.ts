import { join } from "node:path";
import { DATABASE_FILE } from "../../../resources/data-folder.js";
import { type Actor, demand } from "../../../rules/accounts/access.js";
import { FAILURES_KEPT_MS } from "../../../rules/accounts/sign-in-wait.js";
import { KEPT_MS, type TidyOutcome } from "../../../rules/operations/tidying.js";
import { deleteActivationsExpiredBy } from "../../../store/accounts/activations.js";
import { deleteExpiredSessions } from "../../../store/accounts/sessions.js";
import { deleteFailuresBefore } from "../../../store/accounts/sign-in-failures.js";
import { shrinkLog } from "../../../store/operations/write-ahead-log.js";
import { readSetting, writeSetting } from "../../../store/settings.js";
import { markProposedTests } from "../../problems/tests/tasks.js";
import type { Site } from "../../site.js";
import { memosAmong, removeDrafts, removeStaging, tidyUserCache } from "./leftovers.js";
import { Needs } from "./needed.js";
import { Round, type RoundOptions } from "./round.js";

interface TidyOptions extends RoundOptions {
  /** Tidied too, if given. */
  readonly userCache?: string;
}

const LAST_RUN = "tidying.last";

export function lastOutcome(site: Site): TidyOutcome | undefined {
  const stored = readSetting(site.db, LAST_RUN);
  return stored ? JSON.parse(stored) : undefined;
}

async function removeFiles(site: Site, round: Round): Promise<void> {
  const { folder } = site.blobs;
  await removeDrafts(round, folder);
  await removeStaging(round, site);
  const needs = new Needs(site, round);
  await needs.find();
  markProposedTests(site);
  await round.sweep(folder, KEPT_MS.files, (digest) => {
    if (needs.needed.mayHave(digest)) return undefined;
    return needs.personal.mayHave(digest) ? "inputs" : "unreferenced";
  });
  for (const memo of [site.imports.places.cacheFolder, ...memosAmong(folder)])
    await round.sweep(memo, KEPT_MS.cache, (name) => (needs.needed.mayHave(name) ? undefined : "cache"));
}

/** Removes what is no longer needed. Servers, commands and other runs may use the folder meanwhile. */
export async function tidy(site: Site, actor: Actor, options: TidyOptions = {}): Promise<TidyOutcome> {
  demand(actor, "admin");
  const { db } = site;
  const startedAt = site.now();
  const round = new Round(options);
  // Files first: on a full disk, the database cannot be written until they are gone.
  await removeFiles(site, round);
  if (options.userCache) await tidyUserCache(round, options.userCache);

  const { dryRun, kinds } = round;
  const total = (unit: "files" | "bytes"): number =>
    Object.values(kinds).reduce((sum, amount) => sum + amount[unit], 0);
  const outcome = {
    startedAt,
    finishedAt: site.now(),
    dryRun,
    files: total("files"),
    bytes: total("bytes"),
    kinds,
  };
  if (dryRun) return outcome;
  db.transaction(() => {
    deleteExpiredSessions(db, startedAt);
    deleteFailuresBefore(db, startedAt - FAILURES_KEPT_MS);
    deleteActivationsExpiredBy(db, startedAt - KEPT_MS.activations);
    writeSetting(db, LAST_RUN, JSON.stringify(outcome));
  });
  shrinkLog(join(site.dataFolder, DATABASE_FILE));
  return outcome;
}
