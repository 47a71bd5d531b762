import { gzipSync } from "node:zlib";
import type { Response } from "express";

/** A body that many are sent, so it is encoded and compressed only once. */
export class Prepared {
  readonly bytes: Buffer;
  #gzipped?: Buffer;

  constructor(
    readonly type: "json" | "html",
    body: string | Buffer,
  ) {
    this.bytes = typeof body === "string" ? Buffer.from(body) : body;
  }

  /** A copy for one reader. */
  withEnding(before: string, after: string): Prepared {
    const start = this.bytes.subarray(0, this.bytes.length - Buffer.byteLength(before));
    return new Prepared(this.type, Buffer.concat([start, Buffer.from(after)]));
  }

  send(response: Response): void {
    response.type(this.type).vary("Accept-Encoding");
    if (!response.req.acceptsEncodings("gzip")) return void response.send(this.bytes);
    this.#gzipped ??= gzipSync(this.bytes, { level: 1 });
    response.set("Content-Encoding", "gzip").send(this.#gzipped);
  }
}
