import { mainFileOf, sourceText } from "../../languages/source.js";
import type { PlainType, Signature } from "../../rules/problems/signature.js";
import type { Driven, Driver } from "./driver.js";
import { exceptionObstacle, throwingComments } from "./exceptions.js";
import { scriptFunctionsIn, scriptParameters } from "./javascript-declarations.js";
import { driverText, freeName, indented, plainObstacle, reservedWords, scalarOf } from "./plain-types.js";

const RESERVED = reservedWords(
  "arguments await break case catch class const continue debugger default delete do else enum eval export extends",
  "false finally for function if implements import in instanceof interface let new null package private protected",
  "public return static super switch this throw true try typeof var void while with yield",
);
const NOTHING: Readonly<Record<string, string>> = {
  number: "0",
  bigint: "0n",
  boolean: "false",
  string: '""',
};

function isTyped(language: string): boolean {
  return language.startsWith("typescript");
}

function typeName(type: PlainType | "none" | undefined, huge = false): string {
  if (typeof type === "object") return `${typeName(type.list, huge)}[]`;
  if (huge) return "bigint";
  return type
    ? { none: "void", bool: "boolean", string: "string", int: "number", long: "number", float: "number" }[
        type
      ]
    : "any";
}

function headOf({ name, parameters, result, huge }: Signature, typed: boolean): string {
  const given = parameters.map((one) => {
    const type = typed ? `: ${typeName(one.type, one.huge)}` : "";
    return `${one.rest ? "..." : ""}${freeName(one.name, RESERVED)}${type}${one.default ? ` = ${one.default}` : ""}`;
  });
  return `${name}(${given.join(", ")})${typed ? `: ${typeName(result, huge)}` : ""}`;
}

/** JavaScript says in a comment what TypeScript says in its types. */
function definitionOf(signature: Signature, typed: boolean): string {
  const { parameters, result, huge } = signature;
  const returned = typeName(result, huge);
  const nothing = returned.endsWith("]") ? "[]" : NOTHING[returned];
  const described = [
    "/**",
    ...parameters.map((one) => ` * @param {${typeName(one.type, one.huge)}} ${freeName(one.name, RESERVED)}`),
    ` * @returns {${returned}}`,
    " */",
  ];
  const body = [...throwingComments("javascript", signature), typed && nothing ? `return ${nothing};` : ""];
  return [
    ...(typed ? [] : described),
    `function ${headOf(signature, typed)} {`,
    ...indented(body),
    "}\n",
  ].join("\n");
}

/** What the driver must know of a function. A parameter that is declared a `bigint` gets one. */
function termsOf({ parameters, result }: Signature, own: Signature["parameters"] = []): object {
  const bigInts = parameters.flatMap(({ huge, type = "long" }, index) =>
    (huge || own[index]?.huge) && scalarOf(type) !== "float" ? index : [],
  );
  return { bigInts, expectsNothing: result === undefined || result === "none" };
}

export const javascript: Driver = {
  batches: false,
  obstacle: (functions) => plainObstacle(functions, RESERVED) ?? exceptionObstacle("javascript", functions),
  wrap(source, functions, language): Driven {
    const extension = isTyped(language) ? "ts" : "js";
    const own = Buffer.isBuffer(source) || source.files.size === 1 ? `solution.${extension}` : source.main;
    const declared = scriptFunctionsIn(sourceText(mainFileOf(source)));
    const terms = Object.fromEntries(
      functions.map((one) => [one.name, termsOf(one, declared.get(one.name)?.())]),
    );
    const start = `drive(() => import(${JSON.stringify(`./${own}`)}), ${JSON.stringify(terms)});\n`;
    const main = `assay-driver.c${extension}`;
    // What is not exported can be seen only from within the file.
    const seen = [...functions.map(({ name }) => name), "Solution"].map(
      (name) => `${name}: typeof ${name} === "undefined" ? undefined : ${name}`,
    );
    return {
      source,
      inclusion: {
        main,
        files: { [main]: Buffer.from(driverText("assay-driver.cjs") + start) },
        required: [own],
        after: functions.length > 0 ? `;globalThis.assayDeclared = { ${seen.join(", ")} };\n` : undefined,
      },
    };
  },
  head: (signature, language) => headOf(signature, isTyped(language)),
  starter: (functions, language) => functions.map((one) => definitionOf(one, isTyped(language))).join("\n"),
  declared(source, name): Pick<Signature, "parameters"> | undefined {
    const parameters = scriptParameters(source, name);
    return parameters && { parameters };
  },
  defined: (source) => [...scriptFunctionsIn(source).keys()],
};
