// Writes the code that calls a function whose lists are pointers. It is both C and C++.
import type { Signature } from "../../rules/problems/signature.js";
import type { CLayout, Shape } from "./c-layout.js";
import { scalarOf } from "./plain-types.js";

export interface CallCode {
  /** Typedefs, to be read while the submission's macros hold. */
  readonly types: readonly string[];
  readonly body: readonly string[];
}

interface Target {
  /** Makes the names of its types unlike those for other functions. */
  readonly prefix: string;
  readonly callee: string;
  readonly pointer: (address: string) => string;
}

/** `call` goes between the two writings of each argument. */
export function watching(writings: readonly string[], call: readonly string[]): string[] {
  return [
    ...writings.map((write, index) => `${write} assay_remember(${index});`),
    "assay_start();",
    ...call,
    ...writings.map(
      (write, index) => `assay_open_argument(${index}); ${write} assay_close_argument(${index});`,
    ),
  ];
}

function kindOf({ scalar, isChar }: Shape, type: string): string {
  if (isChar) return "ASSAY_CHAR";
  if (scalar !== "int" && scalar !== "long") return `ASSAY_${scalar.toUpperCase()}`;
  return `(${type})-1 < 0 ? ASSAY_SIGNED : ASSAY_UNSIGNED`;
}

export function cCall({ shapes, args, result }: CLayout, signature: Signature, target: Target): CallCode {
  const { prefix, callee, pointer } = target;
  const typeAt = (at: number | string): string => `${prefix}_type${at}`;
  const passed: string[] = [];
  const body = args.map(({ shape, at, size, sizes }, index) => {
    const held = `assay_argument${index}`;
    const isPointer = shape.depth > 0;
    const scalar = `*(${typeAt(at)} *)${held}.data`;
    passed[at] = isPointer ? pointer(`${held}.data`) : scalar;
    if (size !== undefined) passed[size] = `${held}.size`;
    if (sizes !== undefined)
      passed[sizes] = shapes[sizes]?.depth ? pointer(`${held}.sizes`) : `assay_columns(&${held})`;
    const widths = [typeAt(at), typeAt(sizes ?? at)].map((type) => `sizeof(${type})`);
    const fields = [kindOf(shape, typeAt(at)), widths[0], shape.depth, 0, 0, 0, widths[1]];
    return `struct assay_value ${held} = {${fields.join(", ")}}; assay_take(&${held});`;
  });
  const call = [];
  if (result?.size !== undefined) {
    call.push(`${typeAt(result.size)} assay_size = 0;`);
    passed[result.size] = "&assay_size";
  }
  if (result?.sizes !== undefined) {
    call.push(`${typeAt(result.sizes)} *assay_sizes = 0;`);
    passed[result.sizes] = "&assay_sizes";
  }
  const called = `${callee}(${passed.join(", ")})`;
  if (result) {
    const { shape, size, sizes } = result;
    const type = typeAt("");
    // C's truth values are ints as often as not.
    const isTruth =
      shape.scalar === "int" && signature.result !== "none" && scalarOf(signature.result ?? "int") === "bool";
    const fields = [
      isTruth ? "ASSAY_BOOL" : kindOf(shape, type),
      `sizeof(${type})`,
      shape.depth,
      size === undefined ? "&assay_result, 0" : "assay_result, (long)assay_size",
      sizes === undefined ? "0, 0" : "assay_sizes, sizeof *assay_sizes",
    ];
    const held = size === undefined ? type : "void *";
    call.push(`${held} assay_result = (${held})${called};`);
    call.push(`struct assay_value assay_returned = {${fields.join(", ")}}; assay_put(&assay_returned);`);
  } else call.push(`${called};`);
  const types = shapes.map(({ spelling }, at) => `typedef ${spelling} ${typeAt(at)};`);
  return {
    types: result ? [...types, `typedef ${result.shape.spelling} ${typeAt("")};`] : types,
    body: [
      ...body,
      ...watching(
        args.map((_, index) => `assay_put(&assay_argument${index});`),
        call,
      ),
    ],
  };
}
