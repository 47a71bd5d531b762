import { readFileSync } from "node:fs";
import { headOf } from "../../calls/arguments.js";
import { readValue } from "../../calls/read.js";
import { shipped } from "../../resources/paths.js";
import type { Parameter, Signature } from "../../rules/problems/signature.js";
import { isRefusal } from "../../rules/refusal.js";
import type { Driven, Driver } from "./driver.js";
import { exceptionObstacle } from "./exceptions.js";

const DRIVER = "call_driver.py";
const STRING = String.raw`"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`;
const PIECE = new RegExp(String.raw`${STRING}|#.*|[\s\S]`, "gy");
const DEFINITION = new RegExp(String.raw`${STRING}|#.*|^def\s+([\p{L}\p{N}_]{1,80})\s*\(`, "gmu");
const PARAMETER = /^(\*{0,2})\s*([\p{L}\p{N}_]*)[^=]*(?:=\s*([\s\S]+))?$/u;

let driverCode: string | undefined;

/** The functions at the top level, with where their parameters start. A later one replaces an earlier. */
function definitionsIn(source: string): Map<string, number> {
  const found = [...source.matchAll(DEFINITION)];
  return new Map(found.flatMap(({ 0: head, 1: name, index }) => (name ? [[name, index + head.length]] : [])));
}

/** What stands between the commas, up to the closing bracket. */
function listedAt(rest: string): string[] {
  const parts = [""];
  let depth = 0;
  for (const [piece] of rest.matchAll(PIECE)) {
    depth += Number(/^[([{]/.test(piece)) - Number(/^[)\]}]/.test(piece));
    if (depth < 0) break;
    if (piece === "," && depth === 0) parts.push("");
    else if (!piece.startsWith("#")) parts[parts.length - 1] += piece;
  }
  return parts.map((part) => part.trim());
}

/** A default that is no literal would not work in a starter, and may give the solution away. */
function shownDefault(text: string): string {
  try {
    readValue(text);
    return text;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return "None";
  }
}

function parametersAt(rest: string): Parameter[] {
  let isAfterStar = false;
  return listedAt(rest).flatMap((part): Parameter[] => {
    const [, stars, name, preset] = PARAMETER.exec(part) ?? [];
    isAfterStar ||= stars === "*";
    if (!name) return [];
    if (stars) return [{ name, rest: stars === "*" ? "positions" : "keywords" }];
    return [
      { name, ...(preset && { default: shownDefault(preset) }), ...(isAfterStar && { keywordOnly: true }) },
    ];
  });
}

export const python: Driver = {
  batches: true,
  keywords: true,
  obstacle: (functions) => exceptionObstacle("python", functions),
  wrap(source): Driven {
    driverCode ??= readFileSync(shipped("languages", DRIVER), "utf8");
    const own = Buffer.isBuffer(source) || source.files.size === 1 ? "" : source.main;
    const code = Buffer.from(`${driverCode}\n\nmain(${JSON.stringify(own)})\n`);
    return { source, inclusion: { files: { [DRIVER]: code }, main: DRIVER } };
  },
  starter: (functions) => functions.map((signature) => `def ${headOf(signature)}:\n    pass\n`).join("\n\n"),
  declared(source, name): Pick<Signature, "parameters"> | undefined {
    const start = definitionsIn(source).get(name);
    return start === undefined ? undefined : { parameters: parametersAt(source.slice(start)) };
  },
  defined: (source) => [...definitionsIn(source).keys()],
};
