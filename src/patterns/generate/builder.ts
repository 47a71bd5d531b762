import { holds } from "../constraints.js";
import { evaluate } from "../evaluate.js";
import {
  type Cell,
  type Choice,
  type Constraint,
  type Item,
  isOpen,
  type Loop,
  type Values,
} from "../model.js";
import { openLoop, setValue, valueAt } from "../values.js";
import { arrange } from "./arrange.js";
import type { Commission, Draft } from "./draft.js";
import { Picker } from "./picker.js";
import { ration } from "./ration.js";
import { LARGEST } from "./sizes.js";

/** A late row of a list without repeats may need many tries to find what is left. */
const RETRIES = { first: 12, perRound: 4, ofNested: 6 };
const EFFORT = { least: 3000, perValue: 6 };
/** With more cases than this, all are drawn in one manner. */
const MOST_RESTYLED = 50;

/** One try at an input. It goes through the pattern in order, and makes a row or case again when it gets stuck. */
export class Builder {
  /** How many values and rounds it has made. */
  spent = 0;
  /** Where it last got stuck. */
  obstacle?: Constraint | string;
  readonly #draft: Draft;
  readonly #picker: Picker;
  readonly #effort: number;
  readonly #hasCases: boolean;

  constructor(commission: Commission) {
    const { outline, sizes } = commission.blueprint;
    const values = Object.fromEntries([...outline.columns.keys()].map((name) => [name, null]));
    const scope = { outline, values, loops: [], at: [], totals: new Map() };
    this.#draft = { ...commission, scope, rounds: [], retrying: 0 };
    this.#picker = new Picker(this.#draft);
    const planned =
      Math.min(LARGEST.values, commission.plan.cost.values) + (commission.original?.values ?? 0);
    this.#effort = Math.min(EFFORT.least + EFFORT.perValue * planned, 3 * LARGEST.values);
    this.#hasCases = sizes.dimensions.some(({ role }) => role === "cases");
  }

  /** The values may still break a rule about the whole input, which only parsing them shows. */
  build(): Values | undefined {
    const isMade = this.#items(this.#draft.blueprint.pattern.items);
    this.spent += this.#picker.characters >> 3;
    return isMade ? this.#draft.scope.values : undefined;
  }

  #items(items: readonly Item[]): boolean {
    for (const item of items) {
      const isMade =
        item.kind === "line"
          ? this.#cells(item.cells)
          : item.kind === "repeat"
            ? this.#loop(item)
            : item.kind === "choice"
              ? this.#choice(item)
              : this.#meets(item);
      if (!isMade) return false;
    }
    return true;
  }

  #cells(cells: readonly Cell[]): boolean {
    for (const cell of cells) {
      if (cell.kind === "field" && !this.#pick(cell.name)) return false;
      if (cell.kind === "list" && !this.#loop(cell)) return false;
      if (cell.kind === "joined" && !this.#cells(cell.parts)) return false;
    }
    return true;
  }

  #pick(name: string): boolean {
    this.spent++;
    if (this.#picker.pick(name)) return true;
    this.obstacle = name;
    return false;
  }

  #choice({ name, options }: Choice): boolean {
    const { outline, values, at } = this.#draft.scope;
    if (!this.#pick(name)) return false;
    const tag = valueAt(values, name, at);
    for (const option of options)
      for (const other of outline.inside.get(option)!) setValue(values, other, at, null);
    const { cells, items } = options.find((option) => option.tag === tag)!;
    return this.#cells(cells) && this.#items(items);
  }

  #meets(constraint: Constraint): boolean {
    const { blueprint, scope } = this.#draft;
    const { repairs, settled } = blueprint.demands;
    if (constraint.kind === "check" ? settled.has(constraint) : scope.at.length === 0) return true;
    const repair = constraint.kind === "check" && repairs.get(constraint);
    if (repair) ration(repair, this.#draft);
    if (holds(constraint, scope)) return true;
    this.obstacle = constraint;
    return false;
  }

  #loop(loop: Loop): boolean {
    const draft = this.#draft;
    const { scope, rounds } = draft;
    const count = isOpen(loop.count)
      ? this.#picker.roundsOf(loop, loop.count)
      : Number(evaluate(loop.count, scope));
    if (!(Number.isInteger(count) && count >= 0 && this.spent + count <= this.#effort)) {
      this.obstacle = scope.outline.inside.get(loop)![0];
      return false;
    }
    openLoop(loop, scope);
    this.#picker.open(loop, count);
    const isNested = scope.outline.inside
      .get(loop)!
      .some((name) => scope.outline.columns.get(name)!.loops.at(-1) !== loop);
    const restyles = this.#hasCases && rounds.length === 0 && count <= MOST_RESTYLED && !draft.isWorst;
    const level = scope.at.push(0) - 1;
    scope.loops.push(loop);
    rounds.push(count);
    let round = 0;
    for (; round < count; round++) {
      scope.at[level] = round;
      if (restyles && round > 0 && draft.dice.chance(0.4)) this.#picker.streams.restyle();
      if (!this.#round(loop, isNested ? RETRIES.ofNested : RETRIES.first + RETRIES.perRound * round)) break;
    }
    for (const stack of [scope.at, scope.loops, rounds]) stack.pop();
    if (round === count) arrange(loop, draft);
    return round === count;
  }

  #round(loop: Loop, retries: number): boolean {
    const draft = this.#draft;
    const undo = this.#picker.tallies.mark();
    let isMade = this.#body(loop);
    if (isMade) return true;
    draft.retrying++;
    for (let left = retries; !isMade && left > 0 && this.spent < this.#effort; left--) {
      undo();
      draft.scope.totals?.clear();
      isMade = this.#body(loop);
    }
    draft.retrying--;
    return isMade;
  }

  #body(loop: Loop): boolean {
    this.spent++;
    if (!(loop.kind === "list" ? this.#cells(loop.cells) : this.#items(loop.items))) return false;
    if (!isOpen(loop.count) || !loop.count.until) return true;
    const { outline, values, at } = this.#draft.scope;
    const names = outline.inside.get(loop)!;
    return !loop.count.until
      .split(" ")
      .every((token, index) => String(valueAt(values, names[index] ?? "", at)) === token);
  }
}
