import type { Constraint, Expr, Field, FieldType, Literal, Open } from "../../model.js";

/** A field whose bounds a later ASSERT may still tighten. */
export interface Draft extends Field {
  type: FieldType;
}

export interface Rounds {
  readonly kind: "rounds";
  readonly count: Expr | Open;
  readonly body: readonly Piece[];
  readonly separator: readonly Piece[];
}

/** Each branch begins with its own text, and holds all that is left of the block. */
export interface Fork {
  readonly kind: "fork";
  readonly name: string;
  readonly branches: readonly (readonly Piece[])[];
}

/** A space that an IF leaves out of a loop's first or last round. */
interface Between {
  readonly kind: "between";
}

/** What a script reads, in order and not yet divided into lines. */
export type Piece =
  | { readonly kind: "space" }
  | { readonly kind: "newline" }
  | Between
  | Draft
  | Literal
  | Constraint
  | Rounds
  | Fork;

export const SPACE: Piece = { kind: "space" };
export const NEWLINE: Piece = { kind: "newline" };

/** No pattern has this script's shape, or the tests will tell more than it does. */
export class Unfit extends Error {}

export function needed<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Unfit();
  return value;
}

export function piecesOfText(text: string): Piece[] {
  if (/[^ -~\n]/.test(text)) throw new Unfit();
  return (text.match(/[ \n]|[^ \n]+/g) ?? []).map((part) =>
    part === " " ? SPACE : part === "\n" ? NEWLINE : { kind: "literal", text: part },
  );
}

export function endsLines(piece: Piece): boolean {
  if (piece.kind === "rounds") return [...piece.body, ...piece.separator].some(endsLines);
  return piece.kind === "newline" || piece.kind === "fork";
}
