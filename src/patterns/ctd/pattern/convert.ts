import { isRefusal } from "../../../rules/refusal.js";
import { flawOf } from "../../flaws.js";
import { type Item, isConstraint, type Loop, type Pattern } from "../../model.js";
import { type Outline, outlineOf } from "../../outline.js";
import { printPattern } from "../../text/print.js";
import { readPattern } from "../../text/read.js";
import { Fault } from "../fault.js";
import type { Script } from "../syntax.js";
import { Follower } from "./follow.js";
import { itemsOf } from "./lines.js";
import { Unfit } from "./pieces.js";
import { UNBOUNDED } from "./words.js";

export interface CtdPattern {
  readonly pattern: Pattern;
  /** It allows inputs that one of the script's conditions refuses. */
  readonly isLooser: boolean;
}

/** The nearest pattern, to generate from. Nothing where the tests would tell more, as of a loop with no limit. */
export function patternOfCtd({ commands }: Script): CtdPattern | undefined {
  const follower = new Follower(commands);
  let isLooser = false;

  function sound(items: readonly Item[], outline: Outline, loops: readonly Loop[]): Item[] {
    return items.flatMap((item): Item | Item[] => {
      if (item.kind === "repeat") return { ...item, items: sound(item.items, outline, [...loops, item]) };
      if (item.kind === "choice")
        return {
          ...item,
          options: item.options.map((one) => ({ ...one, items: sound(one.items, outline, loops) })),
        };
      if (!isConstraint(item) || !flawOf(item, { outline, loops })) return item;
      isLooser = true;
      return [];
    });
  }

  try {
    const items = itemsOf(follower.follow());
    const outline = outlineOf({ items, groups: [] });
    const types = [...outline.columns.values()].map(({ type }) => type);
    if (types.some((type) => type.kind !== "enum" && type.max === UNBOUNDED)) return undefined;
    const pattern = readPattern(printPattern({ items: sound(items, outline, []), groups: [] }));
    return { pattern, isLooser: isLooser || follower.isLooser };
  } catch (error) {
    if (error instanceof Unfit || error instanceof Fault || isRefusal(error)) return undefined;
    throw error;
  }
}
