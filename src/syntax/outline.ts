// The functions that a file defines, and what it imports.
import type { SyntaxNode } from "@lezer/common";
import type { Dialect } from "./dialects.js";
import type { Import } from "./imports.js";
import type { Code } from "./tokens.js";

/** Places in a file's tokens. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** A function with a name. Its span is that of its body. */
export interface Routine extends Span {
  readonly name: string;
  readonly code: Code;
  /** The place of its name. */
  readonly at: number;
  /** Its class, or an empty name for an object's. */
  readonly owner?: string;
  readonly parameters: Span;
  /** Undefined where any number of arguments may be given. */
  readonly arity?: number;
  /** It may run without being named, as an overriding method does. */
  readonly unbidden?: boolean;
  readonly isMacro?: boolean;
}

export interface Outline {
  /** In the order in which they start. */
  readonly routines: readonly Routine[];
  readonly owners: readonly string[];
  readonly statements: readonly (Span & { readonly imports: readonly Import[] })[];
}

const PARAMETERS = /^(ParamList|ParameterList|FormalParameters)$/;

/** In C, the list lies inside the declarator. */
function parametersOf(node: SyntaxNode): SyntaxNode | undefined {
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (PARAMETERS.test(child.name)) return child;
    if (child.name.endsWith("Declarator")) return parametersOf(child);
  }
  return undefined;
}

function spanOf(code: Code, { from, to }: Span): Span {
  return { from: code.indexAt(from), to: code.indexAt(to) };
}

function declared(code: Code, dialect: Dialect, node: SyntaxNode, around?: string): Routine | undefined {
  const list = parametersOf(node);
  if (!list) return undefined;
  const [whole, parameters] = [spanOf(code, node), spanOf(code, list)];
  const at = parameters.from - 1;
  const name = code.nameAt(at);
  if (!name || name === "function" || code.is(whole.to - 1, ";") || code.is(at - 1, "~", "operator"))
    return undefined;
  const qualifier = code.is(at - 1, "::") ? code.nameAt(at - 2) : undefined;
  const owner = qualifier ?? around ?? (node.name === "Property" ? "" : undefined);
  const isStatic = code.tokens.slice(whole.from, at).some(({ text }) => text === "static");
  const isFixed = dialect.linked && !code.inside(parameters.from).some((place) => code.is(place, "..."));
  return {
    name,
    code,
    at,
    owner,
    parameters,
    from: parameters.to,
    to: whole.to,
    arity: isFixed ? code.countIn(parameters.from) : undefined,
    unbidden:
      (owner !== undefined && !isStatic) ||
      node.name === "FunctionExpression" ||
      node.parent?.name === "DecoratedStatement",
  };
}

/** A lambda goes by the name that it is assigned to. */
function assigned(code: Code, dialect: Dialect, node: SyntaxNode, around?: string): Routine | undefined {
  const whole = spanOf(code, node);
  const target = code.tokens[whole.from - 2];
  const isProperty = node.parent?.name === "Property";
  if (target?.kind !== "name" || !code.is(whole.from - 1, isProperty ? ":" : "=")) return undefined;
  const isMember = isProperty || code.is(whole.from - 3, ...dialect.joints);
  if (!isMember && !dialect.binds(target.node) && node.parent?.name !== "AssignmentExpression")
    return undefined;
  const list = parametersOf(node);
  const parameters = list ? spanOf(code, list) : { from: whole.from, to: whole.from };
  const owner = around ?? (isMember ? "" : undefined);
  return {
    name: target.text,
    code,
    at: whole.from - 2,
    owner,
    parameters,
    from: parameters.to,
    to: whole.to,
    unbidden: owner !== undefined,
  };
}

function macro(code: Code, node: SyntaxNode): Routine | undefined {
  const { from, to } = spanOf(code, node);
  const name = code.nameAt(from + 2);
  if (!name || !code.is(from + 1, "define") || code.tokens[from + 3]?.node.name !== "(") return undefined;
  const parameters = { from: from + 3, to: code.partnerOf(from + 3) + 1 };
  return { name, code, at: from + 2, parameters, from: parameters.to, to, isMacro: true };
}

/** The first name after the keyword, or in Rust's `impl Trait for Type` the type. */
function ownerName(code: Code, node: SyntaxNode): string {
  const keyword = [
    "for",
    "class",
    "struct",
    "union",
    "namespace",
    "interface",
    "enum",
    "record",
    "impl",
    "trait",
    "mod",
  ]
    .map((word) => node.getChild(word))
    .find(Boolean);
  return (keyword && code.nameAt(code.indexAt(keyword.to))) || "";
}

export function outlineOf(code: Code, dialect: Dialect): Outline {
  const routines: Routine[] = [];
  const owners: string[] = [];
  const statements: Outline["statements"][number][] = [];
  /** For each open node, the class that would own a function there. */
  const around: (string | undefined)[] = [];
  code.tree.iterate({
    enter({ name, node }): void {
      const owner = around.at(-1);
      const [isFunction, isLambda] = [dialect.functions.test(name), dialect.lambdas?.test(name)];
      const routine =
        (isFunction && declared(code, dialect, node, owner)) ||
        (isLambda && assigned(code, dialect, node, owner)) ||
        (name === "PreprocDirective" && macro(code, node));
      if (routine) routines.push(routine);
      const owned = dialect.owners.test(name) ? ownerName(code, node) : undefined;
      if (owned) owners.push(owned);
      around.push(owned ?? (isFunction || isLambda ? undefined : owner));
      const span = dialect.importing.test(name) && spanOf(code, node);
      const imports = span ? dialect.readImports(code, span.from, span.to) : [];
      if (span && imports.length > 0) statements.push({ ...span, imports });
    },
    leave(): void {
      around.pop();
    },
  });
  return { routines: routines.sort((one, other) => one.from - other.from), owners, statements };
}
