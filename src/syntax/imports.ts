// What each language's import statements bring in, and under which names.
import type { Code } from "./tokens.js";

export type Path = readonly string[];

export interface Import {
  readonly path: Path;
  /** The name that it goes by in the file. */
  readonly local?: string;
  /** All of its names may be used bare. */
  readonly open?: boolean;
  /** Other paths that it amounts to. */
  readonly implied?: readonly Path[];
}

/** Reads the statement from the token `from` up to `to`. */
export type ImportReader = (code: Code, from: number, to: number) => Import[];

const C_HEADERS =
  "assert complex ctype errno fenv float inttypes limits locale math setjmp signal stdarg stdbool stddef stdint stdio stdlib string time wchar wctype".split(
    " ",
  );
const CPP_HEADERS =
  "algorithm any array atomic bit bitset charconv chrono complex deque filesystem format forward_list fstream functional iomanip iostream iterator limits list map memory numbers numeric optional queue random ranges regex set span sstream stack string string_view thread tuple unordered_map unordered_set utility valarray variant vector".split(
    " ",
  );

export function pathOf(name: string): Path {
  return name
    .replace(/^node:/, "")
    .split(/[./:]+/)
    .filter(Boolean);
}

/** A list such as `a::{b as c, d::*}` or `{ a: b }`, each entry under `prefix`. */
export function listed(code: Code, from: number, to: number, prefix: Path = []): Import[] {
  const found: Import[] = [];
  const prefixes = [prefix];
  let entry: Import | undefined;
  for (let at = from; at <= to; at++) {
    const name = code.nameAt(at);
    const path = entry?.path ?? prefixes.at(-1) ?? [];
    if (at === to || code.is(at, ",", "}")) {
      if (entry) found.push(entry);
      entry = undefined;
      if (code.is(at, "}")) prefixes.pop();
    } else if (code.is(at, "{")) {
      prefixes.push(path);
      entry = undefined;
    } else if (code.is(at, "as", ":")) entry = { path, local: code.nameAt(++at) };
    else if (code.is(at, "*")) entry = { path, open: true };
    else if (name === "self") entry = { path, local: path.at(-1) };
    else if (name) entry = { path: [...path, name], local: name };
  }
  return found;
}

function placeOf(code: Code, from: number, to: number, word: string): number {
  let at = from;
  while (at < to && !code.is(at, word)) at++;
  return at;
}

export const pythonImports: ImportReader = (code, from, to) => {
  const keyword = placeOf(code, from, to, "import");
  const imports = listed(code, keyword + 1, to, listed(code, from + 1, keyword)[0]?.path);
  if (keyword > from) return imports;
  // `import os.path` does not make `path` a name.
  return imports.map(({ path, local }) => ({
    path,
    local: local === path.at(-1) && path.length > 1 ? undefined : local,
  }));
};

export const javaImports: ImportReader = (code, from, to) =>
  listed(code, from + (code.is(from + 1, "static") ? 2 : 1), to);

export const rustImports: ImportReader = (code, from, to) =>
  listed(code, Math.min(placeOf(code, from, to, "use"), placeOf(code, from, to, "crate")) + 1, to);

export const javascriptImports: ImportReader = (code, from, to) => {
  const end = code.is(to - 1, ";") ? to - 2 : to - 1;
  const module = code.stringAt(end);
  if (module === undefined || !code.is(end - 1, "from", "import")) return [];
  const path = pathOf(module);
  return [{ path }, ...(code.is(end - 1, "from") ? listed(code, from + 1, end - 1, path) : [])];
};

function spellingsOf(header: string): Path[] {
  const stem = C_HEADERS.find((name) => [`c${name}`, `${name}.h`].includes(header));
  return stem ? [[`c${stem}`], [stem, "h"]] : [];
}

export const cppImports: ImportReader = (code, from, to) => {
  if (code.is(from, "using"))
    return code.is(from + 1, "namespace")
      ? listed(code, from + 2, to).map(({ path }) => ({ path, open: true }))
      : listed(code, from + 1, to);
  const header = code.is(from + 1, "include") ? code.stringAt(from + 2) : undefined;
  if (header === undefined) return [];
  const everything = [
    ...CPP_HEADERS.map((name) => [name]),
    ...C_HEADERS.flatMap((name) => spellingsOf(`c${name}`)),
  ];
  return [
    {
      path: pathOf(header),
      implied: /^bits\W(stdc\+\+|extc\+\+)\.h$/.test(header) ? everything : spellingsOf(header),
    },
  ];
};
