// How a C function's parameters stand for a call's arguments: a list is a pointer and a length.
import type { PlainType, Signature } from "../../rules/problems/signature.js";
import type { Declaration, DeclaredParameter, Words } from "./declarations.js";
import { declaredType, expanded, unqualified } from "./declared-types.js";
import { depthOf, type Scalar } from "./plain-types.js";

type Aliases = ReadonlyMap<string, Words>;

/** A scalar behind `depth` pointers. A string's own pointer does not count. */
export interface Shape {
  readonly scalar: Scalar;
  readonly depth: number;
  /** The scalar's type, as the source spells it. */
  readonly spelling: string;
  readonly isChar: boolean;
}

/** The numbers are places among the declared parameters. */
export interface Passing {
  readonly shape: Shape;
  readonly at: number;
  readonly size?: number;
  /** Each row's length, or one for all of them. */
  readonly sizes?: number;
}

export interface CLayout {
  readonly shapes: readonly Shape[];
  readonly args: readonly Passing[];
  /** Nothing for `void`. */
  readonly result?: Omit<Passing, "at">;
}

const POINTER = /^[*[\]]$/;

function pointersIn(type: Words): number {
  return type.filter((word) => word === "*" || word === "[").length;
}

function shapeOf(type: Words, aliases: Aliases): Shape | undefined {
  const whole = expanded(type, aliases);
  const baseOf = (words: Words): Words => unqualified(words).filter((word) => !POINTER.test(word));
  const scalar = declaredType(baseOf(whole), new Map());
  const pointers = pointersIn(whole);
  const isChars = baseOf(whole).join() === "char";
  // Rows of a fixed width are no pointers.
  const isFlat = whole.filter((word) => word === "[").length > 1 || whole.includes("&");
  if (typeof scalar !== "string" || isFlat || (scalar === "string" && !isChars)) return undefined;
  if (isChars && pointers > 0) return { scalar, depth: pointers - 1, spelling: "char *", isChar: false };
  const spelling = baseOf(pointersIn(type) === pointers ? type : whole).join(" ");
  return { scalar, depth: pointers, spelling, isChar: isChars };
}

function isCount(shape: Shape | undefined, depth: number): boolean {
  return shape?.depth === depth && (shape.scalar === "int" || shape.scalar === "long");
}

function passings(shapes: readonly Shape[], sizeFirst: boolean): Passing[] | undefined {
  const args: Passing[] = [];
  for (let next = 0; next < shapes.length; ) {
    const [at, size] = sizeFirst && shapes[next + 1]?.depth ? [next + 1, next] : [next, next + 1];
    const shape = shapes[at];
    if (!shape || shape.depth > 2 || (shape.depth > 0 && !isCount(shapes[size], 0))) return undefined;
    if (shape.depth === 2 && !isCount(shapes[next + 2], 1) && !isCount(shapes[next + 2], 0)) return undefined;
    args.push({ shape, at, ...(shape.depth > 0 && { size }), ...(shape.depth > 1 && { sizes: next + 2 }) });
    next += shape.depth + 1;
  }
  return args;
}

/** Nothing if the declaration follows no convention. Of the two that it may follow, the signature picks one. */
export function cLayoutOf(
  declaration: Declaration,
  aliases: Aliases,
  wanted?: Signature,
): CLayout | undefined {
  const shapes = declaration.parameters.flatMap(({ type }) => shapeOf(type, aliases) ?? []);
  // Old C lets `int` go unsaid.
  const returned = unqualified(declaration.result).length > 0 ? declaration.result : ["int"];
  const shape = shapeOf(returned, aliases);
  if (shapes.length < declaration.parameters.length) return undefined;
  if (!shape && unqualified(returned).join() !== "void") return undefined;
  const depth = shape?.depth ?? 0;
  const end = shapes.length - depth;
  if (depth > 2 || end < 0 || shapes.slice(end).some((one, at) => !isCount(one, at + 1))) return undefined;
  const choices = [false, true].map((sizeFirst) => passings(shapes.slice(0, end), sizeFirst));
  const depths = wanted?.parameters.map(({ type }) => depthOf(type)).join();
  const args =
    choices.find((one) => one?.map(({ shape }) => shape.depth).join() === depths) ?? choices.find(Boolean);
  const result = shape && { shape, ...(depth > 0 && { size: end }), ...(depth > 1 && { sizes: end + 1 }) };
  return args && { shapes, args, result };
}

function typeOf({ scalar, depth }: Pick<Shape, "scalar" | "depth">): PlainType {
  return depth === 0 ? scalar : { list: typeOf({ scalar, depth: depth - 1 }) };
}

export function signatureOf(
  { args, result }: CLayout,
  parameters: readonly DeclaredParameter[],
): Pick<Signature, "parameters" | "result"> {
  return {
    parameters: args.map(({ shape, at }) => ({
      name: parameters[at]?.name ?? `arg${at + 1}`,
      type: typeOf(shape),
    })),
    result: result ? typeOf(result.shape) : "none",
  };
}
