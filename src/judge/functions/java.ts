import { sourceText } from "../../languages/source.js";
import type { PlainType, Signature } from "../../rules/problems/signature.js";
import { NOTHING } from "./c.js";
import { declarationNamed, declarationsIn, definedIn } from "./declarations.js";
import { declaredResult, declaredType } from "./declared-types.js";
import type { Driver } from "./driver.js";
import { exceptionObstacle, throwingComments } from "./exceptions.js";
import { driverText, freeName, indented, plainObstacle, reservedWords, type Scalar } from "./plain-types.js";

const DRIVER = "AssayDriver.java";
const RESERVED = reservedWords(
  "abstract assert boolean break byte case catch char class const continue default do double else enum extends",
  "false final finally float for goto if implements import instanceof int interface long native new null package",
  "private protected public return short static strictfp super switch synchronized this throw throws transient",
  "true try void volatile while _",
);
const TYPES: Record<Scalar, string> = {
  int: "int",
  long: "long",
  float: "double",
  bool: "boolean",
  string: "String",
};
const IMPORTS = /^[ \t]*(import|package)\s[^;\n]*;/gm;

function typeName(type: PlainType | "none" | undefined): string {
  if (type === undefined || type === "none") return type ? "void" : "Object";
  return typeof type === "string" ? TYPES[type] : `${typeName(type.list)}[]`;
}

function endingFor(result: Signature["result"]): string {
  if (result === "none") return "";
  if (typeof result === "object") return `return new ${typeName(result).replace("[]", "[0]")};`;
  return `return ${result ? NOTHING[result] : "null"};`;
}

function declarationOf({ name, parameters, result }: Signature): string {
  const given = parameters.map(({ name, type }) => `${typeName(type)} ${freeName(name, RESERVED)}`);
  return `${typeName(result)} ${name}(${given.join(", ")})`;
}

function methodFor(signature: Signature): string {
  const body = indented([...throwingComments("java", signature), endingFor(signature.result)]);
  return indented([`public static ${declarationOf(signature)} {`, ...body, "}"]).join("\n");
}

/** Methods that stand alone, as other graders take them, get a class on the lines that they have. */
function inClass(source: Buffer): Buffer {
  const text = sourceText(source);
  const { functions, classes } = declarationsIn(text);
  const isBare = functions.some(({ owners, result }) => owners.length === 0 && !result.includes("record"));
  if (!isBare || classes.has("Solution")) return source;
  const last = [...text.matchAll(IMPORTS)].at(-1);
  const start = last ? last.index + last[0].length : 0;
  return Buffer.from(`${text.slice(0, start)}class Solution { ${text.slice(start)}\n}\n`);
}

export const java: Driver = {
  batches: false,
  obstacle: (functions) => plainObstacle(functions, RESERVED) ?? exceptionObstacle("java", functions),
  wrap: (source) => ({
    source: Buffer.isBuffer(source) ? inClass(source) : source,
    inclusion: { main: DRIVER, files: { [DRIVER]: Buffer.from(driverText(DRIVER)) } },
  }),
  starter: (functions) =>
    `import java.util.*;\n\npublic class Solution {\n${functions.map(methodFor).join("\n\n")}\n}\n`,
  head: declarationOf,
  defined: definedIn,
  declared(source, name): ReturnType<Driver["declared"]> {
    const { declaration, aliases } = declarationNamed(source, name);
    return (
      declaration && {
        parameters: declaration.parameters.map(({ name = "", type }) => ({
          name,
          type: declaredType(type, aliases),
        })),
        result: declaredResult(declaration.result, aliases),
      }
    );
  },
};
