import { LRUCache } from "lru-cache";
import { digestOf } from "../blobs/blobs.js";
import type { Program, Source } from "../languages/types.js";
import type { ProblemSpec } from "../rules/problems/problem.js";
import { storedFormOf } from "./sources.js";

const MOST_KEPT = 64;
const KEPT_MS = 2 * 60_000;

export interface Build {
  readonly spec: ProblemSpec;
  readonly language: string;
  readonly source: Source;
}

/** Holds all that `compilerFor` builds a program from. */
function keyOf({ spec, language, source }: Build): string {
  const { included, requiredFiles, functions, unitTests } = spec;
  return digestOf(
    JSON.stringify([language, storedFormOf(source), included, requiredFiles, functions, unitTests]),
  );
}

/** Keeps a program that has just failed for its explanation, which would otherwise begin by compiling it again. */
export class Handover {
  readonly #kept = new LRUCache<string, Program>({
    max: MOST_KEPT,
    ttl: KEPT_MS,
    ttlAutopurge: true,
    // What cannot be deleted now goes with the sandbox's folder.
    dispose: (program, _, reason): void => void (reason === "delete" || program.discard().catch(() => {})),
  });

  /** It is discarded unless someone takes it soon. */
  leave(build: Build, program: Program): void {
    this.#kept.set(keyOf(build), program);
  }

  /** The taker discards it. */
  take(build: Build): Program | undefined {
    const key = keyOf(build);
    const program = this.#kept.get(key);
    this.#kept.delete(key);
    return program;
  }
}
