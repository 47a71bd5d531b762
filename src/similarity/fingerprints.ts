import { type Dialect, MOST_TOKENS } from "../rules/courses/similarity.js";
import { linesOf } from "../rules/lines.js";
import { lexerFor } from "./lexers.js";
import { normalised } from "./normalise.js";
import type { SourceToken } from "./tokens.js";

/** The tokens in a passage: about a line. */
export const PASSAGE = 10;

export interface Fingerprints {
  readonly family: string;
  /** Of the passage that starts at each token. All are kept, as homework is too short to take a sample of. */
  readonly hashes: Int32Array;
  /** The line of each token. */
  readonly lines: Int32Array;
  readonly cut: boolean;
}

function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
}

function hashOf(text: string): number {
  let hash = 1;
  for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index));
  return hash;
}

/** A name is hashed as how far back in the passage it was last used: renaming keeps that, and other logic does not. */
function passagesOf(tokens: readonly SourceToken[], family: string): Int32Array {
  const lastUse = new Map<string, number>();
  const words = Int32Array.from(tokens, ({ kind, text }) => (kind === "word" ? hashOf(text) : 0));
  const distances = Int32Array.from(tokens, ({ kind, text }, index) => {
    if (kind === "word") return 0;
    const distance = index - (lastUse.get(text) ?? index);
    lastUse.set(text, index);
    return distance;
  });
  const seed = hashOf(family);
  return new Int32Array(Math.max(0, tokens.length - PASSAGE + 1)).map((_, start) => {
    let hash = seed;
    for (let offset = 0; offset < PASSAGE; offset++) {
      const distance = distances[start + offset] ?? 0;
      hash = mix(hash, (words[start + offset] ?? 0) + (distance <= offset ? distance : 0));
    }
    return hash;
  });
}

function lineNumbersOf(tokens: readonly SourceToken[], source: string): Int32Array {
  const lineAt = new Int32Array(source.length + 1);
  for (let line = 1, start = 0; start <= source.length; line++) {
    const next = source.indexOf("\n", start) + 1 || lineAt.length;
    lineAt.fill(line, start, next);
    start = next;
  }
  return Int32Array.from(tokens, ({ at }) => lineAt[at] ?? 1);
}

export async function fingerprint(text: string, names: Dialect["names"]): Promise<Fingerprints> {
  const source = linesOf(text.replace(/^\uFEFF/, "")).join("\n");
  const { family, lex } = await lexerFor(names);
  const lexed = lex(source);
  const all = normalised(lexed.tokens);
  const tokens = all.slice(0, MOST_TOKENS);
  return {
    family,
    hashes: passagesOf(tokens, family),
    lines: lineNumbersOf(tokens, source),
    cut: lexed.cut || all.length > MOST_TOKENS,
  };
}
