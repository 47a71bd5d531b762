// What differs between the languages, by the names of the nodes in Lezer's grammars.
import type { SyntaxNode } from "@lezer/common";
import type { Family } from "./grammars.js";
import {
  cppImports,
  type ImportReader,
  javaImports,
  javascriptImports,
  pythonImports,
  rustImports,
} from "./imports.js";

export interface Dialect {
  /** The names of the files that hold its code. */
  readonly files: RegExp;
  /** What joins the parts of a name. */
  readonly joints: readonly string[];
  /** Nodes that define a function, and those that are one without a name of their own. */
  readonly functions: RegExp;
  readonly lambdas?: RegExp;
  /** Nodes that own the functions in them. */
  readonly owners: RegExp;
  readonly importing: RegExp;
  readonly readImports: ImportReader;
  /** Which part of what is imported a rule may name. */
  readonly importsBy: "whole" | "start" | "part";
  /** Functions that import the module that a string names. */
  readonly loaders?: readonly string[];
  /** Whether the name in this node is being declared or assigned to. */
  binds(node: SyntaxNode): boolean;
  /** All files see each other's names, and functions are told apart by the number of their arguments. */
  readonly linked?: boolean;
  /** A method can be called by its bare name. */
  readonly bareMethods?: boolean;
  /** Functions and variables have separate names, so a bare name is never a function. */
  readonly separateNames?: boolean;
}

/** No list of targets is longer. */
const FARTHEST = 60;

/** The nearest sibling on one side that has one of these names. */
function nearest(
  node: SyntaxNode,
  side: "prevSibling" | "nextSibling",
  ...names: string[]
): string | undefined {
  let other = node[side];
  for (let steps = 0; other && steps < FARTHEST; steps++, other = other[side])
    if (names.includes(other.name)) return other.name;
  return undefined;
}

function bindsInPython(name: SyntaxNode): boolean {
  if (name.name !== "VariableName") return false;
  let node = name;
  for (
    let depth = 0;
    depth < 4 && /^(Tuple|Array|Parenthesized)Expression$/.test(node.parent?.name ?? "");
    depth++
  )
    node = node.parent ?? node;
  const [parent = "", before] = [node.parent?.name, node.prevSibling?.name];
  if (/^(FunctionDefinition|ClassDefinition|ScopeStatement|CapturePattern)$/.test(parent) || before === "as")
    return true;
  if (parent === "ParamList") return node === name && before !== "AssignOp";
  if (/^(AssignStatement|NamedExpression)$/.test(parent))
    return nearest(node, "nextSibling", "AssignOp", "TypeDef") !== undefined;
  return (
    /^(ForStatement|ArgList|\w*ComprehensionExpression)$/.test(parent) &&
    nearest(node, "prevSibling", "for", "in") === "for"
  );
}

function bindsInCpp(name: SyntaxNode): boolean {
  if (!/^(Field)?Identifier$/.test(name.name)) return false;
  let node = name;
  while (node.parent?.name === "ScopedIdentifier") node = node.parent;
  const parent = node.parent?.name ?? "";
  if (/^(Init|Function|Array)Declarator$|^(FieldInitializer|Enumerator)$/.test(parent))
    return !node.prevSibling;
  if (/^(OptionalParameterDeclaration|ForRangeLoop)$/.test(parent))
    return !/^Identifier$|Declarator$/.test(node.prevSibling?.name ?? "");
  return /(?<!Using)Declaration$|Declarator$|^PreprocDirective$/.test(parent);
}

export const DIALECTS: Readonly<Record<Family, Dialect>> = {
  python: {
    files: /\.py$/i,
    joints: ["."],
    functions: /^FunctionDefinition$/,
    lambdas: /^LambdaExpression$/,
    owners: /^ClassDefinition$/,
    importing: /^ImportStatement$/,
    readImports: pythonImports,
    importsBy: "start",
    loaders: ["__import__", "import_module"],
    binds: bindsInPython,
  },
  cpp: {
    files: /\.(c|cc|cpp|cxx|c\+\+|h|hh|hpp|hxx|inc)$/i,
    joints: [".", "->", "::"],
    functions: /^FunctionDefinition$/,
    lambdas: /^LambdaExpression$/,
    owners: /^((Class|Struct|Union)Specifier|NamespaceDefinition)$/,
    importing: /^(PreprocDirective|UsingDeclaration)$/,
    readImports: cppImports,
    importsBy: "whole",
    binds: bindsInCpp,
    linked: true,
    bareMethods: true,
  },
  java: {
    files: /\.java$/i,
    joints: [".", "::"],
    functions: /^(Method|Constructor)Declaration$/,
    owners: /^(Class|Interface|Enum|Record)Declaration$/,
    importing: /^ImportDeclaration$/,
    readImports: javaImports,
    importsBy: "part",
    binds: ({ name }) => name === "Definition",
    linked: true,
    bareMethods: true,
    separateNames: true,
  },
  javascript: {
    files: /\.[cm]?[jt]s$/i,
    joints: [".", "?."],
    functions: /^(FunctionDeclaration|FunctionExpression|MethodDeclaration|Property)$/,
    lambdas: /^(ArrowFunction|FunctionExpression)$/,
    owners: /^Class(Declaration|Expression)$/,
    importing: /^(Import|Export)Declaration$/,
    readImports: javascriptImports,
    importsBy: "start",
    loaders: ["require", "import", "getBuiltinModule"],
    binds: ({ name }) => name.endsWith("Definition"),
  },
  rust: {
    files: /\.rs$/i,
    joints: [".", "::"],
    functions: /^FunctionItem$/,
    lambdas: /^ClosureExpression$/,
    owners: /^(Impl|Trait|Mod)Item$/,
    importing: /^(Use|ExternCrate)Declaration$/,
    readImports: rustImports,
    importsBy: "part",
    binds: ({ name }) => name === "BoundIdentifier",
    bareMethods: true,
  },
};
