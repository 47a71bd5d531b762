// Every place where a program calls, imports or loops.
import type { Feature } from "../rules/problems/source-rules.js";
import { type Path, pathOf } from "./imports.js";
import { EXPRESSION, type Names, type ReadFile, type Scope } from "./names.js";
import type { Routine } from "./outline.js";
import type { Code } from "./tokens.js";

/** What cannot be told for sure is read in the student's favour, so a use may count one way only. */
export interface Use {
  readonly feature: Feature;
  /** All that it may be called. */
  readonly paths: readonly Path[];
  /** As it stands in the source, where that may differ. */
  readonly written?: string;
  readonly code: Code;
  readonly index: number;
  readonly within?: Routine;
  /** Whether it breaks a rule that forbids it, and meets one that requires it. */
  readonly breaks: boolean;
  readonly meets: boolean;
  /** The program's own functions that it may run, and whether it surely runs one. */
  readonly callees?: { readonly routines: readonly Routine[]; readonly sure: boolean };
}

type Finding = Pick<Use, "feature" | "paths"> & Partial<Use>;

const QUALIFIED_ROOTS = ["java", "javax", "std", "core", "alloc"];

function construct(...names: string[]): Finding {
  return { feature: "constructs", paths: names.map((name) => [name]) };
}

function loopAt({ code }: ReadFile, index: number): Finding | undefined {
  const { node } = code.tokens[index] ?? {};
  if (/Property|FieldId/.test(node?.name ?? "") || /^(ImplItem|HigherRanked)/.test(node?.parent?.name ?? ""))
    return undefined;
  if (code.is(index, "for")) return construct("loop", "for");
  if (code.is(index, "while") || node?.name === "loop") return construct("loop", "while");
  const label = node?.name === "goto" ? code.nameAt(index + 1) : undefined;
  const jumpsBack =
    label && code.tokens.slice(0, index).some(({ text }, at) => text === label && code.is(at + 1, ":"));
  return jumpsBack ? { ...construct("loop"), written: "goto", meets: false } : undefined;
}

/** The place of the bracket that holds the arguments of the name at `index`, or -1 if it is called in another way. */
function argumentsAt(code: Code, index: number, { dialect }: Names): number | undefined {
  if (code.is(index + 1, "(")) return index + 1;
  if (code.is(index + 1, "?.", "::", "!") && code.is(index + 2, "(")) return index + 2;
  const isIndirect =
    (code.is(index + 1, ".") && code.is(index + 2, "call", "apply", "bind") && code.is(index + 3, "(")) ||
    (code.is(index + 1, "::") && code.is(index + 2, "<")) ||
    (code.is(index + 1, "!") && code.is(index + 2, "[", "{")) ||
    (dialect.separateNames && code.is(index - 1, "::"));
  return isIndirect ? -1 : undefined;
}

/** Whether a name that is not called is a function handed on, as in `map(max, rows)`. */
function isHandedOn(code: Code, index: number, path: Path, scope: Scope, names: Names): boolean {
  const first = index - 2 * (path.length - 1);
  const root = path[0] ?? EXPRESSION;
  const isValue = code.is(first - 1, "(", "[", ",", "=", ":", "&", "return", "@") && code.endsAt(index);
  const isData =
    root === EXPRESSION ||
    ["self", "this"].includes(root) ||
    /Type/.test(code.tokens[index]?.node.name ?? "");
  const role = names.lookUp(root, scope);
  return isValue && !isData && !names.dialect.separateNames && role !== "parameter" && role !== "variable";
}

function callAt(file: ReadFile, index: number, scope: Scope, names: Names): Finding | undefined {
  const { code, opened } = file;
  const written = names.pathAt(code, index);
  const opening = argumentsAt(code, index, names);
  if (opening === undefined && !isHandedOn(code, index, written, scope, names)) return undefined;
  const isPlain = opening !== undefined && opening >= 0;
  const callees = names.targetsOf(written, scope, file, isPlain ? code.countIn(opening) : undefined);
  const path = names.resolved(written, scope);
  const isParameter =
    written.length === 1 && !names.dialect.separateNames && names.lookUp(path.join(), scope) === "parameter";
  // A lambda calls itself through a parameter, as in self(self, n - 1).
  const isSelfApplied =
    isParameter && isPlain && code.is(opening + 1, ...written) && code.endsAt(opening + 1);
  return {
    feature: "calls",
    paths: [written, path, ...opened.map((module) => [...module, ...path])],
    written: written.at(-1),
    breaks: !callees.sure && !isParameter,
    callees: isSelfApplied && scope.routine ? { routines: [scope.routine], sure: true } : callees,
  };
}

/** `require("fs")`, `getattr(xs, "sort")` and `xs["sort"]()`. */
function namedByString({ code }: ReadFile, index: number, { dialect }: Names): Finding | undefined {
  const text = code.stringAt(index) ?? "";
  if (code.is(index - 1, "(") && code.is(index - 2, ...(dialect.loaders ?? [])))
    return { feature: "imports", paths: [pathOf(text)] };
  const isAttribute =
    code.is(index - 1, ",") && code.is(index + 1, ")") && code.is(code.partnerOf(index + 1) - 1, "getattr");
  const isMember = code.is(index - 1, "[") && code.is(index + 1, "]") && code.is(index + 2, "(");
  const holder = code.nameAt(index - 2) ?? EXPRESSION;
  return isAttribute || isMember ? { feature: "calls", paths: [[holder, text]] } : undefined;
}

/** Java and Rust can use a package without naming it in an import. */
function qualifiedAt(
  { code, opened }: ReadFile,
  index: number,
  scope: Scope,
  names: Names,
): Finding | undefined {
  if (names.dialect.importsBy !== "part") return undefined;
  const path = names.resolved(names.pathAt(code, index), scope);
  const root = path[0] ?? EXPRESSION;
  if (QUALIFIED_ROOTS.includes(root) && path.length > 1) return { feature: "imports", paths: [path] };
  const isType = path.length === 1 && /^\p{Lu}/u.test(root);
  return isType ? { feature: "imports", paths: opened.map((module) => [...module, root]) } : undefined;
}

function findingsAt(file: ReadFile, index: number, scope: Scope, names: Names): (Finding | undefined)[] {
  const token = file.code.tokens[index];
  if (token?.kind === "string") return [namedByString(file, index, names)];
  if (token?.kind !== "name" || names.dialect.binds(token.node)) return [];
  return [loopAt(file, index), callAt(file, index, scope, names), qualifiedAt(file, index, scope, names)];
}

export function usesIn(file: ReadFile, names: Names): Use[] {
  const { code, scopes, outline } = file;
  const statements = new Map(outline.statements.map((statement) => [statement.from, statement]));
  const uses: Use[] = [];
  let skipTo = 0;
  for (const [index, scope] of scopes.entries()) {
    if (index < skipTo) continue;
    const statement = statements.get(index);
    skipTo = statement?.to ?? 0;
    const findings =
      statement?.imports.map(
        ({ path, implied = [] }): Finding => ({
          feature: "imports",
          paths: [path, ...implied],
          written: implied.length > 0 ? code.stringAt(index + 2) : undefined,
        }),
      ) ?? findingsAt(file, index, scope, names);
    for (const finding of findings)
      if (finding) uses.push({ code, index, within: scope.routine, breaks: true, meets: true, ...finding });
  }
  return uses;
}
