import {
  type Cell,
  type FieldType,
  type Group,
  type Item,
  isOpen,
  type Loop,
  type Pattern,
  type Repeat,
  type Rule,
} from "../model.js";
import { printAlphabet } from "./alphabet.js";
import { printCheck, printExpr, printRange } from "./print-expr.js";

const quoted = (text: string): string => JSON.stringify(text);
const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

export function printType(type: FieldType): string {
  if (type.kind === "enum") return type.words.map(quoted).join(" or ");
  const range = printRange(type);
  if (type.kind === "decimal")
    return `${range} with ${printRange({ min: type.places[0], max: type.places[1] })} decimals`;
  if (type.kind === "integer")
    return [range, ...(type.also ?? [])].join(" or ") + (type.digits ? ` with ${type.digits} digits` : "");
  return `${type.kind}${type.alphabet ? ` of ${quoted(printAlphabet(type.alphabet))}` : ""} length ${range}`;
}

function printCount({ count }: Loop): string {
  return isOpen(count) ? `${printExpr(count.min)} to ${printExpr(count.max)}` : printExpr(count);
}

function printMarker({ count }: Loop): string {
  return isOpen(count) && count.until ? ` until ${quoted(count.until)}` : "";
}

function printCell(cell: Cell): string {
  if (cell.kind === "literal") return quoted(cell.text);
  if (cell.kind === "field") return `${cell.name}: ${printType(cell.type)}`;
  if (cell.kind === "joined") return `{${printCells(cell.parts)}}`;
  const count = `[${printCount(cell)}${printMarker(cell)}]`;
  const [only] = cell.cells;
  if (only?.kind !== "field" || cell.cells.length > 1) return `(${printCells(cell.cells)})${count}`;
  const separator = cell.separator ? ` separated by ${quoted(cell.separator)}` : "";
  return `${only.name}${count}: ${printType(only.type)}${separator}`;
}

function printCells(cells: readonly Cell[]): string {
  return cells.map(printCell).join("  ");
}

function printRepeat(repeat: Repeat): string[] {
  const [count, marker, body] = [printCount(repeat), printMarker(repeat), printItems(repeat.items)];
  const [only] = repeat.items;
  const isOneLine =
    repeat.items.length === 1 && (only?.kind === "line" || (only?.kind === "choice" && !marker));
  if (isOneLine) return [`${count} lines of ${body[0]}${marker}`, ...body.slice(1)];
  return [`${count} times${marker}`, ...indented(body)];
}

function printSubject({ names, on }: Rule): string {
  return `${on && names.length === 2 ? "graph " : ""}${names.join(" ")}${on ? ` on ${printRange(on)}` : ""}`;
}

function printItems(items: readonly Item[]): string[] {
  const lines: string[] = [];
  for (const [index, item] of items.entries()) {
    if (item.kind === "line") lines.push(printCells(item.cells) || "blank line");
    else if (item.kind === "repeat") lines.push(...printRepeat(item));
    else if (item.kind === "check") lines.push(printCheck(item));
    else if (item.kind === "choice") {
      const options = item.options.flatMap(({ tag, cells, items: more }) => [
        printCells([{ kind: "literal", text: tag }, ...cells]),
        ...indented(printItems(more)),
      ]);
      lines.push(`${item.name}: one of`, ...indented(options));
    } else {
      const before = items[index - 1];
      const continues = before?.kind === "rule" && printSubject(before) === printSubject(item);
      const rule = item.text === undefined ? item.rule : `${item.rule} ${quoted(item.text)}`;
      lines.push(continues ? `${lines.pop()}, ${rule}` : `${printSubject(item)}: ${rule}`);
    }
  }
  return lines;
}

function printGroup({ name, limits }: Group): string[] {
  const head = `group ${/^[\w.-]+$/.test(name) ? name : quoted(name)}`;
  const lines = printItems(limits);
  // A comma after a name could be read as in "1 <= n, m <= 9".
  const fitOneLine = limits.every((limit) => limit.kind === "check" && typeof limit.right !== "string");
  return fitOneLine && lines.length > 0 ? [`${head}: ${lines.join(", ")}`] : [head, ...indented(lines)];
}

/** The stored form, from which `readPattern` gives the same pattern. */
export function printPattern({ items, groups, loose }: Pattern): string {
  const lines = [...(loose ? ["any line breaks"] : []), ...printItems(items), ...groups.flatMap(printGroup)];
  return lines.map((line) => `${line}\n`).join("");
}
