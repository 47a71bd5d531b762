import { isDeepStrictEqual } from "node:util";
import { holds } from "../../constraints.js";
import { homeOf } from "../../groups.js";
import type { Constraint, Loop, Pattern, Rule, RuleName } from "../../model.js";
import { outlineOf } from "../../outline.js";
import { type Scope, scopesIn, valueAt } from "../../values.js";
import type { Reading } from "./measures.js";
import type { Guess } from "./rules.js";

/** A constraint with the repeats within which it stands. */
export interface Placed {
  readonly constraint: Constraint;
  readonly loops: readonly Loop[];
}

const OF_FOREST: readonly RuleName[] = ["no loops", "no repeats", "distinct", "bipartite", "acyclic"];
const OF_TREE: readonly RuleName[] = ["forest", "connected", ...OF_FOREST];
const IMPLIES: Partial<Record<RuleName, readonly RuleName[]>> = {
  "rooted tree": ["rooted tree", "tree", ...OF_TREE],
  tree: OF_TREE,
  forest: OF_FOREST,
  "strongly connected": ["connected"],
  acyclic: ["no loops"],
  bipartite: ["no loops"],
  "no repeats": ["distinct"],
  disjoint: ["distinct", "no clashes"],
  "no clashes": ["distinct"],
  "all first letters": ["first letters"],
  permutation: ["distinct"],
  increasing: ["sorted", "distinct"],
  decreasing: ["reverse sorted", "distinct"],
  "all equal": ["sorted", "reverse sorted"],
  distinct: ["distinct"],
};
/** The rules that often set a group of tests apart. */
const OF_GROUPS: readonly RuleName[] = ["all equal", "sorted", "permutation", "tree"];
/** The key under which all tests count as one group. */
const ALL = undefined;
const WEIGHED_SCOPES = 200;

function implies(strong: Guess, weak: Guess): boolean {
  const [one, other] = [strong.rule, weak.rule];
  if (
    strong === weak ||
    !IMPLIES[one.rule]?.includes(other.rule) ||
    strong.loops.length !== weak.loops.length
  )
    return false;
  if (one.rule === other.rule && one.names.length === other.names.length) return false;
  if (other.rule === "first letters" && !isDeepStrictEqual(one.on, other.on)) return false;
  const mayHaveMore =
    ["distinct", "no clashes"].includes(other.rule) || one.names.length === other.names.length;
  if (other.rule === "distinct" && other.names.length === 1 && one.names.length === 2)
    return one.rule === "disjoint"
      ? one.names.includes(other.names[0]!)
      : one.rule === "rooted tree" && one.names[1] === other.names[0];
  return mayHaveMore && one.names.every((name) => other.names.includes(name));
}

/** Tries guessed rules on each test, for the whole problem and for each group. */
export class Trials {
  /** The evidence so far, or NaN once a test has broken the rule. */
  readonly #weights = new Map<Guess, Map<string | undefined, number>>();

  constructor(
    private readonly draft: Pattern,
    guesses: readonly Guess[],
  ) {
    for (const guess of guesses) this.#weights.set(guess, new Map());
  }

  #suitsGroups({ rule, loops }: Guess): boolean {
    return OF_GROUPS.includes(rule.rule) && isDeepStrictEqual(homeOf(rule, outlineOf(this.draft)), loops);
  }

  observe({ values, groups }: Reading): void {
    const held: Guess[] = [];
    const scopes = new Map<Loop | undefined, Scope[]>();
    for (const [guess, weights] of this.#weights) {
      const { rule, loops, weigh } = guess;
      const keys = [ALL, ...(this.#suitsGroups(guess) ? groups : [])].filter(
        (key) => !Number.isNaN(weights.get(key)),
      );
      if (keys.length === 0) continue;
      if (!scopes.has(loops.at(-1))) scopes.set(loops.at(-1), scopesIn(this.draft, values, loops));
      const places = scopes.get(loops.at(-1))!;
      let weight = Number.NaN;
      if (held.some((strong) => implies(strong, guess)) || places.every((scope) => holds(rule, scope))) {
        held.push(guess);
        weight = 0;
        if (keys.some((key) => (weights.get(key) ?? 0) < 1))
          for (const { at } of places.slice(0, WEIGHED_SCOPES))
            weight += weigh(rule.names.map((name) => valueAt(values, name, at))) || 0;
      }
      for (const key of keys) weights.set(key, (weights.get(key) ?? 0) + weight);
    }
  }

  #believed(group: string | undefined): Guess[] {
    return [...this.#weights].filter(([, weights]) => weights.get(group)! >= 1).map(([guess]) => guess);
  }

  /** The rules that hold everywhere, less those that others imply. */
  get rules(): (Placed & { readonly constraint: Rule })[] {
    const all = this.#believed(ALL);
    return all
      .filter((guess) => !all.some((strong) => implies(strong, guess)))
      .map(({ rule, loops }) => ({ constraint: rule, loops }));
  }

  /** The further rules of one group. */
  rulesOf(group: string): Rule[] {
    const all = this.#believed(group);
    const isNews = (guess: Guess): boolean => Number.isNaN(this.#weights.get(guess)!.get(ALL));
    return all
      .filter((guess) => isNews(guess) && !all.some((strong) => implies(strong, guess)))
      .map(({ rule }) => rule);
  }
}
