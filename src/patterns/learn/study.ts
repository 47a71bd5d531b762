import type { Pattern, Values } from "../model.js";
import { conclude } from "./conclude.js";
import { cellWatches } from "./facts/cells.js";
import { capsFor, type Watch, watchesFor } from "./facts/checks.js";
import { measuresOf, type Reading } from "./facts/measures.js";
import { guessRules } from "./facts/rules.js";
import { Survey } from "./facts/survey.js";
import { dependenceOf } from "./facts/ties.js";
import { Trials } from "./facts/trials.js";
import type { Facts } from "./facts/types.js";
import { type Variable, variablesOf } from "./statement/limits.js";
import { matchVariables } from "./statement/match.js";

/** One input, however many tests have it. */
export interface Input {
  readonly bytes: Buffer;
  readonly sample: boolean;
  readonly groups: readonly string[];
}

/** Rules are guessed from so many bytes of the smallest tests. Larger ones are tried against them, and dropped at once. */
const KEPT_BYTES = 1_500_000;

/** Finds the bounds and rules for a draft. It is given the tests one by one, the smallest first. */
export class Study {
  readonly #survey: Survey;
  readonly #variables: readonly Variable[];
  #kept: Reading[] = [];
  #bytes = 0;
  #trials: Trials | undefined;
  #watches: readonly Watch[] = [];

  constructor(
    draft: Pattern,
    tests: number,
    private readonly statement: string,
  ) {
    this.#survey = new Survey(draft, tests);
    this.#variables = variablesOf(statement);
  }

  add({ bytes, sample, groups }: Input, values: Values): void {
    const reading = { values, measures: measuresOf(this.#survey.outline, values), sample, groups };
    this.#survey.observe(reading);
    this.#bytes += bytes.length;
    if (this.#trials) {
      this.#trials.observe(reading);
      for (const watch of this.#watches) watch.observe(reading);
      return;
    }
    this.#kept.push(reading);
    if (this.#bytes > KEPT_BYTES) this.#guess();
  }

  pattern(groups: readonly string[]): Pattern {
    const trials = this.#trials ?? this.#guess();
    const watched = this.#watches.flatMap((watch) => watch.verdict() ?? []);
    return conclude(this.#facts(), trials, watched, groups);
  }

  #facts(): Facts {
    const survey = this.#survey;
    const stated = matchVariables(survey.columns, (name) => survey.tally(name), this.#variables);
    const { ties, sizes } = dependenceOf(survey, stated);
    return { survey, stated, ties, sizes, statement: this.statement };
  }

  #guess(): Trials {
    const facts = this.#facts();
    const trials = new Trials(this.#survey.draft, guessRules(facts));
    const [watches, caps] = [[...watchesFor(facts), ...cellWatches(facts)], capsFor(facts)];
    for (const reading of this.#kept) {
      trials.observe(reading);
      for (const watch of [...watches, ...caps]) watch.observe(reading);
    }
    // A cap shows only in the largest tests.
    this.#watches = [...watches.filter((watch) => watch.verdict()), ...caps];
    this.#kept = [];
    this.#trials = trials;
    return trials;
  }
}
