import { holds } from "../constraints.js";
import {
  type DecimalType,
  isCall,
  type Loop,
  type Numeric,
  type Open,
  type Range,
  type Scalar,
} from "../model.js";
import type { Column } from "../outline.js";
import { isPrime } from "../rules/single.js";
import { lengthOf, setValue, valueAt } from "../values.js";
import {
  type Bounds,
  clamp,
  decimalOf,
  greater,
  integersIn,
  lesser,
  minus,
  plus,
  powerOfTen,
} from "./arithmetic.js";
import { Bookings } from "./bookings.js";
import { boundsAt, type Demand } from "./demands.js";
import type { Draft } from "./draft.js";
import { Feeds } from "./feeds.js";
import { firstIn, lastOf, type Measure, type PlacedRule, ruleOn, spanOf } from "./layout.js";
import { settle } from "./settle.js";
import { LARGEST } from "./sizes.js";
import { Speller, Vocabulary } from "./speller.js";
import { Streams } from "./streams.js";
import { Tallies } from "./tallies.js";

const SPELLINGS = 14;
/** Primes and remainders leave gaps between the values that pass. */
const WIDEST_GAP = 400;
const EXACT_DIGITS = 14;
const ROUNDING = 1e-6;

interface Slot {
  readonly column: Column;
  readonly demand: Demand;
  /** The rules against repeats that end with this column, each with what it has seen. */
  readonly unique: readonly { readonly rule: PlacedRule; readonly seen: Set<Scalar> }[];
  /** Of the rule against clashes that ends with this column. */
  readonly bookings?: Bookings;
  readonly isPrime: boolean;
  /** Any value within the bounds will do. */
  readonly isFree: boolean;
  readonly neighbours: number;
  /** For a decimal, the places that it mostly uses and the most that are exact. */
  readonly places: readonly [usual: number, finest: number];
  readonly specialShare: number;
  speller?: Speller;
}

/** Chooses single values, so that each meets every demand that is known when its turn comes. */
export class Picker {
  readonly streams: Streams;
  readonly tallies: Tallies;
  characters = 0;
  readonly #feeds: Feeds;
  readonly #slots = new Map<string, Slot>();
  readonly #vocabulary = new Vocabulary();
  /** Of counts that vary from round to round, the last has the planned size, or else the first. */
  readonly #endsLarge: boolean;

  constructor(private readonly draft: Draft) {
    this.streams = new Streams(draft);
    this.tallies = new Tallies(draft);
    this.#feeds = new Feeds(draft);
    this.#endsLarge = draft.dice.chance(0.35);
    for (const column of draft.blueprint.outline.columns.values())
      this.#slots.set(column.name, this.#slotOf(column));
  }

  open(loop: Loop, rounds: number): void {
    this.tallies.open(loop);
    this.#feeds.open(loop, rounds);
    for (const name of this.draft.scope.outline.inside.get(loop)!) {
      const { column, unique, bookings } = this.#slots.get(name)!;
      if (bookings && spanOf(bookings.rule, column)[0] === loop) bookings.clear();
      for (const { rule, seen } of unique) if (spanOf(rule, column)[0] === loop) seen.clear();
    }
  }

