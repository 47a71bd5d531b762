import { LIMITS } from "../limits.js";
import { Refusal } from "../refusal.js";

const RANGE_SIGN = / ?(?:[\p{Pd}−~]+|\.{2,3}|to|到|至) ?/giu;
const SEED_OR_RANGE = /^(\d{1,15})(?:-(\d{1,15}))?$/;

/** Reads seeds as people type them, such as "1-5, 9", each once and in the order given. */
export function parseSeeds(text: string): number[] {
  const parts = text
    .normalize("NFKC")
    .replace(/\s+/g, " ")
    .replace(RANGE_SIGN, "-")
    .split(/[ ,;、]/);
  const seeds = new Set<number>();
  for (const part of parts.filter(Boolean)) {
    const [, first, last = first] = SEED_OR_RANGE.exec(part) ?? [];
    if (first === undefined || Number(first) > Number(last)) {
      throw new Refusal("invalid", "tests.error.badSeeds", { part: part.slice(0, 40) });
    }
    for (let seed = Number(first); seed <= Number(last); seed++) {
      if (seeds.add(seed).size > LIMITS.generatedPerRequest) {
        throw new Refusal("invalid", "tests.error.tooManySeeds", { limit: LIMITS.generatedPerRequest });
      }
    }
  }
  if (seeds.size === 0) throw new Refusal("invalid", "tests.error.noSeeds");
  return [...seeds];
}
