import { evaluate } from "../evaluate.js";
import type { StringType } from "../model.js";
import { findPlace, setValue, valueAt } from "../values.js";
import { clamp, tightened } from "./arithmetic.js";
import type { Quota } from "./demands.js";
import type { Draft } from "./draft.js";
import { ruleOn } from "./layout.js";
import { rationedIn } from "./speller.js";

const TRIES_EACH = 8;
const MORE_TRIES = 60;

/** Adds or removes characters until a check such as count(g, "S") = 1 holds, as far as there is room. */
export function ration(
  { column, total, op, limit }: Quota,
  { blueprint, scope, dice, original }: Draft,
): void {
  const { values } = scope;
  const { name } = column;
  const counted = [...total.text!];
  const places: number[][] = [];
  const at = [...scope.at];
  findPlace(values, [name], at, () => places.push([...at]) < 0);
  const rows = places.map((place) => valueAt(values, name, place) as string);
  const cells = rows.reduce((all, row) => all + row.length, 0);
  const present = Number(evaluate(total, scope));
  const [least, most] = tightened([0, cells], op, evaluate(limit, scope)).map(Number) as [number, number];
  if (!(least <= most) || rows.length === 0) return;
  const isOpenEnded = op[0] === "<" && present <= most && !original;
  const wanted = isOpenEnded
    ? dice.int(present, Math.floor(clamp(cells >> 1, present, most)))
    : clamp(present, least, most);

  const opened = new Map<number, string[]>();
  const lettersOf = (y: number): string[] => opened.get(y) ?? opened.set(y, [...rows[y]!]).get(y)!;
  const margin = ruleOn(blueprint, name, "border") ? 1 : 0;
  const reserved = rationedIn(blueprint, column) + total.text;
  const alphabet = [...((column.type as StringType).alphabet ?? "a")];
  const filler = [".", ...alphabet].find((letter) => alphabet.includes(letter) && !reserved.includes(letter));
  if (wanted < present && filler) {
    const found = rows.flatMap((row, y) =>
      counted.some((letter) => row.includes(letter))
        ? lettersOf(y).flatMap((letter, x) => (counted.includes(letter) ? [[y, x] as const] : []))
        : [],
    );
    for (const [y, x] of dice.shuffled(found).slice(wanted)) lettersOf(y)[x] = filler;
  }
  let missing = wanted - present;
  for (
    let tries = missing * TRIES_EACH + MORE_TRIES;
    missing > 0 && tries > 0 && rows.length > 2 * margin;
    tries--
  ) {
    // Corners and edges are where a search goes out of bounds.
    const spot = (length: number): number =>
      dice.chance(0.25) ? dice.pick([margin, length - 1 - margin]) : dice.int(margin, length - 1 - margin);
    const letters = lettersOf(spot(rows.length));
    const x = letters.length > 2 * margin ? spot(letters.length) : -1;
    if (x < 0 || reserved.includes(letters[x]!)) continue;
    letters[x] = dice.pick(counted);
    missing--;
  }
  for (const [y, letters] of opened) setValue(values, name, places[y]!, letters.join(""));
  scope.totals?.clear();
}
