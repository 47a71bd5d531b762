import { gzipSync } from "node:zlib";
import type { Request, Response } from "express";
import { LRUCache } from "lru-cache";

const MOST_CHARACTERS = 8_000_000;

/** A body that many are sent, so it is encoded and compressed only once. */
export class Prepared {
  #plain?: Buffer;
  #gzipped?: Buffer;

  constructor(
    readonly type: "json" | "html",
    readonly text: string,
  ) {}

  send(response: Response): void {
    this.#plain ??= Buffer.from(this.text);
    response.type(this.type).vary("Accept-Encoding");
    if (!response.req.acceptsEncodings("gzip")) return void response.send(this.#plain);
    this.#gzipped ??= gzipSync(this.#plain, { level: 1 });
    response.set("Content-Encoding", "gzip").send(this.#gzipped);
  }
}

export class PreparedBodies {
  readonly #kept = new LRUCache<string, Prepared>({
    maxSize: MOST_CHARACTERS,
    sizeCalculation: ({ text }, key): number => text.length + key.length,
  });

  /** `inputs` must hold everything that the body depends on. */
  get(type: Prepared["type"], inputs: readonly unknown[], make: () => string): Prepared {
    const key = JSON.stringify(inputs);
    const body = this.#kept.get(key) ?? new Prepared(type, make());
    this.#kept.set(key, body);
    return body;
  }
}

export function bodiesOf(request: Request): PreparedBodies {
  return request.app.locals.bodies;
}
