import { type Message, message } from "../rules/message.js";
import { isTotal, namesIn } from "./evaluate.js";
import {
  type Call,
  type Check,
  type Constraint,
  type Expr,
  isConstant,
  type Loop,
  type Option,
  type Rule,
} from "./model.js";
import {
  type Column,
  deepestOf,
  isNumeric,
  isSingleIn,
  isString,
  type Outline,
  sharedDepth,
} from "./outline.js";
import type { RuleDefinition } from "./rules/definition.js";
import { RULES } from "./rules/table.js";

/** A point in a pattern. */
export interface Position {
  readonly outline: Outline;
  readonly loops: readonly Loop[];
  /** The options around it. Without them, names from any option may be used. */
  readonly options?: readonly Option[];
}

type Flaw = Message | undefined;

function firstOf<One>(all: readonly One[], flawOf: (one: One) => Flaw): Flaw {
  return all.map(flawOf).find(Boolean);
}

function flawOfName(name: string, { outline, options }: Position, within: readonly Loop[]): Flaw {
  const column = outline.columns.get(name);
  if (!column) return message("patternText.unknownName", { name });
  if (!isSingleIn(column, within)) return message("patternText.manyValues", { name });
  const isThere = !options || column.options.every((option) => options.includes(option));
  return isThere ? undefined : message("patternText.otherOption", { name });
}

function flawOfTotal({ op, args: [argument = 0], text }: Call, { outline, loops }: Position): Flaw {
  const column = deepestOf(outline, namesIn(argument, false));
  if (!column || (op === "count" && argument !== column.name))
    return message("patternText.arguments", { name: op });
  const isList = sharedDepth(column.loops, loops) < column.loops.length;
  if (!isList && !(text !== undefined && isString(column.type)))
    return message("patternText.needsList", { what: op, name: column.name });
  return op === "count" ? undefined : flawOfExpr(argument, { outline, loops: column.loops });
}

/** Why an expression has no single value here. A check looks `within` deeper loops than it stands in. */
export function flawOfExpr(expr: Expr, position: Position, within = position.loops): Flaw {
  if (isConstant(expr)) return undefined;
  if (expr === "row" || expr === "index") {
    const isCounted =
      expr === "row" ? position.loops.some(({ kind }) => kind === "repeat") : within.length > 0;
    return isCounted ? undefined : message("patternText.outsideLoop", { name: expr });
  }
  const typeOf = (name: string): Column["type"] => position.outline.columns.get(name)!.type;
  if (typeof expr === "string") {
    const flaw = flawOfName(expr, position, within);
    return flaw ?? (isNumeric(typeOf(expr)) ? undefined : message("patternText.notNumber", { name: expr }));
  }
  if (isTotal(expr)) return flawOfTotal(expr, position);
  if (expr.op !== "len") return firstOf(expr.args, (arg) => flawOfExpr(arg, position, within));
  const [name] = expr.args;
  const misuse = message("patternText.arguments", { name: "len" });
  if (typeof name !== "string") return misuse;
  return flawOfName(name, position, within) ?? (isString(typeOf(name)) ? undefined : misuse);
}

function flawOfCheck({ left, right }: Check, { outline, loops }: Position): Flaw {
  const deepest = deepestOf(outline, [...namesIn(left, false), ...namesIn(right, false)]);
  const isDeeper =
    deepest && deepest.loops.length > loops.length && isSingleIn({ ...deepest, loops }, deepest.loops);
  return firstOf([left, right], (side) =>
    flawOfExpr(side, { outline, loops }, isDeeper ? deepest.loops : loops),
  );
}

function isTaken({ type }: Column, takes: RuleDefinition["takes"]): boolean {
  if (takes === "integers") return type.kind === "integer";
  return takes === "anything" || (takes === "numbers" ? isNumeric(type) : isString(type));
}

function flawOfRule({ rule, names, on, text }: Rule, position: Position): Flaw {
  const { outline, loops } = position;
  const {
    levels,
    takes,
    ranged,
    worded,
    names: [least, most],
  } = RULES[rule];
  const unknown = names.find((name) => !outline.columns.has(name));
  if (unknown) return message("patternText.unknownName", { name: unknown });
  const columns = names.map((name) => outline.columns.get(name)!);
  const misfit = message("patternText.ruleMisfit", { rule, names: names.join(" ") });
  const [first] = columns;
  if (!first || names.length < least || names.length > most) return misfit;
  if (!columns.every((column) => isTaken(column, takes)) || !worded !== (text === undefined)) return misfit;
  const isBeside = (column: Column): boolean =>
    isSingleIn(column, first.loops) &&
    isSingleIn(first, column.loops) &&
    column.options.at(-1) === first.options.at(-1);
  if (!columns.every(isBeside)) return message("patternText.notParallel", { names: names.join(" ") });
  if (sharedDepth(loops, first.loops) < loops.length)
    return message("patternText.misplaced", { name: first.name });
  const depth = first.loops.length - loops.length + (isString(first.type) && names.length === 1 ? 1 : 0);
  if (levels === 2 && depth !== 2) return message("patternText.needsGrid", { rule, name: first.name });
  if (depth < levels) return message("patternText.needsList", { what: rule, name: first.name });
  if (!ranged !== !on) return misfit;
  return on && firstOf([on.min, on.max], (end) => flawOfExpr(end, position));
}

/** Why a constraint makes no sense at a position. Only one without a flaw may be asked whether it holds. */
export function flawOf(constraint: Constraint, position: Position): Flaw {
  return constraint.kind === "check" ? flawOfCheck(constraint, position) : flawOfRule(constraint, position);
}
