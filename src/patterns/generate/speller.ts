import { evaluate } from "../evaluate.js";
import type { RuleName, StringType } from "../model.js";
import type { Column } from "../outline.js";
import { placeOf } from "../rules/letters.js";
import { flatten } from "../values.js";
import { clamp } from "./arithmetic.js";
import type { Blueprint } from "./blueprint.js";
import type { Dice } from "./dice.js";
import type { Draft } from "./draft.js";
import { type PlacedRule, ruleOn } from "./layout.js";
import { ORDERS, type OrderName } from "./orders.js";

const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const BRACKETS = ["()", "[]", "{}", "<>"];
/** A longer string repeats a block of this length. */
const LONGEST_BLOCK = 2 ** 20;
const REMEMBERED = 8;
const SAMPLED = 200;
/** A borrowed string of up to this length may keep it, whatever length was planned. */
const SHORT = 40;
const SMALL_ALPHABET = 5;
/** How many different names an input has. Nought sets no limit. */
const NAME_COUNTS = [0, 0, 0, 0, 0, 2, 3, 4, 6];

export function hasOddSpaces(text: string): boolean {
  return /^ | $| {2}/.test(text);
}

/** Characters of which a check allows only so many. They are put in afterwards. */
export function rationedIn({ demands }: Blueprint, column: Column): string {
  const rationing = [...demands.repairs.values()].filter(
    (quota) => quota.column === column && quota.op[0] !== ">",
  );
  return rationing.map(({ total }) => total.text).join("");
}

/** What the strings of one input have in common, so that one may well occur in another. */
export class Vocabulary {
  readonly recent: string[] = [];
  readonly bags = new Map<string, readonly string[]>();
  readonly #names = new Set<string>();
  #mostNames?: number;

