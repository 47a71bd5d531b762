import { namesIn } from "../../evaluate.js";
import { type Constraint, type Expr, type FieldType, isCall, isConstant, type Open } from "../../model.js";
import { type Command, type CommandOf, partsOf } from "../syntax.js";
import { type Context, called, constraintOf, textOf } from "./meaning.js";
import { needed, type Piece, Unfit } from "./pieces.js";
import { UNBOUNDED } from "./words.js";

const MOST_OPTIONS = 12;

export function choicesOf(type: FieldType): readonly string[] | undefined {
  if (type.kind === "enum") return type.words;
  if (type.kind === "word") return type.max === 1 ? [...type.alphabet!] : undefined;
  const { min, max } = type;
  if (
    type.kind !== "integer" ||
    typeof min !== "number" ||
    typeof max !== "number" ||
    max - min >= MOST_OPTIONS
  )
    return undefined;
  return Array.from({ length: max - min + 1 }, (_, step) => String(min + step));
}

/**
 * Makes a condition on a word's length its bound, if the other side comes earlier among `names`.
 * A generator can aim at a bound, and could meet such a condition only by luck.
 */
export function boundsLength(
  constraint: Constraint,
  pieces: readonly Piece[],
  names: readonly string[],
): boolean {
  if (constraint.kind !== "check" || constraint.op === "!=") return false;
  const placeOf = (expr: Expr): number => Math.max(-1, ...namesIn(expr).map((name) => names.indexOf(name)));
  const { left, right, op } = constraint;
  const isFlipped = placeOf(right) > placeOf(left);
  const [length, bound] = isFlipped ? [right, left] : [left, right];
  if (!isCall(length) || length.op !== "len" || placeOf(bound) === placeOf(length)) return false;
  const field = pieces.find((piece) => piece.kind === "field" && piece.name === length.args[0]);
  if (field?.kind !== "field" || field.type.kind === "enum") return false;
  const isUpper = op.startsWith("<") !== isFlipped;
  const end = op.endsWith("=") ? bound : called(isUpper ? "-" : "+", bound, 1);
  const { min, max } = field.type;
  if (op === "=") field.type = { ...field.type, min: end, max: end };
  else if (isUpper) field.type = { ...field.type, max: max === UNBOUNDED ? end : called("min", max, end) };
  else field.type = { ...field.type, min: called("max", min, end) };
  return true;
}

/** Of a WHILE to the end of the line or input. Only an ASSERT on its counter can say how long it may be. */
export function openCount(
  { test, counter, body }: CommandOf<"WHILE">,
  rest: readonly Command[],
  context: Context,
): Open {
  const end = test.kind === "not" ? test.of : undefined;
  if (end?.kind !== "ISEOF" && !(end?.kind === "MATCH" && textOf(end.of, context) === "\n"))
    throw new Unfit();
  const counting = {
    ...context,
    meanings: new Map(context.meanings).set(needed(counter).name, { expr: "index" }),
  };
  const limitsIn = (commands: readonly Command[], sign: string, shift: number): Expr[] =>
    commands
      .flatMap((command) => (command.kind === "ASSERT" ? partsOf(command.test) : []))
      .flatMap((part) => {
        const check = constraintOf(part, counting);
        if (
          check?.kind !== "check" ||
          check.left !== "index" ||
          check.op[0] !== sign ||
          !isConstant(check.right)
        )
          return [];
        return called("+", check.right, shift + (check.op.length === 2 ? 0 : sign === "<" ? -1 : 1));
      });
  return {
    min: limitsIn(rest, ">", 0)[0] ?? 1,
    max: needed([...limitsIn(rest, "<", 0), ...limitsIn(body, "<", 1)][0]),
  };
}
