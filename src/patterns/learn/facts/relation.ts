import type { Numeric, Value } from "../../model.js";
import { extentOf, type Quantity, type Reading } from "./measures.js";

type Sample = readonly [low: number, high: number, other: number];

const SAMPLES_KEPT = 160;

/** How one quantity compares with another, which lies within the same loops or fewer. */
export class Relation {
  /** Whether the subject was ever below the other, or above it. */
  below = false;
  above = false;
  /** At how many places they were compared, and at how many an end of the subject was equal, or 1 less. */
  places = 0;
  touches = 0;
  grazes = 0;
  /** At how many the subject came within half of the other. */
  nears = 0;
  /** In some place the subject had many values, so `touches` may miss an equal one. */
  #isSpread = false;
  #room = 0;
  readonly #samples = new Map<string, Sample>();

  constructor(
    readonly subject: Quantity,
    readonly other: Quantity,
  ) {}

  get isEqual(): boolean {
    return !this.below && !this.above && this.places > 0;
  }

  get differs(): boolean {
    return this.touches === 0 && !this.#isSpread;
  }

  /** No rule is left that could hold. */
  get isDead(): boolean {
    return this.below && this.above && !this.differs;
  }

  /** How many different comparisons were seen, up to a limit. */
  get variety(): number {
    return this.#samples.size;
  }

  observe(reading: Reading, tests: number): void {
    if (this.isDead) return;
    this.#room = Math.min(SAMPLES_KEPT - this.#samples.size, Math.ceil(SAMPLES_KEPT / Math.min(tests, 40)));
    this.#walk(this.subject.of(reading), this.other.of(reading));
  }

  #walk(subject: Value, other: Value): void {
    if (subject === null || other === null) return;
    if (Array.isArray(other)) {
      for (let at = 0; at < other.length && !this.isDead; at++)
        this.#walk(Array.isArray(subject) ? (subject[at] ?? null) : subject, other[at]!);
    } else if (Array.isArray(subject)) {
      const [low, high] = extentOf(subject);
      this.#isSpread = true;
      if (low <= high) this.#compare(low, high, other as Numeric);
    } else this.#compare(subject as Numeric, subject as Numeric, other as Numeric);
  }

  #compare(low: Numeric, high: Numeric, other: Numeric): void {
    this.places++;
    if (!(low >= other)) this.below = true;
    if (!(high <= other)) this.above = true;
    if (high === other || low === other || Number.isNaN(low) || Number.isNaN(other)) this.touches++;
    const ratio = Number(high) / Number(other);
    if (Number(high) + 1 === other) this.grazes++;
    if (ratio >= 0.5) this.nears++;
    if (this.#room-- > 0)
      this.#samples.set(`${low} ${high} ${other}`, [Number(low), Number(high), Number(other)]);
  }

  /** How often `holds` would be true if the two had nothing to do with each other: values of different places are paired. */
  #chance(holds: (low: number, high: number, other: number) => boolean): number {
    const samples = [...this.#samples.values()];
    let held = 0;
    for (const [low, high] of samples) for (const [, , other] of samples) if (holds(low, high, other)) held++;
    return samples.length > 0 ? held / samples.length ** 2 : 1;
  }

  /** The bits of evidence that the subject is always at most the other, or always at least. */
  get evidence(): number {
    if (this.below && this.above) return 0;
    const chance = this.#chance((low, high, other) => (this.above ? low >= other : high <= other));
    return -this.variety * Math.log2(chance);
  }

  /** How many equal pairs chance would have given. */
  get expectedTouches(): number {
    return Math.min(this.places, 4 * this.variety) * this.#chance((low, _high, other) => low === other);
  }
}