  /** How many rounds a loop gets whose count the input does not state. */
  roundsOf(loop: Loop, range: Open): number {
    const { blueprint, scope, original, dice } = this.draft;
    const [low, high] = integersIn(boundsAt(range, blueprint.demands.of(loop), scope));
    if (!(low <= high)) return Number.NaN;
    const copied = original?.keepsCounts && original.valueFor(firstIn(scope.outline, loop).name, scope.at);
    if (!Array.isArray(copied)) return Number(this.#count(loop, low, high));
    return Number(clamp<Numeric>(copied.length + (original?.changes() ? dice.pick([-1, 1]) : 0), low, high));
  }

  /** Gives a name its value here, unless none is legal. */
  pick(name: string): boolean {
    const slot = this.#slots.get(name)!;
    const { type } = slot.column;
    const value =
      type.kind === "word" || type.kind === "text" ? this.#string(slot, type) : this.#scalar(slot);
    if (value === undefined) return false;
    const { scope } = this.draft;
    setValue(scope.values, name, scope.at, value);
    if (typeof value !== "string") this.streams.hear(value);
    if (slot.isFree) return true;
    slot.bookings?.add(scope);
    for (const { rule, seen } of slot.unique) seen.add(this.#keyOf(rule));
    for (const quota of slot.demand.quotas) this.tallies.add(quota, value, this.#amountOf(slot, value));
    return true;
  }

  #slotOf(column: Column): Slot {
    const { blueprint, dice, isWorst } = this.draft;
    const { name, type } = column;
    const demand = blueprint.demands.of(name);
    const isAgainstRepeats = (rule: PlacedRule): boolean =>
      ["distinct", "increasing", "decreasing"].includes(rule.rule) &&
      spanOf(rule, column).length > 0 &&
      lastOf(blueprint.outline, rule.names) === column;
    const unique = blueprint.rules
      .filter(isAgainstRepeats)
      .map((rule) => ({ rule, seen: new Set<Scalar>() }));
    const clashes = ruleOn(blueprint, name, "no clashes");
    const bookings =
      clashes && lastOf(blueprint.outline, clashes.names) === column ? new Bookings(clashes) : undefined;
    const isPrime = ruleOn(blueprint, name, "prime") !== undefined;
    const hasGaps =
      isPrime ||
      demand.tests.some(({ left, right }) => [left, right].some((side) => isCall(side) && side.op === "%"));
    let places: Slot["places"] = [0, 0];
    if (type.kind === "decimal") {
      const largest = Math.min(1e20, Math.max(...blueprint.estimate.of(name).map(Math.abs)));
      const finest = clamp(EXACT_DIGITS - String(Math.ceil(largest)).length, 0, type.places[1]);
      places = [isWorst ? finest : Math.min(finest, dice.pick([0, 0, 1, 2, finest])), finest];
    }
    const isFree = !isPrime && !bookings && unique.length + demand.tests.length + demand.quotas.length === 0;
    const specialShare = "also" in type && !isWorst ? dice.pick([0, 0.15, 0.3, 0.6]) : 0;
    return {
      column,
      demand,
      unique,
      bookings,
      isPrime,
      isFree,
      neighbours: hasGaps ? WIDEST_GAP : 2,
      places,
      specialShare,
    };
  }

  #amountOf({ column: { type } }: Slot, value: Scalar): Numeric {
    if (typeof value !== "string") return value;
    return type.kind === "decimal"
      ? Number(value)
      : type.kind === "enum"
        ? type.words.indexOf(value)
        : lengthOf(value);
  }

  #keyOf({ columns }: PlacedRule): Scalar {
    const { values, at } = this.draft.scope;
    const keyOf = ({ name, type }: Column): Scalar => {
      const value = valueAt(values, name, at) as Scalar;
      return type.kind === "decimal" ? Number(value) : value;
    };
    return columns.length === 1 ? keyOf(columns[0]!) : columns.map(keyOf).join("\n");
  }

  #passes(slot: Slot, value: Scalar): boolean {
    if (slot.isFree) return true;
    const { scope } = this.draft;
    setValue(scope.values, slot.column.name, scope.at, value);
    return (
      slot.unique.every(({ rule, seen }) => !seen.has(this.#keyOf(rule))) &&
      !slot.bookings?.isTaken(scope) &&
      slot.demand.tests.every((check) => holds(check, scope)) &&
      !slot.demand.quotas.some((quota) => this.tallies.forbids(quota, value)) &&
      (!slot.isPrime || isPrime(value as Numeric))
    );
  }

  #boundsOf({ demand }: Slot, range: Range, step = 1): Bounds {
    let bounds = boundsAt(range, demand, this.draft.scope, step);
    for (const quota of demand.quotas) bounds = this.tallies.narrowed(quota, bounds, step);
    return bounds;
  }

  #count(measure: Measure, low: Numeric, high: Numeric): Numeric {
    const { plan, dice, scope, rounds, retrying, isWorst } = this.draft;
    const target = plan.targets.get(measure) ?? low;
    if (retrying > 0) return dice.between(low, clamp(plus(target, 2), low, high));
    const full = clamp(target, low, high);
    const isLeading = scope.at.every((round, level) => round === (this.#endsLarge ? rounds[level]! - 1 : 0));
    return isWorst || isLeading || dice.chance(0.25) ? full : dice.between(low, full);
  }

  /** What a quota, a list that was laid out, or the original has for this place. */
  #offered(slot: Slot): Scalar | undefined {
    const { original, scope, plan, dice, retrying } = this.draft;
    const { name, type } = slot.column;
    const counted = slot.demand.quotas.find((quota) => this.tallies.wantsCounted(quota))?.total.text;
    if (counted !== undefined) return type.kind === "integer" ? Number(counted) : counted;
    const fed = this.#feeds.entryFor(name);
    if (fed !== undefined) return type.kind === "decimal" ? decimalOf(fed, 0, type.places[0]) : fed;
    const isCount = plan.targets.has(name);
    if (!original || retrying > 0 || (isCount && !original.keepsCounts)) return undefined;
    const value = (original.valueFor(name, scope.at) as Scalar | null) ?? undefined;
    if (value === undefined || !original.changes()) return value;
    return typeof value !== "string" && (isCount || dice.chance(0.5))
      ? plus(value, dice.pick([-1, 1]))
      : undefined;
  }

