import {
  type Cell,
  type Field,
  type Item,
  isOpen,
  type Literal,
  type Loop,
  type Pattern,
  type Values,
} from "../model.js";
import { roundsOf, scopeOf, valueAt } from "../values.js";

/** Writes the values as they are. It neither mends counts nor validates. */
export function writeInput(pattern: Pattern, values: Values): string {
  const at: number[] = [];
  const scope = scopeOf(pattern, values, [], at);
  const lines: string[] = [];

  function eachRound(loop: Loop, write: () => void): void {
    const rounds = roundsOf(loop, scope);
    const level = at.push(0) - 1;
    for (let round = 0; round < rounds; round++) {
      at[level] = round;
      write();
    }
    at.pop();
  }

  function textOf(part: Field | Literal): string {
    if (part.kind === "literal") return part.text;
    const text = String(valueAt(values, part.name, at));
    const digits = part.type.kind === "integer" && part.type.digits;
    return digits ? text.replace(/\d+/, (magnitude) => magnitude.padStart(digits, "0")) : text;
  }

  function tokensOf(cells: readonly Cell[], tokens: string[]): string[] {
    for (const cell of cells) {
      let text: string | undefined;
      if (cell.kind === "joined") text = cell.parts.map(textOf).join("");
      else if (cell.kind !== "list") text = textOf(cell);
      else {
        const entries = cell.separator ? [] : tokens;
        eachRound(cell, () => tokensOf(cell.cells, entries));
        text = cell.separator
          ? entries.join(cell.separator)
          : isOpen(cell.count)
            ? cell.count.until
            : undefined;
      }
      if (text) tokens.push(text);
    }
    return tokens;
  }

  function write(items: readonly Item[]): void {
    for (const item of items) {
      if (item.kind === "line") lines.push(tokensOf(item.cells, []).join(" "));
      else if (item.kind === "repeat") {
        eachRound(item, () => write(item.items));
        if (isOpen(item.count) && item.count.until) lines.push(item.count.until);
      } else if (item.kind === "choice") {
        const tag = String(valueAt(values, item.name, at));
        const option = item.options.find((one) => one.tag === tag);
        lines.push(tokensOf(option?.cells ?? [], [tag]).join(" "));
        write(option?.items ?? []);
      }
    }
  }

  write(pattern.items);
  return lines.length > 0 ? `${lines.join("\n")}\n` : "";
}