  /** Once an input has its few names, one of them, so that its rows speak of the same things. */
  nameAgain(dice: Dice): string | undefined {
    this.#mostNames ??= dice.pick(NAME_COUNTS);
    const isFull = this.#mostNames > 0 && this.#names.size >= this.#mostNames;
    return isFull || (this.#names.size > 0 && dice.chance(0.3)) ? dice.pick([...this.#names]) : undefined;
  }

  remember(text: string): void {
    if (this.#names.size < (this.#mostNames ?? 0)) this.#names.add(text);
    if (this.recent.push(text) > REMEMBERED) this.recent.shift();
  }
}

/** Makes the strings of one column. */
export class Speller {
  readonly #letters: readonly string[];
  readonly #legal: ReadonlySet<string>;
  readonly #sampled: readonly string[];
  /** Characters, each as often as it is likely. */
  readonly #bag: readonly string[];
  readonly #rules: ReadonlySet<RuleName>;
  readonly #lettering?: PlacedRule;
  readonly #areNames: boolean;
  readonly #order: OrderName;
  readonly #borrowing: number;
  readonly #spacing: number;
  /** Few statements allow spaces at the ends of a line or side by side, so only a sample can show that they may occur. */
  readonly #keepsOddSpaces: boolean;

  constructor(
    column: Column,
    private readonly draft: Draft,
    private readonly vocabulary: Vocabulary,
  ) {
    const { blueprint, dice, style, isWorst } = draft;
    const { kind, alphabet } = column.type as StringType;
    this.#sampled = blueprint.samples.flatMap(
      (sample) => flatten(sample[column.name] ?? null).slice(0, SAMPLED) as string[],
    );
    const shown = [...this.#sampled.join("").slice(0, 10 * SAMPLED)];
    this.#legal = new Set(
      alphabet ?? [...(new Set(shown).size > 1 ? shown : LETTERS), ...(kind === "text" ? " " : "")].sort(),
    );
    const rationed = rationedIn(blueprint, column);
    const visible = [...this.#legal].filter((letter) => /\S/.test(letter));
    const free = visible.filter((letter) => !rationed.includes(letter));
    this.#letters = [free, visible, [...this.#legal]].find(({ length }) => length > 0)!;
    const isOwn = (rule: Blueprint["rules"][number]): boolean =>
      rule.columns[0] === column &&
      (rule.loops.length === column.loops.length || ["balanced", "no leading zero"].includes(rule.rule));
    this.#rules = new Set(blueprint.rules.filter(isOwn).map(({ rule }) => rule));
    this.#lettering = ruleOn(blueprint, column.name, "first letters", "all first letters");
    const key = this.#letters.join("");
    const isGrid = blueprint.grids.includes(column);
    this.#areNames = kind === "word" && column.loops.length > 0 && !isGrid && !isWorst;
    this.#bag =
      vocabulary.bags.get(key) ??
      this.#fill(
        shown.filter((letter) => key.includes(letter)),
        isGrid,
      );
    if (dice.chance(0.85)) vocabulary.bags.set(key, this.#bag);
    this.#order = dice.pick(style.orders);
    this.#borrowing = dice.pick(style.borrowing) * (isGrid ? 0.3 : 1);
    this.#spacing = this.#legal.has(" ") ? (isWorst ? 0.15 : dice.pick([0, 0.15, 0.3, 0.3])) : 0;
    this.#keepsOddSpaces = this.#sampled.some(hasOddSpaces) && dice.chance(0.5);
  }

  /** Of the wanted length, or of another within the bounds if that suits what it borrows. */
  spell(wanted: number, least: number, most: number, isAnyhow: boolean): string {
    const { dice } = this.draft;
    const name = this.#areNames && !isAnyhow ? this.vocabulary.nameAgain(dice) : undefined;
    if (name && this.#rules.size === 0 && [...name].every((letter) => this.#legal.has(letter)))
      return this.copy(name, false, least, most);
    const source = !isAnyhow && dice.chance(this.#borrowing) ? this.#borrowed() : [];
    const keepsLength = source.length > 0 && source.length <= Math.max(wanted, SHORT) && dice.chance(0.7);
    const length = keepsLength ? clamp(source.length, least, most) : wanted;
    if (this.#rules.has("balanced")) return this.#balanced(length);
    if (source.length > 0) return this.#finished(this.#stretched(source, length));
    const bag = isAnyhow ? this.#letters : this.#bag;
    const block = Array.from({ length: Math.min(length, LONGEST_BLOCK) }, () =>
      this.#spacing > 0 && dice.chance(this.#spacing) ? " " : dice.pick(bag),
    );
    const text = this.#finished(isAnyhow || length < 2 ? block : ORDERS[this.#order](block, dice));
    const rest = length % LONGEST_BLOCK;
    return length <= LONGEST_BLOCK
      ? text
      : text.repeat((length - rest) / LONGEST_BLOCK) + this.#finished(block.slice(0, rest));
  }

  /** The text at a legal length, with one character changed, moved, added or dropped if it `changes`. */
  copy(text: string, changes: boolean, least: number, most: number): string {
    if (changes && this.#rules.has("balanced")) return this.#balanced(clamp(text.length, least, most));
    const letters = changes ? this.#changed([...text]) : [...text];
    const length = clamp(letters.length, least, most);
    return !changes && length === letters.length ? text : this.#finished(this.#stretched(letters, length));
  }

  #fill(shown: readonly string[], isGrid: boolean): readonly string[] {
    const { dice, style, isWorst } = this.draft;
    const letters = this.#letters;
    const ground =
      letters.includes(".") && (isWorst || dice.chance(0.6))
        ? "."
        : isWorst
          ? letters[0]!
          : dice.pick(letters);
    if (isWorst) return [...letters, ...Array<string>(isGrid ? 9 * letters.length : 0).fill(ground)];
    if (shown.length > 0 && dice.chance(0.2)) return shown;
    const count = isGrid && dice.chance(0.8) ? letters.length : dice.pick(style.letters);
    if (count >= letters.length) {
      const extra =
        letters.length <= SMALL_ALPHABET || isGrid ? dice.pick([0, 0, 1, 2, 6]) * (letters.length - 1) : 0;
      return [...letters, ...Array<string>(extra).fill(ground)];
    }
    // The ends of a class of characters are where a comparison is off by one.
    const ends = letters.filter(
      (letter, at) => "azAZ09".includes(letter) || at === 0 || at === letters.length - 1,
    );
    const lower = letters.filter((letter) => LETTERS.includes(letter));
    const one = dice.pick(letters);
    const cased = [one.toLowerCase(), one.toUpperCase()].filter((letter) => letters.includes(letter));
    const mixed = dice.shuffled(letters);
    const pool = dice.pick([lower, letters, mixed, dice.shuffled(ends), dice.shuffled(shown), cased]);
    return [...new Set([...pool, ...mixed])].slice(0, count);
  }

  #borrowed(): string[] {
    const { dice } = this.draft;
    const { recent } = this.vocabulary;
    const isSampled = this.#sampled.length > 0 && (recent.length === 0 || dice.chance(0.4));
    if (!isSampled && recent.length === 0) return [];
    const text = dice.pick(isSampled ? this.#sampled : recent).slice(0, LONGEST_BLOCK);
    const letters = [...text].filter((letter) => this.#legal.has(letter));
    const [from, to] = [dice.int(0, letters.length), dice.int(0, letters.length)].sort(
      (one, other) => one - other,
    );
    const kind = dice.int(isSampled ? -3 : 0, 7);
    if (kind <= 1) return letters;
    if (kind === 2)
      return text.includes(" ")
        ? [...dice.shuffled(letters.join("").split(" ")).join(" ")]
        : dice.shuffled(letters);
    if (kind === 3) return letters.reverse();
    if (kind === 4) return this.#changed(letters);
    return letters.slice(kind === 5 ? 0 : from, kind === 6 ? letters.length : to);
  }

  #changed(letters: string[]): string[] {
    const { dice } = this.draft;
    const [at, other] = [
      dice.int(0, Math.max(0, letters.length - 1)),
      dice.int(0, Math.max(0, letters.length - 1)),
    ];
    const kind = letters.length === 0 ? 0 : dice.int(0, 4);
    if (kind === 4) [letters[at], letters[other]] = [letters[other]!, letters[at]!];
    else
      letters.splice(
        at,
        kind === 0 ? 0 : 1,
        ...(kind === 1 ? [] : [dice.pick(dice.chance(0.5) ? this.#bag : this.#letters)]),
      );
    return letters;
  }

  #stretched(source: readonly string[], length: number): string[] {
    const { dice } = this.draft;
    const repeats = source.length > 0 && dice.chance(0.5);
    const start = repeats || length <= source.length ? 0 : dice.int(0, length - source.length);
    return Array.from(
      { length },
      (_, at) => source[repeats ? at % source.length : at - start] ?? dice.pick(this.#bag),
    );
  }

  #finished(given: string[]): string {
    const { dice } = this.draft;
    const has = (...rules: RuleName[]): boolean => rules.some((rule) => this.#rules.has(rule));
    let letters = this.#lettering ? this.#lettered(given, this.#lettering) : given;
    if (this.#legal.has(" ") && !this.#keepsOddSpaces)
      for (const [at, letter] of letters.entries())
        if (letter === " " && (at === 0 || at === letters.length - 1 || letters[at - 1] === " "))
          letters[at] = dice.pick(this.#bag);
    if (this.#rules.size === 0) return letters.join("");
    if (has("distinct", "increasing", "decreasing"))
      letters = [...new Set([...letters, ...dice.shuffled(this.#letters)])].slice(0, letters.length);
    if (has("all equal")) letters.fill(letters[0]!);
    if (has("sorted", "increasing", "reverse sorted", "decreasing")) letters.sort();
    if (has("reverse sorted", "decreasing")) letters.reverse();
    if (has("no leading zero") && letters.length > 1 && letters[0] === "0")
      letters[0] = [dice.pick(this.#bag), ...this.#letters].find((letter) => letter !== "0") ?? "0";
    return letters.join("");
  }

  /** Letters beyond the rule's range give way to those within it. */
  #lettered(given: readonly string[], { rule, on }: PlacedRule): string[] {
    const { dice, scope } = this.draft;
    const [first, last] = [evaluate(on!.min, scope), evaluate(on!.max, scope)];
    const allowed = this.#letters.filter((letter) => placeOf(letter) >= first && placeOf(letter) <= last);
    const letters = given.map((letter) =>
      allowed.includes(letter) ? letter : (allowed[letter.charCodeAt(0) % allowed.length] ?? letter),
    );
    if (rule === "first letters") return letters;
    const seen = new Set<string>();
    const spare = [...letters.keys()].filter((at) => seen.size === seen.add(letters[at]!).size);
    for (const letter of allowed)
      if (!seen.has(letter) && spare.length > 0)
        letters[spare.splice(dice.int(0, spare.length - 1), 1)[0]!] = letter;
    return letters;
  }

  #balanced(length: number): string {
    const { dice, isWorst } = this.draft;
    const pairs = BRACKETS.filter((pair) => [...pair].every((bracket) => this.#legal.has(bracket)));
    const others = this.#letters.filter((letter) => !BRACKETS.join("").includes(letter));
    const opening = isWorst ? 1 : dice.pick([0.1, 0.5, 0.5, 0.7, 1]);
    const [letters, awaited]: [string[], string[]] = [[], []];
    while (letters.length < length) {
      const spare = length - letters.length - awaited.length;
      const canOpen = spare >= 2 && pairs.length > 0;
      if (others.length > 0 && spare > 0 && (!canOpen || dice.chance(0.3))) letters.push(dice.pick(others));
      else if (canOpen && (awaited.length === 0 || dice.chance(opening))) {
        const pair = dice.pick(pairs);
        letters.push(pair[0]!);
        awaited.push(pair[1]!);
      } else if (awaited.length > 0) letters.push(awaited.pop()!);
      else break;
    }
    return letters.join("");
  }
}
