import { createHash, hash, subtle } from "node:crypto";
import { existsSync, mkdirSync, rmSync, statSync } from "node:fs";
import { open, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { markUsed } from "../files/last-use.js";
import { ownedName } from "../files/owned-names.js";
import { MINUTE_MS } from "../rules/durations.js";
import type { Digest } from "../rules/problems/problem.js";

export const DRAFT_ENDING = ".draft";
/** Whoever wrote a file this long ago has flushed its name, or the system has. */
const SETTLED_MS = MINUTE_MS;
const SHORT_BYTES = 64 * 1024;

/** Of a file, its contents; of a folder, its names. */
export async function flushToDisk(path: string): Promise<void> {
  const handle = await open(path);
  await handle.sync().finally(() => handle.close());
}

export function digestOf(content: Uint8Array | string): Digest {
  return hash("sha256", content);
}

/** Hands the chunks to `consume`, which must read them all, and gives their SHA-256. */
export async function hashedThrough(
  chunks: AsyncIterable<Buffer>,
  consume: (chunks: AsyncIterable<Buffer>) => Promise<unknown>,
): Promise<Digest> {
  const hashing = createHash("sha256");
  async function* hashed(): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      hashing.update(chunk);
      yield chunk;
    }
  }
  await consume(hashed());
  return hashing.digest("hex");
}

/** Files named by their SHA-256. They never change, so any thread or process may share the folder. */
export class Blobs {
  /** Folders whose own names are known to be on the disk. */
  readonly #lasting = new Set<string>();

  /** Files are written to `folder`, and also read from the folders `behind` it. */
  constructor(
    readonly folder: string,
    readonly behind: readonly string[] = [],
  ) {}

  path(digest: Digest): string {
    const within = (folder: string): string => join(folder, digest.slice(0, 2), digest);
    return this.behind.map(within).find((path) => existsSync(path)) ?? within(this.folder);
  }

  /** Asking counts as use: a file that is there will not be collected for days. */
  has(digest: Digest): boolean {
    return markUsed(this.path(digest));
  }

  async put(content: Uint8Array | string): Promise<Digest> {
    const bytes = typeof content === "string" ? Buffer.from(content) : content;
    // WebCrypto hashes off the event loop, which a program's source is too short to be worth.
    const digest =
      bytes.length <= SHORT_BYTES
        ? digestOf(bytes)
        : Buffer.from(await subtle.digest("SHA-256", bytes)).toString("hex");
    if (!this.has(digest)) await this.writeWhole((write) => write(bytes).then(() => digest));
    else if (Date.now() - statSync(this.path(digest)).ctimeMs < SETTLED_MS) await this.flushName(digest);
    return digest;
  }

  /** Stores what is too large to hold, hashing it on the way. */
  async putStream(chunks: AsyncIterable<Buffer>): Promise<{ digest: Digest; bytes: number }> {
    const digest = await this.writeWhole((write) => hashedThrough(chunks, write));
    return { digest, bytes: statSync(this.path(digest)).size };
  }

  /** Readers see all of the file or none, even after a crash. Once this returns, a power cut does not lose it. */
  private async writeWhole(
    fill: (write: (content: Uint8Array | AsyncIterable<Buffer>) => Promise<void>) => Promise<Digest>,
  ): Promise<Digest> {
    mkdirSync(this.folder, { recursive: true });
    const draft = join(this.folder, ownedName() + DRAFT_ENDING);
    try {
      const digest = await fill((content) => writeFile(draft, content, { flush: true }));
      if (!this.has(digest)) {
        mkdirSync(dirname(this.path(digest)), { recursive: true });
        await rename(draft, this.path(digest));
      }
      await this.flushName(digest);
      return digest;
    } finally {
      if (existsSync(draft)) await rm(draft, { force: true });
    }
  }

  private async flushName(digest: Digest): Promise<void> {
    // What lies in front of a store is thrown away, or flushed as it moves in.
    if (this.behind.length > 0) return;
    const shard = dirname(this.path(digest));
    const unsure = [shard, this.folder].filter((folder) => !this.#lasting.has(folder));
    await Promise.all([shard, ...unsure.map(dirname)].map(flushToDisk));
    for (const folder of unsure) this.#lasting.add(folder);
  }

  /** At once, so that nothing in this process can come to refer to it meanwhile. */
  remove(digest: Digest): void {
    rmSync(this.path(digest), { force: true });
  }

  read(digest: Digest): Promise<Buffer> {
    return readFile(this.path(digest));
  }

  readEach(named: readonly [name: string, digest: Digest][]): Promise<[name: string, bytes: Buffer][]> {
    return Promise.all(named.map(async ([name, digest]) => [name, await this.read(digest)]));
  }

  /** The first `limit` bytes as text, for showing on a page. */
  async preview(digest: Digest, limit: number): Promise<Preview> {
    const file = await open(this.path(digest));
    try {
      const { size } = await file.stat();
      const { buffer } = await file.read(Buffer.alloc(Math.min(size, limit)));
      return { text: buffer.toString(), bytes: size, cut: size > limit };
    } finally {
      await file.close();
    }
  }
}

export interface Preview {
  readonly text: string;
  readonly bytes: number;
  readonly cut: boolean;
}
