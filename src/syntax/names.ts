// What the names in a program stand for, as far as can be told without its types.
import { posix } from "node:path";
import type { Dialect } from "./dialects.js";
import { type Import, listed, type Path, pathOf } from "./imports.js";
import { type Outline, outlineOf, type Routine, type Span } from "./outline.js";
import type { Code } from "./tokens.js";

export interface Scope {
  readonly parent?: Scope;
  readonly routine?: Routine;
  readonly parameters: Set<string>;
  readonly variables: Set<string>;
  readonly aliases: Map<string, Path>;
}

export interface ReadFile {
  readonly code: Code;
  readonly outline: Outline;
  /** For each token. */
  readonly scopes: readonly Scope[];
  /** Modules whose names may be used bare. */
  readonly opened: readonly Path[];
}

/** The program's own functions that a name may stand for. Unless it is `sure`, it may be a library's instead. */
export interface Targets {
  readonly routines: readonly Routine[];
  readonly sure: boolean;
}

const SELF = ["self", "this", "cls", "Self"];
const LONGEST_PATH = 12;
/** Stands in a path for an expression, such as the `f()` of `f().sort`. */
export const EXPRESSION = "";

function newScope(parent?: Scope, routine?: Routine): Scope {
  return { parent, routine, parameters: new Set(), variables: new Set(), aliases: new Map() };
}

function placesIn(spans: readonly Span[]): Set<number> {
  return new Set(
    spans.flatMap(({ from, to }) => Array.from({ length: to - from }, (_, step) => from + step)),
  );
}

export class Names {
  readonly files: ReadFile[] = [];
  readonly #shared = newScope();
  readonly #opened: Path[] = [];
  readonly #routines = new Map<string, Routine[]>();
  readonly #homes = new Map<Routine, Scope>();
  readonly #owners = new Set<string>();
  /** The class of each variable or field that holds an object of the program's own. */
  readonly #instances = new Map<string, string>();
  /** Functions that are declared somewhere with a default argument. */
  readonly #defaulted = new Set<string>();

