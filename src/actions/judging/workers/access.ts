import { digestOf } from "../../../blobs/blobs.js";
import type { Welcome, WorkerOrder } from "../../../queue/protocol.js";
import { type Actor, demand } from "../../../rules/accounts/access.js";
import { hashOfSecret, newSecret } from "../../../rules/accounts/secrets.js";
import type { ProblemSpec } from "../../../rules/problems/problem.js";
import { Refusal } from "../../../rules/refusal.js";
import type { ApiToken } from "../../../store/accounts/tokens.js";
import {
  deleteWorkerToken,
  insertWorkerToken,
  isWorkerSecret,
  workerTokens,
} from "../../../store/judging/workers.js";
import { accountOfToken, cleanLabel } from "../../accounts/tokens.js";
import type { Site } from "../../site.js";

export function createWorkerToken(site: Site, actor: Actor, label: string): string {
  demand(actor, "admin");
  const token = `assay_worker_${newSecret()}`;
  insertWorkerToken(site.db, cleanLabel(label), hashOfSecret(token), site.now());
  return token;
}

export function listWorkerTokens(site: Site, actor: Actor): ApiToken[] {
  demand(actor, "admin");
  return workerTokens(site.db);
}

export function revokeWorkerToken(site: Site, actor: Actor, id: number): void {
  demand(actor, "admin");
  if (!deleteWorkerToken(site.db, id)) throw new Refusal("not_found", "account.error.noSuchToken", { id });
}

/** Call it before any of the functions below. */
export function admitWorker(site: Site, token: string): Welcome {
  if (!isWorkerSecret(site.db, hashOfSecret(token))) demand(accountOfToken(site, token), "admin");
  const welcome = site.fleet.welcome();
  if (!welcome) throw new Refusal("conflict", "worker.noRedis");
  return welcome;
}

export function assignmentOf(site: Site, ticket: string): { assignment: WorkerOrder; spec: ProblemSpec } {
  const errand = site.fleet.errand(ticket);
  if (!errand) throw new Refusal("not_found", "worker.notFound");
  const { task, spec } = errand;
  const specDigest = site.caches.specDigests.get(spec) ?? digestOf(JSON.stringify(spec));
  site.caches.specDigests.set(spec, specDigest);
  return { assignment: { ...task, specDigest }, spec };
}

export function pathForWorker(site: Site, digest: string): string {
  if (!/^[0-9a-f]{64}$/.test(digest) || !site.blobs.has(digest))
    throw new Refusal("not_found", "worker.notFound");
  return site.blobs.path(digest);
}
