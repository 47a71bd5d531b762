import { statSync } from "node:fs";
import type { Blobs } from "../blobs/blobs.js";
import { outputLimitFor } from "../rules/problems/output-limit.js";
import type { Digest, ProblemSpec } from "../rules/problems/problem.js";

/** A worker has only the answers that it has needed. */
export function answerBytes(answer: Digest, blobs: Blobs): number {
  return statSync(blobs.path(answer), { throwIfNoEntry: false })?.size ?? 0;
}

/** The problem with the output limit that this answer needs or, without one, that its longest answer does. */
export function withOutputRoom(spec: ProblemSpec, blobs: Blobs, answer?: Digest): ProblemSpec {
  const answers = answer ? [answer] : spec.tests.map((test) => test.answer);
  const longest = answers.reduce((most, digest) => Math.max(most, answerBytes(digest, blobs)), 0);
  return { ...spec, outputLimitMiB: outputLimitFor(spec, longest) };
}
