import type { Arithmetic, Value } from "./numbers.js";

/** A checktestdata script. Its strings hold one byte in each character, as the input does. */
export interface Script {
  readonly commands: readonly Command[];
  /** The variables that UNIQUE is asked about. */
  readonly compared: ReadonlySet<string>;
}

export interface Variable {
  readonly kind: "variable";
  readonly name: string;
  readonly indices: readonly Term[];
}

export type Relation = "<" | ">" | "<=" | ">=" | "==" | "!=";

export type Term =
  | Variable
  | { readonly kind: "constant"; readonly value: Value }
  | { readonly kind: "length"; readonly of: Term }
  | { readonly kind: "arithmetic"; readonly op: Arithmetic; readonly left: Term; readonly right: Term };

export type Test =
  | { readonly kind: "compare"; readonly op: Relation; readonly left: Term; readonly right: Term }
  | { readonly kind: "and" | "or"; readonly left: Test; readonly right: Test }
  | { readonly kind: "not"; readonly of: Test }
  | { readonly kind: "ISEOF" }
  | { readonly kind: "MATCH"; readonly of: Term }
  | { readonly kind: "UNIQUE"; readonly names: readonly string[] }
  | { readonly kind: "INARRAY"; readonly of: Term; readonly name: string };

interface Bounded {
  readonly min: Term;
  readonly max: Term;
  readonly into?: Variable;
}

interface Looping {
  readonly counter?: Variable;
  readonly separator?: Command;
  readonly body: readonly Command[];
}

export type Action =
  | { readonly kind: "SPACE" | "NEWLINE" | "EOF" }
  | ({ readonly kind: "INT" } & Bounded)
  | ({
      readonly kind: "FLOAT";
      readonly places?: readonly [Term, Term];
      readonly notation?: string;
    } & Bounded)
  | { readonly kind: "STRING"; readonly text: Term }
  | { readonly kind: "REGEX"; readonly text: Term; readonly into?: Variable }
  | { readonly kind: "ASSERT"; readonly test: Test }
  | { readonly kind: "SET"; readonly assignments: readonly (readonly [Variable, Term])[] }
  | { readonly kind: "UNSET"; readonly names: readonly string[] }
  | ({ readonly kind: "REP"; readonly count: Term } & Looping)
  | ({ readonly kind: "WHILE"; readonly test: Test } & Looping)
  | {
      readonly kind: "IF";
      readonly test: Test;
      readonly body: readonly Command[];
      readonly otherwise: readonly Command[];
    };

/** `source` is how the script writes it, less any body. */
export type Command = Action & { readonly line: number; readonly source: string };
export type CommandOf<Kind> = Extract<Command, { kind: Kind }>;

/** The commands with all that lie within them. */
export function everyCommand(commands: readonly Command[]): Command[] {
  return commands.flatMap((command) => [
    command,
    ...("separator" in command && command.separator ? [command.separator] : []),
    ...("body" in command ? everyCommand(command.body) : []),
    ...("otherwise" in command ? everyCommand(command.otherwise) : []),
  ]);
}

export function variablesIn(node: Term | Test): Variable[] {
  if (node.kind === "variable") return [node, ...node.indices.flatMap(variablesIn)];
  if ("left" in node) return [...variablesIn(node.left), ...variablesIn(node.right)];
  return "of" in node ? variablesIn(node.of) : [];
}

export function assignedIn(commands: readonly Command[]): string[] {
  return everyCommand(commands).flatMap((command) =>
    command.kind === "SET"
      ? command.assignments.map(([{ name }]) => name)
      : ("into" in command && command.into?.name) || [],
  );
}

/** The tests that `&&` joins. */
export function partsOf(test: Test): Test[] {
  return test.kind === "and" ? [...partsOf(test.left), ...partsOf(test.right)] : [test];
}
