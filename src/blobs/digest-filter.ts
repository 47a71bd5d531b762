import { randomInt } from "node:crypto";
import type { Digest } from "../rules/problems/problem.js";

const BITS = 2 ** 26;
const PROBES = 4;
/** Hexadecimal digits in each probe. */
const DIGITS = 7;

/**
 * Millions of digests in 8 MiB: a Bloom filter, for which a digest is its own hash. It never forgets one. It
 * claims under one in a thousand of the others when it holds three million, and the next filter errs on others.
 */
export class DigestFilter {
  readonly #bytes = new Uint8Array(BITS / 8);
  readonly #offset = randomInt(64 - PROBES * DIGITS + 1);

  add(digest: Digest): void {
    for (const bit of this.#bitsOf(digest)) this.#bytes[bit >> 3] = this.#byteWith(bit) | (1 << (bit & 7));
  }

  mayHave(digest: Digest): boolean {
    return this.#bitsOf(digest).every((bit) => this.#byteWith(bit) & (1 << (bit & 7)));
  }

  #byteWith(bit: number): number {
    return this.#bytes[bit >> 3] ?? 0;
  }

  #bitsOf(digest: Digest): number[] {
    const bits = [];
    for (let at = this.#offset; bits.length < PROBES; at += DIGITS)
      bits.push(Number.parseInt(digest.slice(at, at + DIGITS), 16) % BITS);
    return bits;
  }
}
