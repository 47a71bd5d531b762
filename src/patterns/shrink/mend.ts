import { evaluate } from "../evaluate.js";
import { clamp, integersIn, minus, plus } from "../generate/arithmetic.js";
import type { Blueprint } from "../generate/blueprint.js";
import { boundsAt } from "../generate/demands.js";
import {
  type Cell,
  type Check,
  type Field,
  type Item,
  isCall,
  isOpen,
  type Loop,
  type Numeric,
  type Rule,
  type Value,
  type Values,
} from "../model.js";
import { isWhole } from "../numbers.js";
import { isSingleIn } from "../outline.js";
import { placeOf } from "../rules/letters.js";
import { lengthOf, roundsOf, setValue, valueAt } from "../values.js";

/**
 * Makes what follows from a change follow: integers return within their bounds, lists and strings
 * lose what their counts no longer cover, and stated totals are stated anew. False if something is too short.
 */
export function mend({ pattern, outline, demands }: Blueprint, values: Values): boolean {
  const [at, loops]: [number[], Loop[]] = [[], []];
  const scope = { outline, values, loops, at, totals: new Map() };

  function field({ name, type }: Field): boolean {
    if (type.kind === "enum" || type.kind === "decimal") return true;
    const value = valueAt(values, name, at);
    const [low, high] = integersIn(boundsAt(type, demands.of(name), scope));
    if (type.kind === "integer") {
      if (type.also?.includes(value as number)) return true;
      setValue(values, name, at, clamp(value as Numeric, low, high));
      return low <= high;
    }
    const text = value as string;
    if (lengthOf(text) > high) setValue(values, name, at, [...text].slice(0, Number(high)).join(""));
    return lengthOf(text) >= low;
  }

  function loop(one: Loop): boolean {
    const held = roundsOf(one, scope);
    const count = isOpen(one.count)
      ? Math.min(held, Number(boundsAt(one.count, demands.of(one), scope)[1]))
      : Number(evaluate(one.count, scope));
    if (!(Number.isInteger(count) && count >= 0 && count <= held)) return false;
    for (const name of outline.inside.get(one)!) (valueAt(values, name, at) as Value[]).length = count;
    const level = at.push(0) - 1;
    loops.push(one);
    while (at[level]! < count && nodes(one.kind === "list" ? one.cells : one.items)) at[level]!++;
    loops.pop();
    return at.pop() === count;
  }

  function equate({ left, right }: Check): void {
    const gap = minus(evaluate(right, scope), evaluate(left, scope));
    if (!isWhole(gap) || gap === 0) return;
    const sides = [
      [left, gap],
      [right, minus(0, gap)],
    ] as const;
    const isInteger = (name: unknown): name is string =>
      outline.columns.get(name as string)?.type.kind === "integer";
    scope.totals.clear();
    for (const [side, by] of sides) {
      if (!isInteger(side) || !isSingleIn(outline.columns.get(side)!, loops)) continue;
      setValue(
        values,
        side,
        at.slice(0, outline.columns.get(side)!.loops.length),
        plus(evaluate(side, scope), by),
      );
      return;
    }
    for (const [side, by] of sides) {
      const list =
        isCall(side) && side.op === "sum" && isInteger(side.args[0]) && valueAt(values, side.args[0], at);
      if (!Array.isArray(list) || typeof list.at(-1) !== "number") continue;
      list.push(plus(list.pop() as number, by));
      return;
    }
  }

  /** The letters that are left close up, and their number is stated anew. */
  function reletter({ names: [name = ""], on }: Rule): void {
    const [text, count] = [valueAt(values, name, at), outline.columns.get(on!.max as string)];
    if (typeof text !== "string" || on!.min !== 1 || count?.loops.length !== at.length) return;
    const used = [...new Set(text)].sort();
    const closed = (letter: string): string =>
      String.fromCharCode(letter.charCodeAt(0) - placeOf(letter) + used.indexOf(letter) + 1);
    setValue(values, name, at, text.replace(/[a-z]/gi, closed));
    setValue(values, count.name, at, used.length);
  }

  function nodes(all: readonly (Item | Cell)[]): boolean {
    return all.every((node) => {
      if (node.kind === "field") return field(node);
      if (node.kind === "line") return nodes(node.cells);
      if (node.kind === "joined") return nodes(node.parts);
      if (node.kind === "repeat" || node.kind === "list") return loop(node);
      if (node.kind === "check" && node.op === "=") equate(node);
      if (node.kind === "rule" && node.rule === "all first letters") reletter(node);
      if (node.kind !== "choice") return true;
      const option = node.options.find(({ tag }) => tag === valueAt(values, node.name, at))!;
      return nodes(option.cells) && nodes(option.items);
    });
  }

  return nodes(pattern.items);
}
