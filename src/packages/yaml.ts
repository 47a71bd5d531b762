// YAML as people type it: a value's type is what its key wants, whatever it looks like.
import { parseDocument, visit } from "yaml";
import type * as z from "zod";
import { Refusal } from "../rules/refusal.js";

const NUMBER = /^\s*([-+]?(\d[\d_]*\.?\d*|\.\d+)(e[-+]?\d+)?|0x[\da-f]+|0o[0-7]+)\s*$/i;

/** Text copied from a web page or a chat comes with no-break spaces and code fences. */
function plainLines(source: string): string {
  return source
    .replace(/\r\n?/g, "\n")
    .replace(/^```\w*$/gm, "")
    .replace(/^[ \u00a0]*(-|[\w./*-]+:)?[ \u00a0]*/gm, (start) => start.replaceAll("\u00a0", " "));
}

/** A number that would not print as it was written, such as 2.0 or one of 19 digits, stays text. */
export function parseYaml(source: string, file: string): object | undefined {
  try {
    const document = parseDocument(plainLines(source), { logLevel: "error", merge: true });
    if (document.errors[0]) throw document.errors[0];
    visit(document, {
      Scalar(_, node): void {
        if (typeof node.value === "number" && String(node.value) !== node.source) node.value = node.source;
      },
    });
    // A key with nothing after it, as a template leaves it, is no key.
    return document.toJS({ reviver: (_, value) => value ?? undefined });
  } catch (error) {
    const detail = (error as Error).message.replace(/:?\n.*/s, "");
    throw new Refusal("invalid", "package.notYaml", { file, detail });
  }
}

function converted(value: unknown, wanted: string): unknown {
  if (wanted === "string") return typeof value === "boolean" ? String(value) : undefined;
  if (typeof value !== "string") return undefined;
  if (wanted === "number") return NUMBER.test(value) ? Number(value.replaceAll("_", "")) : undefined;
  if (wanted !== "boolean" || !/^(true|yes|on|false|no|off)$/i.test(value)) return undefined;
  return /^(true|yes|on)$/i.test(value);
}

/** Gives each value that these issues object to the type that was expected, where it reads as one. */
export function retype(data: object, issues: readonly z.core.$ZodIssue[], above: PropertyKey[] = []): void {
  for (const issue of issues) {
    const path = [...above, ...issue.path];
    if (issue.code === "invalid_union") retype(data, issue.errors.flat(), path);
    const key = path.at(-1);
    if (issue.code !== "invalid_type" || key === undefined) continue;
    const holder = path.slice(0, -1).reduce((inner, step) => Object(Reflect.get(inner, step)), data);
    const value = converted(Reflect.get(holder, key), issue.expected);
    if (value !== undefined) Reflect.set(holder, key, value);
  }
}
