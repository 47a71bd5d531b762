import { keyOfValue } from "../../calls/equal.js";
import { constantOf } from "../numbers.js";
import { printAlphabet } from "../text/alphabet.js";
import { printCheck, printRange } from "../text/print-expr.js";
import type { CallPattern, Collection, Condition, Form, Shape } from "./model.js";
import { CONSTANTS } from "./read.js";

function quoted(text: string): string {
  return JSON.stringify(text).replace(
    /\\./g,
    (pair) => ({ "\\n": "\\u000a", "\\r": "\\u000d" })[pair] ?? pair,
  );
}

function rangeOf({ min, max }: { readonly min: number | bigint; readonly max: number | bigint }): string {
  return printRange({ min: constantOf(min), max: constantOf(max) });
}

function nested(shape: Shape): string {
  return shape.kind === "collection" || shape.kind === "either"
    ? `(${printShape(shape)})`
    : printShape(shape);
}

function printCollection(shape: Collection): string {
  const { as, of, rules } = shape;
  const parts = as === "dict" && of.kind === "record" ? of.fields.map(nested).join(" to ") : nested(of);
  return [`${as === "string" ? "text" : as} of ${parts}`, `length ${rangeOf(shape)}`, ...rules].join(", ");
}

export function printShape(shape: Shape): string {
  switch (shape.kind) {
    case "int":
      return rangeOf(shape);
    case "float":
      return `${rangeOf(shape)} with ${shape.places} decimal${shape.places === 1 ? "" : "s"}`;
    case "character":
      return quoted(printAlphabet(shape.alphabet.join("")));
    case "constant": {
      const { value } = shape;
      if (value.kind === "string") return quoted(value.value);
      return CONSTANTS.find(
        ([, one]) => one.kind === value.kind && keyOfValue(one) === keyOfValue(value),
      )![0];
    }
    case "record":
      return `${shape.as === "tuple" ? "tuple" : ""}[${shape.fields.map(nested).join(", ")}]`;
    case "collection":
      return printCollection(shape);
    case "either":
      return shape.options
        .map((one) => (one.kind === "collection" ? nested(one) : printShape(one)))
        .join(" or ");
  }
}

export function printCondition(condition: Condition): string {
  return condition.kind === "check" ? printCheck(condition) : `${condition.name} in ${condition.of}`;
}

export function printHead({ name, parameters }: Form): string {
  return `${name}(${parameters.map((one) => one.name + (one.byKeyword ? "=" : "")).join(", ")})`;
}

export function printCallPattern({ forms }: CallPattern): string {
  const blocks = forms.map((form) => [
    `function ${printHead(form)}`,
    ...form.parameters.map(({ name, shape }) => `${name}: ${printShape(shape)}`),
    ...form.conditions.map(printCondition),
  ]);
  return blocks.map((lines) => `${lines.join("\n  ")}\n`).join("\n");
}
