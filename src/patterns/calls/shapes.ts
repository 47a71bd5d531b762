// Checks, mends and walks a value by its shape.
import { keyOfValue } from "../../calls/equal.js";
import type { Value } from "../../calls/values.js";
import { type Container, type Formed, optionsOf, type Shape } from "./model.js";
import { joined, partsOf, withoutRepeats } from "./parts.js";
import { ARRANGE, obeys } from "./rules.js";

export function fits(shape: Shape, value: Value): boolean {
  switch (shape.kind) {
    case "int":
    case "float":
      return value.kind === shape.kind && value.value >= shape.min && value.value <= shape.max;
    case "character":
      return value.kind === "string" && shape.alphabet.includes(value.value);
    case "constant":
      return value.kind === shape.value.kind && keyOfValue(value) === keyOfValue(shape.value);
    case "either":
      return shape.options.some((option) => fits(option, value));
  }
  if (value.kind !== shape.as) return false;
  const parts = partsOf(value);
  if (shape.kind === "record")
    return parts.length === shape.fields.length && shape.fields.every((field, at) => fits(field, parts[at]!));
  return (
    parts.length >= shape.min &&
    parts.length <= shape.max &&
    parts.every((part) => fits(shape.of, part)) &&
    shape.rules.every((rule) => obeys(rule, parts, shape))
  );
}

/** The option that a value follows, or would follow once it is mended. */
function optionFor(shape: Shape, value: Value): Shape {
  if (shape.kind !== "either") return shape;
  const alike = shape.options.find((option) => ("as" in option ? option.as : option.kind) === value.kind);
  return shape.options.find((option) => fits(option, value)) ?? alike ?? shape;
}

function shapeOfPart(shape: Shape, at: number): Shape | undefined {
  return shape.kind === "collection" ? shape.of : shape.kind === "record" ? shape.fields[at] : undefined;
}

/** The value with each of its leaves changed, and each of its lists made to obey its rules. */
export function mended(given: Shape, value: Value, change?: (leaf: Value, shape: Shape) => Value): Value {
  const shape = optionFor(given, value);
  if (!("as" in shape) || shape.as !== value.kind) return change?.(value, shape) ?? value;
  let parts: readonly Value[] = partsOf(value).map((part, at) => {
    const inner = shapeOfPart(shape, at);
    return inner ? mended(inner, part, change) : part;
  });
  if (shape.as === "set" || shape.as === "dict") parts = withoutRepeats(parts, shape.as);
  if (shape.kind === "collection") for (const rule of shape.rules) parts = ARRANGE[rule](parts, shape);
  return joined(shape.as, parts);
}

/** A value somewhere in a call. */
export interface Site {
  readonly value: Value;
  /** The one of `options` that it follows. */
  readonly shape: Shape;
  readonly options: readonly Shape[];
  /** The call's arguments, with another value in this place. */
  put(value: Value): readonly Value[];
}

/** The outermost come first. */
export function* sitesOf({ form, args }: Formed): Iterable<Site> {
  const siteOf = (shape: Shape, value: Value, put: Site["put"]): Site => ({
    value,
    shape: optionFor(shape, value),
    options: optionsOf(shape),
    put,
  });
  const waiting = form.parameters.map(({ shape }, at) =>
    siteOf(shape, args[at]!, (one) => args.with(at, one)),
  );
  for (const site of waiting) {
    yield site;
    const parts = "as" in site.shape ? partsOf(site.value) : [];
    for (const [at, part] of parts.entries()) {
      const put: Site["put"] = (one) => site.put(joined(site.value.kind as Container, parts.with(at, one)));
      waiting.push(siteOf(shapeOfPart(site.shape, at)!, part, put));
    }
  }
}
