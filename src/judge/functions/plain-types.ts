// What the drivers of languages other than Python share.
import { readFileSync } from "node:fs";
import { shipped } from "../../resources/paths.js";
import { type Message, message } from "../../rules/message.js";
import type { PlainType, Signature } from "../../rules/problems/signature.js";

export type Scalar = Extract<PlainType, string>;

export function depthOf(type: PlainType | "none" | undefined): number {
  return typeof type === "object" ? 1 + depthOf(type.list) : 0;
}

export function scalarOf(type: PlainType): Scalar {
  return typeof type === "object" ? scalarOf(type.list) : type;
}

export function reservedWords(...lists: string[]): ReadonlySet<string> {
  return new Set(lists.join(" ").split(/\s+/));
}

/** A parameter's name is its own business, so one that the language has taken is changed. */
export function freeName(name: string, reserved: ReadonlySet<string>): string {
  return reserved.has(name) ? `${name}_` : name;
}

/** Why functions cannot be written in a language that has only the plain types. */
export function plainObstacle(
  functions: readonly Signature[],
  reserved: ReadonlySet<string>,
): Message | undefined {
  for (const { name, parameters, result } of functions) {
    if (reserved.has(name)) return message("functionDriver.obstacle.reserved", { name });
    for (const { name: parameter, type, rest, default: usual } of parameters) {
      if (rest || usual !== undefined)
        return message("functionDriver.obstacle.optional", { name, parameter });
      if (!type) return message("functionDriver.obstacle.parameter", { name, parameter });
    }
    if (!result) return message("functionDriver.obstacle.result", { name });
  }
  return undefined;
}

const texts = new Map<string, string>();

export function driverText(name: string): string {
  const text = texts.get(name) ?? readFileSync(shipped("languages", "drivers", name), "utf8");
  texts.set(name, text);
  return text;
}

export function indented(lines: readonly string[], indent = "    "): string[] {
  return lines.map((line) => line && indent + line);
}
