// Random inputs mostly get the same few answers, such as 0 or "impossible". Faults hide near the rare ones.

const LONGEST_PARENT = 600;
const MOST_KINDS = 64;
const KEPT_OF_A_KIND = 6;
const MOST_WORDS = 3;
const TOKENS_READ = 200;

interface Litter {
  /** The latest come last. */
  readonly inputs: string[];
  /** How often this kind was seen or chosen. */
  wear: number;
}

function kindOfNumber(value: number): string {
  const size = Math.abs(value);
  const sign = value < 0 ? "-" : "";
  if (!Number.isInteger(value)) return `${sign}fraction`;
  return (
    sign + (size <= 2 ? size : size < 10 ? "few" : size < 1000 ? "many" : size < 2 ** 31 ? "large" : "huge")
  );
}

/** What sets an answer apart: about how long it is, its words, and the magnitudes of its numbers. */
export function kindOfAnswer(answer: string): string {
  const tokens = answer.trim().split(/\s+/, TOKENS_READ);
  const [numbers, words] = [new Set<string>(), new Set<string>()];
  for (const token of tokens) {
    if (Number.isFinite(Number(token))) numbers.add(kindOfNumber(Number(token)));
    else words.add(/^\p{L}{2,12}\p{P}?$/u.test(token) ? token : "text");
  }
  const parts = [...numbers, ...(words.size > MOST_WORDS ? ["words"] : words)];
  return `${Math.ceil(Math.log2(tokens.length))} ${parts.sort().join(" ")}`;
}

/** Keeps small inputs by the kind of their answer, and offers those of the rarest kinds for mutation. */
export class Nursery {
  readonly #litters = new Map<string, Litter>();
  #turn = 0;

  /** Whether it would take this input as the first of its kind. */
  wants(input: string, kind: string): boolean {
    return input.length <= LONGEST_PARENT && !this.#litters.has(kind) && this.#litters.size < MOST_KINDS;
  }

  add(input: string, kind: string): void {
    if (this.wants(input, kind)) this.#litters.set(kind, { inputs: [], wear: 0 });
    const litter = this.#litters.get(kind);
    if (!litter || input.length > LONGEST_PARENT) return;
    litter.wear++;
    // The first stays, so that a line of mutants cannot drift away for good.
    if (litter.inputs.push(input) > KEPT_OF_A_KIND) litter.inputs.splice(1, 1);
  }

  parents(count: number): string[] {
    const litters = [...this.#litters.values()];
    return Array.from({ length: litters.length && count }, () => {
      const rarest = litters.reduce((least, other) => (other.wear < least.wear ? other : least));
      rarest.wear++;
      return rarest.inputs[this.#turn++ % rarest.inputs.length] ?? "";
    });
  }
}