  #scalar(slot: Slot): Scalar | undefined {
    const { dice } = this.draft;
    const { type } = slot.column;
    const step = type.kind === "decimal" ? powerOfTen(-slot.places[1]) : 1;
    const bounds: Bounds =
      type.kind === "enum" ? [0, type.words.length - 1] : this.#boundsOf(slot, type, step);
    const special = type.kind === "integer" ? type.also : undefined;
    const offered = this.#offered(slot);
    if (offered !== undefined) {
      const amount = this.#amountOf(slot, offered);
      const isInRange = (amount >= bounds[0] && amount <= bounds[1]) || special?.includes(amount as number);
      if (isInRange && this.#passes(slot, offered)) return offered;
    }
    if (special && (!(bounds[0] <= bounds[1]) || dice.chance(slot.specialShare))) {
      const value = dice.pick(special);
      if (this.#passes(slot, value)) return value;
    }
    if (type.kind === "decimal") return this.#decimal(slot, type, bounds);
    if (type.kind === "enum") return this.#drawn(slot, bounds, 0, (index) => type.words[Number(index)]!);
    return this.#drawn(slot, integersIn(bounds), 1, (value) => value);
  }

  #decimal(slot: Slot, { places: [least] }: DecimalType, [low, high]: Bounds): Scalar | undefined {
    for (const places of this.draft.retrying > 0 ? slot.places.slice(1) : slot.places) {
      const scale = powerOfTen(places);
      const units = integersIn([Number(low) * scale - ROUNDING, Number(high) * scale + ROUNDING]);
      const isCoarse = places < slot.places[1] && minus(units[1], units[0]) < 2;
      const value = isCoarse
        ? undefined
        : this.#drawn(slot, units, scale, (one) => decimalOf(one, places, least));
      if (value !== undefined) return value;
    }
    return undefined;
  }

  /** Draws a whole number of units, `scale` of which make one. A scale of nought is for what is no number. */
  #drawn(slot: Slot, bounds: Bounds, scale: number, written: (units: Numeric) => Scalar): Scalar | undefined {
    const { plan, dice } = this.draft;
    const { column, neighbours, unique } = slot;
    let [low, high] = bounds;
    if (!(low <= high)) return undefined;
    if (plan.reach && scale > 0) {
      const centre = clamp(0, low, high);
      const [most, spread] = [plan.reach.most, plan.reach.spread].map((one) =>
        scale > 1 ? integersIn([0, Number(one) * scale])[1] : one,
      );
      low = greater(low, lesser(minus(0, most!), minus(centre, spread!)));
      high = lesser(high, greater(most!, plus(centre, spread!)));
    }
    const isCount = plan.targets.has(column.name);
    const wanted = isCount ? this.#count(column.name, low, high) : this.streams.next(column, low, high);
    if (slot.isFree) return written(wanted);
    const passes = (units: Numeric): boolean => this.#passes(slot, written(units));
    const found = settle({ wanted, bounds, neighbours, isScattered: unique.length > 0, passes }, dice);
    return found === undefined ? undefined : written(found);
  }

  #string(slot: Slot, range: Range): string | undefined {
    const { original, scope, retrying, plan } = this.draft;
    const { name } = slot.column;
    const [low, high] = integersIn(this.#boundsOf(slot, range)).map(Number) as [number, number];
    const [least, most] = [Math.max(0, low), Math.min(high, LARGEST.bytes)];
    if (!(least <= most)) return undefined;
    slot.speller ??= new Speller(slot.column, this.draft, this.#vocabulary);
    const wanted = Number(this.#count(name, least, most));
    const copied = retrying > 0 ? null : original?.valueFor(name, scope.at);
    const isPlanned = !original?.keepsCounts && plan.targets.has(name) && scope.at.length === 0;
    for (let tries = 0; tries < SPELLINGS && this.characters <= 2 * LARGEST.bytes; tries++) {
      const length = clamp(wanted + (tries % 2 === 0 ? tries >> 1 : -(tries & 2) >> 1), least, most);
      const text =
        tries === 0 && typeof copied === "string"
          ? slot.speller.copy(
              copied,
              original!.changes(),
              isPlanned ? wanted : least,
              isPlanned ? wanted : most,
            )
          : slot.speller.spell(length, least, most, tries > 2 || retrying > 0);
      this.characters += text.length;
      if (lengthOf(text) < least || !this.#passes(slot, text)) continue;
      this.#vocabulary.remember(text);
      return text;
    }
    return undefined;
  }
}
