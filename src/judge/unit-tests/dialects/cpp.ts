import { basename, dirname, join } from "node:path";
import { HEADER } from "../../../languages/layout.js";
import type { Inclusion } from "../../../rules/problems/jury.js";
import type { FrameworkId } from "../../../rules/problems/unit-tests/frameworks.js";
import { Refusal } from "../../../rules/refusal.js";
import { type Dialect, likeliestFirst, matchesIn, type Span, startOfLine, type Texts } from "../dialect.js";

const SOURCE = /\.(cpp|cc|cxx|c\+\+)$/i;
const FRAMEWORK = /(^|\/)(doctest\.h|catch\.hpp)$/;
const INCLUDES_FRAMEWORK = /^([ \t]*#[ \t]*include[ \t]*)["<](?:[^">\n]*\/)?(doctest\.h|catch\.hpp)[">]/gm;
const QUOTED = /^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"/gm;
const HAS_TESTS = /\b(\w*TEST_CASE\w*|\w*SCENARIO\w*)\s*\(/;
/** The framework is compiled once, and not with each submission. */
const IMPLEMENTS =
  /^[ \t]*#[ \t]*define[ \t]+(DOCTEST_CONFIG_IMPLEMENT(_WITH_MAIN)?|CATCH_CONFIG_MAIN)\b.*/gm;
/** Test macros are no C++ that a parser knows, but their braces balance. */
const TOKEN =
  /\/\/.*|\/\*[\s\S]*?\*\/|\bR"([^\s(]*)\([\s\S]*?\)\1"|"(?:\\[\s\S]|[^"\\])*"|\b\d[\w']*|'(?:\\.|[^'\\])+'|^[ \t]*#|[{}();]/gm;

function includesOf(tests: Texts): string[] {
  const paths = [...tests].flatMap(([file, text]) =>
    matchesIn([text], QUOTED).flatMap((path) => (tests.has(path) ? [] : join(dirname(file), path))),
  );
  const isCode = (path: string): boolean => HEADER.test(path) || SOURCE.test(path);
  return paths.filter(
    (path) => isCode(path) && !tests.has(path) && !FRAMEWORK.test(path) && !path.startsWith("../"),
  );
}

function bodyAfter(text: string, start: number): Span | undefined {
  let [depth, from] = [0, -1];
  for (const { 0: token, index } of text.slice(start).matchAll(TOKEN)) {
    if (token.trim() === "#" || (token === ";" && depth === 0)) return undefined;
    if (token === "{" && depth === 0) from = start + index;
    depth += Number(token === "{" || token === "(") - Number(token === "}" || token === ")");
    if (depth < 0) return undefined;
    if (token === "}" && depth === 0) return { from, to: start + index + 1 };
  }
  return undefined;
}

export const cpp: Dialect = {
  code: /\.(cpp|cc|cxx|c\+\+|h|hh|hpp|hxx)$/i,
  batches: false,
  blank: "{}",

  frameworkOf(file, text, all): FrameworkId | undefined {
    if (!SOURCE.test(file) || !HAS_TESTS.test(text)) return undefined;
    if (/#\s*include\s*["<](catch2\/)?catch_\w+\.hpp/.test(text))
      throw new Refusal("invalid", "framework.catch3", { file });
    const [found] = [text, ...all.values()].flatMap((code) => [...code.matchAll(INCLUDES_FRAMEWORK)]);
    return found && (found[2] === "doctest.h" ? "doctest" : "catch2");
  },

  missing(tests): string[] {
    const included = likeliestFirst(includesOf(tests), tests);
    if (included.length > 0) return included;
    // The tests have the declarations, and the student writes the definitions.
    const headers = [...tests.keys()].filter((name) => HEADER.test(name));
    const sources = headers
      .map((name) => basename(name).replace(HEADER, ".cpp"))
      .filter((name) => !tests.has(name));
    return [likeliestFirst(sources, tests)[0] ?? "solution.cpp"];
  },

  required(tests, solution): string[] {
    const included = includesOf(tests);
    const names = [...solution.keys()];
    if (included.length > 0 && !names.some((name) => included.includes(name))) return [];
    return solution.size > 1 ? names.filter((name) => included.includes(name) || SOURCE.test(name)) : [];
  },

  bodies: async (text) => (line) => {
    const start = startOfLine(text, line);
    const isTest = HAS_TESTS.test(text.slice(start, startOfLine(text, line + 1)));
    return isTest ? bodyAfter(text, start) : undefined;
  },

  intrudes: (name) => FRAMEWORK.test(name) || name.endsWith(".gch"),

  inclusion(tests, { testFiles }): Inclusion<string> {
    const files = [...tests].map(([name, text]) => [
      name,
      text.replace(IMPLEMENTS, "").replace(INCLUDES_FRAMEWORK, "$1<$2>"),
    ]);
    return { files: Object.fromEntries(files), main: testFiles[0] };
  },
};

/** A copy of the framework's header, which the installed one replaces. */
export function isFrameworkHeader(name: string): boolean {
  return FRAMEWORK.test(name);
}
