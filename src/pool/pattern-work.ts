// What a pattern does in the pool's threads. It is data, so it needs no sandbox.

import { LRUCache } from "lru-cache";
import type { Blobs } from "../blobs/blobs.js";
import type { Proposals } from "../judge/panel.js";
import { type AnyPattern, inputsOfAny, readAnyPattern } from "../patterns/any.js";
import { callFamiliarityOf } from "../patterns/calls/inputs.js";
import { drawInput } from "../patterns/draw/draw.js";
import { familiarityOf } from "../patterns/familiar.js";
import { parseInput } from "../patterns/input/parse.js";
import type { PatternInputs } from "../patterns/inputs.js";
import type { InputPattern, SizeRange } from "../rules/problems/jury.js";
import type { Digest, ModuleInfo, Recipe } from "../rules/problems/problem.js";
import { Refusal } from "../rules/refusal.js";

const MOST_KEPT = 32;

export class PatternWork {
  readonly #inputs: PatternInputs;
  #familiar?: { readonly key: string; readonly test: (input: Uint8Array) => boolean };

  constructor(
    private readonly pattern: AnyPattern,
    samples: string[],
    private readonly blobs: Blobs,
  ) {
    this.#inputs = inputsOfAny(pattern, samples);
  }

  describe(): Pick<ModuleInfo, "size" | "generators"> {
    const { size, generators } = this.#inputs;
    return { size, generators: generators.map(({ name, about }) => ({ name, about })) };
  }

  /** Beside generators that are programs, the recipes' sizes are on their `scale`. */
  generate(recipes: readonly Recipe[], group?: string, scale?: SizeRange): string[] {
    const { min, max } = this.#inputs.size;
    const own = (size: number): number =>
      scale ? (size >= scale.max ? max : Math.min(max, min + size - scale.min)) : size;
    return recipes.map((recipe) => this.#inputs.generate({ ...recipe, size: own(recipe.size) }, group));
  }

  tidy(input: Uint8Array, group?: string): string {
    return this.#inputs.tidy(input, group);
  }

  cases(input: Uint8Array): readonly string[] {
    return this.#inputs.cases(input);
  }

  survey(input: Uint8Array, group?: string): unknown {
    return this.#inputs.survey(input, group);
  }

  draw(input: Uint8Array): unknown {
    const { pattern } = this;
    return "forms" in pattern ? undefined : drawInput(pattern, parseInput(pattern, input));
  }

  smaller(input: Uint8Array, from: number, count: number): Proposals {
    return this.#inputs.smaller(input, from, count);
  }

  sizeOf(input: Uint8Array): number {
    return this.#inputs.sizeOf(input);
  }

  mutants(parents: readonly string[], firstSeed: number): (string | undefined)[] {
    return parents.map((parent, index) => {
      try {
        return this.#inputs.mutate(Buffer.from(parent), firstSeed + index);
      } catch (error) {
        // What an author's generator makes need not fit a learned pattern.
        if (error instanceof Refusal) return undefined;
        throw error;
      }
    });
  }

  async isFamiliar(input: Uint8Array, tests: readonly Digest[]): Promise<boolean> {
    const key = tests.join();
    if (this.#familiar?.key !== key) {
      const inputs = await Promise.all(tests.map((test) => this.blobs.read(test)));
      const { pattern } = this;
      const test = "forms" in pattern ? callFamiliarityOf(pattern, inputs) : familiarityOf(pattern, inputs);
      this.#familiar = { key, test };
    }
    return this.#familiar.test(input);
  }
}

/** Each thread has its own, as it has its own imported modules. */
const opened = new LRUCache<string, PatternWork>({ max: MOST_KEPT });

export async function openPattern({ text, samples = [] }: InputPattern, blobs: Blobs): Promise<PatternWork> {
  const key = JSON.stringify([text, samples]);
  const known = opened.get(key);
  if (known) return known;
  const texts = await Promise.all(samples.map(async (sample) => String(await blobs.read(sample))));
  const work = new PatternWork(readAnyPattern(text), texts, blobs);
  opened.set(key, work);
  return work;
}
