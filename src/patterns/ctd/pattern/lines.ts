import { isDeepStrictEqual } from "node:util";
import {
  type Cell,
  type Choice,
  type Constraint,
  type Field,
  type Item,
  isOpen,
  type Literal,
} from "../../model.js";
import { called } from "./meaning.js";
import { endsLines, type Fork, NEWLINE, type Piece, type Rounds, SPACE, Unfit } from "./pieces.js";

const isCondition = (piece: Piece): piece is Constraint => piece.kind === "check" || piece.kind === "rule";
const readIn = (pieces: readonly Piece[]): Piece[] => pieces.filter((piece) => !isCondition(piece));

function conditionsIn(pieces: readonly Piece[]): Constraint[] {
  return pieces.flatMap((piece) =>
    isCondition(piece) ? piece : piece.kind === "rounds" ? conditionsIn(piece.body) : [],
  );
}

/** Writes `x, then n-1 times a space and x`, and its mirror image, as one list of n. */
function withWholeLists(pieces: readonly Piece[]): Piece[] {
  const whole = [...pieces];
  for (let at = 0; at < whole.length; at++) {
    const loop = whole[at]!;
    if (loop.kind !== "rounds" || isOpen(loop.count) || loop.separator.length > 0) continue;
    const [first, second, ...more] = readIn(loop.body);
    const side = first === SPACE ? -1 : 1;
    const [space, field, single] = [...(side < 0 ? [first, second] : [second, first]), whole[at + side]];
    if (space !== SPACE || more.length > 0 || field?.kind !== "field" || single?.kind !== "field") continue;
    const isLess =
      typeof loop.count === "object" &&
      "op" in loop.count &&
      loop.count.op === "-" &&
      loop.count.args[1] === 1;
    if (!isLess || !isDeepStrictEqual(field.type, single.type)) continue;
    const body = loop.body.filter((piece) => piece !== SPACE);
    whole.splice(Math.min(at, at + side), 2, {
      ...loop,
      count: called("+", loop.count, 1),
      body,
      separator: [SPACE],
    });
  }
  return whole;
}

/** A loop within a line, with the space that comes before or after its every round moved outside. */
function spreadList(loop: Rounds): (Piece | Cell)[] {
  const { count } = loop;
  const read = readIn(loop.body);
  const body = read.filter(({ kind }) => kind !== "between");
  const separator = body.length < read.length ? [SPACE] : readIn(loop.separator);
  const [only] = body;
  const list = (pieces: readonly Piece[]): Cell => ({ kind: "list", count, cells: cellsOf(pieces) });
  if (separator.length > 1) throw new Unfit();
  if (separator[0] === SPACE) return [list(body)];
  if (separator.length === 0 && only === SPACE) return [SPACE, list(body.slice(1))];
  if (separator.length === 0 && body.at(-1) === SPACE) return [list(body.slice(0, -1)), SPACE];
  if (only?.kind !== "field" || body.length > 1) throw new Unfit();
  if (separator[0]?.kind === "literal")
    return [{ kind: "list", count, cells: [only], separator: separator[0].text }];
  const { type } = only;
  const signs =
    type.kind === "enum"
      ? type.words
      : type.kind === "word" && type.max === 1
        ? [...type.alphabet!]
        : undefined;
  if (separator.length > 0 || !signs?.every(({ length }) => length === 1)) throw new Unfit();
  const length = isOpen(count) ? count : { min: count, max: count };
  return [{ ...only, type: { kind: "word", alphabet: signs.toSorted().join(""), ...length } }];
}

function cellOf(parts: readonly (Piece | Cell)[]): Cell {
  const joined: (Field | Literal)[] = [];
  for (const part of parts) {
    const last = joined.at(-1);
    if (part.kind === "list" && parts.length === 1) return part;
    if (part.kind === "literal" && last?.kind === "literal")
      joined.splice(-1, 1, { ...last, text: last.text + part.text });
    else if (part.kind === "literal" || part.kind === "field") joined.push(part);
    else throw new Unfit();
  }
  // A pattern writes one space between tokens and none elsewhere, so the script would refuse all that it wrote.
  if (joined.length === 0) throw new Unfit();
  return joined.length === 1 ? joined[0]! : { kind: "joined", parts: joined };
}

function cellsOf(pieces: readonly Piece[]): Cell[] {
  const tokens: (Piece | Cell)[][] = [[]];
  for (const part of withWholeLists(readIn(pieces)).flatMap((piece) =>
    piece.kind === "rounds" ? spreadList(piece) : piece,
  )) {
    if (part === SPACE) tokens.push([]);
    else tokens.at(-1)!.push(part);
  }
  return readIn(pieces).length === 0 ? [] : tokens.map(cellOf);
}

function choiceOf({ name, branches }: Fork, ending: readonly Piece[]): Choice {
  const options = branches.map((branch) => {
    const [line, ...items] = itemsOf([...branch, ...ending]);
    const [tag, ...cells] = line?.kind === "line" ? line.cells : [];
    if (tag?.kind !== "literal") throw new Unfit();
    return { tag: tag.text, cells, items };
  });
  return { kind: "choice", name, options };
}

/** Divides what a script reads into lines. A line's conditions come after it. */
export function itemsOf(pieces: readonly Piece[]): Item[] {
  const items: Item[] = [];
  let line: Piece[] = [];
  /** The loop before has NEWLINE as its separator, so its last line is still open. */
  let isOwed = false;
  for (const [index, piece] of pieces.entries()) {
    if (!endsLines(piece)) {
      if (isOwed && !isCondition(piece)) throw new Unfit();
      if (isCondition(piece) && line.length === 0) items.push(piece);
      else line.push(piece);
      continue;
    }
    if (piece !== NEWLINE && (isOwed || readIn(line).length > 0)) throw new Unfit();
    if (piece === NEWLINE && !isOwed) items.push({ kind: "line", cells: cellsOf(line) });
    items.push(...conditionsIn(line));
    [line, isOwed] = [[], false];
    if (piece.kind === "fork") return [...items, choiceOf(piece, pieces.slice(index + 1))];
    if (piece.kind !== "rounds") continue;
    isOwed = piece.separator.length > 0;
    items.push({ kind: "repeat", count: piece.count, items: itemsOf([...piece.body, ...piece.separator]) });
  }
  if (isOwed || readIn(line).length > 0) throw new Unfit();
  return items;
}
