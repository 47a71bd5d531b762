import { isDeepStrictEqual } from "node:util";
import type { Expr } from "../../model.js";
import { assignedIn, type Command, type Term } from "../syntax.js";
import type { Context } from "./meaning.js";

/** A variable that a loop takes from round to round: a total of some term, or its last value. */
export interface Carried {
  readonly name: string;
  readonly kind: "sum" | "min" | "max" | "last";
  readonly of: Term;
  /** Its value before the loop. */
  readonly start?: Expr;
}

const isNamed = (term: Term, name: string): boolean => term.kind === "variable" && term.name === name;

function carriedIn(command: Command): Carried[] {
  if (command.kind === "SET") {
    return command.assignments.flatMap(([{ name }, term]): Carried | Carried[] => {
      if (term.kind === "variable") return { name, kind: "last", of: term };
      if (term.kind !== "arithmetic" || term.op !== "+") return [];
      if (isNamed(term.left, name)) return { name, kind: "sum", of: term.right };
      return isNamed(term.right, name) ? { name, kind: "sum", of: term.left } : [];
    });
  }
  if (command.kind !== "IF" || command.test.kind !== "compare" || !/[<>]/.test(command.test.op)) return [];
  const { left, right, op } = command.test;
  return command.body
    .flatMap((one) => (one.kind === "SET" ? carriedIn(one) : []))
    .flatMap(({ name, kind, of }): Carried | Carried[] => {
      const [own, other] = isNamed(left, name) ? [left, right] : [right, left];
      if (kind !== "last" || !isNamed(own, name) || !isDeepStrictEqual(other, of)) return [];
      return { name, of, kind: op.startsWith("<") === (own === left) ? "max" : "min" };
    });
}

export function carriedBy(body: readonly Command[], { meanings }: Context): Carried[] {
  const assigned = assignedIn(body);
  return body
    .flatMap(carriedIn)
    .filter(({ name }) => meanings.has(name) && assigned.indexOf(name) === assigned.lastIndexOf(name))
    .map((one) => ({ ...one, start: meanings.get(one.name)!.expr }));
}
