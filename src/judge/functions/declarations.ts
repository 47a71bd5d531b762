// Finds the functions of a C, C++ or Java source. It reads no body, so a slip inside one hides nothing, and it
// takes any text in one pass.

export type Words = readonly string[];

export interface DeclaredParameter {
  readonly name?: string;
  /** With any brackets that follow the name, emptied. */
  readonly type: Words;
  /** Its default value. */
  readonly preset?: string;
}

export interface Declaration {
  readonly name: string;
  /** The namespaces and classes around it, outermost first. */
  readonly owners: Words;
  readonly isMember: boolean;
  /** All that stands before the name, or the type after `->`. */
  readonly result: Words;
  readonly parameters: readonly DeclaredParameter[];
  /** A template's own type names. */
  readonly generics: Words;
  /** Its body has a way to end with a value or an exception. */
  readonly gives: boolean;
  readonly prints: boolean;
  /** How many words stand before its body. */
  readonly position: number;
}

export interface Declarations {
  readonly functions: readonly Declaration[];
  readonly classes: ReadonlySet<string>;
  /** What each typedef, `using` and macro stands for. */
  readonly aliases: ReadonlyMap<string, Words>;
  /** How many words stand before each macro's definition. */
  readonly macros: ReadonlyMap<string, number>;
}

const TOKEN =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|#(?:\\\r?\n|.)*|R"(\w{0,16})\([\s\S]*?(?:\)\1"|$)|"""[\s\S]*?(?:"""|$)|"(?:\\[\s\S]|[^"\\\n])*"?|\d[\w.']*|'(?:\\.|[^'\\\n])*'?|[\p{L}\p{N}_$]+|::|->|\.\.\.|\S/gu;
export const NAME = /^[\p{L}_$][\p{L}\p{N}_$]*$/u;
const SCOPE = /^(namespace|class|struct|interface|enum|record)$/;
const TYPE_WORD = /^(int|long|short|char|float|double|bool|unsigned|signed|void|const|auto)$/;
const DEPTH: Readonly<Record<string, number>> = {
  "(": 1,
  "[": 1,
  "{": 1,
  "<": 1,
  ")": -1,
  "]": -1,
  "}": -1,
  ">": -1,
};
/** No declaration that can be called is longer, or lies deeper. */
const LONGEST = 400;
const DEEPEST = 8;

