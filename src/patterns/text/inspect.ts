import { type Message, message } from "../../rules/message.js";
import { namesIn } from "../evaluate.js";
import { flawOf, flawOfExpr, type Position } from "../flaws.js";
import { homeOf } from "../groups.js";
import {
  type Cell,
  type Expr,
  type Item,
  isConstraint,
  isOpen,
  type Loop,
  type Option,
  type Pattern,
} from "../model.js";
import { outlineOf } from "../outline.js";
import { refuseAt } from "./tokens.js";

function takesTheRest(node: Item | Cell): boolean {
  if (node.kind === "field") return node.type.kind === "text";
  if (node.kind !== "repeat" && node.kind !== "list") return false;
  return isOpen(node.count) && !node.count.until && !("separator" in node);
}

/** Refuses a pattern that is well spelt but makes no sense. `lines` says where each item and option was written. */
export function inspect(pattern: Pattern, lines: ReadonlyMap<Item | Option, number>): void {
  const outline = outlineOf(pattern);
  let line = 1;

  function refuseFor(flaw: Message | undefined): void {
    if (flaw) refuseAt(line, flaw);
  }

  function inspectEnds(ends: readonly Expr[], position: Position): void {
    for (const end of ends) refuseFor(flawOfExpr(end, position));
  }

  function inspectLoop(loop: Loop, position: Position): void {
    const ends = isOpen(loop.count) ? [loop.count.min, loop.count.max] : [loop.count];
    const inside = outline.inside.get(loop)!;
    if (inside.length === 0) refuseFor(message("patternText.emptyLoop"));
    const name = ends.flatMap((end) => namesIn(end)).find((used) => inside.includes(used));
    if (name) refuseFor(message("patternText.unknownName", { name }));
    inspectEnds(ends, position);
    visit(
      loop.kind === "list" ? loop.cells : loop.items,
      { ...position, loops: [...position.loops, loop] },
      false,
    );
  }

  /** `mayEnd` says that nothing follows these nodes, in their line or in the input. */
  function visit(nodes: readonly (Item | Cell)[], position: Position, mayEnd: boolean): void {
    const last = nodes.findLast((node) => node.kind !== "check" && node.kind !== "rule");
    for (const node of nodes) {
      line = lines.get(node as Item) ?? line;
      if (takesTheRest(node) && !(mayEnd && node === last))
        refuseFor(message(node.kind === "repeat" ? "patternText.endsInput" : "patternText.endsLine"));
      if (node.kind === "line") visit(node.cells, position, true);
      else if (node.kind === "joined") visit(node.parts, position, false);
      else if (node.kind === "repeat" || node.kind === "list") inspectLoop(node, position);
      else if (node.kind === "field")
        inspectEnds(node.type.kind === "enum" ? [] : [node.type.min, node.type.max], position);
      else if (node.kind === "choice")
        for (const option of node.options) visitOption(option, position, mayEnd && node === last);
      else if (node.kind !== "literal") refuseFor(flawOf(node, position));
    }
  }

  function visitOption(option: Option, outer: Position, mayEnd: boolean): void {
    line = lines.get(option) ?? line;
    const position = { ...outer, options: [...(outer.options ?? []), option] };
    visit(option.cells, position, true);
    visit(option.items, position, mayEnd);
  }

  if (pattern.items.every(isConstraint)) refuseFor(message("patternText.empty"));
  visit(pattern.items, { outline, loops: [], options: [] }, true);
  for (const limit of pattern.groups.flatMap(({ limits }) => limits))
    visit([limit], { outline, loops: homeOf(limit, outline) }, false);
}
