/**
 * A pattern describes a problem's input, as plain JSON that is never changed in place.
 * Its stored form is the text of `printPattern` (docs/patterns.md), so these types may change.
 */
export interface Pattern {
  readonly items: readonly Item[];
  readonly groups: readonly Group[];
  /** Line breaks may stand anywhere between tokens. Inputs are still written as the lines say. */
  readonly loose?: true;
}

/** Further limits on one group of tests. `withGroup` folds them into the items. */
export interface Group {
  readonly name: string;
  readonly limits: readonly Constraint[];
}

export type Item = Line | Repeat | Choice | Constraint;
export type Cell = Field | Literal | Joined | List;
export type Constraint = Check | Rule;
/** Each loop around a field adds one level of arrays to its value. A loop holds at least one field. */
export type Loop = Repeat | List;

/** With no cells, a blank line: always written, and never demanded. */
export interface Line {
  readonly kind: "line";
  readonly cells: readonly Cell[];
}

/** Rows, or cases of several lines. */
export interface Repeat {
  readonly kind: "repeat";
  readonly count: Expr | Open;
  readonly items: readonly Item[];
}

/** A repetition within a line. With a `separator`, it holds one field and has no end marker. */
export interface List {
  readonly kind: "list";
  readonly count: Expr | Open;
  readonly cells: readonly Cell[];
  readonly separator?: string;
}

/** A count that the input does not state. The loop ends at the tokens `until`, or else with the input or line. */
export interface Open extends Range {
  readonly until?: string;
}

/** A line whose first token, kept under `name`, decides the rest. */
export interface Choice {
  readonly kind: "choice";
  readonly name: string;
  readonly options: readonly Option[];
}

export interface Option {
  readonly tag: string;
  /** The rest of the line. */
  readonly cells: readonly Cell[];
  /** Constraints and further lines. */
  readonly items: readonly Item[];
}

/** No two fields or choices of a pattern share a name. */
export interface Field {
  readonly kind: "field";
  readonly name: string;
  readonly type: FieldType;
}

/** Fixed text without blanks. */
export interface Literal {
  readonly kind: "literal";
  readonly text: string;
}

/** One token of several parts, such as 15/12 or A3. A word in it takes all that its alphabet and length allow. */
export interface Joined {
  readonly kind: "joined";
  readonly parts: readonly (Field | Literal)[];
}

/** Both ends are included. */
export interface Range {
  readonly min: Expr;
  readonly max: Expr;
}

export type FieldType = IntegerType | DecimalType | StringType | EnumType;

export interface IntegerType extends Range {
  readonly kind: "integer";
  /** Legal though out of range, such as -1 for "none". */
  readonly also?: readonly number[];
  /** Always written with so many digits, as in 07. */
  readonly digits?: number;
}

export interface DecimalType extends Range {
  readonly kind: "decimal";
  /** How many digits follow the point. With none, there is no point. */
  readonly places: readonly [least: number, most: number];
}

/** A word is one token, and a text is the rest of its line. The range is of the length, in code points. */
export interface StringType extends Range {
  readonly kind: "word" | "text";
  /** Every legal character once, in rising order. Without it, any is legal. */
  readonly alphabet?: string;
}

export interface EnumType {
  readonly kind: "enum";
  readonly words: readonly string[];
}

/**
 * A constant, a name or a call. Besides earlier fields, a name may be `row`, the round of the
 * nearest Repeat, or `index`, that of the nearest loop of either kind. Both count from 1.
 */
export type Expr = number | Big | string | Call;

/** The digits of an integer that is not safe as a number. */
export interface Big {
  readonly big: string;
}

export const FUNCTIONS = ["min", "max", "abs", "gcd", "len", "sum", "count"] as const;
export type Operator = "+" | "-" | "*" | "/" | "%" | "^";

/** `sum`, `count`, and `min` or `max` of one argument are totals: they run over a list. `-` may have one argument. */
export interface Call {
  readonly op: Operator | (typeof FUNCTIONS)[number];
  readonly args: readonly Expr[];
  /** What `count` counts: these characters in words and texts, and otherwise values written so. */
  readonly text?: string;
}

export const COMPARISONS = ["<=", "<", ">=", ">", "=", "!="] as const;
export type Comparison = (typeof COMPARISONS)[number];

/** If it names lists, it must hold for each of their entries. */
export interface Check {
  readonly kind: "check";
  readonly left: Expr;
  readonly op: Comparison;
  readonly right: Expr;
}

export type RuleName = OrderRule | ValueRule | LetterRule | GraphRule | GridRule;
export type OrderRule =
  | "distinct"
  | "all equal"
  | "sorted"
  | "increasing"
  | "reverse sorted"
  | "decreasing"
  | "permutation"
  | "disjoint"
  | "no clashes";
export type ValueRule = "even" | "odd" | "prime" | "balanced" | "no leading zero";
export type LetterRule = "first letters" | "all first letters";
export type GraphRule =
  | "no loops"
  | "no repeats"
  | "connected"
  | "forest"
  | "tree"
  | "rooted tree"
  | "acyclic"
  | "strongly connected"
  | "bipartite"
  | "parents";
export type GridRule = "symmetric" | "zero diagonal" | "border";

/** It speaks of all that its names hold in one round of the loops around it, so its place among the items matters. */
export interface Rule {
  readonly kind: "rule";
  readonly rule: RuleName;
  readonly names: readonly string[];
  /** The vertices, the letters, or what is permuted. Present exactly if the rule is `ranged`. */
  readonly on?: Range;
  /** The character of a border. */
  readonly text?: string;
}

/** An integer is a number whenever that is safe, and only otherwise a bigint. */
export type Numeric = number | bigint;
/** Everything but an integer is a string, so a decimal keeps its places. */
export type Scalar = Numeric | string;
/** `null` stands for a name in an option that was not taken, so that the arrays of a loop stay equally long. */
export type Value = Scalar | null | Value[];

/**
 * A parsed input: a column for every name. Three edges are `{ m: 3, u: [1, 1, 2], v: [2, 3, 3] }`,
 * and two cases with a list each are `{ t: 2, n: [1, 2], a: [[7], [8, 9]] }`.
 */
export type Values = Record<string, Value>;

/** The round, from 0, of each loop around a point of the input, the outermost first. */
export type Place = readonly number[];

export function isOpen(count: Expr | Open): count is Open {
  return typeof count === "object" && "min" in count;
}

export function isCall(expr: Expr): expr is Call {
  return typeof expr === "object" && "op" in expr;
}

export function isConstant(expr: Expr): expr is number | Big {
  return typeof expr !== "string" && !isCall(expr);
}

export function isConstraint(item: Item): item is Constraint {
  return item.kind === "check" || item.kind === "rule";
}
