import { gzipSync } from "node:zlib";
import type { Response } from "express";
import { LRUCache } from "lru-cache";

const MOST_CHARACTERS = 6_000_000;

/** HTML that many are sent, encoded and compressed only once. */
export class SharedHtml {
  #plain?: Buffer;
  #gzipped?: Buffer;

  constructor(readonly text: string) {}

  send(response: Response): void {
    this.#plain ??= Buffer.from(this.text);
    response.type("html").vary("Accept-Encoding");
    if (response.req.acceptsEncodings("gzip") !== "gzip") return void response.send(this.#plain);
    this.#gzipped ??= gzipSync(this.#plain);
    response.set("Content-Encoding", "gzip").send(this.#gzipped);
  }
}

const kept = new LRUCache<string, SharedHtml>({
  maxSize: MOST_CHARACTERS,
  sizeCalculation: ({ text }, key): number => text.length + key.length,
});

/** `inputs` must hold everything that the HTML depends on. */
export function keptHtml(inputs: readonly unknown[], make: () => string): SharedHtml {
  const key = JSON.stringify(inputs);
  let html = kept.get(key);
  if (!html) {
    html = new SharedHtml(make());
    kept.set(key, html);
  }
  return html;
}