function wordsOf(text: string): string[] {
  return (text.match(TOKEN) ?? []).filter((word) => !/^\/[/*]/.test(word));
}

/** The index of what closes the bracket at `start`, counting only its own kind. */
function closing(words: Words, start: number, close: string): number {
  let depth = 0;
  for (let at = start; at < words.length; at++) {
    if (words[at] === words[start]) depth++;
    else if (words[at] === close && --depth === 0) return at;
  }
  return words.length;
}

function splitAtCommas(words: Words): Words[] {
  const parts: string[][] = [[]];
  let depth = 0;
  for (const word of words) {
    if (word.length === 1) depth += DEPTH[word] ?? 0;
    if (word === "," && depth === 0) parts.push([]);
    else parts.at(-1)?.push(word);
  }
  return parts.filter((part) => part.length > 0 && part.join() !== "void");
}

function parameterOf(words: Words): DeclaredParameter {
  const equals = words.indexOf("=");
  const whole = equals < 0 ? words : words.slice(0, equals);
  let end = whole.length;
  const brackets: string[] = [];
  while (whole[end - 1] === "]") {
    end = Math.max(0, whole.lastIndexOf("[", end - 1));
    brackets.push("[", "]");
  }
  const last = whole[end - 1] ?? "";
  const isNamed = end > 1 && NAME.test(last) && !TYPE_WORD.test(last) && whole[end - 2] !== "::";
  const type = [...whole.slice(0, isNamed ? end - 1 : end), ...brackets];
  return {
    name: isNamed ? last : undefined,
    type,
    preset: equals < 0 ? undefined : words.slice(equals + 1).join(""),
  };
}

/** Without access labels, annotations and attributes. */
function unadorned(head: Words): Words {
  const kept: string[] = [];
  for (let at = 0; at < head.length; at++) {
    const word = head[at] ?? "";
    if (word === "@") at = head[at + 2] === "(" ? closing(head, at + 2, ")") : at + 1;
    else if (word === "__attribute__") at = closing(head, at + 1, ")");
    else if (word === "[" && head[at + 1] === "[") at = closing(head, at, "]");
    else if (/^(public|private|protected)$/.test(word) && head[at + 1] === ":") at++;
    else kept.push(word);
  }
  return kept;
}

function functionIn(
  head: Words,
): Omit<Declaration, "isMember" | "gives" | "prints" | "position"> | undefined {
  const start = head[0] === "template" ? closing(head, 1, ">") + 1 : 0;
  const equals = head.indexOf("=", start);
  const isLambda = equals > 0 && head[equals + 1] === "[";
  const open = head.indexOf("(", isLambda ? equals : start);
  let end = isLambda ? equals - 1 : open - 1;
  const name = head[end] ?? "";
  if (open < 0 || !NAME.test(name) || (!isLambda && equals > 0 && equals < open)) return undefined;
  const owners: string[] = [];
  for (; head[end - 1] === "::"; end -= 2) owners.unshift(head[end - 2] ?? "");
  const close = closing(head, open, ")");
  const arrow = head.indexOf("->", close);
  return {
    name,
    owners,
    result: arrow > 0 ? head.slice(arrow + 1) : isLambda ? ["auto"] : head.slice(start, end),
    parameters: splitAtCommas(head.slice(open + 1, close)).map(parameterOf),
    generics: head.slice(0, start).filter((_, at) => /^(class|typename)$/.test(head[at - 1] ?? "")),
  };
}

/** The code without its directives and what `#if 0` leaves out, and its macros. */
function preprocessed(text: string): {
  words: Words;
  macros: Map<string, Words>;
  positions: Map<string, number>;
} {
  const macros = new Map<string, Words>();
  const positions = new Map<string, number>();
  const words: string[] = [];
  let skipped = 0;
  for (const word of wordsOf(text)) {
    if (!word.startsWith("#")) {
      if (skipped === 0) words.push(word);
      continue;
    }
    const [directive = "", name = "", ...rest] = wordsOf(word.slice(1));
    if (skipped > 0) {
      if (directive.startsWith("if")) skipped++;
      else if (directive === "endif" || (skipped === 1 && directive.startsWith("el"))) skipped--;
    } else if (directive === "if" && name === "0") skipped = 1;
    else if (directive === "define" && NAME.test(name)) {
      macros.set(name, rest.slice(0, LONGEST));
      positions.set(name, words.length);
    }
  }
  return { words, macros, positions };
}

export function declarationsIn(text: string): Declarations {
  const { words, macros, positions } = preprocessed(text);
  const givers = new Set(["return", "throw"]);
  for (const [name, body] of macros) if (body.includes("return") || body.includes("throw")) givers.add(name);
  const aliases = new Map([...macros].filter(([, body]) => body[0] !== "("));
  const [functions, classes, scopes] = [[] as Declaration[], new Set<string>(), [] as string[]];
  /** Default values may stand in a prototype alone. */
  const prototypes = new Map<string, readonly DeclaredParameter[]>();
  let start = 0;
  let parentheses = 0;

  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    parentheses = Math.max(0, parentheses + Number(word === "(") - Number(word === ")"));
    if (parentheses > 0 || (word !== ";" && word !== "{" && word !== "}")) continue;
    const head = unadorned(words.slice(Math.max(start, at - LONGEST), at));
    const found = functionIn(head);
    const keyword = head.findLastIndex((one) => SCOPE.test(one));
    if (word === "}") scopes.pop();
    else if (word === ";") {
      if (head[0] === "typedef") aliases.set(head.at(-1) ?? "", head.slice(1, -1));
      else if (head[0] === "using" && head[2] === "=") aliases.set(head[1] ?? "", head.slice(3));
      else if (found) prototypes.set(`${found.name}/${found.parameters.length}`, found.parameters);
    } else if (
      !found &&
      scopes.length < DEEPEST &&
      !head.includes("=") &&
      (keyword >= 0 || head[0] === "extern")
    ) {
      const name = (keyword >= 0 && head[keyword + 1]) || "";
      if (name && head[keyword] !== "namespace") classes.add(name);
      scopes.push(name);
    } else {
      const end = closing(words, at, "}");
      if (found) {
        const owners = [...scopes.filter(Boolean), ...found.owners];
        const body = words.slice(at, end);
        const earlier = prototypes.get(`${found.name}/${found.parameters.length}`);
        functions.push({
          ...found,
          owners,
          position: at,
          isMember: classes.has(owners.at(-1) ?? ""),
          parameters: found.parameters.map((one, i) => ({
            ...one,
            preset: one.preset ?? earlier?.[i]?.preset,
          })),
          gives: body.some((one) => givers.has(one)),
          prints: body.some((one) => /^(printf|puts|putchar|cout)$/.test(one)),
        });
      }
      at = end;
    }
    start = at + 1;
  }
  return { functions, classes, aliases, macros: positions };
}

export function definedIn(text: string): string[] {
  return [...new Set(declarationsIn(text).functions.map(({ name }) => name))].filter(
    (name) => name !== "main",
  );
}

/** A function, and the aliases that hold where it stands. Overloads with more parameters are usually helpers. */
export function declarationNamed(
  text: string,
  name: string,
): { declaration?: Declaration; aliases: Declarations["aliases"] } {
  const { functions, aliases, macros } = declarationsIn(text);
  const [declaration] = functions
    .filter((one) => one.name === name)
    .sort((a, b) => a.parameters.length - b.parameters.length);
  const earlier = [...aliases].filter(([alias]) => (macros.get(alias) ?? 0) <= (declaration?.position ?? 0));
  return { declaration, aliases: new Map(earlier) };
}
