import { statSync } from "node:fs";
import { Readable } from "node:stream";
import { LRUCache } from "lru-cache";
import type { Blobs } from "../blobs/blobs.js";
import { hashedFiles, removeIfDisused } from "../blobs/disuse.js";
import type { Digest, ProblemSpec } from "../rules/problems/problem.js";
import { Refusal } from "../rules/refusal.js";
import { JudgeLost } from "./beats.js";
import type { Welcome, WorkerOrder } from "./protocol.js";

const FETCHES_AT_ONCE = 8;
const ANSWER_MS = 10_000;
const DOWNLOAD_MS = 600_000;

export function digestsIn(value: unknown): Digest[] {
  return JSON.stringify(value).match(/(?<=")[0-9a-f]{64}(?=")/g) ?? [];
}

function lost(cause: unknown): never {
  throw new JudgeLost("The server does not answer", { cause });
}

/** What a worker gets from the server, over HTTP. */
export class Supplies {
  readonly #specs = new LRUCache<Digest, ProblemSpec>({ max: 32 });
  readonly #fetching = new Map<Digest, Promise<void>>();
  #grown = true;

  constructor(
    private readonly server: string,
    private readonly token: string,
    private readonly blobs: Blobs,
  ) {}

  /** Undefined if the server has no such thing. */
  async #get(path: string, withinMs = ANSWER_MS): Promise<Response | undefined> {
    const response = await fetch(`${this.server.replace(/\/+$/, "")}/api/v1/worker${path}`, {
      headers: { Authorization: `Bearer ${this.token}` },
      signal: AbortSignal.timeout(withinMs),
    }).catch(lost);
    if (response.ok) return response;
    await response.body?.cancel();
    if (response.status === 404) return undefined;
    if ([401, 403].includes(response.status)) throw new Refusal("forbidden", "worker.badToken");
    if (response.status === 409) throw new Refusal("conflict", "worker.noRedis");
    return lost(`HTTP ${response.status}`);
  }

  async #json<Value>(path: string): Promise<Value> {
    return ((await this.#get(path)) ?? lost("The job has moved on")).json().catch(lost) as Promise<Value>;
  }

  async welcome(): Promise<Welcome> {
    const welcome = (await (await this.#get(""))?.json().catch(() => undefined)) as Welcome | undefined;
    if (!welcome?.prefix) throw new Refusal("not_found", "worker.notAssay");
    return welcome;
  }

  /** Settles once every file that the job names is here. */
  async gather(ticket: string): Promise<{ task: WorkerOrder; spec: ProblemSpec }> {
    const task = await this.#json<WorkerOrder>(`/tasks/${ticket}`);
    const spec = this.#specs.get(task.specDigest) ?? (await this.#json<ProblemSpec>(`/tasks/${ticket}/spec`));
    this.#specs.set(task.specDigest, spec);
    const wanted = new Set(digestsIn([{ ...task, specDigest: undefined }, spec])).values();
    const fetchRest = async (): Promise<void> => {
      for (const digest of wanted) if (!this.blobs.has(digest)) await this.#fetchOnce(digest);
    };
    await Promise.all(Array.from({ length: FETCHES_AT_ONCE }, fetchRest));
    return { task, spec };
  }

  #fetchOnce(digest: Digest): Promise<void> {
    const fetching =
      this.#fetching.get(digest) ?? this.#fetch(digest).finally(() => this.#fetching.delete(digest));
    this.#fetching.set(digest, fetching);
    return fetching;
  }

  async #fetch(digest: Digest): Promise<void> {
    const body = (await this.#get(`/files/${digest}`, DOWNLOAD_MS))?.body;
    // Not every digest names a file. If this one is needed, judging fails for want of it.
    if (!body) return;
    const stored = await this.blobs.putStream(Readable.from(body)).catch(lost);
    this.#grown = true;
    if (stored.digest !== digest) throw new Error(`The server's file ${digest} is damaged`);
  }

  /** Removes the least recently used files beyond `mostBytes`, but none that was used after `cutoff`. */
  async trim(mostBytes: number, cutoff: number): Promise<void> {
    if (!this.#grown) return;
    this.#grown = false;
    const files = [];
    for await (const { path } of hashedFiles(this.blobs.folder)) {
      const found = statSync(path, { throwIfNoEntry: false });
      if (found) files.push({ path, size: found.size, usedAt: found.mtimeMs });
    }
    let bytes = 0;
    for (const { path, size } of files.sort((a, b) => b.usedAt - a.usedAt)) {
      bytes += size;
      if (bytes > mostBytes && !removeIfDisused(path, cutoff)) this.#grown = true;
    }
  }
}
