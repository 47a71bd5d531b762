// Finds the functions of a JavaScript or TypeScript source by how they begin.
import type { Parameter } from "../../rules/problems/signature.js";

const QUOTED = String.raw`"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|\x60(?:\\[\s\S]|[^\x60\\])*\x60?`;
const COMMENT_OR_QUOTED = new RegExp(String.raw`(//.*|/\*[\s\S]*?(?:\*/|$))|${QUOTED}`, "g");
const NAME = String.raw`[\p{L}_$][\p{L}\p{N}_$]{0,79}`;
const GAP = String.raw`\s{0,40}`;
const GENERICS = `(?:<[^()]{1,80}>)?${GAP}`;
/** `function f(`, `f = function (`, `f = (…) =>` and `f = x =>`. A match ends where the parameters start. */
const DEFINITION = new RegExp(
  [
    QUOTED,
    String.raw`\bfunction[\s*]{1,40}(${NAME})${GAP}${GENERICS}\(`,
    String.raw`(?<![\p{L}\p{N}_$])(${NAME})(?:${GAP}:(?:[^=;\n]|=>){1,200})?${GAP}=${GAP}(?:async\b${GAP})?` +
      String.raw`(?:function\b[^(]{0,80}\(|${GENERICS}\((?=[^()]{0,400}\)[^=;\n]{0,80}=>)|(?=(${NAME})${GAP}=>))`,
  ].join("|"),
  "gu",
);
const PIECE = new RegExp(String.raw`${QUOTED}|=>|[\s\S]`, "gy");
const PARAMETER = new RegExp(String.raw`^(\.\.\.)?(${NAME})?(\?)?([^=]*)(?:=\s*([\s\S]+))?`, "u");
const LONGEST = 2000;

function listedAt(rest: string): string[] {
  const parts = [""];
  let depth = 0;
  for (const [piece] of rest.matchAll(PIECE)) {
    depth += Number(/^[([{<]/.test(piece)) - Number(/^[)\]}>]/.test(piece));
    if (depth < 0) break;
    if (piece === "," && depth === 0) parts.push("");
    else parts[parts.length - 1] += piece;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

/** A `number` may be whole or not, so only the calls can give a type. */
function parameterOf(text: string, index: number): Parameter {
  const [, spread, name = `arg${index + 1}`, optional, type = "", preset] = PARAMETER.exec(text) ?? [];
  return {
    name,
    ...(spread && { rest: "positions" }),
    ...((preset || optional) && { default: preset ?? "undefined" }),
    ...(/\bbigint\b/.test(type) && !/\bnumber\b/.test(type) && { huge: true }),
  };
}

/** For each name, a way to read its parameters. The first definition counts. */
export function scriptFunctionsIn(source: string): Map<string, () => Parameter[]> {
  const code = source.replace(COMMENT_OR_QUOTED, (whole, comment) => (comment ? " " : whole));
  const found = new Map<string, () => Parameter[]>();
  for (const { 0: head, 1: declared, 2: assigned, 3: lone, index } of code.matchAll(DEFINITION)) {
    const [name, start] = [declared ?? assigned, index + head.length];
    if (name && !found.has(name))
      found.set(name, () => (lone ? [lone] : listedAt(code.slice(start, start + LONGEST))).map(parameterOf));
  }
  return found;
}

/** Of a function or, failing that, of a method. */
export function scriptParameters(source: string, name: string): Parameter[] | undefined {
  const method = new RegExp(
    String.raw`(?<![\w.$])${name.replaceAll("$", "\\$")}\s*\(([^()]*)\)\s*(:[^{;]*)?\{`,
  );
  const listed = method.exec(source)?.[1];
  return (
    scriptFunctionsIn(source).get(name)?.() ??
    (listed === undefined ? undefined : listedAt(listed).map(parameterOf))
  );
}
