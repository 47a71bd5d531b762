import { type Message, message } from "../../rules/message.js";
import type { PlainType, Signature } from "../../rules/problems/signature.js";
import { cCall } from "./c-call.js";
import { cLayoutOf, signatureOf } from "./c-layout.js";
import { declarationNamed, definedIn } from "./declarations.js";
import type { Driver } from "./driver.js";
import { C_WORDS, type NativeCalling, wrapNative } from "./native.js";
import { depthOf, freeName, indented, plainObstacle, type Scalar, scalarOf } from "./plain-types.js";

const TYPES: Record<Scalar, string> = {
  int: "int ",
  long: "long long ",
  float: "double ",
  bool: "bool ",
  string: "char *",
};
export const NOTHING: Record<Scalar, string> = {
  int: "0",
  long: "0",
  float: "0.0",
  bool: "false",
  string: '""',
};

function parametersFor(name: string, type: PlainType, changes = false): string[] {
  const [scalar, depth] = [scalarOf(type), depthOf(type)];
  const isConstant = !changes && (scalar === "string" ? depth === 0 : depth === 1);
  const own = `${isConstant ? "const " : ""}${TYPES[scalar]}${depth > 1 ? "*" : ""}${name}${depth > 0 ? "[]" : ""}`;
  return [own, `int ${name}_size`, `const int ${name}_sizes[]`].slice(0, depth + 1);
}

function declarationOf({ name, parameters, result = "int", changes }: Signature): string {
  const depth = depthOf(result);
  const given = parameters.flatMap((one) =>
    parametersFor(freeName(one.name, C_WORDS), one.type ?? "int", changes),
  );
  const all = [...given, ...["int *result_size", "int **result_sizes"].slice(0, depth)];
  const type = result === "none" ? "void " : TYPES[scalarOf(result)] + "*".repeat(depth);
  return `${type}${name}(${all.join(", ") || "void"})`;
}

/** It shows how a string or a list is returned. */
function bodyFor({ result = "int", parameters }: Signature): string[] {
  if (result === "none") return [""];
  const [scalar, depth] = [scalarOf(result), depthOf(result)];
  const own = freeName("result", new Set(parameters.map(({ name }) => name)));
  if (result === "string") return [`char *${own} = malloc(1);`, `${own}[0] = '\\0';`, `return ${own};`];
  if (depth === 0) return [`return ${NOTHING[scalar]};`];
  return [
    "*result_size = 0;",
    ...(depth > 1 ? ["*result_sizes = malloc(*result_size * sizeof(int));"] : []),
    `${TYPES[scalar]}${"*".repeat(depth)}${own} = malloc(*result_size * sizeof *${own});`,
    `return ${own};`,
  ];
}

const CALLING: NativeCalling = {
  extension: ".c",
  call(named, signature, aliases, prefix): ReturnType<NativeCalling["call"]> {
    const [declaration] = named;
    const layout = declaration && cLayoutOf(declaration, aliases, signature);
    if (!layout || layout.args.length !== signature.parameters.length) return "declaration";
    const { name } = signature;
    const { types, body } = cCall(layout, signature, { prefix, callee: "assay_callee", pointer: String });
    return {
      declaration,
      // This gives an `inline` function a body to call.
      types: [...types, `extern __typeof__(${name}) ${name};`],
      // Called by its name, a function such as `abs` would be replaced by the compiler's own.
      body: [`__typeof__(${name}) *volatile assay_callee = ${name};`, ...body],
    };
  },
};

function obstacleOf({ name, parameters, result, raises }: Signature): Message | undefined {
  if (raises?.length) return message("functionDriver.obstacle.exceptions", { name });
  const deepest = Math.max(depthOf(result), ...parameters.map(({ type }) => depthOf(type)));
  return deepest > 2 ? message("functionDriver.obstacle.depth", { name }) : undefined;
}

export const c: Driver = {
  batches: false,
  obstacle: (functions) => plainObstacle(functions, C_WORDS) ?? functions.map(obstacleOf).find(Boolean),
  wrap: (source, functions) => wrapNative(source, functions, CALLING),
  starter: (functions) =>
    [
      "#include <stdbool.h>\n#include <stdlib.h>\n",
      ...functions.map((one) => [`${declarationOf(one)} {`, ...indented(bodyFor(one)), "}\n"].join("\n")),
    ].join("\n"),
  head: declarationOf,
  defined: definedIn,
  declared(source, name): ReturnType<Driver["declared"]> {
    const { declaration, aliases } = declarationNamed(source, name);
    const layout = declaration && cLayoutOf(declaration, aliases);
    return layout && signatureOf(layout, declaration.parameters);
  },
};
