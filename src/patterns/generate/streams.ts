import { namesIn } from "../evaluate.js";
import type { Numeric } from "../model.js";
import type { Column } from "../outline.js";
import { flatten } from "../values.js";
import { clamp } from "./arithmetic.js";
import type { Draft } from "./draft.js";
import { endsOf, isPositional, isSteady, ruleOn } from "./layout.js";
import { keepsEntries, ORDERS, type OrderName } from "./orders.js";
import { PALETTES, type Palette, type PaletteName } from "./palettes.js";

const REMEMBERED = 16;
const SAMPLED = 200;
/** A longer list of different values is drawn from the whole range, as a narrow one would soon run out. */
const LONG = 200;
const ANYHOW: readonly PaletteName[] = ["uniform", "uniform", "magnitudes", "edges", "small"];
const SMALL: readonly PaletteName[] = ["tiny", "small"];

interface Stream {
  readonly palette: Palette;
  readonly order: OrderName;
  /** The present list, where it has a shape. */
  list: Numeric[];
}

/** Draws the numbers of each column in a manner of its own. */
export class Streams {
  readonly #streams = new Map<Column, Stream>();
  readonly #recent: Numeric[] = [];
  #heard = 0;
  /** Half of the inputs draw all their values alike, so that those of different columns meet. */
  #common?: PaletteName;

  constructor(private readonly draft: Draft) {
    this.restyle();
  }

  restyle(): void {
    const { dice, style } = this.draft;
    this.#streams.clear();
    this.#common = dice.chance(0.5) ? dice.pick(style.palettes) : undefined;
  }

  hear(value: Numeric): void {
    this.#recent[this.#heard++ % REMEMBERED] = value;
  }

  next(column: Column, low: Numeric, high: Numeric): Numeric {
    const { dice, scope, rounds, retrying } = this.draft;
    if (retrying > 0) return clamp(this.#paletteOf(dice.pick(ANYHOW), [])(low, high), low, high);
    const stream = this.#streams.get(column) ?? this.#open(column);
    const [round = 0, length = 0] = [scope.at.at(-1), rounds.at(-1)];
    if (stream.order === "plain" || length < 2) return clamp(stream.palette(low, high), low, high);
    if (round === 0 || stream.list.length !== length) {
      const drawn = Array.from({ length }, () => clamp(stream.palette(low, high), low, high));
      stream.list = ORDERS[stream.order](drawn, dice);
    }
    return clamp(stream.list[round]!, low, high);
  }

  #paletteOf(name: PaletteName, sampled: readonly Numeric[]): Palette {
    const { dice, size } = this.draft;
    return PALETTES[name]({ dice, size, recent: this.#recent, sampled });
  }

  #open(column: Column): Stream {
    const { blueprint, dice, style, rounds } = this.draft;
    const { name, type, loops } = column;
    const ends = [...endsOf(type), ...blueprint.demands.of(name).limits.map(({ limit }) => limit)];
    const isDistinct = ruleOn(blueprint, name, "distinct", "increasing", "decreasing") !== undefined;
    const order = dice.pick(style.orders);
    const isShaped =
      ends.every((end) => isSteady(end, blueprint.outline, loops.length - 1)) &&
      (!isDistinct || keepsEntries(order));
    const sampled =
      type.kind === "enum"
        ? []
        : blueprint.samples
            .flatMap((sample) => flatten(sample[name] ?? null).slice(0, SAMPLED))
            .map((value) => (typeof value === "string" ? Math.round(Number(value)) : value))
            .filter((value) => typeof value === "bigint" || Number.isSafeInteger(value));
    const palette = isDistinct && rounds.some((count) => count > LONG) ? "uniform" : this.#paletteFor(column);
    const stream: Stream = {
      palette: this.#paletteOf(palette, sampled),
      order: isShaped ? order : "plain",
      list: [],
    };
    this.#streams.set(column, stream);
    return stream;
  }

  #paletteFor(column: Column): PaletteName {
    const { blueprint, dice, style, isWorst } = this.draft;
    const { type, loops } = column;
    if (type.kind === "enum") return isWorst ? "uniform" : dice.pick(["uniform", "uniform", "skewed"]);
    if (isPositional(type.max)) return dice.pick(style.parents);
    const { dimensions, leading } = blueprint.sizes;
    const isIndex = namesIn(type.max).some((name) =>
      dimensions.some(({ measure, role }) => measure === name && role !== "extent"),
    );
    const caseDepth = dimensions.some(({ role }) => role === "cases") ? 1 : 0;
    if (isWorst && loops.length <= caseDepth)
      return isIndex ? "middle" : !leading || leading === column ? "top" : "high";
    if (isIndex) return dice.pick(style.indexes);
    const isBounded = namesIn(type.max).length > 0;
    if (isBounded && dice.chance(0.5)) return "uniform";
    if (loops.length <= caseDepth && dice.chance(0.4)) {
      // Beside short lists of small values, a lone one is often a budget that only some of them fit.
      if (!leading && this.#common && SMALL.includes(this.#common)) return "capacity";
      // Where there are only lone values, each has a meaning and a scale of its own.
      if (leading) return dice.pick(["tiny", "tiny", "uniform"]);
    }
    // A lone value after a list is often a target to be met by its entries.
    if (!isWorst && loops.length <= caseDepth && this.#heard > 2 && dice.chance(0.3)) return "echo";
    return this.#common ?? dice.pick(style.palettes);
  }
}