  constructor(
    codes: readonly Code[],
    readonly dialect: Dialect,
  ) {
    const outlines = codes.map((code) => ({ code, outline: outlineOf(code, dialect) }));
    for (const { outline } of outlines) for (const owner of outline.owners) this.#owners.add(owner);
    for (const { code, outline } of outlines) this.files.push(this.#read(code, outline));
  }

  /** The name that ends at a token, with all that qualifies it. */
  pathAt(code: Code, index: number): Path {
    const path = [code.nameAt(index) ?? EXPRESSION];
    for (
      let at = index;
      code.is(at - 1, ...this.dialect.joints) && path[0] && path.length < LONGEST_PATH;
      at -= 2
    ) {
      const made = code.is(at - 2, ")") ? code.nameAt(code.partnerOf(at - 2) - 1) : undefined;
      if (made && (this.#owners.has(made) || made === "super")) return [made, ...path];
      // C++ writes ::sort for the outermost one.
      if (code.is(at - 1, "::") && !code.nameAt(at - 2) && !code.is(at - 2, ">", "::")) break;
      path.unshift(code.nameAt(at - 2) ?? EXPRESSION);
    }
    return path;
  }

  /** What the nearest scope that knows a name takes it for. */
  lookUp(name: string, scope: Scope): "parameter" | "variable" | "alias" | "function" | undefined {
    for (let at: Scope | undefined = scope; at; at = at.parent) {
      if (at.parameters.has(name)) return "parameter";
      if (this.#definedIn(at, name, scope).length > 0) return "function";
      if (at.variables.has(name)) return "variable";
      if (at.aliases.has(name)) return "alias";
    }
    return undefined;
  }

  /** A path with its first part spelt out, as often as that is an alias. */
  resolved(path: Path, scope: Scope): Path {
    const seen = new Set<string>();
    let [whole, at]: [Path, Scope | undefined] = [path, scope];
    while (at && seen.size < LONGEST_PATH) {
      const [root = EXPRESSION, ...rest] = whole;
      if (seen.has(root) || at.parameters.has(root)) break;
      const alias: Path | undefined = at.aliases.get(root);
      if (alias) {
        seen.add(root);
        whole = [...alias, ...rest];
      } else at = at.parent;
    }
    return whole;
  }

  /** `count` is the number of arguments, if it is called. */
  targetsOf(written: Path, scope: Scope, file: ReadFile, count?: number): Targets {
    const path = this.resolved(written, scope);
    const [name = EXPRESSION, receiver] = [path.at(-1), path.at(-2)];
    const fits = ({ arity }: Routine): boolean =>
      arity === undefined ||
      count === undefined ||
      arity === count ||
      (arity > count && this.#defaulted.has(name));
    const named = (this.#routines.get(name) ?? []).filter(fits);
    const sure = (routines: readonly Routine[]): Targets => ({ routines, sure: routines.length > 0 });
    const ofModules = (modules: Path): Routine[] =>
      named.filter(
        ({ code, owner }) => !owner && code.file !== "" && modules.includes(posix.parse(code.file).name),
      );
    const own = this.#ownerAround(scope);

    if (receiver === undefined) {
      for (let at: Scope | undefined = scope; at; at = at.parent) {
        if (at.parameters.has(name) && !this.dialect.separateNames) return sure([]);
        const here = this.#definedIn(at, name, scope).filter(fits);
        const siblings = here.filter(({ owner }) => owner === own);
        if (here.length > 0) return sure(siblings.length > 0 ? siblings : here);
      }
      return sure(ofModules(file.opened.flat()));
    }
    if (["super", "std"].includes(receiver)) return sure([]);
    const owner = SELF.includes(receiver) ? own : (this.#instances.get(receiver) ?? receiver);
    const methods = named.filter((routine) => routine.owner !== undefined);
    const known = [...methods.filter((routine) => routine.owner === owner), ...ofModules(path.slice(0, -1))];
    if (known.length > 0) return sure(known);
    if (SELF.includes(receiver) || this.#owners.has(owner ?? "")) return sure(methods);
    // Math.max is no method of a student's class.
    return { routines: /^\p{Lu}\p{Ll}/u.test(receiver) ? [] : methods, sure: false };
  }

  #ownerAround(scope: Scope | undefined): string | undefined {
    return scope && (scope.routine?.owner ?? this.#ownerAround(scope.parent));
  }

  /** Those that a bare name in `user` can reach. A macro's own name is not replaced in it. */
  #definedIn(home: Scope, name: string, user: Scope): Routine[] {
    return (this.#routines.get(name) ?? []).filter(
      (routine) =>
        this.#homes.get(routine) === home &&
        (routine.owner === undefined || this.dialect.bareMethods) &&
        !(routine.isMacro && routine === user.routine),
    );
  }

  #read(code: Code, outline: Outline): ReadFile {
    const { dialect } = this;
    const top = dialect.linked ? this.#shared : newScope();
    const scopes: Scope[] = [];
    let [scope, next] = [top, 0];
    for (const index of code.tokens.keys()) {
      while (scope.parent && index >= (scope.routine?.to ?? 0)) scope = scope.parent;
      for (
        let routine = outline.routines[next];
        routine && routine.from <= index;
        routine = outline.routines[++next]
      )
        scope = this.#enter(routine, scope);
      scopes.push(scope);
    }

    const imports = outline.statements.flatMap((statement) => statement.imports);
    for (const { local, path } of imports) if (local) top.aliases.set(local, path);
    const opened = dialect.linked ? this.#opened : [];
    opened.push(...imports.filter(({ open }) => open).map(({ path }) => path));
    const signatures = placesIn(outline.routines.map(({ parameters }) => parameters));
    const statements = placesIn(outline.statements);
    for (const [index, around] of scopes.entries()) {
      if (statements.has(index)) continue;
      this.#noteInstance(code, index);
      if (!signatures.has(index)) this.#noteBinding(code, index, around);
    }
    return { code, outline, scopes, opened };
  }

  #enter(routine: Routine, parent: Scope): Scope {
    const { name, code, parameters } = routine;
    const namesakes = this.#routines.get(name) ?? [];
    namesakes.push(routine);
    this.#routines.set(name, namesakes);
    this.#homes.set(routine, parent);
    const scope = newScope(parent, routine);
    for (const { kind, node, text } of code.tokens.slice(parameters.from, parameters.to))
      if (kind === "name" && this.dialect.binds(node)) scope.parameters.add(text);
    return scope;
  }

  /** `Stack *s`, `s = Stack()`, `s = new Stack()` or `s = Stack::new()`. */
  #noteInstance(code: Code, index: number): void {
    const name = code.nameAt(index);
    if (!name) return;
    const stated = code.nameAt(code.is(index - 1, "*", "&") ? index - 2 : index - 1);
    const made = code.is(index + 1, "=")
      ? code.nameAt(code.is(index + 2, "new") ? index + 3 : index + 2)
      : undefined;
    const node = code.tokens[index]?.node;
    const owner = [node && this.dialect.linked && this.dialect.binds(node) ? stated : undefined, made].find(
      (type) => type && this.#owners.has(type),
    );
    if (owner) this.#instances.set(name, owner);
  }

  #noteBinding(code: Code, index: number, scope: Scope): void {
    const { dialect } = this;
    const token = code.tokens[index];
    if (code.is(index, "}") && code.is(index + 1, "=") && token?.node.parent?.name === "ObjectPattern") {
      const whole = this.#valueAt(code, index + 2);
      const parts: Import[] = whole ? listed(code, code.partnerOf(index), index + 1, whole) : [];
      for (const { local, path } of parts) if (local) scope.aliases.set(local, path);
    }
    if (token?.kind !== "name" || !dialect.binds(token.node) || /Property/.test(token.node.name)) return;
    const hasDefault = code.is(index + 1, "(") && code.inside(index + 1).some((at) => code.is(at, "="));
    if (hasDefault) this.#defaulted.add(token.text);
    // A method's name is no variable outside its class.
    if (dialect.separateNames || code.is(index - 1, "def", "fn")) return;
    scope.variables.add(token.text);
    const isMacro = code.is(index - 1, "define");
    const value =
      isMacro || code.is(index + 1, "=") ? this.#valueAt(code, index + (isMacro ? 1 : 2)) : undefined;
    if (value && !scope.aliases.has(token.text)) scope.aliases.set(token.text, value);
  }

  /** What the expression at a token names, if it is only a name or the loading of a module. */
  #valueAt(code: Code, from: number): Path | undefined {
    let at = code.is(from, "&", "await") ? from + 1 : from;
    const module = code.is(at, ...(this.dialect.loaders ?? [])) ? code.stringAt(at + 2) : undefined;
    const path = module === undefined ? [code.nameAt(at) ?? EXPRESSION] : [...pathOf(module)];
    if (module !== undefined) at = code.partnerOf(at + 1);
    for (; code.is(at + 1, ...this.dialect.joints) && path.length < LONGEST_PATH; at += 2)
      path.push(code.nameAt(at + 2) ?? EXPRESSION);
    return code.endsAt(at) && !path.includes(EXPRESSION) ? path : undefined;
  }
}
