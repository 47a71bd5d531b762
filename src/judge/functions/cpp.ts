import type { PlainType, Signature } from "../../rules/problems/signature.js";
import { NOTHING } from "./c.js";
import { type CallCode, cCall, watching } from "./c-call.js";
import { type CLayout, cLayoutOf, signatureOf } from "./c-layout.js";
import { type Declaration, declarationNamed, definedIn, type Words } from "./declarations.js";
import { declaredResult, declaredType, expanded } from "./declared-types.js";
import type { Driver } from "./driver.js";
import { exceptionObstacle, throwingComments } from "./exceptions.js";
import { C_WORDS, type NativeCalling, wrapNative } from "./native.js";
import {
  depthOf,
  freeName,
  indented,
  plainObstacle,
  reservedWords,
  type Scalar,
  scalarOf,
} from "./plain-types.js";

type Aliases = ReadonlyMap<string, Words>;

const RESERVED = reservedWords(
  ...C_WORDS,
  "and catch class compl concept delete explicit export friend mutable namespace new not operator or private",
  "protected public requires template this throw try typename using virtual xor string vector",
);
const TYPES: Record<Scalar, string> = {
  int: "int",
  long: "long long",
  float: "double",
  bool: "bool",
  string: "string",
};

function typeName(type: PlainType): string {
  return typeof type === "string" ? TYPES[type] : `vector<${typeName(type.list)}>`;
}

function declarationOf({ name, parameters, result = "int", changes }: Signature): string {
  const given = parameters.map(({ name, type = "int", default: preset }) => {
    const isSmall = typeof type === "string" && type !== "string";
    const passing = changes && !isSmall ? "&" : "";
    return `${typeName(type)}${passing} ${freeName(name, RESERVED)}${preset ? ` = ${preset}` : ""}`;
  });
  return `${result === "none" ? "void" : typeName(result)} ${name}(${given.join(", ")})`;
}

function definitionOf(signature: Signature): string {
  const { result = "int" } = signature;
  const ending = result === "none" ? "" : `return ${typeof result === "string" ? NOTHING[result] : "{}"};`;
  const body = indented([...throwingComments("cpp", signature), ending]);
  return [`${declarationOf(signature)} {`, ...body, "}\n"].join("\n");
}

/** Many courses teach C++ with C's arrays. */
function arrayLayoutOf(
  declaration: Declaration,
  aliases: Aliases,
  signature?: Signature,
): CLayout | undefined {
  const layout = cLayoutOf(declaration, aliases, signature);
  return layout && (layout.result?.shape.depth || layout.shapes.some(({ depth }) => depth))
    ? layout
    : undefined;
}

/** How far an overload is from the signature. Infinite if it cannot take the arguments. */
function distance(declaration: Declaration, signature: Signature, aliases: Aliases): number {
  const layout = arrayLayoutOf(declaration, aliases, signature);
  const { parameters, isMember } = declaration;
  const count = signature.parameters.length;
  if (layout) return layout.args.length === count ? 1 : Infinity;
  if (parameters.length < count || parameters.slice(count).some(({ preset }) => !preset)) return Infinity;
  const gaps = signature.parameters.map(({ type: wanted }, index) => {
    const words = expanded(parameters[index]?.type ?? [], aliases);
    const own = declaredType(words, new Map());
    if (own !== "string" && own && (words.includes("*") || words.includes("["))) return Infinity;
    if (!own || !wanted) return 2;
    return depthOf(own) !== depthOf(wanted) ? 8 : Number(scalarOf(own) !== scalarOf(wanted));
  });
  return gaps.reduce((sum, gap) => sum + gap, isMember ? 4 : 0);
}

function objectCall(
  declaration: Declaration,
  signature: Signature,
  prefix: string,
  callee: string,
): CallCode {
  const { generics } = declaration;
  const parameters = declaration.parameters.slice(0, signature.parameters.length);
  const types = parameters.map(({ type }, index) => {
    const isOpen = type.some((word) => word === "auto" || generics.includes(word));
    const wanted = typeName(signature.parameters[index]?.type ?? "int").replace(/vector|string/g, "std::$&");
    return `typedef void ${prefix}_type${index}(${isOpen ? `${wanted} &` : type.join(" ")});`;
  });
  const names = parameters.map((_, index) => `assay_argument${index}`);
  // A call may leave out what has a default value.
  const least = parameters.filter(({ preset }) => !preset).length;
  const body = Array.from({ length: names.length - least + 1 }, (_, more) => {
    const given = names.slice(0, least + more);
    const call = `${callee}(${given.map((name) => `${name}.passed()`).join(", ")}), assay_driver::Returned();`;
    return [
      `if (assay_count() == ${given.length}) {`,
      ...given.map((name, index) => `assay_driver::Argument<${prefix}_type${index}> ${name};`),
      ...watching(
        given.map((name) => `${name}.write();`),
        [call],
      ),
      "return; }",
    ];
  });
  return { types, body: [...body.flat(), "assay_misfit();"] };
}

const CALLING: NativeCalling = {
  extension: ".cpp",
  call(named, signature, aliases, prefix): ReturnType<NativeCalling["call"]> {
    const [declaration] = named
      .map((one) => ({ one, gap: distance(one, signature, aliases) }))
      .filter(({ gap }) => gap < Infinity)
      .sort((a, b) => a.gap - b.gap)
      .map(({ one }) => one);
    if (!declaration) return "parameters";
    // Qualified, so that `count` or `gcd` is never the library's.
    const owner = declaration.owners.map((name) => `::${name}`).join("");
    const callee = declaration.isMember
      ? `(new ${owner}())->${declaration.name}`
      : `${owner}::${declaration.name}`;
    const layout = arrayLayoutOf(declaration, aliases, signature);
    const pointer = (address: string): string => `assay_driver::Pointer{${address}}`;
    const code = layout
      ? cCall(layout, signature, { prefix, callee, pointer })
      : objectCall(declaration, signature, prefix, callee);
    return { ...code, declaration };
  },
};

export const cpp: Driver = {
  batches: false,
  obstacle: (functions) => plainObstacle(functions, RESERVED) ?? exceptionObstacle("cpp", functions),
  wrap: (source, functions) => wrapNative(source, functions, CALLING),
  starter: (functions) =>
    ["#include <bits/stdc++.h>\nusing namespace std;\n", ...functions.map(definitionOf)].join("\n"),
  head: declarationOf,
  defined: definedIn,
  declared(source, name): ReturnType<Driver["declared"]> {
    const { declaration, aliases } = declarationNamed(source, name);
    if (!declaration) return undefined;
    const layout = arrayLayoutOf(declaration, aliases);
    if (layout) return signatureOf(layout, declaration.parameters);
    return {
      parameters: declaration.parameters.map(({ name, type, preset }, index) => ({
        name: name ?? `arg${index + 1}`,
        type: declaredType(type, aliases),
        ...(preset && { default: preset }),
      })),
      result: declaredResult(declaration.result, aliases),
    };
  },
};
